//! Numbers, characters and strings as they are written.

use crate::syntax::node::Node;
use crate::syntax::tree::ExpressionKind;
use crate::values::{Result, Type, Value};

pub(crate) fn read(node: Node<'_>) -> Result<ExpressionKind> {
    let (ty, value) = match node.kind() {
        "true" | "false" => (Type::Boolean, Value::Boolean(node.kind() == "true")),
        "string_literal" => (Type::String, Value::String(unquote(node)?.into())),
        "character_literal" => {
            let [unit] = unquote(node)?[..] else {
                let message = "single quotes hold one character; text needs double quotes";
                return node.span().error(message);
            };
            (Type::Char, Value::Char(unit))
        }
        "decimal_floating_point_literal" => decimal(node)?,
        kind if kind.ends_with("integer_literal") => return integer(node, false),
        _ => return node.refuse(),
    };
    Ok(ExpressionKind::Literal(ty, value))
}

/// Reads a whole number with its sign, since 2147483648 is an `int` only with a minus before it.
pub(crate) fn integer(node: Node<'_>, is_negative: bool) -> Result<ExpressionKind> {
    let text = node.text().replace('_', "").to_lowercase();
    let (digits, bits) = text.strip_suffix('l').map_or((text.as_str(), 32), |digits| (digits, 64));
    let (digits, radix) = match digits.as_bytes() {
        [b'0', b'x', ..] => (&digits[2..], 16),
        [b'0', b'b', ..] => (&digits[2..], 2),
        [b'0', _, ..] => (digits, 8),
        _ => (digits, 10),
    };
    if !digits.chars().all(|digit| digit.is_digit(radix)) {
        return node.span().error("a number that starts with 0 is octal, with the digits 0 to 7");
    }
    let bound = if radix == 10 { (1 << (bits - 1)) + u128::from(is_negative) } else { 1 << bits };
    let Some(number) = u128::from_str_radix(digits, radix).ok().filter(|&number| number < bound)
    else {
        return node.span().error(if bits == 32 {
            "this is too large for an `int`; a `long` ends in L"
        } else {
            "this is too large for a `long`"
        });
    };
    let number = if is_negative { number.wrapping_neg() } else { number };
    Ok(match bits {
        32 => ExpressionKind::Literal(Type::Int, Value::Int(number as i32)),
        _ => ExpressionKind::Literal(Type::Long, Value::Long(number as i64)),
    })
}

fn decimal(node: Node<'_>) -> Result<(Type, Value)> {
    let text = node.text().replace('_', "").to_lowercase();
    let (ty, value) = match text.strip_suffix('f') {
        Some(digits) => (Type::Float, digits.parse().map(Value::Float)),
        None => (Type::Double, text.trim_end_matches('d').parse().map(Value::Double)),
    };
    let mantissa = text.split('e').next().unwrap_or_default();
    let is_zero = !mantissa.contains(|digit| matches!(digit, '1'..='9'));
    if let Ok(value) = value {
        let number = value.double()?;
        if number.is_finite() && (number == 0.0) == is_zero {
            return Ok((ty, value));
        }
    }
    node.span().error(format!("this does not fit in a `{ty}`"))
}

/// The text between a literal's quotes, in UTF-16 and with its escapes decoded.
fn unquote(node: Node<'_>) -> Result<Vec<u16>> {
    let mut rest = node.text().get(1..node.text().len() - 1).unwrap_or_default();
    let mut units = Vec::new();
    while let Some((plain, escaped)) = rest.split_once('\\') {
        let Some((unit, length)) = escape(escaped) else {
            let message =
                "this has an escape that Java does not know; a backslash is written `\\\\`";
            return node.span().error(message);
        };
        units.extend(plain.encode_utf16().chain([unit]));
        rest = &escaped[length..];
    }
    units.extend(rest.encode_utf16());
    Ok(units)
}

/// What the text after a backslash stands for, and how much of it is used.
fn escape(text: &str) -> Option<(u16, usize)> {
    let plain = match text.bytes().next()? {
        b'u' => return Some((u16::from_str_radix(text.get(1..5)?, 16).ok()?, 5)),
        first @ b'0'..=b'7' => {
            let most = if first < b'4' { 3 } else { 2 };
            let length =
                text.bytes().take(most).take_while(|digit| matches!(digit, b'0'..=b'7')).count();
            return Some((u16::from_str_radix(&text[..length], 8).ok()?, length));
        }
        b'n' => b'\n',
        b't' => b'\t',
        b'r' => b'\r',
        b'b' => 8,
        b'f' => 12,
        b's' => b' ',
        same @ (b'"' | b'\'' | b'\\') => same,
        _ => return None,
    };
    Some((plain.into(), 1))
}
