//! Doubles as text, by the rules of Java 19 and later.

/// `Double.toString`.
pub(super) fn to_string(number: f64) -> String {
    let sign = if number.is_sign_negative() { "-" } else { "" };
    if number.is_nan() {
        return "NaN".to_owned();
    } else if number.is_infinite() {
        return format!("{sign}Infinity");
    }
    let (digits, exponent) = shortest(number.abs());
    let is_plain = (-3..7).contains(&exponent);
    let (whole, fraction) = split(&digits, if is_plain { exponent } else { 0 });
    let fraction = fraction.trim_end_matches('0');
    let scale = if is_plain { String::new() } else { format!("E{exponent}") };
    format!("{sign}{whole}.{fraction:0<1}{scale}")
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

/// The fewest digits, but at least two, that identify `magnitude`, and the first one's power of ten.
fn shortest(magnitude: f64) -> (String, i32) {
    let any_shortest = format!("{magnitude:e}");
    // Of equally short decimals Java takes the nearest, and in a tie the even one.
    let places = any_shortest.find('e').unwrap_or(0).saturating_sub(2).max(1);
    let nearest = format!("{magnitude:.places$e}");
    let text = if nearest.parse() == Ok(magnitude) { nearest } else { any_shortest };
    let (digits, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    (digits.replace('.', ""), exponent.parse().unwrap_or(0))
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
    assert_eq!(to_string(2e23), "2.0E23");
    assert_eq!(to_string(2.82879384806159e17), "2.82879384806159E17");
    assert_eq!(to_string(5e-324), "4.9E-324");
    assert_eq!(to_string(2_f64.powi(50) + 0.25), "1.1258999068426242E15");
}
