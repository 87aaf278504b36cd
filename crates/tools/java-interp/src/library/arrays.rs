//! `Arrays`, and what else can be done to an array.

use std::cmp::Ordering;

use crate::library::equality::{have_equal_items, is_same_or_equal};
use crate::library::host::Host;
use crate::library::method::Requirement::Ordered;
use crate::library::method::{LibraryMethod, function, method};
use crate::library::objects::{bracketed, to_text};
use crate::library::sorting::{rank, sorted};
use crate::values::Type::{self, Array, Boolean, Element, Int, List, String as Text, Void};
use crate::values::exceptions::{ARRAY_INDEX, ARRAY_STORE, ILLEGAL_ARGUMENT, NEGATIVE_SIZE};
use crate::values::{Error, Limit, Object, Result, Value};

const ANY_ARRAY: Type = Array(&Element);

/// The methods of an array itself.
pub(crate) static ARRAY: &[LibraryMethod] = &[method("clone", &[], ANY_ARRAY, clone)];

#[rustfmt::skip]
pub(crate) static ARRAYS: &[LibraryMethod] = &[
    function("toString", &[ANY_ARRAY], Text, to_string),
    function("deepToString", &[Array(&Type::Object)], Text, |host, args| deep_to_string(host, &args[0], &[])),
    function("equals", &[ANY_ARRAY, ANY_ARRAY], Boolean, equals),
    function("fill", &[ANY_ARRAY, Element], Void, fill).charging_own_work(),
    function("sort", &[ANY_ARRAY], Void, sort).requiring(Ordered),
    function("sort", &[ANY_ARRAY, Int, Int], Void, sort).requiring(Ordered),
    function("binarySearch", &[ANY_ARRAY, Element], Int, binary_search).requiring(Ordered),
    function("copyOf", &[ANY_ARRAY, Int], ANY_ARRAY, copy_of),
    function("copyOfRange", &[ANY_ARRAY, Int, Int], ANY_ARRAY, copy_of_range),
    function("asList", &[ANY_ARRAY], List(&Element), as_list).variadic(),
];

/// The type that `array` was made to hold. `None` if it is no array.
fn element_type(host: &mut dyn Host, array: &Value) -> Result<Option<Type>> {
    Ok(match host.world().heap.type_of(array)? {
        Array(element) => Some(*element),
        _ => None,
    })
}

/// A new array of this `length`, with the elements from `start` on and then zeros.
fn copy(host: &mut dyn Host, array: &Value, start: usize, length: usize) -> Result<Value> {
    Limit::Elements.check(length)?;
    let mut items: Vec<Value> =
        host.world().heap.items(array)?[start..].iter().take(length).cloned().collect();
    let element = element_type(host, array)?.ok_or_else(|| array.type_mismatch("array"))?;
    items.resize(length, Value::zero(element)?);
    host.world().add_array(element, items)
}

fn clone(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    let length = host.world().heap.items(&args[0])?.len();
    copy(host, &args[0], 0, length)
}

fn copy_of(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    args[0].check_not_null()?;
    let length = args[1].int()?;
    copy(host, &args[0], 0, length.try_into().map_err(|_| NEGATIVE_SIZE.saying(length))?)
}

fn copy_of_range(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    let start = args[1].long()?;
    let end = args[2].long()?;
    check_order(start, end)?;
    let length = host.world().heap.items(&args[0])?.len();
    ARRAY_INDEX.check_range(start, start, length)?;
    copy(host, &args[0], start as usize, (end - start) as usize)
}

fn check_order(start: i64, end: i64) -> Result<()> {
    if start > end {
        let cause = format!("the start {start} is after the end {end}");
        return Err(ILLEGAL_ARGUMENT.because(cause).into());
    }
    Ok(())
}

fn to_string(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    if args[0] == Value::Null {
        to_text(host, &args[0])
    } else {
        bracketed(host, &args[0], &to_text)
    }
}

/// `Arrays.deepToString`. An array that holds itself, and so is among those `outside`, is `[...]`.
fn deep_to_string(host: &mut dyn Host, value: &Value, outside: &[&Value]) -> Result<Value> {
    if element_type(host, value)?.is_none() {
        return to_text(host, value);
    } else if outside.contains(&value) {
        return Value::from_text("[...]");
    }
    host.world().work.spend(size_of_val(outside))?;
    let outside = [outside, &[value]].concat();
    bracketed(host, value, &|host, item| deep_to_string(host, item, &outside))
}

fn equals(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    let are_equal = args[0] == args[1]
        || (!args.contains(&Value::Null)
            && have_equal_items(host, &args[0], &args[1], is_same_or_equal)?);
    Ok(Value::Boolean(are_equal))
}

fn fill(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    let world = host.world();
    let size = size_of_val(world.heap.items(&args[0])?);
    if size > 0 {
        world.work.spend(size)?;
        world.heap.change_array(&args[0], &args[1..])?.fill(args[1].clone());
    }
    Ok(Value::Void)
}

/// Sorts the whole array, or the range that two more arguments give.
fn sort(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    let items = host.world().copy_items(&args[0])?;
    let mut range = 0..items.len();
    if let [_, start, end] = args {
        check_order(start.long()?, end.long()?)?;
        range = ARRAY_INDEX.check_range(start.long()?, end.long()?, items.len())?;
    }
    let in_order = sorted(host, items[range.clone()].to_vec())?;
    host.world().heap.change_array(&args[0], &[])?[range].clone_from_slice(&in_order);
    Ok(Value::Void)
}

/// Searches by the same steps as Java, which matters if the array has repeats or is out of order.
pub(crate) fn binary_search(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    let items = host.world().heap.items(&args[0])?;
    let mut low = 0;
    let mut high = items.len() as i32 - 1;
    while low <= high {
        let middle = (low + high) / 2;
        match rank(&items[middle as usize])?.cmp(&rank(&args[1])?) {
            Ordering::Less => low = middle + 1,
            Ordering::Greater => high = middle - 1,
            Ordering::Equal => return Ok(Value::Int(middle)),
        }
    }
    Ok(Value::Int(-low - 1))
}

fn as_list(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    args[0].check_not_null()?;
    host.world().add(Object::ArrayView(args[0].clone()))
}

/// `System.arraycopy`.
pub(crate) fn array_copy(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    let [source, from, target, to, count] = args else {
        return Err(Error::internal("arraycopy's arguments"));
    };
    source.check_not_null()?;
    target.check_not_null()?;
    match (element_type(host, source)?, element_type(host, target)?) {
        (Some(ours), Some(theirs))
            if ours == theirs || (ours.is_reference() && theirs.is_reference()) => {}
        _ => return Err(ARRAY_STORE.because("these are not two arrays of one kind").into()),
    }

    let world = host.world();
    let count = count.long()?;
    let start = from.long()?;
    let from = ARRAY_INDEX.check_range(start, start + count, world.heap.items(source)?.len())?;
    let start = to.long()?;
    let to = ARRAY_INDEX.check_range(start, start + count, world.heap.items(target)?.len())?;
    let items = world.heap.items(source)?[from].to_vec();
    world.work.spend(size_of_val(&items[..]))?;
    // One at a time, since those before an element of the wrong type are copied.
    for (index, item) in to.zip(items) {
        world.heap.change_array(target, std::slice::from_ref(&item))?[index] = item.clone();
    }
    Ok(Value::Void)
}
