use std::fmt;

use super::{Type, Value};
use crate::error::{Result, TraceError};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum UnaryOperator {
    Plus,
    Negate,
    Complement,
    Not,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
    NotEqual,
    And,
    Or,
    Xor,
    AndThen,
    OrElse,
    /// What `+` turns out to be when a String is involved.
    Concatenate,
}

use Operator::*;

#[rustfmt::skip]
const SYMBOLS: [(&str, Operator); 19] = [
    ("+", Add), ("-", Subtract), ("*", Multiply), ("/", Divide), ("%", Remainder),
    ("<<", ShiftLeft), (">>", ShiftRight), (">>>", ShiftRightUnsigned),
    ("<", Less), ("<=", LessOrEqual), (">", Greater), (">=", GreaterOrEqual),
    ("==", Equal), ("!=", NotEqual),
    ("&", And), ("|", Or), ("^", Xor), ("&&", AndThen), ("||", OrElse),
];

impl UnaryOperator {
    /// `value` has been promoted.
    pub(crate) fn apply(self, value: Value) -> Value {
        match (self, value) {
            (Self::Not, value) => Value::Boolean(!value.is_true()),
            (Self::Negate, Value::Int(number)) => Value::Int(number.wrapping_neg()),
            (Self::Negate, Value::Long(number)) => Value::Long(number.wrapping_neg()),
            (Self::Negate, Value::Double(number)) => Value::Double(-number),
            (Self::Complement, Value::Int(number)) => Value::Int(!number),
            (Self::Complement, Value::Long(number)) => Value::Long(!number),
            (_, value) => value,
        }
    }
}

impl Operator {
    pub(crate) fn from_symbol(symbol: &str) -> Option<Self> {
        SYMBOLS.iter().find(|entry| entry.0 == symbol).map(|entry| entry.1)
    }

    /// The operands have been promoted, so the left one's type is the operation's.
    pub(crate) fn apply(self, left: &Value, right: &Value) -> Result<Value> {
        let order = || match left {
            Value::Double(left) => left.partial_cmp(&right.double()),
            _ => Some(left.long().cmp(&right.long())),
        };
        let truth = match (self, left) {
            (Concatenate, _) => return Value::string([left.text(), right.text()].concat()),
            (Equal, _) => left == right,
            (NotEqual, _) => left != right,
            (Less, _) => order().is_some_and(|order| order.is_lt()),
            (LessOrEqual, _) => order().is_some_and(|order| order.is_le()),
            (Greater, _) => order().is_some_and(|order| order.is_gt()),
            (GreaterOrEqual, _) => order().is_some_and(|order| order.is_ge()),
            (And | AndThen, Value::Boolean(left)) => *left && right.is_true(),
            (Or | OrElse, Value::Boolean(left)) => *left || right.is_true(),
            (_, Value::Boolean(left)) => *left != right.is_true(),
            (_, Value::Double(left)) => {
                return Ok(Value::Double(self.on_doubles(*left, right.double())));
            }
            (_, Value::Long(left)) => {
                return self.on_integers(*left, right.long(), 64).map(Value::Long);
            }
            _ => {
                return Ok(Value::Long(self.on_integers(left.long(), right.long(), 32)?)
                    .convert(Type::Int));
            }
        };
        Ok(Value::Boolean(truth))
    }

    fn on_doubles(self, left: f64, right: f64) -> f64 {
        match self {
            Add => left + right,
            Subtract => left - right,
            Multiply => left * right,
            Divide => left / right,
            _ => left % right,
        }
    }

    /// The low `bits` of the result are right.
    fn on_integers(self, left: i64, right: i64, bits: u32) -> Result<i64> {
        let shift = right as u32 % bits;
        Ok(match self {
            Divide | Remainder if right == 0 => return Err(division_by_zero()),
            Add => left.wrapping_add(right),
            Subtract => left.wrapping_sub(right),
            Multiply => left.wrapping_mul(right),
            Divide => left.wrapping_div(right),
            Remainder => left.wrapping_rem(right),
            ShiftLeft => left << shift,
            ShiftRight => left >> shift,
            ShiftRightUnsigned => ((left as u64 & (u64::MAX >> (64 - bits))) >> shift) as i64,
            And => left & right,
            Or => left | right,
            _ => left ^ right,
        })
    }
}

pub(super) fn division_by_zero() -> TraceError {
    TraceError::thrown("ArithmeticException", "/ by zero")
}

impl fmt::Display for Operator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(SYMBOLS.iter().find(|entry| entry.1 == *self).map_or("+", |entry| entry.0))
    }
}
