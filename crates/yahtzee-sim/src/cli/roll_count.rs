//! The value of `--rolls`.

const MOST: u64 = 10_u64.pow(15);

/// Reads `1000000`, `1,000,000`, `1_000_000`, `1e6` or `2.5e6`.
pub(super) fn parse(text: &str) -> Result<u64, &'static str> {
    let text = text.trim();
    let count = match text.split_once(['e', 'E']) {
        Some((mantissa, exponent)) => scientific(mantissa, exponent),
        None => grouped(text),
    };
    match count {
        Some(count @ 1..=MOST) => Ok(count),
        _ => Err("expected a whole number from 1 to 1e15, such as 1000000, 1,000,000 or 1e6"),
    }
}

/// Reads the two halves of `2.5e6` as 25 and five zeros, since an `f64` could round the number.
fn scientific(mantissa: &str, exponent: &str) -> Option<u64> {
    let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let decimals = decimals.trim_end_matches('0');
    let exponent: u32 = exponent.parse().ok()?;
    let zeros = exponent.checked_sub(decimals.len().try_into().ok()?)?;
    let digits: u64 = format!("{whole}{decimals}").parse().ok()?;
    digits.checked_mul(10_u64.checked_pow(zeros)?)
}

/// Reads digits that may be grouped with commas or underscores.
fn grouped(text: &str) -> Option<u64> {
    // `1,5` is one and a half in much of the world, so it must not pass for 15.
    if text.split(',').skip(1).any(|group| group.len() != 3) {
        return None;
    }
    text.replace([',', '_'], "").parse().ok()
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn every_spelling_of_a_million() {
        for text in ["1000000", "1,000,000", "1_000_000", "1e6", "1E+6", "1.0e6", "0.1e7"] {
            assert_eq!(parse(text), Ok(1_000_000), "{text}");
        }
    }

    #[test]
    fn both_ends_are_allowed() {
        assert_eq!(parse("1"), Ok(1));
        assert_eq!(parse("1e15"), Ok(1_000_000_000_000_000));
    }

    #[test]
    fn the_rest_is_refused() {
        let too_many = "1000000000000001";
        for text in ["", "0", "-1", "1,5", "1.000", "1.25e1", "1e-1", "1e99", "e6", too_many] {
            assert!(parse(text).is_err(), "{text}");
        }
    }
}
