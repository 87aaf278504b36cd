//! `BigInteger`.

use num_bigint::{BigInt, Sign};

use crate::library::method::{CONSTRUCTOR, LibraryMethod, function, method};
use crate::values::Type::{BigInteger as Big, Int, Long, String as Text};
use crate::values::exceptions::{ARITHMETIC, NUMBER_FORMAT};
use crate::values::{Error, Limit, Result, Value};

/// Its constants are objects, so each is a method that the checker calls for it.
#[rustfmt::skip]
pub(crate) static CONSTANTS: &[LibraryMethod] = &[
    function("ZERO", &[], Big, |_, _| Value::big(0.into())),
    function("ONE", &[], Big, |_, _| Value::big(1.into())),
    function("TWO", &[], Big, |_, _| Value::big(2.into())),
    function("TEN", &[], Big, |_, _| Value::big(10.into())),
];

#[rustfmt::skip]
pub(crate) static BIG_INTEGER: &[LibraryMethod] = &[
    function(CONSTRUCTOR, &[Text], Big, |_, args| parse(&args[0].whole_characters()?)),
    function("valueOf", &[Long], Big, |_, args| Value::big(args[0].long()?.into())),
    method("add", &[Big], Big, |_, args| Value::big(args[0].big_integer()? + args[1].big_integer()?)),
    method("subtract", &[Big], Big, |_, args| Value::big(args[0].big_integer()? - args[1].big_integer()?)),
    method("multiply", &[Big], Big, |_, args| Value::big(args[0].big_integer()? * args[1].big_integer()?)),
    method("divide", &[Big], Big, |_, args| Value::big(args[0].big_integer()? / divisor(&args[1])?)),
    method("remainder", &[Big], Big, |_, args| Value::big(args[0].big_integer()? % divisor(&args[1])?)),
    method("mod", &[Big], Big, |_, args| modulo(args[0].big_integer()?, args[1].big_integer()?)),
    method("pow", &[Int], Big, |_, args| power(args[0].big_integer()?, args[1].int()?)),
    method("negate", &[], Big, |_, args| Value::big(BigInt::ZERO - args[0].big_integer()?)),
    method("abs", &[], Big, |_, args| Value::big(args[0].big_integer()?.magnitude().clone().into())),
    method("max", &[Big], Big, |_, args| Value::big(args[0].big_integer()?.max(args[1].big_integer()?).clone())),
    method("min", &[Big], Big, |_, args| Value::big(args[0].big_integer()?.min(args[1].big_integer()?).clone())),
    method("compareTo", &[Big], Int, |_, args| Ok(Value::Int(args[0].big_integer()?.cmp(args[1].big_integer()?) as i32))),
    method("signum", &[], Int, |_, args| Ok(Value::Int(args[0].big_integer()?.cmp(&BigInt::ZERO) as i32))),
    method("intValue", &[], Int, |_, args| Ok(Value::Int(low_bits(args[0].big_integer()?) as i32))),
    method("longValue", &[], Long, |_, args| Ok(Value::Long(low_bits(args[0].big_integer()?)))),
];

fn parse(text: &str) -> Result<Value> {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    Limit::Digits.check(digits.len())?;
    if !digits.is_ascii() {
        return Err(Error::unsupported(format!("reading {text:?} as a number")));
    }
    // Unlike Java, num-bigint takes underscores.
    match text.parse() {
        Ok(number) if digits.bytes().all(|digit| digit.is_ascii_digit()) => Value::big(number),
        _ => Err(NUMBER_FORMAT.because(format!("{text:?} is not such a number")).into()),
    }
}

fn divisor(value: &Value) -> Result<&BigInt> {
    let number = value.big_integer()?;
    if *number == BigInt::ZERO {
        return Err(ARITHMETIC.saying("BigInteger divide by zero").into());
    }
    Ok(number)
}

fn modulo(number: &BigInt, modulus: &BigInt) -> Result<Value> {
    if modulus.sign() != Sign::Plus {
        return Err(ARITHMETIC.saying("BigInteger: modulus not positive").into());
    }
    Value::big((number % modulus + modulus) % modulus)
}

fn power(base: &BigInt, exponent: i32) -> Result<Value> {
    let exponent = u32::try_from(exponent).map_err(|_| ARITHMETIC.saying("Negative exponent"))?;
    // Four bits make more than a digit, so this refuses only what is surely too long.
    let fewest_digits = base.bits().saturating_sub(1) * u64::from(exponent) / 4;
    Limit::Digits.check(fewest_digits.try_into().unwrap_or(usize::MAX))?;
    Value::big(base.pow(exponent))
}

/// The lowest 64 bits, in two's complement.
fn low_bits(number: &BigInt) -> i64 {
    let magnitude = number.iter_u64_digits().next().unwrap_or(0).cast_signed();
    if number.sign() == Sign::Minus { magnitude.wrapping_neg() } else { magnitude }
}
