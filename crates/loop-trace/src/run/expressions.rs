use super::{Jump, Machine};
use crate::error::TraceError;
use crate::java::{Array, Format, Operator, Type, Value};
use crate::limits;
use crate::program::{Assignment, Expression, ExpressionKind, Function, Place, Variable};

/// A place, with its array and index worked out but not yet checked.
enum Location<'a> {
    Variable(&'a Variable),
    Element(Array, i32),
}

impl Machine<'_> {
    pub(super) fn evaluate(&mut self, expression: &Expression) -> Result<Value, Jump> {
        self.compute(expression).map_err(|jump| jump.at(expression.span))
    }

    fn compute(&mut self, expression: &Expression) -> Result<Value, Jump> {
        self.work.spend(16)?;
        Ok(match &expression.kind {
            ExpressionKind::Constant(value) => value.clone(),
            ExpressionKind::Declare(variable) => {
                self.recorder.leave_scope(variable.slot);
                Value::Null
            }
            ExpressionKind::Read(place) => {
                let location = self.locate(place)?;
                self.load(&location)?
            }
            ExpressionKind::Assign(assignment) => self.assign(assignment, expression.ty)?,
            ExpressionKind::Convert(operand) => self.evaluate(operand)?.convert(expression.ty),
            ExpressionKind::Unary(operator, operand) => operator.apply(self.evaluate(operand)?),
            ExpressionKind::Binary(operator, left, right) => match (operator, self.evaluate(left)?)
            {
                (Operator::AndThen, left @ Value::Boolean(false))
                | (Operator::OrElse, left @ Value::Boolean(true)) => left,
                (_, left) => self.apply(*operator, &left, right)?,
            },
            ExpressionKind::Conditional(test, then, otherwise) => {
                let chosen = if self.evaluate(test)?.is_true() { then } else { otherwise };
                self.evaluate(chosen)?
            }
            ExpressionKind::Call(function, arguments) => {
                let arguments = arguments
                    .iter()
                    .map(|argument| self.evaluate(argument))
                    .collect::<Result<_, _>>()?;
                let result = self.call(*function, arguments, expression.ty)?;
                self.work.spend(result.weight())?;
                result
            }
        })
    }

    fn apply(
        &mut self,
        operator: Operator,
        left: &Value,
        right: &Expression,
    ) -> Result<Value, Jump> {
        let result = operator.apply(left, &self.evaluate(right)?)?;
        if operator == Operator::Concatenate {
            self.work.spend(32 + result.weight())?;
        }
        Ok(result)
    }

    fn assign(&mut self, assignment: &Assignment, ty: Type) -> Result<Value, Jump> {
        let location = self.locate(&assignment.place)?;
        let (old, new) = match assignment.compound {
            None => (Value::Null, self.evaluate(&assignment.value)?),
            Some((operator, wide)) => {
                let old = self.load(&location)?;
                let new = self.apply(operator, &old.clone().convert(wide), &assignment.value)?;
                (old, new.convert(ty))
            }
        };
        // With a plain `=`, a bad index is noticed only after the right side has run.
        match location {
            Location::Variable(variable) => self.recorder.store(variable, new.clone()),
            Location::Element(array, index) => {
                let index = check_index(&array, index)?;
                array.borrow_mut()[index] = new.clone();
                self.recorder.array_changed(&array);
            }
        }
        Ok(if assignment.yields_old_value { old } else { new })
    }

    fn locate<'a>(&mut self, place: &'a Place) -> Result<Location<'a>, Jump> {
        Ok(match place {
            Place::Variable(variable) => Location::Variable(variable),
            Place::Element(array, index) => {
                Location::Element(elements(&self.evaluate(array)?), self.evaluate(index)?.int())
            }
        })
    }

    fn load(&self, location: &Location<'_>) -> Result<Value, TraceError> {
        Ok(match location {
            Location::Variable(variable) => self.recorder.load(variable),
            Location::Element(array, index) => array.borrow()[check_index(array, *index)?].clone(),
        })
    }

    fn call(&mut self, function: Function, arguments: Vec<Value>, ty: Type) -> Result<Value, Jump> {
        Ok(match function {
            Function::Library(method) => {
                self.work.spend(method.cost(&arguments))?;
                (method.call)(&arguments)?
            }
            Function::Scanner(method) => self.input.call(&arguments[0], method, &mut self.work)?,
            Function::NewScanner => self.input.new_scanner(),
            Function::NewArray => new_array(ty, arguments[0].int())?,
            Function::ArrayOf => Value::array(arguments)?,
            Function::ArrayLength => Value::Int(elements(&arguments[0]).borrow().len() as i32),
            Function::Print | Function::Println => {
                arguments.iter().try_for_each(|value| self.recorder.print(&value.text()))?;
                if matches!(function, Function::Println) {
                    self.recorder.print(&[b'\n'.into()])?;
                }
                Value::Null
            }
            Function::Format | Function::Printf => {
                self.work.spend(16 * arguments[0].weight())?;
                let mut text = Vec::new();
                let written =
                    Format::parse(arguments[0].units()?)?.write(&arguments[1..], &mut text);
                if matches!(function, Function::Printf) {
                    self.recorder.print(&text)?;
                }
                written.and_then(|()| Value::string(text))?
            }
            Function::Exit => return Err(Jump::End),
        })
    }
}

/// The program has been type-checked, so `value` is an array.
fn elements(value: &Value) -> Array {
    match value {
        Value::Array(array) => Array::clone(array),
        _ => Array::default(),
    }
}

fn new_array(ty: Type, length: i32) -> Result<Value, TraceError> {
    let length = usize::try_from(length)
        .map_err(|_| TraceError::thrown("NegativeArraySizeException", length))?;
    limits::ELEMENTS.check(length)?;
    let element = if let Type::Array(&element) = ty { element } else { ty };
    Value::array(vec![Value::zero(element); length])
}

fn check_index(array: &Array, index: i32) -> Result<usize, TraceError> {
    let length = array.borrow().len();
    usize::try_from(index).ok().filter(|&index| index < length).ok_or_else(|| {
        TraceError::thrown(
            "ArrayIndexOutOfBoundsException",
            format!("index {index} is out of bounds for length {length}"),
        )
    })
}
