//! `=`, `+=`, `++` and their like.

use super::operations::Operation;
use super::{EnclosingKind, Lowerer};
use crate::check::conversions::convert;
use crate::check::declarations::FieldId;
use crate::program::{Assignment, Compound, Expression, ExpressionKind as Kind, Place, Variable};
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
        let (place, ty) = self.place(target, operator.is_some())?;
        let Some(operator) = operator else {
            return Ok(assignment(
                Assignment { place, compound: None, value: self.value_as(value, ty)? },
                ty,
                span,
            ));
        };
        let value = self.value(value)?;
        let operation = Operation::find(operator, ty, value.ty, span)?;
        if ty == Type::Object {
            return span.unsupported("`+=` on an `Object`");
        }
        // The result is cast back, which between numbers always works.
        if !(operation.result == ty.unboxed() || (operation.result.is_numeric() && ty.is_numeric()))
        {
            return span.error(format!(
                "this gives `{}`, which cannot be stored in `{ty}`",
                operation.result
            ));
        }
        let compound = Compound {
            operator: operation.operator,
            operand_type: operation.left,
            yields_old_value: false,
        };
        let value = operation.operand(value, operation.right)?;
        Ok(assignment(Assignment { place, compound: Some(compound), value }, ty, span))
    }

    /// `++` or `--`.
    pub(super) fn step(
        &mut self,
        target: &syntax::Expression,
        operator: Arithmetic,
        is_postfix: bool,
        span: Span,
    ) -> Result<Expression> {
        let (place, ty) = self.place(target, true)?;
        let operator = Operator::Arithmetic(operator);
        if !ty.unboxed().is_numeric() {
            return span
                .error(format!("`{operator}{operator}` needs a number, but this is `{ty}`"));
        }
        let operand_type = ty.unboxed().promote(Type::Int);
        let value = convert(self.constant(Type::Int, Value::Int(1), span)?, operand_type)?;
        let compound = Some(Compound { operator, operand_type, yields_old_value: is_postfix });
        Ok(assignment(Assignment { place, compound, value }, ty, span))
    }

    /// What `target` names, and its type. It may be that it `is_read` first.
    fn place(&mut self, target: &syntax::Expression, is_read: bool) -> Result<(Place, Type)> {
        let span = target.span;
        let (id, place) = match &target.kind {
            Syntax::Index { array, index } => return self.element(array, index),
            Syntax::Name(name) if let Some(binding) = self.scope.find(name) => {
                let variable = binding.variable.clone();
                self.check_variable_can_change(&variable, span)?;
                return Ok((Place::Variable(variable.clone()), variable.ty));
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
                self.field_place(owner, name, span)?
            }
            _ => {
                return span
                    .error("only a variable, a field or an array's element can be given a value");
            }
        };
        self.check_field_can_change(id, &place, span)?;
        Ok((place, self.declarations.fields[id].ty))
    }

    fn check_variable_can_change(&mut self, variable: &Variable, span: Span) -> Result<()> {
        let mut loops =
            self.targets.iter().filter(|outer| matches!(outer.kind, EnclosingKind::Loop { .. }));
        let repeats = loops.any(|outer| variable.slot < outer.slots);
        let binding = self.scope.binding(variable);
        binding.is_mentioned = true;
        if binding.caught.is_some() {
            span.unsupported("giving the variable of a `catch` another value")
        } else if variable.ty == Type::Void {
            span.error(format!("`{}` has no type yet, so it cannot be used here", variable.name))
        } else if binding.is_sealed {
            final_reassigned(&variable.name, span)
        } else if variable.is_final && repeats {
            span.unsupported(format!(
                "giving `{}`, which is final, its value inside a loop",
                variable.name
            ))
        } else {
            Ok(())
        }
    }

    /// A final field can be given a value only where a variable stands in for it.
    fn check_field_can_change(&mut self, id: FieldId, place: &Place, span: Span) -> Result<()> {
        let field = &self.declarations.fields[id];
        match place {
            Place::Field { stands_in: Some(variable), .. }
            | Place::Static { stands_in: Some(variable), .. } => {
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

fn assignment(assignment: Assignment, ty: Type, span: Span) -> Expression {
    Expression { kind: Kind::Assign(Box::new(assignment)), ty, span }
}
