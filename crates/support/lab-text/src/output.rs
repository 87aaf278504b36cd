//! Small ways of reading what a program printed.

use std::ops::Range;

/// Replaces each whole number in `text` with 0, so that `Guess 9:` and `Guess 10:` are alike.
pub fn mask_numbers(text: &str) -> String {
    let mut masked = String::with_capacity(text.len());
    for character in text.chars() {
        if !character.is_ascii_digit() {
            masked.push(character);
        } else if !masked.ends_with('0') {
            masked.truncate(masked.strip_suffix('-').map_or(masked.len(), str::len));
            masked.push('0');
        }
    }
    masked
}

/// Gives the last line that is not blank, trimmed. That is the prompt, if the program is waiting.
pub fn last_line(text: &str) -> &str {
    text.trim_end().rsplit('\n').next().unwrap_or_default().trim()
}

/// Lists the bytes of `text` that each line covers, without its line break.
///
/// ```
/// assert_eq!(lab_text::line_spans("ab\n\nc\n"), [0..2, 3..3, 4..5]);
/// ```
pub fn line_spans(text: &str) -> Vec<Range<usize>> {
    let mut lines = Vec::new();
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        lines.push(start..start + line.trim_end_matches('\n').len());
        start += line.len();
    }
    lines
}

/// Finds the whole numbers in `text`, as digits or as English words up to twenty. Decimals are
/// passed over.
pub fn whole_numbers(text: &str) -> Vec<u64> {
    text.split(|c: char| !c.is_alphanumeric() && c != '.').filter_map(whole_number).collect()
}

/// Reads one word, such as `12`, `4th`, `7.0` or `third`, as a whole number.
fn whole_number(token: &str) -> Option<u64> {
    const WORDS: [&str; 21] = [
        "zero",
        "one first single",
        "two second",
        "three third",
        "four fourth",
        "five fifth",
        "six sixth",
        "seven seventh",
        "eight eighth",
        "nine ninth",
        "ten tenth",
        "eleven eleventh",
        "twelve twelfth",
        "thirteen thirteenth",
        "fourteen fourteenth",
        "fifteen fifteenth",
        "sixteen sixteenth",
        "seventeen seventeenth",
        "eighteen eighteenth",
        "nineteen nineteenth",
        "twenty twentieth",
    ];
    let digits = token.trim_matches(|c: char| c.is_alphabetic() || c == '.');
    if let Ok(number) = digits.strip_suffix(".0").unwrap_or(digits).parse() {
        return Some(number);
    }
    let token = token.trim_matches('.');
    for (number, words) in (0..).zip(WORDS) {
        if words.split(' ').any(|word| word.eq_ignore_ascii_case(token)) {
            return Some(number);
        }
    }
    None
}

#[test]
fn numbers_are_found_however_they_are_written() {
    assert_eq!(
        whole_numbers("in3tries. Two games, 4th go, 1.25 s, 7.0, total:12."),
        [3, 2, 4, 7, 12]
    );
    assert_eq!(whole_numbers("a single try, the third"), [1, 3]);
    assert_eq!(whole_numbers("Eleventh, twelfth, eighteen, twentieth"), [11, 12, 18, 20]);
    assert_eq!(mask_numbers("Guess 10 (-50 to 50): "), "Guess 0 (0 to 0): ");
}
