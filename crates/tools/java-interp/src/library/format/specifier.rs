//! One `%` specifier of a format, and the text that it makes of a value.

use crate::library::characters::code_point;
use crate::library::host::Host;
use crate::library::objects::to_text;
use crate::values::decimal::Decimal;
use crate::values::exceptions::{FORMAT_CODE_POINT, FORMAT_CONVERSION};
use crate::values::{Error, Limit, Result, Snapshot, Value};

const FLAGS: [char; 6] = ['-', '0', ',', '+', ' ', '('];
const DEFAULT_PLACES: usize = 6;

/// `%-8.2f`, taken apart.
pub(super) struct Specifier {
    flags: String,
    width: Option<usize>,
    precision: Option<usize>,
    /// As it was written. A capital asks for the result in capitals.
    pub(super) letter: char,
    conversion: Conversion,
}

#[derive(Clone, Copy, PartialEq)]
enum Conversion {
    Text,
    Boolean,
    Character,
    Whole,
    Hexadecimal,
    Octal,
    Fixed,
    Scientific,
}

impl Specifier {
    /// Reads what follows the `%`. `None` if Java would throw, or if it is not traced.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let letter = text.chars().last()?;
        let (conversion, allowed_flags, allows_precision) = match letter {
            's' | 'S' => (Conversion::Text, "-", true),
            'b' | 'B' => (Conversion::Boolean, "-", true),
            'c' | 'C' => (Conversion::Character, "-", false),
            'd' => (Conversion::Whole, "-0,+ (", false),
            'x' | 'X' => (Conversion::Hexadecimal, "-0", false),
            'o' => (Conversion::Octal, "-0", false),
            'f' => (Conversion::Fixed, "-0,+ (", true),
            'e' | 'E' => (Conversion::Scientific, "-0+ (", true),
            _ => return None,
        };
        let text = text.strip_suffix(letter)?;
        let (flags, numbers) = text.split_at(text.len() - text.trim_start_matches(FLAGS).len());
        let (width, precision) = match numbers.split_once('.') {
            Some((width, places)) if allows_precision => (width, Some(read_count(places)?)),
            Some(_) => return None,
            None => (numbers, None),
        };
        let width = if width.is_empty() { None } else { Some(read_count(width)?) };

