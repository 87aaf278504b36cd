use super::{Jump, Machine};
use java_check::program::{Case, Header, Loop, Statement, StatementKind, Test};
use java_values::Value;
use java_values::{Culprit, Cutoff, Error, ErrorKind, Span};

impl Machine<'_> {
    pub(super) fn execute(&mut self, statement: &Statement) -> Result<(), Jump> {
        let span = statement.span;
        self.work.spend(4).map_err(|error| java_values::Error::from(error).at(span))?;
        match &statement.kind {
            StatementKind::Evaluate(steps) => self
                .row(span, None, |machine| {
                    steps.iter().try_for_each(|step| machine.evaluate(step).map(drop))?;
                    Ok(Value::Void)
                })
                .map(drop),
            StatementKind::Block(statements, slots) => {
                let result = statements.iter().try_for_each(|statement| self.execute(statement));
                self.memory.leave_scope(*slots);
                result
            }
            StatementKind::If(test, then, otherwise) => {
                match (self.test(test)?.boolean()?, otherwise) {
                    (true, _) => self.execute(then),
                    (false, Some(otherwise)) => self.execute(otherwise),
                    (false, None) => Ok(()),
                }
            }
            StatementKind::Loop(inner) => {
                self.loops.push((span, 0));
                let result = self.repeat(inner, span);
                self.loops.pop();
                catch_break(inner.target, result)
            }
            StatementKind::Switch(target, selector, cases) => {
                catch_break(*target, self.switch(selector, cases))
            }
            StatementKind::Break(target) => Err(Jump::Break(*target)),
            StatementKind::Continue(target) => Err(Jump::Continue(*target)),
            StatementKind::Return => Err(Jump::End),
        }
    }

    fn repeat(&mut self, inner: &Loop, span: Span) -> Result<(), Jump> {
        let pass = |machine: &mut Self| {
            machine.loops.last_mut().into_iter().for_each(|(_, passes)| *passes += 1);
            match machine.execute(&inner.body) {
                Err(Jump::Continue(target)) if target == inner.target => Ok(()),
                other => other,
            }
        };
        match &inner.header {
            Header::For { test, update } => loop {
                match test {
                    Some(test) if !self.test(test)?.boolean()? => return Ok(()),
                    Some(_) => {}
                    None => self.count_step(span)?,
                }
                pass(self)?;
                update.iter().try_for_each(|update| self.execute(update))?;
            },
            Header::DoWhile(test) => loop {
                pass(self)?;
                if !self.test(test)?.boolean()? {
                    return Ok(());
                }
            },
            Header::ForEach(variable, ty, array) => {
                let array = self.row(span, None, |machine| machine.evaluate(array))?;
                let length = self.memory.heap.items(&array)?.len();
                (0..length).try_for_each(|index| {
                    self.row(span, None, |machine| {
                        let item = machine.memory.heap.items(&array)?[index].clone();
                        machine.store(variable, item.convert(*ty)?)?;
                        Ok(Value::Void)
                    })?;
                    pass(self)
                })
            }
        }
    }

    fn switch(&mut self, selector: &Test, cases: &[Case]) -> Result<(), Jump> {
        let value = self.test(selector)?;
        let labels: usize = cases.iter().map(|case| case.labels.len()).sum();
        let checked = if value == Value::Null {
            value.units().map(drop)
        } else {
            self.work.spend(labels * (8 + value.weight())).map_err(Error::from)
        };
        checked.map_err(|error| java_values::Error::from(error).at(selector.expression.span))?;

        let with =
            |label: Option<Value>| cases.iter().position(|case| case.labels.contains(&label));
        for case in &cases[with(Some(value)).or_else(|| with(None)).unwrap_or(cases.len())..] {
            case.body.iter().try_for_each(|statement| self.execute(statement))?;
            if !case.falls_through {
                break;
            }
        }
        Ok(())
    }

    fn test(&mut self, test: &Test) -> Result<Value, Jump> {
        self.row(test.expression.span, Some(&test.text), |machine| {
            machine.evaluate(&test.expression)
        })
    }

    /// One step, which makes a row if it assigns or prints, even when an exception cuts it short.
    fn row(
        &mut self,
        span: Span,
        condition: Option<&str>,
        step: impl FnOnce(&mut Self) -> Result<Value, Jump>,
    ) -> Result<Value, Jump> {
        self.count_step(span)?;
        let result = step(self);
        if !result.as_ref().is_err_and(Jump::is_refusal) {
            self.end_step(span.line, condition.zip(result.as_ref().ok()))
                .map_err(|error| java_values::Error::from(error).at(span))?;
        }
        result
    }

    fn count_step(&mut self, span: Span) -> Result<(), Jump> {
        if self.steps < self.max_steps {
            self.steps += 1;
            return Ok(());
        }
        // The innermost loop may be innocent, started again and again by one that never ends.
        let (what, span) = match self.loops.iter().max_by_key(|(_, passes)| passes) {
            Some((span, _)) => (Culprit::Loop, *span),
            None => (Culprit::Program, span),
        };
        let error = Error::from(ErrorKind::StillRunning(what, Cutoff::Steps(self.steps)));
        Err(Jump::Failed(error.at(span)))
    }
}

fn catch_break(ours: usize, result: Result<(), Jump>) -> Result<(), Jump> {
    match result {
        Err(Jump::Break(target)) if target == ours => Ok(()),
        other => other,
    }
}
