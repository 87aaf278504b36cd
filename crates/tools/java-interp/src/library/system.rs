//! `System`, `IO` and `Thread.sleep`: the screen, the clock and the way out.

use crate::library::arrays::array_copy;
use crate::library::format;
use crate::library::host::Host;
use crate::library::method::Requirement::{Format, Printable};
use crate::library::method::{LibraryMethod, function};
use crate::library::objects::to_text;
use crate::library::strings::from_chars;
use crate::values::Type::{Array, Char, Int, Long, Object, String as Text, Void};
use crate::values::exceptions::{ILLEGAL_ARGUMENT, INTERRUPTED};
use crate::values::{ErrorKind, Result, Value};

#[rustfmt::skip]
pub(crate) static SYSTEM: &[LibraryMethod] = &[
    function("exit", &[Int], Void, |_, _| Err(ErrorKind::Exit.into())),
    function("currentTimeMillis", &[], Long, |host, _| Ok(Value::Long(host.world().clock))),
    function("nanoTime", &[], Long, |host, _| Ok(Value::Long(host.world().clock.wrapping_mul(1_000_000)))),
    function("lineSeparator", &[], Text, |_, _| Value::from_text("\n")),
    function("arraycopy", &[Object, Int, Object, Int, Int], Void, array_copy),
];

/// The overloads for a String are listed so that `null` is ambiguous, as it is in Java.
#[rustfmt::skip]
pub(crate) static PRINT_STREAM: &[LibraryMethod] = &[
    function("print", &[Object], Void, print).requiring(Printable).charging_own_work(),
    function("print", &[Text], Void, print).charging_own_work(),
    function("print", &[Array(&Char)], Void, |host, args| from_chars(host, args).and_then(|text| print(host, &[text]))),
    function("println", &[], Void, print_line),
    function("println", &[Object], Void, print_line).requiring(Printable).charging_own_work(),
    function("println", &[Text], Void, print_line).charging_own_work(),
    function("println", &[Array(&Char)], Void, |host, args| from_chars(host, args).and_then(|text| print_line(host, &[text]))),
    function("printf", &[Text, Array(&Object)], Void, format::print).variadic().requiring(Format),
    function("format", &[Text, Array(&Object)], Void, format::print).variadic().requiring(Format),
    function("flush", &[], Void, print),
];

#[rustfmt::skip]
pub(crate) static IO: &[LibraryMethod] = &[
    function("print", &[Object], Void, print).requiring(Printable).charging_own_work(),
    function("println", &[], Void, print_line),
    function("println", &[Object], Void, print_line).requiring(Printable).charging_own_work(),
    function("readln", &[], Text, read_line),
    function("readln", &[Text], Text, read_line),
];

pub(crate) static THREAD: &[LibraryMethod] =
    &[function("sleep", &[Long], Void, sleep).throwing(INTERRUPTED)];

/// Prints the argument, if there is one.
fn print(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    if let Some(value) = args.first() {
        let text = to_text(host, value)?;
        host.print(text.units()?)?;
    }
    Ok(Value::Void)
}

fn print_line(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    print(host, args)?;
    host.print(&[b'\n'.into()])?;
    Ok(Value::Void)
}

/// Prints the prompt, if there is one, and gives the next line or `null`.
fn read_line(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    print(host, args)?;
    match host.world().input.keyboard.next_line() {
        Some(line) => Value::from_text(line.trim_end_matches(['\n', '\r'])),
        None => Ok(Value::Null),
    }
}

/// Moves the clock on, and takes no time.
fn sleep(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    let milliseconds = args[0].long()?;
    if milliseconds < 0 {
        return Err(ILLEGAL_ARGUMENT.saying("timeout value is negative").into());
    }
    let clock = &mut host.world().clock;
    *clock = clock.saturating_add(milliseconds);
    Ok(Value::Void)
}
