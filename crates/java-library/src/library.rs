//! The methods and constants of `java.lang` that are supported.

use super::{characters, numbers, strings};
use java_values::Result;
use java_values::{Type, Value};

/// One overload. A method of a String is named like `.length`, and takes the String first.
pub struct Method {
    pub(super) name: &'static str,
    pub parameters: &'static [Type],
    pub result: Type,
    pub call: fn(&[Value]) -> Result<Value>,
}

pub(super) const fn method(
    name: &'static str,
    parameters: &'static [Type],
    result: Type,
    call: fn(&[Value]) -> Result<Value>,
) -> Method {
    Method { name, parameters, result, call }
}

/// The overloads of `Math.abs`, or of a String's `.length`, narrowest first.
pub fn methods(name: &str) -> impl Iterator<Item = &'static Method> {
    all().filter(move |method| method.name == name)
}

/// The supported method that `name` differs from only in case.
pub fn miscased(name: &str) -> Option<&'static str> {
    let printing = ["System.out.print", "System.out.println", "System.out.printf"];
    let mut known = all().map(|method| method.name).chain(printing);
    known.find(|known| *known != name && known.eq_ignore_ascii_case(name))
}

fn all() -> impl Iterator<Item = &'static Method> {
    numbers::METHODS.iter().chain(strings::METHODS).chain(characters::METHODS)
}

pub fn constant(name: &str) -> Option<(Type, Value)> {
    let double = |number| (Type::Double, Value::Double(number));
    Some(match name {
        "Integer.MAX_VALUE" => (Type::Int, Value::Int(i32::MAX)),
        "Integer.MIN_VALUE" => (Type::Int, Value::Int(i32::MIN)),
        "Long.MAX_VALUE" => (Type::Long, Value::Long(i64::MAX)),
        "Long.MIN_VALUE" => (Type::Long, Value::Long(i64::MIN)),
        "Character.MAX_VALUE" => (Type::Char, Value::Char(u16::MAX)),
        "Character.MIN_VALUE" => (Type::Char, Value::Char(0)),
        "Double.MAX_VALUE" => double(f64::MAX),
        "Double.MIN_VALUE" => double(f64::from_bits(1)),
        "Double.POSITIVE_INFINITY" => double(f64::INFINITY),
        "Double.NEGATIVE_INFINITY" => double(f64::NEG_INFINITY),
        "Double.NaN" => double(f64::NAN),
        "Math.PI" => double(std::f64::consts::PI),
        "Math.E" => double(std::f64::consts::E),
        _ => return None,
    })
}

impl Method {
    /// A bound on the work of a call, apart from making its result.
    pub fn cost(&self, arguments: &[Value]) -> usize {
        let weights = arguments.iter().map(Value::weight);
        match self.name {
            ".length" | ".charAt" | ".isEmpty" | ".substring" => 0,
            ".indexOf" | ".lastIndexOf" | ".contains" | ".replace" => weights
                .take(2)
                .fold(1, |product, weight| (4 + weight / 16).saturating_mul(product))
                .saturating_mul(16),
            _ => 8 * weights.sum::<usize>(),
        }
    }
}
