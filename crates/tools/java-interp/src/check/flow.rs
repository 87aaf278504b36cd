//! The checks that follow the paths through a method: no variable is read before it has a value,
//! no final one gets a second, no statement is unreachable, and no value goes unreturned. These are
//! sections 14.22 and 16 of the Java Language Specification.

mod expressions;
mod facts;

use facts::Facts;

use crate::program::{Header, Local, Loop, Method, Statement, StatementKind, Switch, Test, Try};
use crate::values::{Error, Result, Span, Value};

/// What must hold when a method ends.
pub(crate) struct Ending<'a> {
    /// Where it is an error if that does not hold.
    pub(crate) span: Span,
    /// Whether it must have returned a value.
    pub(crate) needs_value: bool,
    /// The variables that stand in for `final` fields, which must have been given their values.
    pub(crate) final_fields: &'a [Local],
}

/// Checks the paths through `method`, which has at most so many `slots` in use at once.
pub(crate) fn check_paths(method: &Method, slots: usize, ending: &Ending<'_>) -> Result<()> {
    let now = Facts::at_start(slots);
    let mut flow = Flow { returns: now.nowhere(), now, exits: Vec::new(), assignments: Vec::new() };
    for parameter in &method.parameters {
        flow.now.assign(parameter.slot);
    }
    flow.statements(&method.body)?;

    let span = ending.span;
    if ending.needs_value && flow.now.is_reachable {
        return span.error(format!("`{}` can end here without returning a value", method.name));
    }
    flow.now.join(&flow.returns);
    for Local { slot, name, .. } in ending.final_fields {
        if flow.now.may_be_unassigned(*slot) {
            return span.error(format!("`{name}` is final, and may not have been given a value"));
        }
    }
    Ok(())
}

struct Flow {
    now: Facts,
    /// For each loop and switch round the current statement.
    exits: Vec<Exits>,
    returns: Facts,
    /// The slot of each assignment so far, from which a `try` tells what it may have assigned.
    assignments: Vec<usize>,
}

/// The facts at the jumps to one loop or switch.
struct Exits {
    breaks: Facts,
    continues: Facts,
}

