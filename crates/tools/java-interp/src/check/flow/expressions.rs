//! The paths through an expression.

use super::Flow;
use super::facts::Facts;
use crate::program::{Assignable, Assignment, Expression, ExpressionKind as Kind, Local};
use crate::values::{Operator, Result, Span, Type, UnaryOperator};

impl Flow {
    /// Leaves the facts for when `test` is true, and returns those for when it is false.
    pub(super) fn condition(&mut self, test: &Expression) -> Result<Facts> {
        Ok(match &test.kind {
            Kind::Constant(truth) if truth.boolean()? => self.now.vacuous(),
            Kind::Constant(_) => self.turn_to(self.now.vacuous()),
            Kind::Unary { operator: UnaryOperator::Not, operand } => {
                let when_false = self.condition(operand)?;
                self.turn_to(when_false)
            }
            Kind::Binary { operator: Operator::AndThen, left, right } => {
                let mut when_false = self.condition(left)?;
                when_false.join(&self.condition(right)?);
                when_false
            }
            Kind::Binary { operator: Operator::OrElse, left, right } => {
                let left_false = self.condition(left)?;
                let left_true = self.turn_to(left_false);
                let when_false = self.condition(right)?;
                self.now.join(&left_true);
                when_false
            }
            Kind::Conditional { test, then, otherwise } => {
                let test_false = self.condition(test)?;
                let mut when_false = self.condition(then)?;
                let then_true = self.turn_to(test_false);
                when_false.join(&self.condition(otherwise)?);
                self.now.join(&then_true);
                when_false
            }
            _ => {
                self.expression(test)?;
                self.now.clone()
            }
        })
    }

    /// Goes on from the `other` facts, and returns the present ones.
    fn turn_to(&mut self, other: Facts) -> Facts {
        std::mem::replace(&mut self.now, other)
    }

    pub(super) fn expressions<'a>(
        &mut self,
        expressions: impl IntoIterator<Item = &'a Expression>,
    ) -> Result<()> {
        expressions.into_iter().try_for_each(|expression| self.expression(expression))
    }

    pub(super) fn expression(&mut self, expression: &Expression) -> Result<()> {
        match &expression.kind {
            Kind::Constant(_) | Kind::Null | Kind::DeclareStatic(_) => {}
            Kind::Declare(variable) => self.now.forget(variable.slot),
            Kind::Read(assignable) => {
                let variable = self.assignable(assignable)?;
                self.check_readable(variable, expression.span)?;
            }
            Kind::Assign(assignment) => self.assignment(assignment, expression.span)?,
            Kind::Binary { operator: Operator::AndThen | Operator::OrElse, .. } => {
                self.both_ways(expression)?
            }
            Kind::Conditional { .. } if expression.ty == Type::Boolean => {
                self.both_ways(expression)?
            }
            Kind::Conditional { test, then, otherwise } => {
                let when_false = self.condition(test)?;
                self.expression(then)?;
                let after_then = self.turn_to(when_false);
                self.expression(otherwise)?;
                self.now.join(&after_then);
            }
            Kind::Switch(switch) => self.switch(switch, true)?,
            Kind::Convert(operand)
            | Kind::Downcast(operand)
            | Kind::Length(operand)
            | Kind::InstanceOf { operand, .. }
            | Kind::Unary { operand, .. } => self.expression(operand)?,
            Kind::Binary { left: first, right: second, .. }
            | Kind::Ignoring { object: first, call: second } => {
                self.expressions([&**first, &**second])?;
            }
            Kind::NewException { message, .. } => self.expressions(message.as_deref())?,
            Kind::Library { arguments: parts, .. }
            | Kind::Call { arguments: parts, .. }
            | Kind::New { arguments: parts, .. }
            | Kind::NewArray { lengths: parts }
            | Kind::ArrayOf(parts) => self.expressions(parts)?,
        }
        Ok(())
    }

    /// Follows a condition whose value is used, and goes on whether it is true or false.
    fn both_ways(&mut self, test: &Expression) -> Result<()> {
        let when_false = self.condition(test)?;
        self.now.join(&when_false);
        Ok(())
    }

    fn assignment(&mut self, assignment: &Assignment, span: Span) -> Result<()> {
        let variable = self.assignable(&assignment.assignable)?;
        if assignment.compound.is_some() {
            self.check_readable(variable, span)?;
        }
        self.expression(&assignment.value)?;
        if let Some(variable) = variable {
            if variable.is_final && self.now.may_be_assigned(variable.slot) {
                return span
                    .error(format!("`{}` is final, and may already have a value", variable.name));
            }
            self.now.assign(variable.slot);
            self.assignments.push(variable.slot);
        }
        Ok(())
    }

    /// Follows the expressions in `assignable`, and gives the variable that it is, if it is one.
    fn assignable<'a>(&mut self, assignable: &'a Assignable) -> Result<Option<&'a Local>> {
        match assignable {
            Assignable::Variable(variable) => Ok(Some(variable)),
            Assignable::Element { array, index } => {
                self.expressions([&**array, &**index])?;
                Ok(None)
            }
            Assignable::Field { object, stands_in, .. } => {
                self.expression(object)?;
                Ok(stands_in.as_ref())
            }
            Assignable::Static { object, stands_in, .. } => {
                self.expressions(object.as_deref())?;
                Ok(stands_in.as_ref())
            }
        }
    }

    fn check_readable(&self, variable: Option<&Local>, span: Span) -> Result<()> {
        match variable {
            Some(Local { slot, name, .. }) if self.now.may_be_unassigned(*slot) => {
                span.error(format!("`{name}` may not have been given a value yet"))
            }
            _ => Ok(()),
        }
    }
}
