//! `Integer` and the other boxes, and reading numbers from text.

use crate::library::host::Host;
use crate::library::math::{max, min};
use crate::library::method::{LibraryMethod, function, method};
use crate::library::sorting::rank;
use crate::values::Type::{
    self, Boolean, Boxed, Double, Element, Float, Int, Long, String as Text,
};
use crate::values::exceptions::NUMBER_FORMAT;
use crate::values::{Error, Result, Snapshot, Value};

#[rustfmt::skip]
pub(crate) static INTEGER: &[LibraryMethod] = &[
    function("valueOf", &[Int], Boxed(&Int), same),
    function("valueOf", &[Text], Boxed(&Int), |_, args| parse_whole(args, Int)),
    function("parseInt", &[Text], Int, |_, args| parse_whole(args, Int)),
    function("parseInt", &[Text, Int], Int, |_, args| parse_whole(args, Int)),
    function("toString", &[Int], Text, to_string),
    function("toString", &[Int, Int], Text, to_string_in_radix),
    function("toBinaryString", &[Int], Text, |_, args| Value::from_text(&format!("{:b}", args[0].int()?))),
    function("toOctalString", &[Int], Text, |_, args| Value::from_text(&format!("{:o}", args[0].int()?))),
    function("toHexString", &[Int], Text, |_, args| Value::from_text(&format!("{:x}", args[0].int()?))),
    function("max", &[Int, Int], Int, max),
    function("min", &[Int, Int], Int, min),
    function("sum", &[Int, Int], Int, |_, args| Ok(Value::Int(args[0].int()?.wrapping_add(args[1].int()?)))),
    function("compare", &[Int, Int], Int, compare),
    function("signum", &[Int], Int, |_, args| Ok(Value::Int(args[0].int()?.signum()))),
    function("bitCount", &[Int], Int, |_, args| Ok(Value::Int(args[0].int()?.count_ones() as i32))),
];

#[rustfmt::skip]
pub(crate) static LONG: &[LibraryMethod] = &[
    function("valueOf", &[Long], Boxed(&Long), same),
    function("valueOf", &[Text], Boxed(&Long), |_, args| parse_whole(args, Long)),
    function("parseLong", &[Text], Long, |_, args| parse_whole(args, Long)),
    function("parseLong", &[Text, Int], Long, |_, args| parse_whole(args, Long)),
    function("toString", &[Long], Text, to_string),
    function("toString", &[Long, Int], Text, to_string_in_radix),
    function("toBinaryString", &[Long], Text, |_, args| Value::from_text(&format!("{:b}", args[0].long()?))),
    function("toHexString", &[Long], Text, |_, args| Value::from_text(&format!("{:x}", args[0].long()?))),
    function("max", &[Long, Long], Long, max),
    function("min", &[Long, Long], Long, min),
    function("compare", &[Long, Long], Int, compare),
];

#[rustfmt::skip]
pub(crate) static FLOAT: &[LibraryMethod] = &[
    function("valueOf", &[Float], Boxed(&Float), same),
    function("valueOf", &[Text], Boxed(&Float), |_, args| parse_decimal(&args[0], Float)),
    function("parseFloat", &[Text], Float, |_, args| parse_decimal(&args[0], Float)),
    function("toString", &[Float], Text, to_string),
    function("compare", &[Float, Float], Int, compare),
    function("isNaN", &[Float], Boolean, |_, args| Ok(Value::Boolean(args[0].double()?.is_nan()))),
];

#[rustfmt::skip]
pub(crate) static DOUBLE: &[LibraryMethod] = &[
    function("valueOf", &[Double], Boxed(&Double), same),
    function("valueOf", &[Text], Boxed(&Double), |_, args| parse_decimal(&args[0], Double)),
    function("parseDouble", &[Text], Double, |_, args| parse_decimal(&args[0], Double)),
    function("toString", &[Double], Text, to_string),
    function("max", &[Double, Double], Double, max),
    function("min", &[Double, Double], Double, min),
    function("compare", &[Double, Double], Int, compare),
    function("isNaN", &[Double], Boolean, |_, args| Ok(Value::Boolean(args[0].double()?.is_nan()))),
    function("isInfinite", &[Double], Boolean, |_, args| Ok(Value::Boolean(args[0].double()?.is_infinite()))),
    function("isFinite", &[Double], Boolean, |_, args| Ok(Value::Boolean(args[0].double()?.is_finite()))),
];

#[rustfmt::skip]
pub(crate) static BOOLEAN: &[LibraryMethod] = &[
    function("valueOf", &[Boolean], Boxed(&Boolean), same),
    function("valueOf", &[Text], Boxed(&Boolean), parse_boolean),
    function("parseBoolean", &[Text], Boolean, parse_boolean),
    function("toString", &[Boolean], Text, to_string),
    function("compare", &[Boolean, Boolean], Int, compare),
    method("booleanValue", &[], Boolean, same),
];

