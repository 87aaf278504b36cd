//! What each operator does to values that the checker has already converted.

use std::cmp::Ordering;
use std::fmt;

use crate::values::error::Result;
use crate::values::exceptions::Thrown;
use crate::values::value::Value;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum UnaryOperator {
    Plus,
    Negate,
    Complement,
    Not,
}

/// An operator with two operands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Operator {
    Arithmetic(Arithmetic),
    Shift(Shift),
    Bitwise(Bitwise),
    Comparison(Comparison),
    AndThen,
    OrElse,
    /// What `+` turns out to be when a String is involved.
    Concatenate,
    /// What `==` turns out to be between references.
    Same,
    /// What `!=` turns out to be between references.
    NotSame,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shift {
    Left,
    Right,
    RightUnsigned,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Bitwise {
    And,
    Or,
    Xor,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Comparison {
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
    NotEqual,
}

impl UnaryOperator {
    /// The result for a `value` that has been promoted.
    pub(crate) fn apply(self, value: Value) -> Result<Value> {
        Ok(match (self, value) {
            (Self::Plus, number) => number,
            (Self::Not, truth) => Value::Boolean(!truth.boolean()?),
            (Self::Negate, Value::Int(number)) => Value::Int(number.wrapping_neg()),
            (Self::Negate, Value::Long(number)) => Value::Long(number.wrapping_neg()),
            (Self::Negate, Value::Float(number)) => Value::Float(-number),
            (Self::Negate, Value::Double(number)) => Value::Double(-number),
            (Self::Complement, Value::Int(number)) => Value::Int(!number),
            (Self::Complement, Value::Long(number)) => Value::Long(!number),
            (Self::Negate | Self::Complement, other) => {
                return Err(other.type_mismatch("promoted number"));
            }
        })
    }
}

/// How each operator is written. Of two with one symbol, the parser takes the first.
const SYMBOLS: &[(&str, Operator)] = &[
    ("+", Operator::Arithmetic(Arithmetic::Add)),
    ("-", Operator::Arithmetic(Arithmetic::Subtract)),
    ("*", Operator::Arithmetic(Arithmetic::Multiply)),
    ("/", Operator::Arithmetic(Arithmetic::Divide)),
    ("%", Operator::Arithmetic(Arithmetic::Remainder)),
    ("<<", Operator::Shift(Shift::Left)),
    (">>", Operator::Shift(Shift::Right)),
    (">>>", Operator::Shift(Shift::RightUnsigned)),
    ("&", Operator::Bitwise(Bitwise::And)),
    ("|", Operator::Bitwise(Bitwise::Or)),
    ("^", Operator::Bitwise(Bitwise::Xor)),
    ("<", Operator::Comparison(Comparison::Less)),
    ("<=", Operator::Comparison(Comparison::LessOrEqual)),
    (">", Operator::Comparison(Comparison::Greater)),
    (">=", Operator::Comparison(Comparison::GreaterOrEqual)),
    ("==", Operator::Comparison(Comparison::Equal)),
    ("!=", Operator::Comparison(Comparison::NotEqual)),
    ("&&", Operator::AndThen),
    ("||", Operator::OrElse),
    ("+", Operator::Concatenate),
    ("==", Operator::Same),
    ("!=", Operator::NotSame),
];

impl Operator {
    /// The operator that is written as `symbol`.
    pub(crate) fn from_symbol(symbol: &str) -> Option<Self> {
        SYMBOLS.iter().find(|(written, _)| *written == symbol).map(|(_, operator)| *operator)
    }

    /// The result for operands that have been promoted, so that the left one's type is the operation's.
    pub(crate) fn apply(self, left: &Value, right: &Value) -> Result<Value> {
        Ok(match self {
            Self::Arithmetic(operator) => operator.apply(left, right)?,
            Self::Shift(operator) => operator.apply(left, right.long()?)?,
            Self::Bitwise(operator) => operator.apply(left, right)?,
            Self::Comparison(operator) => Value::Boolean(operator.holds_for(order(left, right)?)),
            Self::AndThen => Value::Boolean(left.boolean()? && right.boolean()?),
            Self::OrElse => Value::Boolean(left.boolean()? || right.boolean()?),
            Self::Concatenate => Value::string([left.text()?, right.text()?].concat())?,
            Self::Same => Value::Boolean(left.is_same_object(right)?),
            Self::NotSame => Value::Boolean(!left.is_same_object(right)?),
        })
    }
}

impl Arithmetic {
    fn apply(self, left: &Value, right: &Value) -> Result<Value> {
        Ok(match *left {
            Value::Int(left) => Value::Int(self.on_integers(left.into(), right.long()?)? as i32),
            Value::Long(left) => Value::Long(self.on_integers(left, right.long()?)?),
            // A double has over twice the digits, so rounding twice gives the same float.
            Value::Float(left) => {
                Value::Float(self.on_doubles(left.into(), right.double()?) as f32)
            }
            Value::Double(left) => Value::Double(self.on_doubles(left, right.double()?)),
            _ => return Err(left.type_mismatch("promoted number")),
        })
    }

    fn on_integers(self, left: i64, right: i64) -> Result<i64> {
        Ok(match self {
            Self::Divide | Self::Remainder if right == 0 => {
                return Err(Thrown::division_by_zero().into());
            }
            Self::Add => left.wrapping_add(right),
            Self::Subtract => left.wrapping_sub(right),
            Self::Multiply => left.wrapping_mul(right),
            Self::Divide => left.wrapping_div(right),
            Self::Remainder => left.wrapping_rem(right),
        })
    }

    fn on_doubles(self, left: f64, right: f64) -> f64 {
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide => left / right,
            Self::Remainder => left % right,
        }
    }
}

impl Shift {
    /// Like Java's, the wrapping shifts use only the low bits of the distance.
    fn apply(self, number: &Value, distance: i64) -> Result<Value> {
        let distance = distance as u32;
        Ok(match (self, number) {
            (Self::Left, &Value::Int(number)) => Value::Int(number.wrapping_shl(distance)),
            (Self::Left, &Value::Long(number)) => Value::Long(number.wrapping_shl(distance)),
            (Self::Right, &Value::Int(number)) => Value::Int(number.wrapping_shr(distance)),
            (Self::Right, &Value::Long(number)) => Value::Long(number.wrapping_shr(distance)),
            (Self::RightUnsigned, &Value::Int(number)) => {
                Value::Int((number as u32).wrapping_shr(distance) as i32)
            }
            (Self::RightUnsigned, &Value::Long(number)) => {
                Value::Long((number as u64).wrapping_shr(distance) as i64)
            }
            _ => return Err(number.type_mismatch("promoted whole number")),
        })
    }
}

impl Bitwise {
    fn apply(self, left: &Value, right: &Value) -> Result<Value> {
        Ok(match *left {
            Value::Boolean(left) => {
                Value::Boolean(self.on_bits(left.into(), right.boolean()?.into()) != 0)
            }
            Value::Int(left) => Value::Int(self.on_bits(left.into(), right.long()?) as i32),
            Value::Long(left) => Value::Long(self.on_bits(left, right.long()?)),
            _ => return Err(left.type_mismatch("boolean or promoted whole number")),
        })
    }

    fn on_bits(self, left: i64, right: i64) -> i64 {
        match self {
            Self::And => left & right,
            Self::Or => left | right,
            Self::Xor => left ^ right,
        }
    }
}

impl Comparison {
    /// Whether it is true of operands in this `order`. With NaN there is none, and only `!=` is true.
    fn holds_for(self, order: Option<Ordering>) -> bool {
        let Some(order) = order else { return self == Self::NotEqual };
        match self {
            Self::Less => order.is_lt(),
            Self::LessOrEqual => order.is_le(),
            Self::Greater => order.is_gt(),
            Self::GreaterOrEqual => order.is_ge(),
            Self::Equal => order.is_eq(),
            Self::NotEqual => order.is_ne(),
        }
    }
}

fn order(left: &Value, right: &Value) -> Result<Option<Ordering>> {
    Ok(match left {
        Value::Boolean(left) => Some(left.cmp(&right.boolean()?)),
        Value::Float(_) | Value::Double(_) => left.double()?.partial_cmp(&right.double()?),
        _ => Some(left.long()?.cmp(&right.long()?)),
    })
}

impl fmt::Display for Operator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (symbol, _) =
            SYMBOLS.iter().find(|(_, operator)| operator == self).ok_or(fmt::Error)?;
        f.write_str(symbol)
    }
}