        for flag in flags.chars() {
            if !allowed_flags.contains(flag) || flags.matches(flag).count() > 1 {
                return None;
            }
        }
        // `-` and `0` each need a width, and exclude each other, as `+` and a space do.
        let paddings = flags.matches(['-', '0']).count();
        if paddings > usize::from(width.is_some()) || flags.matches(['+', ' ']).count() > 1 {
            return None;
        }
        Some(Self { flags: flags.to_owned(), width, precision, letter, conversion })
    }

    /// The text for `value`, padded to the width.
    pub(super) fn fill(&self, host: &mut dyn Host, value: &Value) -> Result<Vec<u16>> {
        let width = self.width.unwrap_or(0);
        Limit::Elements.check(width.max(self.precision.unwrap_or(0)))?;
        let mut text = self.convert(host, value)?;
        if self.letter.is_uppercase() {
            text = Value::string(text)?.whole_characters()?.to_uppercase().encode_utf16().collect();
        }
        let padding = vec![u16::from(b' '); width.saturating_sub(text.len())];
        Ok(if self.flags.contains('-') { [text, padding] } else { [padding, text] }.concat())
    }

    fn convert(&self, host: &mut dyn Host, value: &Value) -> Result<Vec<u16>> {
        use Value::{Byte, Double, Float, Int, Long, Short};
        let number = match (self.conversion, value) {
            (Conversion::Boolean, _) => {
                let is_false = matches!(value, Value::Null | Value::Boolean(false));
                return self.cut(&Value::Boolean(!is_false));
            }
            (Conversion::Text, _) | (_, Value::Null) | (Conversion::Character, Value::Char(_)) => {
                return self.cut(&to_text(host, value)?);
            }
            (Conversion::Character, Byte(_) | Short(_) | Int(_)) => {
                let code = value.long()? as i32;
                return Ok(code_point(code).ok_or_else(|| {
                    FORMAT_CODE_POINT.because(format!("{code} is no character"))
                })?);
            }
            (Conversion::Whole, Byte(_) | Short(_) | Int(_) | Long(_)) => {
                let number = value.long()?;
                self.signed(number < 0, &self.grouped(&number.unsigned_abs().to_string()))
            }
            (Conversion::Whole, Value::BigInteger(number)) => self.signed(
                number.sign() == num_bigint::Sign::Minus,
                &self.grouped(&number.magnitude().to_string()),
            ),
            (Conversion::Hexadecimal | Conversion::Octal, Value::BigInteger(_)) => {
                return Err(Error::unsupported(format!("`%{}` for a BigInteger", self.letter)));
            }
            (Conversion::Hexadecimal, Byte(_) | Short(_) | Int(_) | Long(_)) => {
                self.signed(false, &format!("{:x}", unsigned(value)?))
            }
            (Conversion::Octal, Byte(_) | Short(_) | Int(_) | Long(_)) => {
                self.signed(false, &format!("{:o}", unsigned(value)?))
            }
            (Conversion::Fixed | Conversion::Scientific, Float(_) | Double(_)) => {
                self.decimal(value.double()?)
            }
            _ => {
                let cause = format!("%{} cannot show {}", self.letter, Snapshot::shallow(value)?);
                return Err(FORMAT_CONVERSION.because(cause).into());
            }
        };
        Ok(number.encode_utf16().collect())
    }

    /// A plain value's text, cut off at the precision.
    fn cut(&self, value: &Value) -> Result<Vec<u16>> {
        Ok(value.text()?.iter().copied().take(self.precision.unwrap_or(usize::MAX)).collect())
    }

    fn decimal(&self, number: f64) -> String {
        if !number.is_finite() {
            return match Decimal::Double(number).to_string() {
                word if number > 0.0 && self.flags.contains('+') => format!("+{word}"),
                word if number > 0.0 && self.flags.contains(' ') => format!(" {word}"),
                _ if number < 0.0 && self.flags.contains('(') => "(Infinity)".to_owned(),
                word => word,
            };
        }
        let mut digits = Decimal::Double(number).digits();
        let places = self.precision.unwrap_or(DEFAULT_PLACES);
        let point = if places > 0 { "." } else { "" };
        let magnitude = if self.conversion == Conversion::Scientific {
            digits.round_to(digits.exponent - places as i32);
            let (first, rest) = digits.scientific(places);
            format!("{first}{point}{rest}e{:+03}", digits.exponent)
        } else {
            digits.round_to(-(places as i32));
            let (whole, fraction) = digits.fixed(places);
            format!("{}{point}{fraction}", self.grouped(&whole))
        };
        self.signed(number.is_sign_negative(), &magnitude)
    }

    /// `digits` with commas between the thousands, if that flag was given.
    fn grouped(&self, digits: &str) -> String {
        let mut grouped = String::new();
        for (index, digit) in digits.char_indices() {
            if self.flags.contains(',') && index > 0 && (digits.len() - index).is_multiple_of(3) {
                grouped.push(',');
            }
            grouped.push(digit);
        }
        grouped
    }

    /// `magnitude` with the sign and the zeros that the flags ask for.
    fn signed(&self, is_negative: bool, magnitude: &str) -> String {
        let (before, after) = match is_negative {
            true if self.flags.contains('(') => ("(", ")"),
            true => ("-", ""),
            false if self.flags.contains('+') => ("+", ""),
            false if self.flags.contains(' ') => (" ", ""),
            false => ("", ""),
        };
        let width = if self.flags.contains('0') { self.width.unwrap_or(0) } else { 0 };
        let zeros = "0".repeat(width.saturating_sub(before.len() + magnitude.len() + after.len()));
        format!("{before}{zeros}{magnitude}{after}")
    }
}

/// A width or a precision: digits alone, which fit an `int`.
fn read_count(digits: &str) -> Option<usize> {
    let count: i32 = digits.parse().ok()?;
    if digits.starts_with(['+', '-']) { None } else { Some(count as usize) }
}

/// The bits of a whole number, as many as its type has.
fn unsigned(number: &Value) -> Result<u64> {
    Ok(match *number {
        Value::Byte(number) => number.cast_unsigned().into(),
        Value::Short(number) => number.cast_unsigned().into(),
        Value::Int(number) => number.cast_unsigned().into(),
        _ => number.long()?.cast_unsigned(),
    })
}
