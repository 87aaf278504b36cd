//! When two values are equal.

use crate::library::host::Host;
use crate::values::{Result, Type, Value};

/// `ours.equals(theirs)`, where `null` equals only `null`.
pub(crate) fn equals(host: &mut dyn Host, ours: &Value, theirs: &Value) -> Result<bool> {
    host.world().work.spend(ours.weight().min(theirs.weight()))?;
    if !matches!(ours, Value::Object(_)) {
        return Ok(ours.is_same_value(theirs));
    }
    let heap = &host.world().heap;
    let any_list = Type::List(&Type::Null);
    if ours != theirs && heap.is_instance(ours, any_list)? && heap.is_instance(theirs, any_list)? {
        return have_equal_items(host, ours, theirs, equals);
    }
    match host.own_equals(ours, theirs)? {
        Some(answer) => answer.boolean(),
        None => Ok(ours == theirs),
    }
}

/// Whether two arrays or lists are of one length, and their elements are equal in pairs.
pub(crate) fn have_equal_items(
    host: &mut dyn Host,
    ours: &Value,
    theirs: &Value,
    are_equal: fn(&mut dyn Host, &Value, &Value) -> Result<bool>,
) -> Result<bool> {
    let answer = host.deeper(&|host| {
        let ours = host.world().copy_items(ours)?;
        let theirs = host.world().copy_items(theirs)?;
        if ours.len() != theirs.len() {
            return Ok(Value::Boolean(false));
        }
        for (ours, theirs) in ours.iter().zip(&theirs) {
            if !are_equal(host, ours, theirs)? {
                return Ok(Value::Boolean(false));
            }
        }
        Ok(Value::Boolean(true))
    });
    answer?.boolean()
}

/// As [`equals`], but nothing is asked whether it equals itself, as in `Objects.equals`.
pub(crate) fn is_same_or_equal(host: &mut dyn Host, ours: &Value, theirs: &Value) -> Result<bool> {
    Ok((matches!(ours, Value::Object(_)) && ours == theirs) || equals(host, ours, theirs)?)
}
