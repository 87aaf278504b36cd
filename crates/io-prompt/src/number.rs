/// Reads a whole number as people write one: `50`, `+50`, `050`, `-16`, or `−16` with the minus
/// sign that a PDF gives.
///
/// To ask for one, use [`Console::ask_integer`](crate::Console::ask_integer). This function is for
/// telling "too big" from "not a number": a number too big for `i128` becomes its largest or
/// smallest value, so it still compares correctly with every `i64` and `u64`.
///
/// ```
/// use io_prompt::whole_number;
///
/// assert_eq!(whole_number("−16"), Some(-16));
/// assert_eq!(whole_number("50.0"), None);
/// assert_eq!(whole_number(&"9".repeat(100)), Some(i128::MAX));
/// ```
pub fn whole_number(text: &str) -> Option<i128> {
    let text = text.trim();
    let (sign, digits) = match text.strip_prefix(['-', '−']) {
        Some(digits) => (-1, digits),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    };
    if digits.is_empty() {
        return None;
    }
    let mut number: i128 = 0;
    for character in digits.chars() {
        let digit = i128::from(character.to_digit(10)?);
        number = number.saturating_mul(10).saturating_add(sign * digit);
    }
    Some(number)
}
