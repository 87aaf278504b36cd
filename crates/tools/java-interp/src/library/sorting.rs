//! The natural order of numbers and text.

use crate::library::host::Host;
use crate::values::{Error, JavaString, Result, Value};

/// A value's place in the natural order of its type.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rank {
    Number(i64),
    Text(JavaString),
    Big(num_bigint::BigInt),
}

/// The rank of a number, `boolean` or String. NaN is above all, and -0.0 is below 0.0.
pub(crate) fn rank(value: &Value) -> Result<Rank> {
    Ok(match value {
        Value::String(units) => Rank::Text(units.clone()),
        Value::BigInteger(number) => Rank::Big((**number).clone()),
        Value::Boolean(truth) => Rank::Number((*truth).into()),
        Value::Float(_) | Value::Double(_) => Rank::Number(match value.double()? {
            number if number.is_nan() => i64::MAX,
            number if number.is_sign_negative() => -1 - number.abs().to_bits() as i64,
            number => number.to_bits() as i64,
        }),
        Value::Null => return Err(Error::unsupported("putting `null` in order")),
        _ => Rank::Number(value.long()?),
    })
}

/// `items` in their natural order, at the cost of comparing them.
pub(crate) fn sorted(host: &mut dyn Host, items: Vec<Value>) -> Result<Vec<Value>> {
    if items.len() < 2 {
        return Ok(items);
    }
    let size = size_of_val(&items[..]) + items.iter().map(Value::weight).sum::<usize>();
    host.world().work.spend(size * items.len().ilog2() as usize / 2)?;
    let mut ranked = Vec::with_capacity(items.len());
    for item in items {
        ranked.push((rank(&item)?, item));
    }
    ranked.sort_by(|(ours, _), (theirs, _)| ours.cmp(theirs));
    Ok(ranked.into_iter().map(|(_, item)| item).collect())
}
