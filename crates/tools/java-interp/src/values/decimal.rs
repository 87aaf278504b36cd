//! Floats and doubles as text, by the rules of Java 19 and later.

use std::fmt;

/// A `float` or a `double`. It prints as Java's `toString` gives it.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "they are the Java types of the same names")]
pub enum Decimal {
    Float(f32),
    Double(f64),
}

/// The digits of a finite number, without its sign.
pub(crate) struct Digits {
    /// There are no leading zeros, so for the number zero this is empty.
    digits: Vec<u8>,
    /// The power of ten of the first digit.
    pub(crate) exponent: i32,
}

impl Decimal {
    /// Its exact value.
    pub fn widened(self) -> f64 {
        match self {
            Self::Float(number) => number.into(),
            Self::Double(number) => number,
        }
    }

    /// The fewest digits that identify a finite number.
    ///
    /// Of equally short decimals, Ryu takes the nearest and then the even one, as Java does. Rust's
    /// own formatting takes the larger.
    pub(crate) fn digits(self) -> Digits {
        let mut buffer = ryu::Buffer::new();
        match self {
            // Java looks at two digits even where one would do, which matters only for the tiniest.
            Self::Float(tiny) if tiny.abs() < 1e-43 => Digits::read(&format!("{:.1e}", tiny.abs())),
            Self::Double(tiny) if tiny.abs() < 1e-322 => {
                Digits::read(&format!("{:.1e}", tiny.abs()))
            }
            Self::Float(number) => Digits::read(buffer.format_finite(number.abs())),
            Self::Double(number) => Digits::read(buffer.format_finite(number.abs())),
        }
    }
}

/// Two are equal if they print alike: NaN equals itself, and -0.0 does not equal 0.0.
impl PartialEq for Decimal {
    fn eq(&self, other: &Self) -> bool {
        let ours = self.widened();
        let theirs = other.widened();
        ours.to_bits() == theirs.to_bits() || (ours.is_nan() && theirs.is_nan())
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = self.widened();
        let sign = if number.is_sign_negative() { "-" } else { "" };
        if number.is_nan() {
            f.write_str("NaN")
        } else if number.is_infinite() {
            write!(f, "{sign}Infinity")
        } else if number == 0.0 || (1e-3..1e7).contains(&number.abs()) {
            match *self {
                Self::Float(number) => f.write_str(ryu::Buffer::new().format_finite(number)),
                Self::Double(number) => f.write_str(ryu::Buffer::new().format_finite(number)),
            }
        } else {
            let digits = self.digits();
            let (first, rest) = digits.scientific(digits.digits.len().max(2) - 1);
            write!(f, "{sign}{first}.{rest}E{}", digits.exponent)
        }
    }
}

impl Digits {
    /// Takes apart a number as Ryu or Rust writes it, such as `0.025` or `2.5e-7`.
    fn read(text: &str) -> Self {
        let (mantissa, power) = text.split_once('e').unwrap_or((text, "0"));
        let significant = mantissa.trim_start_matches(['0', '.']);
        if significant.is_empty() {
            return Self { digits: Vec::new(), exponent: 0 };
        }
        let point = mantissa.find('.').unwrap_or(mantissa.len()) as i32;
        let first = (mantissa.len() - significant.len()) as i32;
        let shift = if first < point { point - first - 1 } else { point - first };
        let digits = significant.trim_end_matches(['0', '.']).bytes().filter(u8::is_ascii_digit);
        let power: i32 = power.parse().expect("a formatted number's exponent is an integer");
        Self { digits: digits.collect(), exponent: shift + power }
    }

    /// Keeps only the digits down to this power of ten.
    ///
    /// Java rounds the shortest decimal half up, not the exact value: 1.005 gives 1.01.
    pub(crate) fn round_to(&mut self, power: i32) {
        let Ok(kept) = usize::try_from(self.exponent - power + 1) else {
            return self.digits.clear();
        };
        let rounds_up = self.digits.get(kept).is_some_and(|&digit| digit >= b'5');
        self.digits.truncate(kept);
        if rounds_up {
            while self.digits.pop_if(|digit| *digit == b'9').is_some() {}
            match self.digits.last_mut() {
                Some(last) => *last += 1,
                None => *self = Self { digits: vec![b'1'], exponent: self.exponent + 1 },
            }
        }
    }

    /// The digits before the point, and so many `places` after it.
    pub(crate) fn fixed(&self, places: usize) -> (String, String) {
        (self.between(self.exponent.max(0), 0), self.between(-1, -(places as i32)))
    }

    /// The first digit, and so many `places` after it.
    pub(crate) fn scientific(&self, places: usize) -> (String, String) {
        let first = self.exponent;
        (self.between(first, first), self.between(first - 1, first - places as i32))
    }

    /// The digits from the `highest` power of ten down to the `lowest`, with zeros where there are none.
    fn between(&self, highest: i32, lowest: i32) -> String {
        (lowest..=highest).rev().map(|power| self.digit_at(power)).collect()
    }

    /// The digit for this `power` of ten.
    fn digit_at(&self, power: i32) -> char {
        let index = usize::try_from(self.exponent - power).ok();
        index.and_then(|index| self.digits.get(index)).map_or('0', |&digit| digit.into())
    }
}
