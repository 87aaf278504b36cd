//! The checks that follow the paths through a program: no variable is read before it has a value,
//! no final one gets a second, and no statement is unreachable. These are sections 14.22 and 16 of
//! the Java Language Specification.

mod facts;

use crate::program::{
    Case, Expression, ExpressionKind, Header, Loop, Place, Program, Statement, StatementKind, Test,
};
use facts::Facts;
use java_values::{Operator, Type, UnaryOperator, Value};
use java_values::{Result, Span};

pub(super) fn check(program: &Program) -> Result<()> {
    let mut flow = Flow { now: Facts::at_start(program.slots), exits: Vec::new() };
    flow.statement(&program.body)
}

struct Flow {
    now: Facts,
    /// For each loop and switch round the current statement.
    exits: Vec<Exits>,
}

struct Exits {
    breaks: Facts,
    continues: Facts,
}

impl Flow {
    fn statement(&mut self, statement: &Statement) -> Result<()> {
        if !self.now.is_reachable {
            return statement.span.error("this statement can never be reached");
        }
        match &statement.kind {
            StatementKind::Evaluate(steps) => {
                steps.iter().try_for_each(|step| self.expression(step))?
            }
            StatementKind::Block(statements, slots) => {
                statements.iter().try_for_each(|statement| self.statement(statement))?;
                self.now.forget_from(*slots);
            }
            StatementKind::If(test, then, otherwise) => {
                let when_false = self.condition(&test.expression)?;
                self.statement(then)?;
                let after_then = std::mem::replace(&mut self.now, when_false);
                otherwise.iter().try_for_each(|otherwise| self.statement(otherwise))?;
                self.now.join(&after_then);
            }
            StatementKind::Loop(inner) => self.with_exits(|flow| flow.any_loop(inner))?,
            StatementKind::Switch(_, selector, cases) => {
                self.with_exits(|flow| flow.switch(selector, cases))?
            }
            StatementKind::Break(target) => self.exits[*target].breaks.join(&self.now.take()),
            StatementKind::Continue(target) => self.exits[*target].continues.join(&self.now.take()),
            StatementKind::Return => drop(self.now.take()),
        }
        Ok(())
    }

    fn with_exits(&mut self, inside: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        self.exits.push(Exits { breaks: self.now.nowhere(), continues: self.now.nowhere() });
        inside(self)?;
        self.exits.pop().inspect(|exits| self.now.join(&exits.breaks));
        Ok(())
    }

    fn any_loop(&mut self, inner: &Loop) -> Result<()> {
        let is_always =
            |test: &Test, truth| test.expression.constant() == Some(&Value::Boolean(truth));
        let body = |flow: &mut Self| -> Result<()> {
            flow.statement(&inner.body)?;
            flow.now.join(&flow.exits[inner.target].continues);
            Ok(())
        };
        self.now = match &inner.header {
            Header::For { test, update } => {
                let mut after = test
                    .as_ref()
                    .map_or(Ok(self.now.nowhere()), |test| self.condition(&test.expression))?;
                after.is_reachable = test.as_ref().is_some_and(|test| !is_always(test, true));
                self.now.is_reachable = !test.as_ref().is_some_and(|test| is_always(test, false));
                body(self)?;
                // Java does not mind an update that is never reached.
                self.now.is_reachable = true;
                update.iter().try_for_each(|update| self.statement(update))?;
                after
            }
            Header::DoWhile(test) => {
                body(self)?;
                let mut after = self.condition(&test.expression)?;
                after.is_reachable &= !is_always(test, true);
                after
            }
            Header::ForEach(variable, _, array) => {
                self.expression(array)?;
                let after = self.now.clone();
                self.now.assign(variable.slot);
                body(self)?;
                after
            }
        };
        Ok(())
    }

