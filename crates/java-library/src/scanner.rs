//! `Scanner` on `System.in`.

use super::characters::is_space;
use super::numbers::{check_plain_digits, decimal, text};
use java_values::Work;
use java_values::{Error, Result};
use java_values::{Type, Value};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ScannerMethod {
    /// The next token, as this type.
    Next(Type),
    HasNext(Type),
    NextLine,
    HasNextLine,
    Close,
}

impl ScannerMethod {
    /// The method of this name, and the type of its result.
    pub fn named(name: &str) -> Option<(Self, Type)> {
        let token = |suffix| match suffix {
            "" => Some(Type::String),
            "Int" => Some(Type::Int),
            "Long" => Some(Type::Long),
            "Double" => Some(Type::Double),
            "Boolean" => Some(Type::Boolean),
            _ => None,
        };
        match name {
            "nextLine" => Some((Self::NextLine, Type::String)),
            "hasNextLine" => Some((Self::HasNextLine, Type::Boolean)),
            "close" => Some((Self::Close, Type::Void)),
            _ => match name.strip_prefix("hasNext") {
                Some(suffix) => Some((Self::HasNext(token(suffix)?), Type::Boolean)),
                None => token(name.strip_prefix("next")?).map(|ty| (Self::Next(ty), ty)),
            },
        }
    }
}

/// What is left of standard input.
pub struct Input<'a> {
    rest: &'a str,
    scanners: usize,
    reader: Option<Value>,
    closed: Vec<Value>,
}

impl<'a> Input<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, scanners: 0, reader: None, closed: Vec::new() }
    }

    pub fn new_scanner(&mut self) -> Value {
        self.scanners += 1;
        Value::Tool(java_values::Tool::Scanner, self.scanners)
    }

    pub fn call(
        &mut self,
        scanner: &Value,
        method: ScannerMethod,
        work: &mut Work,
    ) -> Result<Value> {
        if method == ScannerMethod::Close {
            self.closed.push(scanner.clone());
            return Ok(Value::Void);
        } else if self.closed.contains(scanner) {
            return Err(crate::thrown(
                java_values::exceptions::ILLEGAL_STATE,
                "the Scanner is closed",
            ));
        } else if self.reader.get_or_insert(scanner.clone()) != scanner || !self.closed.is_empty() {
            // The first has read ahead, by an amount that differs between a keyboard and a file.
            return Err(Error::unsupported(
                "reading with a second Scanner, whose result depends on how the input arrives",
            ));
        }

        let ran_out =
            || crate::thrown(java_values::exceptions::NO_SUCH_ELEMENT, "the input ran out");
        match method {
            ScannerMethod::Next(ty) | ScannerMethod::HasNext(ty) => {
                let start = self.rest.trim_start_matches(is_space);
                let (token, rest) = start.split_at(start.find(is_space).unwrap_or(start.len()));
                work.spend(8 * (self.rest.len() - rest.len()))?;
                let value = if token.is_empty() { None } else { read_token(token, ty)? };
                if method == ScannerMethod::HasNext(ty) {
                    return Ok(Value::Boolean(value.is_some()));
                }
                self.rest = rest;
                value.ok_or_else(|| match token {
                    "" => ran_out(),
                    _ => crate::thrown(
                        java_values::exceptions::INPUT_MISMATCH,
                        format!("{token:?} cannot be read as `{ty}`"),
                    ),
                })
            }
            ScannerMethod::NextLine if self.rest.is_empty() => Err(ran_out()),
            ScannerMethod::NextLine => {
                let ends_line = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];
                let (line, rest) =
                    self.rest.split_at(self.rest.find(ends_line).unwrap_or(self.rest.len()));
                self.rest =
                    rest.strip_prefix("\r\n").or(rest.strip_prefix(ends_line)).unwrap_or(rest);
                text(line)
            }
            ScannerMethod::HasNextLine => Ok(Value::Boolean(!self.rest.is_empty())),
            ScannerMethod::Close => Ok(Value::Void),
        }
    }
}

fn read_token(token: &str, ty: Type) -> Result<Option<Value>> {
    if ty.is_numeric() {
        check_plain_digits(token)?;
    }
    Ok(match ty {
        Type::Int => ungrouped(token).and_then(|digits| digits.parse().ok()).map(Value::Int),
        Type::Long => ungrouped(token).and_then(|digits| digits.parse().ok()).map(Value::Long),
        Type::Double => ungrouped(token).and_then(|digits| decimal(&digits)).map(Value::Double),
        Type::Boolean => token.to_ascii_lowercase().parse().ok().map(Value::Boolean),
        _ => Some(text(token)?),
    })
}

/// An English Scanner reads `1,000`, if the commas are in the right places.
fn ungrouped(token: &str) -> Option<String> {
    let unsigned = token.strip_prefix(['+', '-']).unwrap_or(token);
    let (whole, rest) = unsigned.split_at(unsigned.find(['.', 'e', 'E']).unwrap_or(unsigned.len()));
    let is_well_grouped = whole.split_once(',').is_none_or(|(first, others)| {
        (1..=3).contains(&first.len())
            && !first.starts_with('0')
            && whole.bytes().all(|byte| byte == b',' || byte.is_ascii_digit())
            && others.split(',').all(|group| group.len() == 3)
    });
    (is_well_grouped && !rest.contains(',')).then(|| token.replace(',', ""))
}
