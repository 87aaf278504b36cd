//! The types of operators, and the folding of constants.

use super::Lowerer;
use crate::check::conversions::{are_related, check_printable, convert, is_constant_that_fits};
use crate::library::TO_TEXT;
use crate::program::{Expression, ExpressionKind as Kind};
use crate::syntax::tree as syntax;
use crate::values::{Arithmetic, Comparison, Operator, Result, Span, Type, UnaryOperator};

/// An operator as it applies to two types.
pub(super) struct Operation {
    pub(super) operator: Operator,
    /// What the left operand is converted to.
    pub(super) left: Type,
    /// What the right operand is converted to.
    pub(super) right: Type,
    pub(super) result: Type,
}

impl Lowerer<'_> {
    pub(super) fn unary(
        &mut self,
        operator: UnaryOperator,
        operand: &syntax::Expression,
        span: Span,
    ) -> Result<Expression> {
        let operand = self.value(operand)?;
        let bare = operand.ty.unboxed();
        let ty = match operator {
            UnaryOperator::Not if bare == Type::Boolean => Type::Boolean,
            UnaryOperator::Complement if bare.is_integral() => bare.promote(Type::Int),
            UnaryOperator::Plus | UnaryOperator::Negate if bare.is_numeric() => {
                bare.promote(Type::Int)
            }
            _ => return span.error(format!("this operator does not work on `{}`", operand.ty)),
        };
        let operand = convert(operand, ty)?;
        if let Some(value) = operand.constant() {
            return self.constant(ty, operator.apply(value.clone())?, span);
        }
        Ok(Expression { kind: Kind::Unary { operator, operand: Box::new(operand) }, ty, span })
    }

    pub(super) fn binary(
        &mut self,
        operator: Operator,
        left: &syntax::Expression,
        right: &syntax::Expression,
        span: Span,
    ) -> Result<Expression> {
        let left = self.value(left)?;
        let right = self.value(right)?;
        let operation = Operation::find(operator, left.ty, right.ty, span)?;
        let left = operation.operand(left, operation.left)?;
        let right = operation.operand(right, operation.right)?;
        let Operation { operator, result, .. } = operation;
        // Dividing by zero is no constant, and throws when it is reached.
        if let (Some(left), Some(right)) = (left.constant(), right.constant())
            && let Ok(value) = operator.apply(left, right)
        {
            return self.constant(result, value, span);
        }
        let kind = Kind::Binary { operator, left: Box::new(left), right: Box::new(right) };
        Ok(Expression { kind, ty: result, span })
    }

    pub(super) fn conditional(
        &mut self,
        test: &syntax::Expression,
        then: &syntax::Expression,
        otherwise: &syntax::Expression,
        span: Span,
    ) -> Result<Expression> {
        let test = self.value_as(test, Type::Boolean)?;
        let then = self.value(then)?;
        let otherwise = self.value(otherwise)?;
        let ty = conditional_type(&then, &otherwise);
        let then = convert(then, ty)?;
        let otherwise = convert(otherwise, ty)?;
        if let (Some(test), Some(then), Some(otherwise)) =
            (test.constant(), then.constant(), otherwise.constant())
        {
            return self.constant(ty, if test.boolean()? { then } else { otherwise }.clone(), span);
        }
        let kind = Kind::Conditional {
            test: Box::new(test),
            then: Box::new(then),
            otherwise: Box::new(otherwise),
        };
        Ok(Expression { kind, ty, span })
    }
}

/// The type of a `?:` with these two results, by section 15.25 of the Java Language Specification.
fn conditional_type(then: &Expression, otherwise: &Expression) -> Type {
    match (then.ty.unboxed(), otherwise.ty.unboxed()) {
        _ if then.ty == otherwise.ty => then.ty,
        (first, second) if first == second => first,
        (first, _) if is_int_that_fits(otherwise, first) => first,
        (_, second) if is_int_that_fits(then, second) => second,
        (Type::Byte, Type::Short) | (Type::Short, Type::Byte) => Type::Short,
        (first, second) if first.is_numeric() && second.is_numeric() => first.promote(second),
        _ => then.ty.boxed().common(otherwise.ty.boxed()),
    }
}

/// Whether `value` is a constant `int` that a narrower `ty` can hold.
fn is_int_that_fits(value: &Expression, ty: Type) -> bool {
    value.ty == Type::Int && is_constant_that_fits(value, ty)
}

impl Operation {
    /// An operation that converts both of its operands to `ty`.
    fn on(ty: Type, operator: Operator, result: Type) -> Self {
        Self { operator, left: ty, right: ty, result }
    }

    /// What `written` means between operands of these types.
    pub(super) fn find(written: Operator, left: Type, right: Type, span: Span) -> Result<Self> {
        use Comparison::{Equal, NotEqual};
        let bare_left = left.unboxed();
        let bare_right = right.unboxed();
        let are_numeric = bare_left.is_numeric() && bare_right.is_numeric();
        let are_integral = bare_left.is_integral() && bare_right.is_integral();
        let are_logical = bare_left == Type::Boolean && bare_right == Type::Boolean;
        let are_references = left.is_reference() && right.is_reference();
        let is_equality = matches!(written, Operator::Comparison(Equal | NotEqual));
        let wider = bare_left.promote(bare_right);

        Ok(match written {
            Operator::Arithmetic(Arithmetic::Add)
                if left == Type::String || right == Type::String =>
            {
                Self { operator: Operator::Concatenate, left, right, result: Type::String }
            }
            Operator::Comparison(comparison)
                if is_equality && are_references && are_related(left, right) =>
            {
                let operator = if comparison == Equal { Operator::Same } else { Operator::NotSame };
                Self { operator, left, right, result: Type::Boolean }
            }
            Operator::Comparison(_) if are_numeric && !(is_equality && are_references) => {
                Self::on(wider, written, Type::Boolean)
            }
            Operator::Arithmetic(_) if are_numeric => Self::on(wider, written, wider),
            Operator::Bitwise(_) if are_integral => Self::on(wider, written, wider),
            Operator::Shift(_) if are_integral => {
                let ty = bare_left.promote(Type::Int);
                Self { operator: written, left: ty, right: bare_right, result: ty }
            }
            Operator::Bitwise(_)
            | Operator::AndThen
            | Operator::OrElse
            | Operator::Comparison(Equal | NotEqual)
                if are_logical =>
            {
                Self::on(Type::Boolean, written, Type::Boolean)
            }
            _ => return span.error(format!("`{written}` does not work on `{left}` and `{right}`")),
        })
    }

    /// `value` as an operand of type `ty`. An object that is joined to a String becomes text at once.
    pub(super) fn operand(&self, value: Expression, ty: Type) -> Result<Expression> {
        if self.operator != Operator::Concatenate || value.ty.is_plain() {
            return convert(value, ty);
        }
        check_printable(&value)?;
        let span = value.span;
        let kind = Kind::Library { method: &TO_TEXT, arguments: vec![value] };
        Ok(Expression { kind, ty: Type::String, span })
    }
}
