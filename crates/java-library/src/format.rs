//! `printf` and `String.format`.

use java_values::Limit;
use java_values::Value;
use java_values::decimal::Decimal;
use java_values::{Error, Result};

pub struct Format<'a>(Vec<Piece<'a>>);

enum Piece<'a> {
    Text(&'a [u16]),
    Slot(Specifier),
}

/// `%-8.2f`, taken apart.
struct Specifier {
    flags: String,
    width: Option<usize>,
    precision: Option<usize>,
    conversion: char,
}

impl<'a> Format<'a> {
    pub fn parse(mut units: &'a [u16]) -> Result<Self> {
        let mut pieces = Vec::new();
        while let Some(start) = units.iter().position(|&unit| unit == u16::from(b'%')) {
            pieces.push(Piece::Text(&units[..start]));
            let rest = &units[start + 1..];
            let is_modifier = |unit: &&u16| {
                u8::try_from(**unit).is_ok_and(|byte| b"-,.+ #(<$0123456789".contains(&byte))
            };
            let length = rest.len().min(rest.iter().take_while(is_modifier).count() + 1);
            pieces.push(match String::from_utf16_lossy(&rest[..length]).as_str() {
                "%" => Piece::Text(&rest[..1]),
                "n" => Piece::Text(&[b'\n' as u16]),
                text => Piece::Slot(Specifier::parse(text).ok_or_else(|| {
                    Error::unsupported(format!(
                        "the format `%{text}`; there are %d %s %c %b %f %n and %%, with the width, precision and flags - 0 , that Java allows each"
                    ))
                })?),
            });
            units = &rest[length..];
        }
        pieces.push(Piece::Text(units));
        Ok(Self(pieces))
    }

    /// On an exception, `output` keeps what came before it, as Java's screen would.
    pub fn write(&self, arguments: &[Value], output: &mut Vec<u16>) -> Result<()> {
        let mut arguments = arguments.iter();
        for piece in &self.0 {
            match piece {
                Piece::Text(units) => output.extend(*units),
                Piece::Slot(specifier) => {
                    let missing = || {
                        crate::thrown(
                            java_values::exceptions::FORMAT_ARGUMENT,
                            format!("no value is left for %{}", specifier.conversion),
                        )
                    };
                    output.extend(specifier.fill(arguments.next().ok_or_else(missing)?)?);
                }
            }
            Limit::Elements.check(output.len())?;
        }
        Ok(())
    }
}

impl Specifier {
    fn parse(text: &str) -> Option<Self> {
        let conversion = text.chars().last()?;
        let text = text.strip_suffix(conversion)?;
        let (flags, numbers) =
            text.split_at(text.len() - text.trim_start_matches(['-', '0', ',']).len());
        let (width, precision) = numbers
            .split_once('.')
            .map_or((numbers, None), |(width, places)| (width, Some(places)));
        let number = |digits: &str| {
            digits
                .parse::<i32>()
                .ok()
                .filter(|_| !digits.starts_with(['+', '-']))
                .map(|number| number as usize)
        };
        let width = if width.is_empty() { None } else { Some(number(width)?) };
        let precision = match precision {
            Some(digits) => Some(number(digits)?),
            None => None,
        };

        let allowed_flags = match conversion {
            'd' | 'c' if precision.is_some() => return None,
            'd' | 'f' => "-0,",
            's' | 'b' | 'c' => "-",
            _ => return None,
        };
        let each_once = flags
            .chars()
            .all(|flag| allowed_flags.contains(flag) && flags.matches(flag).count() == 1);
        let paddings = flags.matches(['-', '0']).count();
        (each_once && paddings <= usize::from(width.is_some())).then(|| Self {
            flags: flags.to_owned(),
            width,
            precision,
            conversion,
        })
    }

    fn fill(&self, value: &Value) -> Result<Vec<u16>> {
        let width = self.width.unwrap_or(0);
        Limit::Elements.check(width.max(self.precision.unwrap_or(0)))?;
        let cut = |value: &Value| {
            value.text().map(|text| {
                text.iter().copied().take(self.precision.unwrap_or(usize::MAX)).collect()
            })
        };
        let text: Vec<u16> = match (self.conversion, value) {
            ('b', Value::Null) => cut(&Value::Boolean(false))?,
            ('b', Value::Boolean(_)) | ('s', _) | (_, Value::Null) | ('c', Value::Char(_)) => {
                cut(value)?
            }
            ('b', _) => cut(&Value::Boolean(true))?,
            ('c', &Value::Int(code)) => super::characters::code_point(code).ok_or_else(|| {
                crate::thrown(
                    java_values::exceptions::FORMAT_CODE_POINT,
                    format!("{code} is no character"),
                )
            })?,
            ('d', Value::Int(_) | Value::Long(_)) => {
                self.number(value.long()? < 0, &value.long()?.unsigned_abs().to_string(), "")
            }
            ('f', &Value::Double(number)) if number.is_finite() => {
                let (mut digits, places) =
                    (Decimal::Double(number).digits(), self.precision.unwrap_or(6));
                digits.round_to(-(places as i32));
                let (whole, fraction) = digits.fixed(places);
                self.number(number.is_sign_negative(), &whole, &fraction)
            }
            ('f', Value::Double(_)) => value.text()?.to_vec(),
            (conversion, _) => {
                let cause = format!(
                    "%{conversion} cannot show {}",
                    java_values::Snapshot::shallow(value)
                        .map_or_else(|error| error.to_string(), |shown| shown.to_string())
                );
                return Err(crate::thrown(java_values::exceptions::FORMAT_CONVERSION, cause));
            }
        };
        let padding = vec![u16::from(b' '); width.saturating_sub(text.len())];
        Ok(if self.flags.contains('-') { [text, padding] } else { [padding, text] }.concat())
    }

    fn number(&self, is_negative: bool, whole: &str, fraction: &str) -> Vec<u16> {
        let mut digits = String::new();
        for (index, digit) in whole.char_indices() {
            if self.flags.contains(',') && index > 0 && (whole.len() - index).is_multiple_of(3) {
                digits.push(',');
            }
            digits.push(digit);
        }
        if !fraction.is_empty() {
            digits = format!("{digits}.{fraction}");
        }
        let sign = if is_negative { "-" } else { "" };
        let width = self.width.filter(|_| self.flags.contains('0')).unwrap_or(0);
        let zeros = "0".repeat(width.saturating_sub(sign.len() + digits.len()));
        format!("{sign}{zeros}{digits}").encode_utf16().collect()
    }
}