impl Flow {
    fn statements<'a>(
        &mut self,
        statements: impl IntoIterator<Item = &'a Statement>,
    ) -> Result<()> {
        statements.into_iter().try_for_each(|statement| self.statement(statement))
    }

    fn statement(&mut self, statement: &Statement) -> Result<()> {
        if !self.now.is_reachable {
            return statement.span.error("this statement can never be reached");
        }
        match &statement.kind {
            StatementKind::Evaluate(effects) => self.expressions(effects)?,
            StatementKind::Block { statements, first_slot } => {
                self.statements(statements)?;
                self.now.forget_from(*first_slot);
            }
            StatementKind::If { test, then, otherwise } => {
                let when_false = self.condition(&test.expression)?;
                self.statement(then)?;
                let after_then = std::mem::replace(&mut self.now, when_false);
                self.statements(otherwise.as_deref())?;
                self.now.join(&after_then);
            }
            StatementKind::Loop(inner) => self.with_exits(|flow| flow.any_loop(inner))?,
            StatementKind::Switch(switch) => self.switch(switch, false)?,
            StatementKind::Try(try_block) => self.try_statement(try_block)?,
            StatementKind::Break(target) => self.exits[*target].breaks.join(&self.now.take()),
            StatementKind::Continue(target) => self.exits[*target].continues.join(&self.now.take()),
            StatementKind::Return(value) => {
                self.expressions(value.as_deref())?;
                self.returns.join(&self.now.take());
            }
            StatementKind::Yield { target, value } => {
                self.expression(value)?;
                self.exits[*target].breaks.join(&self.now.take());
            }
            StatementKind::Throw(exception) => {
                self.expression(exception)?;
                self.now = self.now.nowhere();
            }
        }
        Ok(())
    }

    /// Checks the `inside` of a loop or switch, and then adds the paths that break out of it.
    fn with_exits(&mut self, inside: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        self.exits.push(Exits { breaks: self.now.nowhere(), continues: self.now.nowhere() });
        inside(self)?;
        let exits =
            self.exits.pop().ok_or_else(|| Error::internal("a loop or switch went missing"))?;
        self.now.join(&exits.breaks);
        Ok(())
    }

    fn any_loop(&mut self, inner: &Loop) -> Result<()> {
        self.now = match &inner.header {
            Header::For { test, update } => {
                let mut after = self.now.nowhere();
                if let Some(test) = test {
                    after = self.condition(&test.expression)?;
                    after.is_reachable = !is_always(test, true);
                    self.now.is_reachable = !is_always(test, false);
                }
                self.loop_body(inner)?;
                // Java does not mind an update that is never reached.
                self.now.is_reachable = true;
                self.statements(update)?;
                after
            }
            Header::DoWhile(test) => {
                self.loop_body(inner)?;
                // Nor does it mind such a test.
                let is_reached = std::mem::replace(&mut self.now.is_reachable, true);
                let mut after = self.condition(&test.expression)?;
                after.is_reachable = is_reached && !is_always(test, true);
                after
            }
            Header::ForEach { variable, sequence } => {
                self.expression(sequence)?;
                let after = self.now.clone();
                self.now.assign(variable.slot);
                self.loop_body(inner)?;
                after
            }
        };
        Ok(())
    }

    fn loop_body(&mut self, inner: &Loop) -> Result<()> {
        self.statement(&inner.body)?;
        self.now.join(&self.exits[inner.target].continues);
        Ok(())
    }

    /// Checks a switch. One that `gives_value` can be left only by a `yield`.
    fn switch(&mut self, switch: &Switch, gives_value: bool) -> Result<()> {
        self.expression(&switch.selector.expression)?;
        self.with_exits(|flow| {
            let mut before = flow.now.take();
            before.forget_from(switch.first_slot);
            let has_default = switch.cases.iter().any(|case| case.is_default);
            let mut after = if has_default { before.nowhere() } else { before.clone() };
            for (index, case) in switch.cases.iter().enumerate() {
                flow.now.join(&before);
                flow.statements(&case.body)?;
                if !case.falls_through || index + 1 == switch.cases.len() {
                    if gives_value && flow.now.is_reachable {
                        return case.span.error("this case can end without a `yield`");
                    }
                    after.join(&flow.now.take());
                }
            }
            flow.now = after;
            Ok(())
        })?;
        self.now.is_reachable |= gives_value;
        Ok(())
    }

    fn try_statement(&mut self, try_block: &Try) -> Result<()> {
        let Some(finally) = &try_block.finally else { return self.try_and_catch(try_block) };
        let before = self.now.clone();
        let first_assignment = self.assignments.len();
        let earlier_jumps: Vec<Facts> = self.jumps().map(Facts::take).collect();
        self.try_and_catch(try_block)?;
        let jumps_from_inside: Vec<Facts> = self.jumps().map(Facts::take).collect();

        let interrupted = self.interrupted(before, first_assignment);
        let mut after = std::mem::replace(&mut self.now, interrupted);
        self.statement(finally)?;
        let after_finally = self.now.take();
        for ((jump, earlier), mut inside) in self.jumps().zip(earlier_jumps).zip(jumps_from_inside)
        {
            inside.pass_through(&after_finally);
            jump.join(&inside);
            jump.join(&earlier);
        }
        after.pass_through(&after_finally);
        self.now = after;
        Ok(())
    }

    fn try_and_catch(&mut self, try_block: &Try) -> Result<()> {
        let before = self.now.clone();
        let first_assignment = self.assignments.len();
        self.statement(&try_block.body)?;
        let mut after = self.now.take();
        let interrupted = self.interrupted(before, first_assignment);
        for catch in &try_block.catches {
            self.now = interrupted.clone();
            self.now.assign(catch.variable.slot);
            self.statement(&catch.body)?;
            after.join(&self.now);
        }
        self.now = after;
        Ok(())
    }

    /// The facts when code that started at `before` may have stopped after any of its assignments.
    fn interrupted(&self, mut before: Facts, first_assignment: usize) -> Facts {
        for &slot in &self.assignments[first_assignment..] {
            before.perhaps_assign(slot);
        }
        before
    }

    /// The facts at every kind of jump that can leave the current statement.
    fn jumps(&mut self) -> impl Iterator<Item = &mut Facts> {
        let exits =
            self.exits.iter_mut().flat_map(|exits| [&mut exits.breaks, &mut exits.continues]);
        exits.chain([&mut self.returns])
    }
}

/// Whether `test` is the constant `truth`.
fn is_always(test: &Test, truth: bool) -> bool {
    test.expression.constant() == Some(&Value::Boolean(truth))
}
