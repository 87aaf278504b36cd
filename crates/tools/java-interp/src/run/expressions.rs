//! Working out expressions.

use std::sync::Arc;

use super::Machine;
use super::statements::Completion;
use crate::program::{Expression, ExpressionKind as Kind, MethodId, Switch};
use crate::run::event::StepKind;
use crate::values::exceptions::{CLASS_CAST, NEGATIVE_SIZE};
use crate::values::{Error, ExceptionClass, Limit, Message, Operator, Result, Thrown, Type, Value};

/// The work of starting any expression.
const WORK_PER_EXPRESSION: usize = 16;
/// The work of joining two Strings, beyond their characters.
const WORK_TO_JOIN: usize = 32;
/// The work of throwing, which is mostly that of making the messages.
const WORK_PER_EXCEPTION: usize = 200;

impl<'p> Machine<'p> {
    pub(super) fn evaluate(&mut self, expression: &'p Expression) -> Result<Value> {
        self.nesting += 1;
        let value = self.compute(expression);
        self.nesting -= 1;
        value.map_err(|error| error.at(expression.span))
    }

    fn evaluate_all(&mut self, expressions: &'p [Expression]) -> Result<Vec<Value>> {
        let mut values = Vec::with_capacity(expressions.len());
        for expression in expressions {
            values.push(self.evaluate(expression)?);
        }
        Ok(values)
    }

    fn compute(&mut self, expression: &'p Expression) -> Result<Value> {
        self.world.work.spend(WORK_PER_EXPRESSION)?;
        let ty = expression.ty;
        match &expression.kind {
            Kind::Constant(value) => Ok(value.clone()),
            Kind::Null => Ok(Value::Null),
            Kind::Declare(variable) => {
                self.stack.leave_scope(variable.slot);
                Ok(Value::Void)
            }
            Kind::DeclareStatic(field) => self.declare_static(*field).map(|()| Value::Void),
            Kind::Read(assignable) => self.read(assignable),
            Kind::Assign(assignment) => self.assign(assignment, ty),
            Kind::Convert(operand) => self.evaluate(operand)?.convert(ty),
            Kind::Downcast(operand) => self.downcast(operand, ty),
            Kind::InstanceOf { operand, ty } => {
                let reference = self.evaluate(operand)?;
                self.world.heap.is_instance(&reference, *ty).map(Value::Boolean)
            }
            Kind::Unary { operator, operand } => operator.apply(self.evaluate(operand)?),
            Kind::Binary { operator, left, right } => match (operator, self.evaluate(left)?) {
                (Operator::AndThen, left @ Value::Boolean(false))
                | (Operator::OrElse, left @ Value::Boolean(true)) => Ok(left),
                (_, left) => self.apply(*operator, &left, right),
            },
            Kind::Conditional { test, then, otherwise } => {
                let chosen = if self.evaluate(test)?.boolean()? { then } else { otherwise };
                self.evaluate(chosen)
            }
            Kind::Switch(switch) => self.switch_value(switch),
            Kind::Ignoring { object, call } => {
                self.evaluate(object)?;
                self.evaluate(call)
            }
            Kind::Library { method, arguments } => {
                let receiver = if method.is_static { None } else { arguments.first() };
                let arguments = self.evaluate_all(arguments)?;
                self.call_library(method, &arguments, receiver.map(|object| object.ty))
            }
            Kind::Call { method, arguments } => {
                let arguments = self.evaluate_all(arguments)?;
                self.call(*method, arguments)
            }
            Kind::New { constructor, arguments } => self.new_object(*constructor, arguments),
            Kind::NewException { class, message } => self.new_exception(class, message.as_deref()),
            Kind::NewArray { lengths } => self.new_array(ty, lengths),
            Kind::ArrayOf(items) => {
                let items = self.evaluate_all(items)?;
                self.world.add_array(element_of(ty)?, items)
            }
            Kind::Length(array) => {
                let array = self.evaluate(array)?;
                Ok(Value::Int(self.elements(&array)?.len() as i32))
            }
        }
    }

    /// Works out `right`, and applies `operator`.
    pub(super) fn apply(
        &mut self,
        operator: Operator,
        left: &Value,
        right: &'p Expression,
    ) -> Result<Value> {
        let right = self.evaluate(right)?;
        let result = operator.apply(left, &right)?;
        match operator {
            Operator::Concatenate => self.world.work.spend(WORK_TO_JOIN + result.weight())?,
            Operator::Same | Operator::NotSame => {
                self.world.work.spend(left.weight().min(right.weight()))?
            }
            _ => {}
        }
        Ok(result)
    }

    fn downcast(&mut self, operand: &'p Expression, ty: Type) -> Result<Value> {
        let reference = self.evaluate(operand)?;
        let class = self.world.heap.type_of(&reference)?;
        if !class.widens_to(ty) {
            let cause = format!("this is `{class}`, which cannot be cast to `{ty}`");
            return Err(CLASS_CAST.because(cause).into());
        }
        Ok(reference)
    }

    /// Runs a switch that gives a value. It has steps of its own, so the enclosing step is told first.
    fn switch_value(&mut self, switch: &'p Switch) -> Result<Value> {
        if let Some(line) = self.line {
            self.report_step(line, StepKind::Done)?;
        }
        match self.switch(switch)? {
            Completion::Yield(target, value) if target == switch.target => Ok(value),
            _ => Err(Error::internal("a switch gave no value")),
        }
    }

    fn new_object(&mut self, constructor: MethodId, arguments: &'p [Expression]) -> Result<Value> {
        self.initialize(self.program.methods[constructor].class)?;
        let arguments = self.evaluate_all(arguments)?;
        self.construct(constructor, arguments)
    }

    fn new_exception(
        &mut self,
        class: &'static ExceptionClass,
        message: Option<&'p Expression>,
    ) -> Result<Value> {
        let message = message.map_or(Ok(Value::Null), |message| self.evaluate(message))?;
        self.world.work.spend(WORK_PER_EXCEPTION + message.weight())?;
        let thrown = match message {
            Value::Null => {
                Thrown { class, cause: None, message: Message::Null, needs_input: false }
            }
            _ => class.saying(message.whole_characters()?),
        };
        Ok(Value::Exception(Arc::new(thrown)))
    }

    /// Makes an array of type `ty`. All the lengths are worked out before any is checked.
    fn new_array(&mut self, ty: Type, lengths: &'p [Expression]) -> Result<Value> {
        let mut counts = Vec::new();
        for length in self.evaluate_all(lengths)? {
            let length = length.int()?;
            counts.push(usize::try_from(length).map_err(|_| NEGATIVE_SIZE.saying(length))?);
        }
        self.zeros(ty, &counts)
    }

    /// The zero of type `ty`, or with `lengths`, an array of that type that is full of zeros.
    fn zeros(&mut self, ty: Type, lengths: &[usize]) -> Result<Value> {
        let Some((&length, inner)) = lengths.split_first() else { return Value::zero(ty) };
        Limit::Elements.check(length)?;
        let element = element_of(ty)?;
        let mut items = vec![Value::zero(element)?; length];
        if !inner.is_empty() {
            for item in &mut items {
                *item = self.zeros(element, inner)?;
            }
        }
        self.world.add_array(element, items)
    }
}

fn element_of(array: Type) -> Result<Type> {
    array.element().ok_or_else(|| Error::internal(format!("`{array}` was taken for an array")))
}
