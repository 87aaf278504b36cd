//! Asking for whole numbers.

use std::fmt::Display;
use std::io::{BufRead, Write};
use std::ops::{Bound, RangeBounds};

use crate::{Console, PromptError, range};

/// Asking for a whole number.
impl<R: BufRead, W: Write> Console<R, W> {
    /// Asks until the answer is a whole number, positive or negative.
    ///
    /// ```
    /// let mut console = io_prompt::Console::scripted("cold\n-4\n");
    /// let degrees: i64 = console.ask_integer("Temperature: ")?;
    /// assert_eq!(degrees, -4);
    /// # Ok::<(), io_prompt::PromptError>(())
    /// ```
    pub fn ask_integer(&mut self, prompt: impl Display) -> Result<i64, PromptError> {
        self.ask_number(prompt, ..)
    }

    /// Asks until the answer is a [whole number](whole_number) in `range`, of any integer type.
    ///
    /// Any kind of range will do: `1..=12`, `0..names.len()`, or `1..` for no upper limit. If it
    /// ends before it starts, the result is [`PromptError::NoValidAnswer`].
    ///
    /// ```
    /// let mut console = io_prompt::Console::scripted("13\n12\n");
    /// let month: u8 = console.ask_number("Month: ", 1..=12)?;
    /// assert_eq!(month, 12);
    /// # Ok::<(), io_prompt::PromptError>(())
    /// ```
    pub fn ask_number<T: TryFrom<i128> + PartialOrd + Display>(
        &mut self,
        prompt: impl Display,
        range: impl RangeBounds<T>,
    ) -> Result<T, PromptError> {
        range::refuse_if_empty(&range, &prompt)?;
        self.ask(prompt, |answer| check_number(answer, &range))
    }
}

/// Reads `answer` as a whole number in `range`, or gives the complaint about it.
pub(crate) fn check_number<T: TryFrom<i128> + PartialOrd + Display>(
    answer: &str,
    range: &impl RangeBounds<T>,
) -> Result<T, String> {
    let complaint = format!("Error: Please enter a whole number{}.", range::in_words(range));
    let Some(number) = whole_number(answer) else { return Err(complaint) };
    match T::try_from(number) {
        Ok(number) if range.contains(&number) => Ok(number),
        // In these two cases the range would allow it, but the type cannot hold it.
        Err(_) if number > 0 && range.end_bound() == Bound::Unbounded => {
            Err("Error: That number is too big.".to_owned())
        }
        Err(_) if number < 0 && range.start_bound() == Bound::Unbounded => {
            Err("Error: That number is too small.".to_owned())
        }
        _ => Err(complaint),
    }
}

/// Reads a whole number as people write one: `50`, `+50`, `050`, `-16`, or `−16` with the minus
/// sign that a PDF gives.
///
/// To ask for one, use [`Console::ask_integer`]. This function is for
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
