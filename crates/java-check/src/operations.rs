//! The types of operators, and the folding of constants, on which some of Java's checks depend.

use super::Lowerer;
use super::expressions::{convert, is_char_sized_constant};
use crate::program::{Expression, ExpressionKind as Kind};
use java_syntax::tree as syntax;
use java_values::{Operator, Type, UnaryOperator, Value};
use java_values::{Result, Span};

/// A class file holds no longer constant.
const LONGEST_CONSTANT: usize = 65_534;

/// An operator as it applies to two types.
struct Operation {
    operator: Operator,
    /// What the operands are converted to.
    left: Type,
    right: Type,
    result: Type,
}

impl Lowerer {
    pub(super) fn constant(&mut self, ty: Type, value: Value, span: Span) -> Result<Expression> {
        self.work
            .spend(value.weight())
            .map_err(|error| java_values::Error::from(error).at(span))?;
        if value.weight() / 2 > LONGEST_CONSTANT {
            return span.error("past Java's limit of 65,534 characters in a constant String");
        }
        Ok(Expression { kind: Kind::Constant(value), ty, span })
    }

    pub(super) fn unary(
        &mut self,
        operator: UnaryOperator,
        operand: &syntax::Expression,
        span: Span,
    ) -> Result<Expression> {
        let operand = self.value(operand)?;
        let ty = match operator {
            UnaryOperator::Not if operand.ty == Type::Boolean => Type::Boolean,
            UnaryOperator::Complement if operand.ty.is_integral() => operand.ty.promote(Type::Int),
            UnaryOperator::Plus | UnaryOperator::Negate if operand.ty.is_numeric() => {
                operand.ty.promote(Type::Int)
            }
            _ => return span.error(format!("this operator does not work on `{}`", operand.ty)),
        };
        let operand = convert(operand, ty)?;
        match operand.constant() {
            Some(value) => self.constant(ty, operator.apply(value.clone())?, span),
            None => Ok(Expression { kind: Kind::Unary(operator, Box::new(operand)), ty, span }),
        }
    }

    pub(super) fn binary(
        &mut self,
        operator: Operator,
        left: &syntax::Expression,
        right: &syntax::Expression,
        span: Span,
    ) -> Result<Expression> {
        let (left, right) = (self.value(left)?, self.value(right)?);
        let operation = operation(operator, left.ty, right.ty, span)?;
        let (left, right) = (convert(left, operation.left)?, convert(right, operation.right)?);
        // Dividing by zero is no constant, and throws when it is reached.
        match left
            .constant()
            .zip(right.constant())
            .map(|(left, right)| operation.operator.apply(left, right))
        {
            Some(Ok(value)) => self.constant(operation.result, value, span),
            _ => Ok(Expression {
                kind: Kind::Binary(operation.operator, Box::new(left), Box::new(right)),
                ty: operation.result,
                span,
            }),
        }
    }

    /// The operation and right side of `target += value`, whose result is cast back to `target`.
    pub(super) fn compound(
        &mut self,
        target: Type,
        operator: Operator,
        value: &syntax::Expression,
        span: Span,
    ) -> Result<(Option<(Operator, Type)>, Expression)> {
        let value = self.value(value)?;
        let operation = operation(operator, target, value.ty, span)?;
        if operation.result == Type::String && target != Type::String {
            return span
                .error(format!("this gives a String, which cannot be stored in `{target}`"));
        }
        Ok((Some((operation.operator, operation.left)), convert(value, operation.right)?))
    }

    pub(super) fn conditional(
        &mut self,
        test: &syntax::Expression,
        then: &syntax::Expression,
        otherwise: &syntax::Expression,
        span: Span,
    ) -> Result<Expression> {
        let (test, then, otherwise) =
            (self.value_as(test, Type::Boolean)?, self.value(then)?, self.value(otherwise)?);
        let ty = match (then.ty, otherwise.ty) {
            (a, b) if a == b => a,
            (Type::Char, _) if is_char_sized_constant(&otherwise) => Type::Char,
            (_, Type::Char) if is_char_sized_constant(&then) => Type::Char,
            (a, b) if a.is_numeric() && b.is_numeric() => a.promote(b),
            (a, b) => {
                return span.unsupported(format!("`?:` that chooses between `{a}` and `{b}`"));
            }
        };
        let (then, otherwise) = (convert(then, ty)?, convert(otherwise, ty)?);
        match (test.constant(), then.constant(), otherwise.constant()) {
            (Some(test), Some(then), Some(otherwise)) => {
                self.constant(ty, if test.boolean()? { then } else { otherwise }.clone(), span)
            }
            _ => Ok(Expression {
                kind: Kind::Conditional(Box::new(test), Box::new(then), Box::new(otherwise)),
                ty,
                span,
            }),
        }
    }
}

pub(super) fn check_printable(ty: Type, span: Span) -> Result<()> {
    match ty {
        Type::Array(_) => span.unsupported("printing an array, or joining one to a String"),
        Type::Tool(java_values::Tool::Scanner) => span.unsupported("printing a Scanner"),
        _ => Ok(()),
    }
}

fn operation(operator: Operator, left: Type, right: Type, span: Span) -> Result<Operation> {
    use Operator::*;
    use java_values::Comparison::{Equal, NotEqual};
    let numeric = left.is_numeric() && right.is_numeric();
    let integral = left.is_integral() && right.is_integral();
    let logical = left == Type::Boolean && right == Type::Boolean;
    let wider = left.promote(right);
    let (operator, left, right, result) = match operator {
        Arithmetic(java_values::Arithmetic::Add)
            if left == Type::String || right == Type::String =>
        {
            check_printable(left, span).and(check_printable(right, span))?;
            (Concatenate, left, right, Type::String)
        }
        Arithmetic(_) if numeric => (operator, wider, wider, wider),
        Bitwise(_) if integral => (operator, wider, wider, wider),
        Shift(_) if integral => (operator, left.promote(Type::Int), right, left.promote(Type::Int)),
        Comparison(_) if numeric => (operator, wider, wider, Type::Boolean),
        Bitwise(_) | AndThen | OrElse | Comparison(Equal | NotEqual) if logical => {
            (operator, left, right, Type::Boolean)
        }
        Comparison(Equal | NotEqual) if left == Type::String && right == left => {
            return span.unsupported(format!(
                "`{operator}` on strings, which compares where they are stored; use `equals`"
            ));
        }
        Comparison(Equal | NotEqual) if right == left => {
            return span.unsupported(format!("`{operator}` on `{left}`"));
        }
        _ => return span.error(format!("`{operator}` does not work on `{left}` and `{right}`")),
    };
    Ok(Operation { operator, left, right, result })
}
