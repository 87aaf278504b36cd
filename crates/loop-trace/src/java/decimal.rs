//! Doubles as text, by the rules of Java 19 and later.

use std::fmt::{self, Write};

/// `Double.toString`.
pub(super) fn write(number: f64, text: &mut String) -> fmt::Result {
    let sign = if number.is_sign_negative() { "-" } else { "" };
    if number.is_nan() {
        text.write_str("NaN")
    } else if number.is_infinite() {
        write!(text, "{sign}Infinity")
    } else if number == 0.0 || (1e-3..1e7).contains(&number.abs()) {
        text.write_str(ryu::Buffer::new().format_finite(number))
    } else {
        let (digits, exponent) = shortest(number.abs());
        let (first, rest) = digits.split_at(1);
        write!(text, "{sign}{first}.{}E{exponent}", if rest.is_empty() { "0" } else { rest })
    }
}

/// The digits before and after the point that `%f` gives a finite `magnitude`.
///
/// Java rounds the shortest decimal half up, not the exact value: 1.005 gives 1.01.
pub(super) fn fixed(magnitude: f64, places: usize) -> (String, String) {
    let (digits, exponent) = shortest(magnitude);
    let (whole, fraction) = split(&digits, exponent);
    let padded = fraction.bytes().chain(std::iter::repeat(b'0'));
    let mut kept: Vec<u8> = whole.bytes().chain(padded.take(places)).collect();
    if fraction.as_bytes().get(places) >= Some(&b'5') {
        let nines = kept.iter().rev().take_while(|&&digit| digit == b'9').count();
        let first_nine = kept.len() - nines;
        kept[first_nine..].fill(b'0');
        match first_nine {
            0 => kept.insert(0, b'1'),
            _ => kept[first_nine - 1] += 1,
        }
    }
    let mut whole = String::from_utf8_lossy(&kept).into_owned();
    let fraction = whole.split_off(kept.len() - places);
    (whole, fraction)
}

/// The fewest digits that identify `magnitude`, and the first one's power of ten.
///
/// Of equally short decimals, Ryu takes the nearest and then the even one, as Java does. Rust's
/// own formatting takes the larger.
fn shortest(magnitude: f64) -> (String, i32) {
    let mut buffer = ryu::Buffer::new();
    // Java looks at two digits even where one would do, which matters only for the tiniest.
    let two_digits = (magnitude < 1e-322).then(|| format!("{magnitude:.1e}"));
    let text = two_digits.as_deref().unwrap_or(buffer.format_finite(magnitude));
    let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
    let significant = mantissa.trim_start_matches(['0', '.']);
    let point = mantissa.find('.').unwrap_or(mantissa.len()) as i32;
    let first = (mantissa.len() - significant.len()) as i32;
    let power = if first < point { point - first - 1 } else { point - first };
    (
        significant.trim_end_matches(['0', '.']).replace('.', ""),
        power + exponent.parse().unwrap_or(0),
    )
}

/// The digits before and after the point, when the first of `digits` has this power of ten.
fn split(digits: &str, exponent: i32) -> (String, String) {
    match usize::try_from(exponent) {
        Ok(exponent) => {
            let (whole, fraction) = digits.split_at(digits.len().min(exponent + 1));
            (format!("{whole:0<width$}", width = exponent + 1), fraction.to_owned())
        }
        Err(_) => ("0".to_owned(), "0".repeat(exponent.unsigned_abs() as usize - 1) + digits),
    }
}

/// Java 17 prints the first two with a needless digit. These are Java 25's.
#[test]
fn the_hard_cases_are_as_in_newer_java() {
    let to_string = |number| super::Value::Double(number).literal();
    assert_eq!(to_string(2e23), "2.0E23");
    assert_eq!(to_string(2.82879384806159e17), "2.82879384806159E17");
    assert_eq!(to_string(5e-324), "4.9E-324");
    assert_eq!(to_string(2_f64.powi(50) + 0.25), "1.1258999068426242E15");
}