/// What every boxed number can do.
#[rustfmt::skip]
pub(crate) static NUMBER: &[LibraryMethod] = &[
    method("intValue", &[], Int, |_, args| args[0].clone().convert(Int)),
    method("longValue", &[], Long, |_, args| args[0].clone().convert(Long)),
    method("floatValue", &[], Float, |_, args| args[0].clone().convert(Float)),
    method("doubleValue", &[], Double, |_, args| args[0].clone().convert(Double)),
];

/// What every box can do. Here the element is the box's own type.
pub(crate) static COMPARABLE: &[LibraryMethod] = &[method("compareTo", &[Element], Int, compare)];

pub(crate) fn same(_: &mut dyn Host, args: &[Value]) -> Result<Value> {
    Ok(args[0].clone())
}

pub(crate) fn to_string(_: &mut dyn Host, args: &[Value]) -> Result<Value> {
    Value::string(args[0].text()?)
}

/// Compares two numbers of one type. Java gives -1, 0 or 1, but below `int` the difference.
pub(crate) fn compare(_: &mut dyn Host, args: &[Value]) -> Result<Value> {
    args[1].check_not_null()?;
    Ok(Value::Int(match args[0] {
        Value::Byte(_) | Value::Short(_) | Value::Char(_) => {
            (args[0].long()? - args[1].long()?) as i32
        }
        _ => rank(&args[0])?.cmp(&rank(&args[1])?) as i32,
    }))
}

/// Writes a number in a radix. Java uses 10 in place of one outside 2 to 36.
fn to_string_in_radix(_: &mut dyn Host, args: &[Value]) -> Result<Value> {
    let radix = args[1].int()?;
    let radix = if (2..=36).contains(&radix) { radix as u32 } else { 10 };
    Value::from_text(&num_bigint::BigInt::from(args[0].long()?).to_str_radix(radix))
}

/// The number of type `ty` that `text` is, with nothing round it.
pub(crate) fn read_number(text: &str, ty: Type, radix: u32) -> Result<Option<Value>> {
    check_plain_digits(text)?;
    // Rust also takes `inf` and `nan`, in any case.
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let is_decimal = unsigned.starts_with(|first: char| first == '.' || first.is_ascii_digit())
        || ["NaN", "Infinity"].contains(&unsigned);
    Ok(match ty {
        Type::Byte => i8::from_str_radix(text, radix).ok().map(Value::Byte),
        Type::Short => i16::from_str_radix(text, radix).ok().map(Value::Short),
        Int => i32::from_str_radix(text, radix).ok().map(Value::Int),
        Long => i64::from_str_radix(text, radix).ok().map(Value::Long),
        Float | Double if !is_decimal => None,
        Float => text.parse().ok().map(Value::Float),
        Double => text.parse().ok().map(Value::Double),
        _ => return Err(Error::internal(format!("reading a `{ty}` as a number"))),
    })
}

/// Refuses numbers that Java reads and we do not: other scripts' digits, and hexadecimal fractions.
fn check_plain_digits(text: &str) -> Result<()> {
    let is_exotic = text.chars().any(|sign| !sign.is_ascii() && (sign.is_numeric() || sign == '∞'));
    let lower = text.to_ascii_lowercase();
    if is_exotic || (lower.contains("0x") && lower.contains('p')) {
        return Err(Error::unsupported(format!("reading {text:?} as a number")));
    }
    Ok(())
}

/// Reads the first argument, in the radix that a second may give.
fn parse_whole(args: &[Value], ty: Type) -> Result<Value> {
    let text = String::from_utf16_lossy(&args[0].text()?);
    let radix = args.get(1).map_or(Ok(10), Value::int)?;
    let is_readable = args[0] != Value::Null && (2..=36).contains(&radix);
    if is_readable && let Some(number) = read_number(&text, ty, radix as u32)? {
        return Ok(number);
    }
    not_a_number(&args[0], if is_readable && radix == 10 { Some(&text) } else { None })
}

fn parse_decimal(value: &Value, ty: Type) -> Result<Value> {
    let text = String::from_utf16_lossy(value.units()?);
    let text = text.trim_matches(|character| character <= ' ');
    let bare = text.strip_suffix(['d', 'D', 'f', 'F']).filter(|bare| !bare.ends_with(['N', 'y']));
    match read_number(bare.unwrap_or(text), ty, 10)? {
        Some(number) => Ok(number),
        // Java has other words for no text, and for several points.
        None if text.is_empty() || text.matches('.').count() > 1 => not_a_number(value, None),
        None => not_a_number(value, Some(text)),
    }
}

/// Throws a `NumberFormatException`, whose message is known if it is the usual one about `quoted`.
fn not_a_number(value: &Value, quoted: Option<&str>) -> Result<Value> {
    let thrown =
        NUMBER_FORMAT.because(format!("{} is not such a number", Snapshot::shallow(value)?));
    Err(match quoted {
        Some(text) => thrown.with_message(format!("For input string: \"{text}\"")).into(),
        None => thrown.into(),
    })
}

fn parse_boolean(_: &mut dyn Host, args: &[Value]) -> Result<Value> {
    Ok(Value::Boolean(String::from_utf16_lossy(&args[0].text()?).eq_ignore_ascii_case("true")))
}
