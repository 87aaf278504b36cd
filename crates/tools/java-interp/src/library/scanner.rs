//! `Scanner`, on the keyboard or on a String.

use crate::library::host::Host;
use crate::library::input::{Input, Keyboard, ScannerBuffer};
use crate::library::method::{CONSTRUCTOR, LibraryMethod, function, method};
use crate::library::numbers::read_number;
use crate::values::Type::{self, Boolean, Byte, Double, Float, Int, Long, Short, String as Text};
use crate::values::exceptions::{ILLEGAL_STATE, INPUT_MISMATCH, NO_SUCH_ELEMENT};
use crate::values::{Error, Result, Thrown, Tool, Value};

/// `new Scanner(System.in)`, which needs no argument here.
pub(crate) static KEYBOARD_SCANNER: LibraryMethod =
    function(CONSTRUCTOR, &[], Type::Tool(Tool::Scanner), |host, _| add(host, None));

#[rustfmt::skip]
pub(crate) static SCANNER: &[LibraryMethod] = &[
    function(CONSTRUCTOR, &[Text], Type::Tool(Tool::Scanner), |host, args| add(host, Some(args[0].whole_characters()?))),
    method("next", &[], Text, |host, args| next(host, &args[0], Text)),
    method("nextBoolean", &[], Boolean, |host, args| next(host, &args[0], Boolean)),
    method("nextByte", &[], Byte, |host, args| next(host, &args[0], Byte)),
    method("nextShort", &[], Short, |host, args| next(host, &args[0], Short)),
    method("nextInt", &[], Int, |host, args| next(host, &args[0], Int)),
    method("nextLong", &[], Long, |host, args| next(host, &args[0], Long)),
    method("nextFloat", &[], Float, |host, args| next(host, &args[0], Float)),
    method("nextDouble", &[], Double, |host, args| next(host, &args[0], Double)),
    method("nextLine", &[], Text, next_line),
    method("hasNext", &[], Boolean, |host, args| has_next(host, &args[0], Text)),
    method("hasNextBoolean", &[], Boolean, |host, args| has_next(host, &args[0], Boolean)),
    method("hasNextInt", &[], Boolean, |host, args| has_next(host, &args[0], Int)),
    method("hasNextLong", &[], Boolean, |host, args| has_next(host, &args[0], Long)),
    method("hasNextFloat", &[], Boolean, |host, args| has_next(host, &args[0], Float)),
    method("hasNextDouble", &[], Boolean, |host, args| has_next(host, &args[0], Double)),
    method("hasNextLine", &[], Boolean, has_next_line),
    // It undoes only settings, of which none is traced.
    method("reset", &[], Type::Tool(Tool::Scanner), |_, args| Ok(args[0].clone())),
    method("close", &[], Type::Void, close),
];

fn add(host: &mut dyn Host, text: Option<String>) -> Result<Value> {
    let world = host.world();
    world.work.spend(size_of::<ScannerBuffer>())?;
    world.input.scanners.push(ScannerBuffer::new(text));
    Ok(Value::Tool(Tool::Scanner, world.input.scanners.len() - 1))
}

/// The reader behind `scanner`, and the keyboard. Throws if it has been closed.
fn open<'a>(
    input: &'a mut Input,
    scanner: &Value,
) -> Result<(&'a mut ScannerBuffer, &'a mut Keyboard)> {
    let reader = &mut input.scanners[scanner.tool()?];
    if reader.is_closed {
        let thrown = ILLEGAL_STATE.because("the Scanner is closed");
        return Err(thrown.with_message("Scanner closed").into());
    }
    Ok((reader, &mut input.keyboard))
}

/// Closes a Scanner and what it reads, so that no other Scanner gets anything more from that.
fn close(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    let input = &mut host.world().input;
    let reader = &mut input.scanners[args[0].tool()?];
    reader.is_closed = true;
    input.keyboard.is_closed |= reader.reads_keyboard;
    Ok(Value::Void)
}

fn has_next(host: &mut dyn Host, scanner: &Value, ty: Type) -> Result<Value> {
    let world = host.world();
    let (reader, keyboard) = open(&mut world.input, scanner)?;
    let place = reader.find_token(keyboard);
    world.work.spend(size_of::<u16>() * place.end)?;
    Ok(Value::Boolean(!place.is_empty() && read_token(&reader.unused()[place], ty)?.is_some()))
}

/// Reads a token as a `ty`. If it is not one, only the white space before it is used up.
fn next(host: &mut dyn Host, scanner: &Value, ty: Type) -> Result<Value> {
    let world = host.world();
    let (reader, keyboard) = open(&mut world.input, scanner)?;
    let place = reader.find_token(keyboard);
    world.work.spend(size_of::<u16>() * place.end)?;
    reader.advance(place.start);
    if place.is_empty() {
        return Err(ran_out(reader, keyboard).without_message().into());
    }
    let token = &reader.unused()[..place.len()];
    let value = read_token(token, ty)?.ok_or_else(|| mismatch(token, ty))?;
    reader.advance(place.len());
    Ok(value)
}

fn has_next_line(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    let (reader, keyboard) = open(&mut host.world().input, &args[0])?;
    Ok(Value::Boolean(reader.has_line(keyboard)))
}

fn next_line(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    let (reader, keyboard) = open(&mut host.world().input, &args[0])?;
    if !reader.has_line(keyboard) {
        return Err(ran_out(reader, keyboard).with_message("No line found").into());
    }
    Value::from_text(&reader.take_line())
}

fn ran_out(reader: &ScannerBuffer, keyboard: &Keyboard) -> Thrown {
    match (reader.reads_keyboard, keyboard.is_closed) {
        (false, _) => NO_SUCH_ELEMENT.because("the Scanner's text ran out"),
        (true, true) => NO_SUCH_ELEMENT.because("closing another Scanner has closed `System.in`"),
        (true, false) => {
            Thrown { needs_input: true, ..NO_SUCH_ELEMENT.because("the input ran out") }
        }
    }
}

fn mismatch(token: &str, ty: Type) -> Error {
    let thrown = INPUT_MISMATCH.because(format!("{token:?} cannot be read as `{ty}`"));
    // Java has a message only for a number that is too large.
    let may_be_too_large =
        token.bytes().all(|byte| byte.is_ascii_digit() || b"+-,".contains(&byte));
    if may_be_too_large { thrown.into() } else { thrown.without_message().into() }
}

fn read_token(token: &str, ty: Type) -> Result<Option<Value>> {
    match ty {
        Text => Value::from_text(token).map(Some),
        Boolean => Ok(token.to_ascii_lowercase().parse().ok().map(Value::Boolean)),
        // Commas in the wrong places stay, and make it no number.
        _ => read_number(&ungrouped(token).unwrap_or_else(|| token.to_owned()), ty, 10),
    }
}

/// A number such as `1,000` without its commas, if they are where an English Scanner allows them.
fn ungrouped(token: &str) -> Option<String> {
    let unsigned = token.strip_prefix(['+', '-']).unwrap_or(token);
    let (whole, rest) = unsigned.split_at(unsigned.find(['.', 'e', 'E']).unwrap_or(unsigned.len()));
    let (first, others) = whole.split_once(',')?;
    let is_well_grouped = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && whole.bytes().all(|byte| byte == b',' || byte.is_ascii_digit())
        && others.split(',').all(|group| group.len() == 3);
    if is_well_grouped && !rest.contains(',') { Some(token.replace(',', "")) } else { None }
}
