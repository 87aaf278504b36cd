//! `List`, `ArrayList` and `Collections`.

use std::cmp::Ordering;
use std::ops::Range;

use crate::library::arrays::binary_search;
use crate::library::equality::equals;
use crate::library::host::Host;
use crate::library::method::Requirement::Ordered;
use crate::library::method::{CONSTRUCTOR, LibraryMethod, function, method};
use crate::library::random;
use crate::library::search::index;
use crate::library::sorting::{rank, sorted};
use crate::values::Type::{self, Array, ArrayList, Boolean, Element, Int, List, Void};
use crate::values::exceptions::{
    ARRAY_INDEX, ILLEGAL_ARGUMENT, INDEX, NO_SUCH_ELEMENT, NULL_POINTER, UNSUPPORTED_OPERATION,
};
use crate::values::{Limit, Object, Result, Tool, Value};

const ANY_LIST: Type = List(&Element);

#[rustfmt::skip]
pub(crate) static LIST: &[LibraryMethod] = &[
    method("size", &[], Int, |host, args| Ok(Value::Int(size(host, &args[0])? as i32))),
    method("isEmpty", &[], Boolean, |host, args| Ok(Value::Boolean(size(host, &args[0])? == 0))),
    method("get", &[Int], Element, |host, args| get(host, &args[0], args[1].int()?)),
    method("getFirst", &[], Element, |host, args| last_index(host, &args[0]).and_then(|_| get(host, &args[0], 0))),
    method("getLast", &[], Element, |host, args| last_index(host, &args[0]).and_then(|last| get(host, &args[0], last))),
    method("set", &[Int, Element], Element, |host, args| set(host, &args[0], args[1].int()?, &args[2])).charging_own_work(),
    method("add", &[Element], Boolean, |host, args| append(host, &args[0], args[1..].to_vec())).charging_own_work(),
    method("add", &[Int, Element], Void, insert).charging_own_work(),
    method("addAll", &[ANY_LIST], Boolean, add_all),
    method("remove", &[Int], Element, remove_at),
    method("remove", &[Type::Object], Boolean, remove_first_equal),
    method("removeFirst", &[], Element, |host, args| remove_end(host, &args[0], |_| 0)),
    method("removeLast", &[], Element, |host, args| remove_end(host, &args[0], |last| last)),
    method("clear", &[], Void, clear),
    method("contains", &[Type::Object], Boolean, |host, args| Ok(Value::Boolean(first_equal(host, args)?.is_some()))),
    method("indexOf", &[Type::Object], Int, |host, args| first_equal(host, args).map(index)),
    method("lastIndexOf", &[Type::Object], Int, |host, args| last_equal(host, args).map(index)),
];

pub(crate) static LIST_OF: &[LibraryMethod] =
    &[function("of", &[Array(&Element)], ANY_LIST, list_of).variadic()];

#[rustfmt::skip]
pub(crate) static ARRAY_LIST: &[LibraryMethod] = &[
    function(CONSTRUCTOR, &[], ArrayList(&Element), |host, _| new(host, Vec::new())),
    function(CONSTRUCTOR, &[Int], ArrayList(&Element), with_capacity),
    function(CONSTRUCTOR, &[ANY_LIST], ArrayList(&Element), |host, args| host.world().copy_items(&args[0]).and_then(|items| new(host, items))),
];

#[rustfmt::skip]
pub(crate) static COLLECTIONS: &[LibraryMethod] = &[
    function("sort", &[ANY_LIST], Void, sort).requiring(Ordered),
    function("max", &[ANY_LIST], Element, |host, args| extreme(host, &args[0], Ordering::Greater)).requiring(Ordered),
    function("min", &[ANY_LIST], Element, |host, args| extreme(host, &args[0], Ordering::Less)).requiring(Ordered),
    function("binarySearch", &[ANY_LIST, Element], Int, binary_search).requiring(Ordered),
    function("frequency", &[ANY_LIST, Type::Object], Int, frequency),
    function("swap", &[ANY_LIST, Int, Int], Void, |host, args| swap(host, &args[0], args[1].int()?, args[2].int()?)),
    function("reverse", &[ANY_LIST], Void, reverse),
    function("shuffle", &[ANY_LIST], Void, shuffle),
    function("shuffle", &[ANY_LIST, Type::Tool(Tool::Random)], Void, shuffle),
];

fn new(host: &mut dyn Host, items: Vec<Value>) -> Result<Value> {
    host.world().add(Object::ArrayList { items, version: 0 })
}

