//! Finding one String in another, at the cost of the characters that are compared.

use crate::library::characters::code_point;
use crate::library::host::Host;
use crate::values::{JavaString, Limit, Result, Value, Work};

/// The first of `places` at which `sought` stands in `units`.
fn find(
    units: &[u16],
    sought: &[u16],
    places: impl Iterator<Item = usize>,
    work: &mut Work,
) -> Result<Option<usize>> {
    for place in places {
        let matched =
            units[place..].iter().zip(sought).take_while(|(ours, theirs)| ours == theirs).count();
        work.spend(size_of::<u16>() * matched.max(1))?;
        if matched == sought.len() {
            return Ok(Some(place));
        }
    }
    Ok(None)
}

/// A String, or a character given as a `char` or an `int`. `None` if there is no such character.
fn sought(value: &Value) -> Result<Option<JavaString>> {
    match value {
        Value::Char(_) | Value::Int(_) => Ok(code_point(value.long()? as i32).map(Into::into)),
        _ => {
            // This throws for `null`, of which `text` would make a word.
            value.units()?;
            value.text().map(Some)
        }
    }
}

/// A `place` as `indexOf` gives it: -1 if there is none.
pub(crate) fn index(place: Option<usize>) -> Value {
    Value::Int(place.map_or(-1, |place| place as i32))
}

/// `indexOf`, from the place that a third argument may give.
pub(crate) fn index_of(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    let units = args[0].units()?;
    let from = args.get(2).map_or(Ok(0), Value::int)?.clamp(0, units.len() as i32) as usize;
    let Some(sought) = sought(&args[1])? else { return Ok(index(None)) };
    find(units, &sought, from..units.len() + 1, &mut host.world().work).map(index)
}

/// `lastIndexOf`, back from the place that a third argument may give.
pub(crate) fn last_index_of(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    let units = args[0].units()?;
    let from = args.get(2).map_or(Ok(i32::MAX), Value::int)?.clamp(-1, units.len() as i32);
    let Some(sought) = sought(&args[1])? else { return Ok(index(None)) };
    find(units, &sought, (0..(from + 1) as usize).rev(), &mut host.world().work).map(index)
}

/// `replace`, of characters or of Strings.
pub(crate) fn replace(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    let units = args[0].units()?;
    let old = sought(&args[1])?.ok_or_else(|| args[1].type_mismatch("char or String"))?;
    let new = sought(&args[2])?.ok_or_else(|| args[2].type_mismatch("char or String"))?;
    let mut result = Vec::new();
    let mut copied = 0;
    let mut next = 0;
    while let Some(place) = find(units, &old, next..units.len() + 1, &mut host.world().work)? {
        result.extend(&units[copied..place]);
        result.extend(&*new);
        Limit::Elements.check(result.len())?;
        copied = place + old.len();
        // The empty String is found at every place, once.
        next = copied.max(place + 1);
    }
    result.extend(&units[copied..]);
    Value::string(result)
}
