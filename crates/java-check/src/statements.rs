use std::collections::HashSet;

use super::{Enclosing, Lowerer};
use crate::program::{
    Assignment, Case, Expression, ExpressionKind, Header, Loop, Place, Statement, StatementKind,
    Target, Test,
};
use java_syntax::tree::{self as syntax, StatementKind as Syntax};
use java_values::Type;
use java_values::{Result, Span};

impl Lowerer {
    pub(super) fn statements(
        &mut self,
        statements: &[syntax::Statement],
    ) -> Result<Vec<Statement>> {
        statements.iter().map(|statement| self.statement(statement)).collect()
    }

    fn statement(&mut self, statement: &syntax::Statement) -> Result<Statement> {
        let span = statement.span;
        let kind = match &statement.kind {
            Syntax::Declare(declarations) => {
                let mut steps = Vec::new();
                for declaration in declarations {
                    self.declare(declaration, &mut steps)?;
                }
                StatementKind::Evaluate(steps)
            }
            Syntax::Evaluate(effects) => StatementKind::Evaluate(
                effects.iter().map(|effect| self.effect(effect)).collect::<Result<_>>()?,
            ),
            Syntax::Block(statements) => self.block(|this| this.statements(statements))?,
            Syntax::If(test, then, otherwise) => StatementKind::If(
                self.test(test)?,
                Box::new(self.statement(then)?),
                otherwise
                    .as_ref()
                    .map(|otherwise| self.statement(otherwise).map(Box::new))
                    .transpose()?,
            ),
            Syntax::Loop(label, inner) => self.block(|this| this.any_loop(label, inner, span))?,
            Syntax::Switch(selector, cases) => self
                .block(|this| Ok(vec![Statement { kind: this.switch(selector, cases)?, span }]))?,
            Syntax::Break(label) => StatementKind::Break(self.target("break", label, span)?),
            Syntax::Continue(label) => {
                StatementKind::Continue(self.target("continue", label, span)?)
            }
            Syntax::Return => StatementKind::Return,
        };
        Ok(Statement { kind, span })
    }

    fn block(
        &mut self,
        lower: impl FnOnce(&mut Self) -> Result<Vec<Statement>>,
    ) -> Result<StatementKind> {
        let slots = self.scope.slots();
        let statements = lower(self)?;
        self.scope.leave(slots);
        Ok(StatementKind::Block(statements, slots))
    }

    fn declare(
        &mut self,
        declaration: &syntax::Declaration,
        steps: &mut Vec<Expression>,
    ) -> Result<()> {
        let syntax::Declaration { name, span, ty, is_final, value } = declaration;
        self.check_scanner_is_known(*ty, *span)?;
        // The variable is in scope in its own first value, though not yet usable.
        let variable = self.scope.declare(name, ty.unwrap_or(Type::Void), *is_final, *span)?;
        steps.push(Expression {
            kind: ExpressionKind::Declare(variable.clone()),
            ty: Type::Void,
            span: *span,
        });
        let value = match (value, ty) {
            (Some(value), Some(ty)) => self.initial_value(value, *ty)?,
            (Some(value), None) => self.value(value)?,
            (None, Some(_)) => return Ok(()),
            (None, None) => return span.error("`var` needs a value to take its type from"),
        };
        let (ty, binding) = (value.ty, self.scope.binding(&variable));
        (binding.ty, binding.is_sealed) = (ty, *is_final);
        binding.constant = value.constant().filter(|_| *is_final).cloned();
        let assignment = Assignment {
            place: Place::Variable(variable),
            compound: None,
            value,
            yields_old_value: false,
        };
        steps.push(Expression {
            kind: ExpressionKind::Assign(Box::new(assignment)),
            ty,
            span: *span,
        });
        Ok(())
    }

    fn test(&mut self, test: &syntax::Test) -> Result<Test> {
        Ok(Test {
            expression: self.value_as(&test.expression, Type::Boolean)?,
            text: test.text.clone(),
        })
    }

