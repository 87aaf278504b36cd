//! `Math`, `Integer`, `Long` and `Double`.

use super::library::{Method, method};
use java_values::Type::{Boolean, Double, Int, Long, String as Text};
use java_values::Value;
use java_values::{Error, Result};

#[rustfmt::skip]
pub(super) static METHODS: &[Method] = &[
    method("Math.abs", &[Int], Int, |x| Ok(Value::Int(x[0].int()?.wrapping_abs()))),
    method("Math.abs", &[Long], Long, |x| Ok(Value::Long(x[0].long()?.wrapping_abs()))),
    method("Math.abs", &[Double], Double, |x| real(x, f64::abs)),
    method("Math.max", &[Int, Int], Int, max),
    method("Math.max", &[Long, Long], Long, max),
    method("Math.max", &[Double, Double], Double, max),
    method("Math.min", &[Int, Int], Int, min),
    method("Math.min", &[Long, Long], Long, min),
    method("Math.min", &[Double, Double], Double, min),
    method("Math.floorDiv", &[Int, Int], Int, |x| Ok(Value::Int(floor_divide(x)?.0 as i32))),
    method("Math.floorDiv", &[Long, Long], Long, |x| Ok(Value::Long(floor_divide(x)?.0))),
    method("Math.floorMod", &[Long, Int], Int, |x| Ok(Value::Int(floor_divide(x)?.1 as i32))),
    method("Math.floorMod", &[Long, Long], Long, |x| Ok(Value::Long(floor_divide(x)?.1))),
    // Given a whole number, Java picks `round(float)`, which returns an `int`.
    method("Math.round", &[Long], Int, |x| Ok(Value::Int(x[0].long()? as f32 as i32))),
    method("Math.round", &[Double], Long, |x| Ok(Value::Long(round_half_up(x[0].double()?)))),
    method("Math.pow", &[Double, Double], Double, |x| Ok(Value::Double(power(x[0].double()?, x[1].double()?)))),
    method("Math.hypot", &[Double, Double], Double, |x| Ok(Value::Double(x[0].double()?.hypot(x[1].double()?)))),
    method("Math.floor", &[Double], Double, |x| real(x, f64::floor)),
    method("Math.ceil", &[Double], Double, |x| real(x, f64::ceil)),
    method("Math.rint", &[Double], Double, |x| real(x, f64::round_ties_even)),
    method("Math.sqrt", &[Double], Double, |x| real(x, f64::sqrt)),
    method("Math.cbrt", &[Double], Double, |x| real(x, f64::cbrt)),
    method("Math.exp", &[Double], Double, |x| real(x, f64::exp)),
    method("Math.log", &[Double], Double, |x| real(x, f64::ln)),
    method("Math.log10", &[Double], Double, |x| real(x, f64::log10)),
    method("Math.sin", &[Double], Double, |x| real(x, f64::sin)),
    method("Math.cos", &[Double], Double, |x| real(x, f64::cos)),
    method("Math.tan", &[Double], Double, |x| real(x, f64::tan)),
    method("Math.toRadians", &[Double], Double, |x| real(x, f64::to_radians)),
    method("Math.toDegrees", &[Double], Double, |x| real(x, f64::to_degrees)),
    method("Integer.max", &[Int, Int], Int, max),
    method("Integer.min", &[Int, Int], Int, min),
    method("Integer.compare", &[Int, Int], Int, |x| Ok(Value::Int(x[0].int()?.cmp(&x[1].int()?) as i32))),
    method("Integer.signum", &[Int], Int, |x| Ok(Value::Int(x[0].int()?.signum()))),
    method("Integer.parseInt", &[Text], Int, |x| parse(&x[0], |text| text.parse().ok().map(Value::Int))),
    method("Integer.toString", &[Int], Text, to_string),
    method("Integer.toBinaryString", &[Int], Text, |x| text(&format!("{:b}", x[0].int()?))),
    method("Integer.toHexString", &[Int], Text, |x| text(&format!("{:x}", x[0].int()?))),
    method("Long.parseLong", &[Text], Long, |x| parse(&x[0], |text| text.parse().ok().map(Value::Long))),
    method("Long.toString", &[Long], Text, to_string),
    method("Double.parseDouble", &[Text], Double, parse_double),
    method("Double.toString", &[Double], Text, to_string),
    method("Double.isNaN", &[Double], Boolean, |x| Ok(Value::Boolean(x[0].double()?.is_nan()))),
];

