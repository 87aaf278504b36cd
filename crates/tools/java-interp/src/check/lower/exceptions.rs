//! `try` and `throw`, and the rule that a checked exception is caught or declared.

use super::Lowerer;
use crate::program::{
    Assignable, Catch, Expression, ExpressionKind, Statement, StatementKind, Try,
};
use crate::syntax::tree::{self as syntax, ExpressionKind as Syntax};
use crate::values::exceptions::EXCEPTION;
use crate::values::{ExceptionClass, Result, Span, Tool, Type};

impl Lowerer<'_> {
    /// Notes that the code at `span` may throw these `classes`.
    pub(super) fn may_throw(
        &mut self,
        classes: impl IntoIterator<Item = &'static ExceptionClass>,
        span: Span,
    ) {
        for class in classes {
            if class.is_checked() {
                self.uncaught.push((class, span));
            }
        }
    }

    /// Fails if the method may throw a checked exception that is not among those `declared`.
    pub(super) fn check_all_declared(&self, declared: &[&ExceptionClass]) -> Result<()> {
        for (class, span) in &self.uncaught {
            if !declared.iter().any(|declared| class.is_a(declared)) {
                let name = class.name;
                return span.error(format!(
                    "this may throw {name}; catch it, or add `throws {name}` to the method"
                ));
            }
        }
        Ok(())
    }

    /// The exception of a `throw`.
    pub(super) fn thrown(&mut self, exception: &syntax::Expression) -> Result<Expression> {
        let exception = self.value(exception)?;
        let Expression { ty, span, .. } = exception;
        let Type::Exception(class) = ty else {
            return span.error(format!("only an exception can be thrown, not `{ty}`"));
        };
        // Throwing again what was caught can throw only what its `try` could.
        let caught = match &exception.kind {
            ExpressionKind::Read(Assignable::Variable(variable)) => {
                self.scope.binding(variable).caught.clone()
            }
            _ => None,
        };
        self.may_throw(caught.unwrap_or_else(|| vec![class]), span);
        Ok(exception)
    }

    pub(super) fn try_statement(&mut self, try_block: &syntax::Try) -> Result<Try> {
        let earlier = self.uncaught.len();
        let body = match &try_block.resource {
            Some(resource) => self.with_resource(resource, &try_block.body)?,
            None => self.statement(&try_block.body)?,
        };
        let mut escaping = self.uncaught.split_off(earlier);
        let from_body: Vec<_> = escaping.iter().map(|(class, _)| *class).collect();

        let mut catches = Vec::new();
        let mut handled = Vec::new();
        for catch in &try_block.catches {
            let classes = self.caught_classes(catch, &from_body, &handled)?;
            handled.extend(&classes);
            let still_thrown: Vec<_> = escaping.iter().map(|(class, _)| *class).collect();
            escaping.retain(|(thrown, _)| !classes.iter().any(|class| thrown.is_a(class)));
            catches.push(self.catch(catch, classes, &still_thrown)?);
        }
        self.uncaught.extend(escaping);
        Ok(Try { body, catches, finally: self.optional_statement(try_block.finally.as_ref())? })
    }

    /// The classes that `catch` names, each of which must be able to reach it.
    fn caught_classes(
        &self,
        catch: &syntax::Catch,
        from_body: &[&ExceptionClass],
        handled: &[&ExceptionClass],
    ) -> Result<Vec<&'static ExceptionClass>> {
        let mut classes: Vec<&ExceptionClass> = Vec::new();
        for name in &catch.classes {
            let class = self.declarations.exception(name, self.class)?;
            if handled.iter().any(|earlier| class.is_a(earlier)) || overlaps(class, &classes) {
                return name.span.error(format!("{} is caught already", class.name));
            } else if class.is_checked() && class != EXCEPTION && !overlaps(class, from_body) {
                return name.span.error(format!("nothing in this `try` can throw {}", class.name));
            }
            classes.push(class);
        }
        Ok(classes)
    }

    /// Checks one `catch`. The checked exceptions that can still reach it are those in `thrown`.
    fn catch(
        &mut self,
        catch: &syntax::Catch,
        classes: Vec<&'static ExceptionClass>,
        thrown: &[&'static ExceptionClass],
    ) -> Result<Catch> {
        let mut caught = Vec::new();
        for &class in &classes {
            caught.extend(thrown.iter().filter(|thrown| thrown.is_a(class)));
            if thrown.iter().any(|thrown| class.is_a(thrown)) {
                caught.push(class);
            }
        }
        let ty = classes.iter().copied().map(Type::Exception).fold(Type::Null, Type::common);
        let variable = self.declare(&catch.name, ty, false, catch.span)?;
        self.scope.binding(&variable).caught = Some(caught);
        let body = self.statement(&catch.body)?;
        self.scope.leave(variable.slot);
        Ok(Catch { classes, variable, span: catch.span, body })
    }

    /// Declares `resource`, runs `body`, and closes the resource however that ends.
    fn with_resource(
        &mut self,
        resource: &syntax::Declaration,
        body: &syntax::Statement,
    ) -> Result<Statement> {
        let span = resource.span;
        let kind = self.block(|lowerer| {
            let declare =
                Statement { kind: lowerer.local_variables(std::slice::from_ref(resource))?, span };
            let scanner = lowerer.name(&resource.name, span)?;
            let is_new =
                matches!(resource.value, Some(syntax::Expression { kind: Syntax::New { .. }, .. }));
            if scanner.ty != Type::Tool(Tool::Scanner) || !is_new {
                return span.unsupported("anything but a new Scanner in the brackets of a `try`");
            }
            let close = lowerer.call_on(scanner, "close", &[], span)?;
            let finally = Some(Statement { kind: StatementKind::Evaluate(vec![close]), span });
            let try_block = Try { body: lowerer.statement(body)?, catches: Vec::new(), finally };
            Ok(vec![declare, Statement { kind: StatementKind::Try(Box::new(try_block)), span }])
        })?;
        Ok(Statement { kind, span })
    }
}

/// Whether `class` is a subclass or a superclass of one of the `others`.
fn overlaps(class: &ExceptionClass, others: &[&ExceptionClass]) -> bool {
    others.iter().any(|other| other.is_a(class) || class.is_a(other))
}
