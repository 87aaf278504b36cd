//! Expressions in general: what kind each is, and what is wanted of it.

use super::Lowerer;
use crate::check::conversions::{cast, check_assignable, check_may_be, convert};
use crate::program::{Assignable, Expression, ExpressionKind as Kind};
use crate::syntax::tree::{self as syntax, ExpressionKind as Syntax};
use crate::values::{Result, Span, Type};

/// The work of checking one expression. A field's first value is checked again for each constructor.
const WORK_PER_EXPRESSION: usize = 100;

impl Lowerer<'_> {
    /// Checks an expression whose value is used, and so cannot be `void`.
    pub(super) fn value(&mut self, expression: &syntax::Expression) -> Result<Expression> {
        let value = self.expression(expression)?;
        if value.ty == Type::Void {
            return value.span.error("this gives no value");
        }
        Ok(value)
    }

    /// Checks a value that is assigned to a `ty`, and converts it.
    pub(super) fn value_as(
        &mut self,
        expression: &syntax::Expression,
        ty: Type,
    ) -> Result<Expression> {
        if let Syntax::Switch(switch) = &expression.kind {
            return self.switch_expression(switch, Some(ty), expression.span);
        }
        let value = self.value(expression)?;
        check_assignable(&value, ty)?;
        convert(value, ty)
    }

    /// As [`Self::value_as`], where bare braces may make an array.
    pub(super) fn initial_value(
        &mut self,
        expression: &syntax::Expression,
        ty: Type,
    ) -> Result<Expression> {
        match &expression.kind {
            Syntax::ArrayOf { ty: None, items } => self.array_of(ty, items, expression.span),
            _ => self.value_as(expression, ty),
        }
    }

    /// Checks an expression that need not give a value.
    pub(super) fn expression(&mut self, expression: &syntax::Expression) -> Result<Expression> {
        let span = expression.span;
        self.spend(WORK_PER_EXPRESSION, span)?;
        match &expression.kind {
            Syntax::Literal(ty, value) => self.constant(*ty, value.clone(), span),
            Syntax::Null => Ok(Expression { kind: Kind::Null, ty: Type::Null, span }),
            Syntax::This => self.this(span),
            Syntax::Name(name) => self.name(name, span),
            Syntax::Field { owner, name } => {
                let owner = self.owner(owner)?;
                self.field(owner, name, span)
            }
            Syntax::Index { array, index } => {
                let (assignable, ty) = self.element(array, index)?;
                Ok(Expression::read(assignable, ty, span))
            }
            Syntax::Unary { operator, operand } => self.unary(*operator, operand, span),
            Syntax::Binary { operator, left, right } => self.binary(*operator, left, right, span),
            Syntax::Conditional { test, then, otherwise } => {
                self.conditional(test, then, otherwise, span)
            }
            Syntax::Switch(switch) => self.switch_expression(switch, None, span),
            Syntax::Cast { ty, operand } => cast(self.value(operand)?, self.resolve(ty)?, span),
            Syntax::InstanceOf { operand, ty } => self.instance_of(operand, ty, span),
            Syntax::Assign { target, operator, value } => {
                self.assign(target, *operator, value, span)
            }
            Syntax::Step { target, operator, is_postfix } => {
                self.step(target, *operator, *is_postfix, span)
            }
            Syntax::Call { owner, name, arguments } => {
                self.call(owner.as_deref(), name, arguments, span)
            }
            Syntax::New { class, arguments } => self.new_object(class, arguments, span),
            Syntax::NewArray { ty, lengths } => self.new_array(self.resolve(ty)?, lengths, span),
            Syntax::ArrayOf { ty: Some(ty), items } => {
                self.array_of(self.resolve(ty)?, items, span)
            }
            Syntax::ArrayOf { ty: None, .. } => {
                span.error("values in braces need to be declared as an array")
            }
        }
    }

    /// `array[index]`, and its type.
    pub(super) fn element(
        &mut self,
        array: &syntax::Expression,
        index: &syntax::Expression,
    ) -> Result<(Assignable, Type)> {
        let array = self.value(array)?;
        let Expression { ty, span, .. } = array;
        let Type::Array(&element) = ty else {
            let hint = if ty.element().is_some() { "; a list has `get` and `set`" } else { "" };
            return span.error(format!("`[]` needs an array, but this is `{ty}`{hint}"));
        };
        let index = self.value_as(index, Type::Int)?;
        Ok((Assignable::Element { array: Box::new(array), index: Box::new(index) }, element))
    }

    fn instance_of(
        &mut self,
        operand: &syntax::Expression,
        ty: &syntax::TypeName,
        span: Span,
    ) -> Result<Expression> {
        let operand = self.value(operand)?;
        let ty = self.resolve(ty)?;
        if !(operand.ty == Type::Null && ty.is_reference()) {
            check_may_be(operand.ty, ty, span)?;
        }
        let kind = Kind::InstanceOf { operand: Box::new(operand), ty };
        Ok(Expression { kind, ty: Type::Boolean, span })
    }
}