pub(super) fn to_string(x: &[Value]) -> Result<Value> {
    Value::string(x[0].text()?)
}

pub(super) fn text(text: &str) -> Result<Value> {
    Value::string(text.encode_utf16().collect::<Vec<_>>())
}

/// A decimal as Java reads one. Rust also takes `inf` and `nan`, in any case.
pub(super) fn decimal(text: &str) -> Option<f64> {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let is_number = unsigned.starts_with(|first: char| first == '.' || first.is_ascii_digit());
    text.parse().ok().filter(|_| is_number || ["NaN", "Infinity"].contains(&unsigned))
}

/// Refuses numbers that Java reads and we do not: other scripts' digits, and hexadecimal fractions.
pub(super) fn check_plain_digits(text: &str) -> Result<()> {
    let is_exotic =
        |character: char| !character.is_ascii() && (character.is_numeric() || character == '∞');
    let lower = text.to_ascii_lowercase();
    if text.contains(is_exotic) || (lower.contains("0x") && lower.contains('p')) {
        return Err(Error::unsupported(format!("reading {text:?} as a number")));
    }
    Ok(())
}

fn real(x: &[Value], function: fn(f64) -> f64) -> Result<Value> {
    Ok(Value::Double(function(x[0].double()?)))
}

fn max(x: &[Value]) -> Result<Value> {
    extreme(x, std::cmp::Ordering::Greater)
}

fn min(x: &[Value]) -> Result<Value> {
    extreme(x, std::cmp::Ordering::Less)
}

/// In Java NaN always wins, and -0.0 is below 0.0.
fn extreme(x: &[Value], side: std::cmp::Ordering) -> Result<Value> {
    let order = match x {
        [Value::Double(a), Value::Double(b)] if a.is_nan() || b.is_nan() => {
            return Ok(Value::Double(f64::NAN));
        }
        [Value::Double(a), Value::Double(b)] => a.total_cmp(b),
        _ => x[0].long()?.cmp(&x[1].long()?),
    };
    Ok(x[usize::from(order != side)].clone())
}

fn floor_divide(x: &[Value]) -> Result<(i64, i64)> {
    let (a, b) = (x[0].long()?, x[1].long()?);
    if b == 0 {
        return Err(java_values::Thrown::division_by_zero().into());
    }
    let (quotient, remainder) = (a.wrapping_div(b), a.wrapping_rem(b));
    let is_above = remainder != 0 && (remainder < 0) != (b < 0);
    Ok(if is_above { (quotient - 1, remainder + b) } else { (quotient, remainder) })
}

/// Adding 0.5 first would itself round, and make 0.49999999999999994 into 1.
fn round_half_up(number: f64) -> i64 {
    let floor = number.floor();
    (if number - floor >= 0.5 { floor + 1.0 } else { floor }) as i64
}

fn power(base: f64, exponent: f64) -> f64 {
    // C makes these 1.
    if base.abs() == 1.0 && !exponent.is_finite() { f64::NAN } else { base.powf(exponent) }
}

fn parse(value: &Value, read: impl Fn(&str) -> Option<Value>) -> Result<Value> {
    let text = String::from_utf16_lossy(&value.text()?);
    check_plain_digits(&text)?;
    read(&text).ok_or_else(|| {
        crate::thrown(
            java_values::exceptions::NUMBER_FORMAT,
            format!(
                "{} is not such a number",
                java_values::Snapshot::shallow(value)
                    .map_or_else(|error| error.to_string(), |shown| shown.to_string())
            ),
        )
    })
}

fn parse_double(x: &[Value]) -> Result<Value> {
    x[0].units()?;
    parse(&x[0], |text| {
        let text = text.trim_matches(|character| character <= ' ');
        let bare =
            text.strip_suffix(['d', 'D', 'f', 'F']).filter(|bare| !bare.ends_with(['N', 'y']));
        decimal(bare.unwrap_or(text)).map(Value::Double)
    })
}
