//! `=`, `+=`, `++` and their like.

use super::operations::Operation;
use super::{Enclosing, Lowerer};
use crate::check::conversions::convert;
use crate::check::declarations::FieldId;
use crate::program::{Assignable, Assignment, Compound, Expression, Local};
use crate::syntax::tree::{self as syntax, ExpressionKind as Syntax};
use crate::values::{Arithmetic, Operator, Result, Span, Type, Value};

impl Lowerer<'_> {
    /// `target = value`, or with an `operator`, `target += value` and its like.
    pub(super) fn assign(
        &mut self,
        target: &syntax::Expression,
        operator: Option<Operator>,
        value: &syntax::Expression,
        span: Span,
    ) -> Result<Expression> {
        let (assignable, ty) = self.assignable(target, operator.is_some())?;
        let Some(operator) = operator else {
            let assignment =
                Assignment { assignable, compound: None, value: self.value_as(value, ty)? };
            return Ok(Expression::assign(assignment, ty, span));
        };
        let value = self.value(value)?;
        let operation = Operation::find(operator, ty, value.ty, span)?;
        if ty == Type::Object {
            return span.unsupported("`+=` on an `Object`");
        }
        // The result is cast back, which between numbers always works.
        let Operation { operator, left, right, result } = operation;
        if !(result == ty.unboxed() || (result.is_numeric() && ty.is_numeric())) {
            return span.error(format!("this gives `{result}`, which cannot be stored in `{ty}`"));
        }
        let compound = Some(Compound { operator, operand_type: left, yields_old_value: false });
        let value = operation.operand(value, right)?;
        Ok(Expression::assign(Assignment { assignable, compound, value }, ty, span))
    }

    /// `++` or `--`.
    pub(super) fn step(
        &mut self,
        target: &syntax::Expression,
        operator: Arithmetic,
        is_postfix: bool,
        span: Span,
    ) -> Result<Expression> {
        let (assignable, ty) = self.assignable(target, true)?;
        let operator = Operator::Arithmetic(operator);
        if !ty.unboxed().is_numeric() {
            return span
                .error(format!("`{operator}{operator}` needs a number, but this is `{ty}`"));
        }
        let operand_type = ty.unboxed().promote(Type::Int);
        let value = convert(self.constant(Type::Int, Value::Int(1), span)?, operand_type)?;
        let compound = Some(Compound { operator, operand_type, yields_old_value: is_postfix });
        Ok(Expression::assign(Assignment { assignable, compound, value }, ty, span))
    }

    /// Finds what `target` names, and its type. With `+=` or `++`, the target `is_read` first.
    fn assignable(
        &mut self,
        target: &syntax::Expression,
        is_read: bool,
    ) -> Result<(Assignable, Type)> {
        let span = target.span;
        let (id, assignable) = match &target.kind {
            Syntax::Index { array, index } => return self.element(array, index),
            Syntax::Name(name) if let Some(binding) = self.scope.find(name) => {
                let variable = binding.variable.clone();
                self.check_variable_can_change(&variable, span)?;
                return Ok((Assignable::Variable(variable.clone()), variable.ty));
            }
            Syntax::Name(name) => {
                let Some(id) = self.visible_field(name) else {
                    return span.error(format!("there is no variable named `{name}` here"));
                };
                if is_read {
                    self.check_not_further_on(id, span)?;
                }
                (id, self.own_field(id, span)?)
            }
            Syntax::Field { owner, name } => {
                let owner = self.owner(owner)?;
                self.assignable_field(owner, name, span)?
            }
            _ => {
                return span
                    .error("only a variable, a field or an array's element can be given a value");
            }
        };
        self.check_field_can_change(id, &assignable, span)?;
        Ok((assignable, self.declarations.fields[id].ty))
    }

    /// Fails on a `variable` that cannot be given a value here.
    fn check_variable_can_change(&mut self, variable: &Local, span: Span) -> Result<()> {
        let is_in_inner_loop = self.targets.iter().any(|outer| match outer {
            Enclosing::Loop { slots, .. } => variable.slot < *slots,
            _ => false,
        });
        let binding = self.scope.binding(variable);
        binding.is_mentioned = true;
        let name = &variable.name;
        if binding.caught.is_some() {
            span.unsupported("giving the variable of a `catch` another value")
        } else if variable.ty == Type::Void {
            span.error(format!("`{name}` has no type yet, so it cannot be used here"))
        } else if binding.is_sealed {
            final_reassigned(name, span)
        } else if variable.is_final && is_in_inner_loop {
            span.unsupported(format!("giving `{name}`, which is final, its value inside a loop"))
        } else {
            Ok(())
        }
    }

    /// Fails on a final field, unless this is code that gives it its first value.
    fn check_field_can_change(
        &mut self,
        id: FieldId,
        assignable: &Assignable,
        span: Span,
    ) -> Result<()> {
        let field = &self.declarations.fields[id];
        match assignable {
            Assignable::Field { stands_in: Some(variable), .. }
            | Assignable::Static { stands_in: Some(variable), .. } => {
                self.check_variable_can_change(variable, span)
            }
            _ if field.modifiers.is_final => final_reassigned(&field.syntax.name, span),
            _ => Ok(()),
        }
    }
}

/// Fails on a second value for the final variable `name`.
fn final_reassigned(name: &str, span: Span) -> Result<()> {
    span.error(format!("`{name}` is final, so it is given a value only once"))
}
