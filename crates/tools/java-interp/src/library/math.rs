//! `Math`.

use std::cmp::Ordering;

use crate::library::host::Host;
use crate::library::method::{LibraryMethod, function};
use crate::library::sorting::rank;
use crate::values::Type::{Double, Float, Int, Long};
use crate::values::exceptions::ARITHMETIC;
use crate::values::{Result, Thrown, Value};

/// Java takes the less common functions from fdlibm, of which `libm` is a descendant.
#[rustfmt::skip]
pub(crate) static MATH: &[LibraryMethod] = &[
    function("abs", &[Int], Int, |_, args| Ok(Value::Int(args[0].int()?.wrapping_abs()))),
    function("abs", &[Long], Long, |_, args| Ok(Value::Long(args[0].long()?.wrapping_abs()))),
    function("abs", &[Float], Float, |_, args| real(args, f64::abs)?.convert(Float)),
    function("abs", &[Double], Double, |_, args| real(args, f64::abs)),
    function("max", &[Int, Int], Int, max),
    function("max", &[Long, Long], Long, max),
    function("max", &[Float, Float], Float, max),
    function("max", &[Double, Double], Double, max),
    function("min", &[Int, Int], Int, min),
    function("min", &[Long, Long], Long, min),
    function("min", &[Float, Float], Float, min),
    function("min", &[Double, Double], Double, min),
    function("signum", &[Float], Float, |_, args| real(args, signum)?.convert(Float)),
    function("signum", &[Double], Double, |_, args| real(args, signum)),
    function("floorDiv", &[Int, Int], Int, |_, args| Ok(Value::Int(floor_divide(args)?.0 as i32))),
    function("floorDiv", &[Long, Long], Long, |_, args| Ok(Value::Long(floor_divide(args)?.0))),
    function("floorMod", &[Long, Int], Int, |_, args| Ok(Value::Int(floor_divide(args)?.1 as i32))),
    function("floorMod", &[Long, Long], Long, |_, args| Ok(Value::Long(floor_divide(args)?.1))),
    function("addExact", &[Int, Int], Int, |_, args| exact_int(args[0].long()? + args[1].long()?)),
    function("addExact", &[Long, Long], Long, |_, args| exact_long(args[0].long()?.checked_add(args[1].long()?))),
    function("subtractExact", &[Int, Int], Int, |_, args| exact_int(args[0].long()? - args[1].long()?)),
    function("subtractExact", &[Long, Long], Long, |_, args| exact_long(args[0].long()?.checked_sub(args[1].long()?))),
    function("multiplyExact", &[Int, Int], Int, |_, args| exact_int(args[0].long()? * args[1].long()?)),
    function("multiplyExact", &[Long, Long], Long, |_, args| exact_long(args[0].long()?.checked_mul(args[1].long()?))),
    function("negateExact", &[Int], Int, |_, args| exact_int(-args[0].long()?)),
    function("negateExact", &[Long], Long, |_, args| exact_long(args[0].long()?.checked_neg())),
    function("toIntExact", &[Long], Int, |_, args| exact_int(args[0].long()?)),
    function("round", &[Float], Int, |_, args| real(args, round_half_up)?.convert(Int)),
    function("round", &[Double], Long, |_, args| real(args, round_half_up)?.convert(Long)),
    function("floor", &[Double], Double, |_, args| real(args, f64::floor)),
    function("ceil", &[Double], Double, |_, args| real(args, f64::ceil)),
    function("rint", &[Double], Double, |_, args| real(args, f64::round_ties_even)),
    function("pow", &[Double, Double], Double, |_, args| of_two(args, power)),
    function("hypot", &[Double, Double], Double, |_, args| of_two(args, f64::hypot)),
    function("sqrt", &[Double], Double, |_, args| real(args, f64::sqrt)),
    function("cbrt", &[Double], Double, |_, args| real(args, f64::cbrt)),
    function("exp", &[Double], Double, |_, args| real(args, f64::exp)),
    function("expm1", &[Double], Double, |_, args| real(args, libm::expm1)),
    function("log", &[Double], Double, |_, args| real(args, f64::ln)),
    function("log10", &[Double], Double, |_, args| real(args, f64::log10)),
    function("log1p", &[Double], Double, |_, args| real(args, libm::log1p)),
    function("sin", &[Double], Double, |_, args| real(args, f64::sin)),
    function("cos", &[Double], Double, |_, args| real(args, f64::cos)),
    function("tan", &[Double], Double, |_, args| real(args, f64::tan)),
    function("asin", &[Double], Double, |_, args| real(args, libm::asin)),
    function("acos", &[Double], Double, |_, args| real(args, libm::acos)),
    function("atan", &[Double], Double, |_, args| real(args, libm::atan)),
    function("atan2", &[Double, Double], Double, |_, args| of_two(args, libm::atan2)),
    function("sinh", &[Double], Double, |_, args| real(args, libm::sinh)),
    function("cosh", &[Double], Double, |_, args| real(args, libm::cosh)),
    function("tanh", &[Double], Double, |_, args| real(args, libm::tanh)),
    function("toRadians", &[Double], Double, |_, args| real(args, f64::to_radians)),
    function("toDegrees", &[Double], Double, |_, args| real(args, f64::to_degrees)),
    function("copySign", &[Float, Float], Float, |_, args| of_two(args, copy_sign)?.convert(Float)),
    function("copySign", &[Double, Double], Double, |_, args| of_two(args, copy_sign)),
    function("random", &[], Double, |host, _| Ok(Value::Double(host.world().math_random.double()))),
];

