//! Asking for decimals.

use std::fmt::Display;
use std::io::{BufRead, Write};
use std::ops::{Bound, RangeBounds};

use crate::{Console, PromptError, range};

/// Asking for a decimal.
impl<R: BufRead, W: Write> Console<R, W> {
    /// Asks until the answer is a number in `range`. It may have a decimal point, and need not.
    ///
    /// Any kind of range will do: `0.0..=100.0`, `0.01..` for no upper limit, or `..` for no limits.
    /// If it ends before it starts, the result is [`PromptError::NoValidAnswer`]. Unlike `parse`,
    /// this refuses `NaN` and `inf`, which would spoil every sum that they are in.
    ///
    /// Arithmetic on decimals is not exact: `20.0 - 19.8` is a little under `0.2`. Such a limit is
    /// shown as `0.2`, and that answer is accepted and gives exactly the limit.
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

/// Reads `answer` as a decimal in `range`, or gives the complaint about it.
pub(crate) fn check_decimal(answer: &str, range: &impl RangeBounds<f64>) -> Result<f64, String> {
    if answer.contains(',') {
        // `1,500` is one and a half to some people, and fifteen hundred to others.
        return Err("Error: Please use a decimal point and no commas, as in 1250.75.".to_owned());
    }
    let start = range.start_bound().cloned();
    let end = range.end_bound().cloned();
    if let Some(number) = read_decimal(answer) {
        for bound in [start, end] {
            if let Bound::Included(limit) = bound
                && number == as_meant(limit)
            {
                return Ok(limit);
            }
        }
        if range.contains(&number) {
            return Ok(number);
        }
    }
    let shown_range = (start.map(as_meant), end.map(as_meant));
    Err(format!("Error: Please enter a number{}.", range::in_words(&shown_range)))
}

/// Removes the tiny error that arithmetic leaves, so that `3.3000000000000003` becomes `3.3`.
pub(crate) fn as_meant(number: f64) -> f64 {
    let rounded: f64 = format!("{number:.9}").parse().unwrap_or(number);
    let is_tiny_change = (rounded - number).abs() <= number.abs() * 1e-9;
    if is_tiny_change { rounded } else { number }
}

/// Reads a finite number, whose minus sign may be the one that a PDF gives.
fn read_decimal(text: &str) -> Option<f64> {
    let number: f64 = text.replace('−', "-").parse().ok()?;
    // Adding zero turns -0 into 0, which prints as people expect.
    if number.is_finite() { Some(number + 0.0) } else { None }
}