fn with_capacity(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    match args[0].int()? {
        negative @ ..0 => {
            Err(ILLEGAL_ARGUMENT.saying(format!("Illegal Capacity: {negative}")).into())
        }
        _ => new(host, Vec::new()),
    }
}

fn list_of(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    let items = host.world().copy_items(&args[0])?;
    if items.contains(&Value::Null) {
        return Err(NULL_POINTER.because("`List.of` cannot hold null").into());
    }
    host.world().add(Object::FixedList(items))
}

fn size(host: &mut dyn Host, list: &Value) -> Result<usize> {
    Ok(host.world().heap.items(list)?.len())
}

/// The index of the last element. Throws if there is none.
fn last_index(host: &mut dyn Host, list: &Value) -> Result<i32> {
    match size(host, list)? {
        0 => Err(NO_SUCH_ELEMENT.because("the list is empty").without_message().into()),
        size => Ok(size as i32 - 1),
    }
}

fn get(host: &mut dyn Host, list: &Value, index: i32) -> Result<Value> {
    let heap = &host.world().heap;
    let items = heap.items(list)?;
    if let Some(item) = usize::try_from(index).ok().and_then(|index| items.get(index)) {
        return Ok(item.clone());
    }
    let thrown = match heap.get(list)? {
        Object::ArrayList { .. } => INDEX.bad_element(index, items.len()),
        // Java keeps one or two elements without an array.
        Object::FixedList(_) if (1..=2).contains(&items.len()) => {
            INDEX.bad_index(index, items.len())
        }
        _ => ARRAY_INDEX.bad_element(index, items.len()),
    };
    Err(thrown.into())
}

/// Throws if `list` was made by `List.of`.
fn check_changeable(host: &mut dyn Host, list: &Value) -> Result<()> {
    if let Object::FixedList(_) = host.world().heap.get(list)? {
        let cause = "a list from `List.of` cannot change";
        return Err(UNSUPPORTED_OPERATION.because(cause).without_message().into());
    }
    Ok(())
}

/// Throws unless `list` is an `ArrayList`.
fn check_resizable(host: &mut dyn Host, list: &Value) -> Result<()> {
    check_changeable(host, list)?;
    if let Object::ArrayView(_) = host.world().heap.get(list)? {
        let cause = "a list from `Arrays.asList` cannot grow or shrink";
        return Err(UNSUPPORTED_OPERATION.because(cause).into());
    }
    Ok(())
}

/// Puts `item` at `index`, and gives what was there.
fn set(host: &mut dyn Host, list: &Value, index: i32, item: &Value) -> Result<Value> {
    check_changeable(host, list)?;
    let old = get(host, list, index)?;
    let heap = &mut host.world().heap;
    let items = if let Object::ArrayView(array) = heap.get(list)? {
        heap.change_array(&array.clone(), std::slice::from_ref(item))?
    } else if let Object::ArrayList { items, .. } = heap.change(list)? {
        items
    } else {
        return Err(list.type_mismatch("list"));
    };
    items[index as usize] = item.clone();
    Ok(old)
}

/// Puts `new` in place of the elements in `range`, which a loop over the list must notice.
fn splice(host: &mut dyn Host, list: &Value, range: Range<usize>, new: Vec<Value>) -> Result<()> {
    check_resizable(host, list)?;
    let size = size(host, list)?;
    Limit::Elements.check(size - range.len() + new.len())?;
    host.world().work.spend(size_of::<Value>() * (new.len() + size - range.end))?;
    let Object::ArrayList { items, version } = host.world().heap.change(list)? else {
        return Err(list.type_mismatch("ArrayList"));
    };
    items.splice(range, new);
    *version += 1;
    Ok(())
}

/// Adds `items` at the end, and gives whether there were any.
fn append(host: &mut dyn Host, list: &Value, items: Vec<Value>) -> Result<Value> {
    let end = size(host, list)?;
    let grows = !items.is_empty();
    if grows || !matches!(host.world().heap.get(list)?, Object::ArrayView(_)) {
        splice(host, list, end..end, items)?;
    }
    Ok(Value::Boolean(grows))
}

fn add_all(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    check_changeable(host, &args[0])?;
    let items = host.world().copy_items(&args[1])?;
    append(host, &args[0], items)
}

fn insert(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    check_resizable(host, &args[0])?;
    let index = args[1].int()?;
    let size = size(host, &args[0])?;
    let Some(place) = usize::try_from(index).ok().filter(|&place| place <= size) else {
        let thrown = INDEX.bad_index(index, size);
        return Err(thrown.with_message(format!("Index: {index}, Size: {size}")).into());
    };
    splice(host, &args[0], place..place, args[2..].to_vec())?;
    Ok(Value::Void)
}