fn real(args: &[Value], function: fn(f64) -> f64) -> Result<Value> {
    Ok(Value::Double(function(args[0].double()?)))
}

fn of_two(args: &[Value], function: fn(f64, f64) -> f64) -> Result<Value> {
    Ok(Value::Double(function(args[0].double()?, args[1].double()?)))
}

pub(crate) fn max(_: &mut dyn Host, args: &[Value]) -> Result<Value> {
    extreme(args, Ordering::Greater)
}

pub(crate) fn min(_: &mut dyn Host, args: &[Value]) -> Result<Value> {
    extreme(args, Ordering::Less)
}

/// The greater or the lesser of two numbers, as `side` says. It is NaN if either is.
fn extreme(args: &[Value], side: Ordering) -> Result<Value> {
    let further = if rank(&args[0])?.cmp(&rank(&args[1])?) == side { &args[0] } else { &args[1] };
    Ok(args.iter().find(|number| is_nan(number)).unwrap_or(further).clone())
}

fn is_nan(number: &Value) -> bool {
    match number {
        Value::Float(number) => number.is_nan(),
        Value::Double(number) => number.is_nan(),
        _ => false,
    }
}

/// Java's `signum`, which gives zero for zero. Rust's gives 1.
fn signum(number: f64) -> f64 {
    if number == 0.0 { number } else { number.signum() }
}

/// `copySign`. Java leaves the sign of NaN open, so here it counts as positive.
fn copy_sign(magnitude: f64, sign: f64) -> f64 {
    magnitude.copysign(if sign.is_nan() { 1.0 } else { sign })
}

/// The quotient rounded down, and the remainder that goes with it.
fn floor_divide(args: &[Value]) -> Result<(i64, i64)> {
    let dividend = args[0].long()?;
    let divisor = args[1].long()?;
    if divisor == 0 {
        return Err(Thrown::division_by_zero().into());
    }
    let quotient = dividend.wrapping_div(divisor);
    let remainder = dividend.wrapping_rem(divisor);
    let is_above = remainder != 0 && (remainder < 0) != (divisor < 0);
    Ok(if is_above { (quotient - 1, remainder + divisor) } else { (quotient, remainder) })
}

fn exact_int(result: i64) -> Result<Value> {
    Ok(Value::Int(result.try_into().map_err(|_| ARITHMETIC.saying("integer overflow"))?))
}

fn exact_long(result: Option<i64>) -> Result<Value> {
    Ok(Value::Long(result.ok_or_else(|| ARITHMETIC.saying("long overflow"))?))
}

/// `round`. It does not add 0.5 first, since that would make 0.49999999999999994 into 1.
fn round_half_up(number: f64) -> f64 {
    let floor = number.floor();
    if number - floor >= 0.5 { floor + 1.0 } else { floor }
}

fn power(base: f64, exponent: f64) -> f64 {
    // C makes these 1.
    if base.abs() == 1.0 && !exponent.is_finite() { f64::NAN } else { base.powf(exponent) }
}