    /// The start of a `for`, if there is one, and then the loop.
    fn any_loop(
        &mut self,
        label: &Option<String>,
        inner: &syntax::Loop,
        span: Span,
    ) -> Result<Vec<Statement>> {
        if label.is_some() && self.targets.iter().any(|outer| outer.label == *label) {
            return span.error("this loop's label is already in use");
        }
        let mut statements = Vec::new();
        if let syntax::Header::For { start: Some(start), .. } = &inner.header {
            statements.push(self.statement(start)?);
        }
        let target = self.targets.len();
        self.targets.push(Enclosing {
            is_loop: true,
            label: label.clone(),
            slots: self.scope.slots(),
        });
        let header = match &inner.header {
            syntax::Header::For { test, update, .. } => Header::For {
                test: test.as_ref().map(|test| self.test(test)).transpose()?,
                update: update.as_ref().map(|update| self.statement(update)).transpose()?,
            },
            syntax::Header::DoWhile(test) => Header::DoWhile(self.test(test)?),
            syntax::Header::ForEach(declaration, array) => self.for_each(declaration, array)?,
        };
        let body = self.statement(&inner.body)?;
        self.targets.pop();
        statements.push(Statement {
            kind: StatementKind::Loop(Box::new(Loop { target, header, body })),
            span,
        });
        Ok(statements)
    }

    fn for_each(
        &mut self,
        declaration: &syntax::Declaration,
        array: &syntax::Expression,
    ) -> Result<Header> {
        let array = self.value(array)?;
        let Type::Array(&element) = array.ty else {
            return array.span.error(format!("this loop needs an array, not `{}`", array.ty));
        };
        let ty = declaration.ty.unwrap_or(element);
        if !element.widens_to(ty) {
            return declaration
                .span
                .error(format!("the array holds `{element}`, which cannot become `{ty}`"));
        }
        let variable =
            self.scope.declare(&declaration.name, ty, declaration.is_final, declaration.span)?;
        self.scope.binding(&variable).is_sealed = declaration.is_final;
        Ok(Header::ForEach(variable, ty, array))
    }

    fn switch(&mut self, selector: &syntax::Test, cases: &[syntax::Case]) -> Result<StatementKind> {
        let expression = self.value(&selector.expression)?;
        let ty = expression.ty;
        if !matches!(ty, Type::Int | Type::Char | Type::String) {
            return expression
                .span
                .error(format!("a `switch` works on `int`, `char` or `String`, not `{ty}`"));
        }
        let target = self.targets.len();
        self.targets.push(Enclosing { is_loop: false, label: None, slots: self.scope.slots() });
        let (mut lowered, mut seen) = (Vec::new(), HashSet::new());
        for case in cases {
            let mut labels = Vec::new();
            for label in &case.labels {
                let value = label.as_ref().map(|label| self.value_as(label, ty)).transpose()?;
                let span = value.as_ref().map_or(case.span, |value| value.span);
                let constant = value.map(|value| {
                    value
                        .constant()
                        .cloned()
                        .map_or_else(|| span.error("a `case` needs a constant"), Ok)
                });
                let constant = constant.transpose()?;
                if !seen.insert(constant.as_ref().map(|constant| constant.text()).transpose()?) {
                    return span.error("the `switch` already has this case");
                }
                labels.push(constant);
            }
            lowered.push(Case {
                labels,
                body: self.statements(&case.body)?,
                falls_through: case.falls_through,
            });
        }
        self.targets.pop();
        Ok(StatementKind::Switch(target, Test { expression, text: selector.text.clone() }, lowered))
    }

    fn target(&self, keyword: &str, label: &Option<String>, span: Span) -> Result<Target> {
        let fits = |outer: &Enclosing| match label {
            Some(_) => outer.label == *label,
            None => outer.is_loop || keyword == "break",
        };
        self.targets
            .iter()
            .rposition(fits)
            .map_or_else(|| span.error(format!("this `{keyword}` has no loop to belong to")), Ok)
    }
}