fn remove_at(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    check_resizable(host, &args[0])?;
    let old = get(host, &args[0], args[1].int()?)?;
    let place = args[1].int()? as usize;
    splice(host, &args[0], place..place + 1, Vec::new())?;
    Ok(old)
}

/// Removes the element that `choose` picks, given the last index.
fn remove_end(host: &mut dyn Host, list: &Value, choose: fn(i32) -> i32) -> Result<Value> {
    check_changeable(host, list)?;
    let index = choose(last_index(host, list)?);
    remove_at(host, &[list.clone(), Value::Int(index)])
}

fn remove_first_equal(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    check_changeable(host, &args[0])?;
    let found = first_equal(host, args)?;
    if let Some(place) = found {
        // An `equals` of the program's own may have shortened the list.
        get(host, &args[0], place as i32)?;
        splice(host, &args[0], place..place + 1, Vec::new())?;
    }
    Ok(Value::Boolean(found.is_some()))
}

fn clear(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    let size = size(host, &args[0])?;
    if size > 0 || !matches!(host.world().heap.get(&args[0])?, Object::ArrayView(_)) {
        splice(host, &args[0], 0..size, Vec::new())?;
    }
    Ok(Value::Void)
}

fn first_equal(host: &mut dyn Host, args: &[Value]) -> Result<Option<usize>> {
    let size = size(host, &args[0])?;
    find(host, args, 0..size)
}

fn last_equal(host: &mut dyn Host, args: &[Value]) -> Result<Option<usize>> {
    let size = size(host, &args[0])?;
    find(host, args, (0..size).rev())
}

/// The first of `places` at which the list holds something equal to the second argument.
fn find(
    host: &mut dyn Host,
    args: &[Value],
    places: impl Iterator<Item = usize>,
) -> Result<Option<usize>> {
    if args[1] == Value::Null && matches!(host.world().heap.get(&args[0])?, Object::FixedList(_)) {
        let cause = "a list from `List.of` cannot be searched for null";
        return Err(NULL_POINTER.because(cause).into());
    }
    for place in places {
        host.world().work.spend(size_of::<Value>())?;
        let item = get(host, &args[0], place as i32)?;
        if equals(host, &args[1], &item)? {
            return Ok(Some(place));
        }
    }
    Ok(None)
}

fn frequency(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    let mut count = 0;
    for item in host.world().copy_items(&args[0])? {
        count += i32::from(equals(host, &args[1], &item)?);
    }
    Ok(Value::Int(count))
}

/// The greatest or the least element, as `side` says. Of equal ones, it is the first.
fn extreme(host: &mut dyn Host, list: &Value, side: Ordering) -> Result<Value> {
    last_index(host, list)?;
    let items = host.world().copy_items(list)?;
    host.world().work.spend(items.iter().map(Value::weight).sum())?;
    let mut best = &items[0];
    for item in &items[1..] {
        if rank(item)?.cmp(&rank(best)?) == side {
            best = item;
        }
    }
    Ok(best.clone())
}

fn sort(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    check_changeable(host, &args[0])?;
    let items = host.world().copy_items(&args[0])?;
    let in_order = sorted(host, items)?;
    let heap = &mut host.world().heap;
    if let Object::ArrayView(array) = heap.get(&args[0])? {
        heap.change_array(&array.clone(), &[])?.clone_from_slice(&in_order);
    } else {
        splice(host, &args[0], 0..in_order.len(), in_order)?;
    }
    Ok(Value::Void)
}

fn swap(host: &mut dyn Host, list: &Value, first: i32, second: i32) -> Result<Value> {
    host.world().work.spend(4 * size_of::<Value>())?;
    let was_first = get(host, list, first)?;
    let was_second = set(host, list, second, &was_first)?;
    set(host, list, first, &was_second)?;
    Ok(Value::Void)
}

fn reverse(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    let size = size(host, &args[0])? as i32;
    for index in 0..size / 2 {
        swap(host, &args[0], index, size - 1 - index)?;
    }
    Ok(Value::Void)
}

/// Shuffles as Java's documentation says, with the generator given or else an unseeded one.
fn shuffle(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    let generator = args.get(1).cloned().unwrap_or(random::UNSEEDED);
    for last in (1..size(host, &args[0])? as i32).rev() {
        let chosen = random::generator(host, &generator)?.below(last + 1);
        swap(host, &args[0], chosen, last)?;
    }
    Ok(Value::Void)
}
