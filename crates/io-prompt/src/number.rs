//! Asking for numbers.

use std::fmt::Display;
use std::io::{BufRead, Write};
use std::ops::{Bound, RangeBounds};

use crate::{Console, PromptError, range};

/// Asking for a number.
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

    /// Asks until the answer is a number in `range`. It may have a decimal point, and need not.
    ///
    /// Any kind of range will do: `0.0..=100.0`, `0.01..` for no upper limit, or `..` for no limits.
    /// If it ends before it starts, the result is [`PromptError::NoValidAnswer`]. Unlike `parse`,
    /// this refuses `NaN` and `inf`, which would spoil every sum that they are in.
    ///
    /// Arithmetic on decimals is not exact: `20.0 - 19.8` is a little under `0.2`. So round a limit
    /// that you have worked out, as in `(balance * 100.0).round() / 100.0`.
    ///
    /// ```
    /// let mut console = io_prompt::Console::scripted("185\n1.85\n");
    /// let height = console.ask_decimal("Height in metres: ", 0.5..=2.5)?;
    /// assert_eq!(height, 1.85);
    /// # Ok::<(), io_prompt::PromptError>(())
    /// ```
    pub fn ask_decimal(
        &mut self,
        prompt: impl Display,
        range: impl RangeBounds<f64>,
    ) -> Result<f64, PromptError> {
        range::refuse_if_empty(&range, &prompt)?;
        self.ask(prompt, |answer| check_decimal(answer, &range))
    }
}

/// Reads `answer` as a whole number in `range`, or gives the complaint about it.
pub(crate) fn check_number<T: TryFrom<i128> + PartialOrd + Display>(
    answer: &str,
    range: &impl RangeBounds<T>,
) -> Result<T, String> {
    if let Some(number) = whole_number(answer) {
        match T::try_from(number) {
            Ok(number) if range.contains(&number) => return Ok(number),
            // In these two cases the range would allow it, but the type cannot hold it.
            Err(_) if number > 0 && range.end_bound() == Bound::Unbounded => {
                return Err("Error: That number is too big.".to_owned());
            }
            Err(_) if number < 0 && range.start_bound() == Bound::Unbounded => {
                return Err("Error: That number is too small.".to_owned());
            }
            _ => {}
        }
    }
    Err(format!("Error: Please enter a whole number{}.", range::in_words(range)))
}

/// Reads `answer` as a decimal in `range`, or gives the complaint about it.
pub(crate) fn check_decimal(answer: &str, range: &impl RangeBounds<f64>) -> Result<f64, String> {
    match decimal(answer) {
        Some(number) if range.contains(&number) => Ok(number),
        // `1,500` is one and a half to some people, and fifteen hundred to others.
        None if answer.contains(',') => {
            Err("Error: Please use a decimal point and no commas, as in 1250.75.".to_owned())
        }
        _ => Err(format!("Error: Please enter a number{}.", range::in_words(range))),
    }
}

/// Reads a finite number, whose minus sign may be the one that a PDF gives.
fn decimal(text: &str) -> Option<f64> {
    let number: f64 = text.replace('−', "-").parse().ok()?;
    // Adding zero turns -0 into 0, which prints as people expect.
    if number.is_finite() { Some(number + 0.0) } else { None }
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