    fn switch(&mut self, selector: &Test, cases: &[Case]) -> Result<()> {
        self.expression(&selector.expression)?;
        let before = self.now.take();
        let has_default = cases.iter().any(|case| case.labels.contains(&None));
        let mut after = if has_default { before.nowhere() } else { before.clone() };
        for case in cases {
            self.now.join(&before);
            case.body.iter().try_for_each(|statement| self.statement(statement))?;
            if !case.falls_through {
                after.join(&self.now.take());
            }
        }
        self.now.join(&after);
        Ok(())
    }

    /// Leaves the facts for when `test` is true, and returns those for when it is false.
    fn condition(&mut self, test: &Expression) -> Result<Facts> {
        let swap = |flow: &mut Self, other| std::mem::replace(&mut flow.now, other);
        Ok(match &test.kind {
            ExpressionKind::Constant(truth) if truth.boolean()? => self.now.vacuous(),
            ExpressionKind::Constant(_) => swap(self, self.now.vacuous()),
            ExpressionKind::Unary(UnaryOperator::Not, operand) => {
                let when_false = self.condition(operand)?;
                swap(self, when_false)
            }
            ExpressionKind::Binary(Operator::AndThen, left, right) => {
                let mut when_false = self.condition(left)?;
                when_false.join(&self.condition(right)?);
                when_false
            }
            ExpressionKind::Binary(Operator::OrElse, left, right) => {
                let left_false = self.condition(left)?;
                let left_true = swap(self, left_false);
                let when_false = self.condition(right)?;
                self.now.join(&left_true);
                when_false
            }
            ExpressionKind::Conditional(choice, then, otherwise) => {
                let choice_false = self.condition(choice)?;
                let mut when_false = self.condition(then)?;
                let then_true = swap(self, choice_false);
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

    fn expression(&mut self, expression: &Expression) -> Result<()> {
        let span = expression.span;
        match &expression.kind {
            ExpressionKind::Constant(_) => {}
            ExpressionKind::Declare(variable) => self.now.forget(variable.slot),
            ExpressionKind::Read(place) => self.place(place, true, span)?,
            ExpressionKind::Assign(assignment) => {
                self.place(&assignment.place, assignment.compound.is_some(), span)?;
                self.expression(&assignment.value)?;
                if let Place::Variable(variable) = &assignment.place {
                    if variable.is_final && self.now.may_be_assigned(variable.slot) {
                        return span.error(format!(
                            "`{}` is final, and may already have a value",
                            variable.name
                        ));
                    }
                    self.now.assign(variable.slot);
                }
            }
            ExpressionKind::Binary(Operator::AndThen | Operator::OrElse, ..) => {
                self.both_ways(expression)?
            }
            ExpressionKind::Conditional(..) if expression.ty == Type::Boolean => {
                self.both_ways(expression)?
            }
            ExpressionKind::Conditional(choice, then, otherwise) => {
                let when_false = self.condition(choice)?;
                self.expression(then)?;
                let after_then = std::mem::replace(&mut self.now, when_false);
                self.expression(otherwise)?;
                self.now.join(&after_then);
            }
            ExpressionKind::Convert(operand) | ExpressionKind::Unary(_, operand) => {
                self.expression(operand)?
            }
            ExpressionKind::Binary(_, left, right) => {
                self.expression(left).and_then(|()| self.expression(right))?
            }
            ExpressionKind::Call(_, arguments) => {
                arguments.iter().try_for_each(|argument| self.expression(argument))?
            }
        }
        Ok(())
    }

    fn both_ways(&mut self, test: &Expression) -> Result<()> {
        let when_false = self.condition(test)?;
        self.now.join(&when_false);
        Ok(())
    }

    fn place(&mut self, place: &Place, is_read: bool, span: Span) -> Result<()> {
        match place {
            Place::Variable(variable) if is_read && self.now.may_be_unassigned(variable.slot) => {
                span.error(format!("`{}` may not have been given a value yet", variable.name))
            }
            Place::Variable(_) => Ok(()),
            Place::Element(array, index) => {
                self.expression(array).and_then(|()| self.expression(index))
            }
        }
    }
}
