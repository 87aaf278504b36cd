//! `printf` and `String.format`.

mod specifier;

use specifier::Specifier;

use crate::library::host::Host;
use crate::values::exceptions::FORMAT_ARGUMENT;
use crate::values::{Error, Limit, Result, Value};

/// The work of reading and filling one specifier, beyond its characters.
const WORK_PER_SPECIFIER: usize = 100;

/// A format string, taken apart.
pub(crate) struct Format<'a>(Vec<Piece<'a>>);

enum Piece<'a> {
    Text(&'a [u16]),
    Slot(Specifier),
}

/// `String.format`.
pub(crate) fn to_string(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    let mut text = Vec::new();
    write(host, args, &mut text, false)?;
    Value::string(text)
}

/// `printf`. What comes before an exception is printed, as it is in Java.
pub(crate) fn print(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    let mut text = Vec::new();
    let written = write(host, args, &mut text, true);
    host.print(&text)?;
    written.map(|()| Value::Void)
}

/// Adds the formatted arguments to `text`. If it `is_printed`, then what is there goes to the screen
/// before any `toString` is called, which might print too.
fn write(host: &mut dyn Host, args: &[Value], text: &mut Vec<u16>, is_printed: bool) -> Result<()> {
    let Format(pieces) = Format::parse(args[0].units()?)?;
    host.world().work.spend(WORK_PER_SPECIFIER * (pieces.len() / 2))?;
    if args[1] == Value::Null {
        return Err(Error::unsupported("`null` in place of a format's array of values"));
    }
    let mut values = host.world().copy_items(&args[1])?.into_iter();
    for piece in pieces {
        match piece {
            Piece::Text(units) => text.extend(units),
            Piece::Slot(specifier) => {
                let Some(value) = values.next() else {
                    let cause = format!("no value is left for %{}", specifier.letter);
                    return Err(FORMAT_ARGUMENT.because(cause).into());
                };
                if is_printed && matches!(value, Value::Object(_)) {
                    host.print(&std::mem::take(text))?;
                }
                let filled = specifier.fill(host, &value)?;
                host.world().work.spend(size_of_val(&filled[..]))?;
                text.extend(filled);
            }
        }
        Limit::Elements.check(text.len())?;
    }
    Ok(())
}

impl<'a> Format<'a> {
    /// Takes a format apart, and refuses it if any specifier is not one that is traced.
    pub(crate) fn parse(mut units: &'a [u16]) -> Result<Self> {
        let mut pieces = Vec::new();
        while let Some(start) = units.iter().position(|&unit| unit == u16::from(b'%')) {
            pieces.push(Piece::Text(&units[..start]));
            let rest = &units[start + 1..];
            let modifiers = rest.iter().take_while(|&&unit| is_modifier(unit)).count();
            let length = rest.len().min(modifiers + 1);
            pieces.push(match String::from_utf16_lossy(&rest[..length]).as_str() {
                "%" => Piece::Text(&rest[..1]),
                "n" => Piece::Text(&[b'\n' as u16]),
                text => Piece::Slot(Specifier::parse(text).ok_or_else(|| unknown(text))?),
            });
            units = &rest[length..];
        }
        pieces.push(Piece::Text(units));
        Ok(Self(pieces))
    }
}

/// Whether `unit` can stand between a `%` and its letter.
fn is_modifier(unit: u16) -> bool {
    u8::try_from(unit).is_ok_and(|byte| b"-,.+ #(<$0123456789".contains(&byte))
}

fn unknown(specifier: &str) -> Error {
    Error::unsupported(format!(
        "the format `%{specifier}`; there are %d %s %c %b %f %e %x %o %n and %%, with the width, precision and flags that Java allows each"
    ))
}
