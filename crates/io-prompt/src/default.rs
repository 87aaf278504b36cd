//! Questions that have a default.

use std::fmt::Display;
use std::io::{BufRead, Write};
use std::ops::RangeBounds;

use crate::choice::{check_choice, check_menu_item, check_yes_no, names_of};
use crate::console::escape_controls;
use crate::decimal::{as_meant, check_decimal};
use crate::number::check_number;
use crate::{Console, PromptError, range};

/// Asking with a default. It is shown in brackets after the prompt, and Enter alone takes it.
///
/// A default that would not be a valid answer is not offered.
impl<R: BufRead, W: Write> Console<R, W> {
    /// Does what [`Console::read_line`] does, but gives `default` for an empty line.
    ///
    /// ```
    /// let mut console = io_prompt::Console::scripted("\n");
    /// assert_eq!(console.read_line_or("Name: ", "Player")?, "Player");
    /// assert_eq!(console.transcript(), "Name: [Player] \n");
    /// # Ok::<(), io_prompt::PromptError>(())
    /// ```
    pub fn read_line_or(
        &mut self,
        prompt: impl Display,
        default: impl Display,
    ) -> Result<String, PromptError> {
        self.ask_or(prompt, default, |answer| Ok(answer.to_owned()))
    }

    /// Does what [`Console::ask_number`] does, with a `default`. That too must be in `range`.
    ///
    /// ```
    /// let mut console = io_prompt::Console::scripted("\n");
    /// assert_eq!(console.ask_number_or("Rounds: ", 1..=9, 3)?, 3);
    /// # Ok::<(), io_prompt::PromptError>(())
    /// ```
    pub fn ask_number_or<T: TryFrom<i128> + PartialOrd + Display>(
        &mut self,
        prompt: impl Display,
        range: impl RangeBounds<T>,
        default: T,
    ) -> Result<T, PromptError> {
        range::refuse_if_empty(&range, &prompt)?;
        self.ask_or(prompt, default, |answer| check_number(answer, &range))
    }

    /// Does what [`Console::ask_decimal`] does, with a `default`. That too must be in `range`.
    ///
    /// ```
    /// let mut console = io_prompt::Console::scripted("\n");
    /// assert_eq!(console.ask_decimal_or("Tip: ", 0.0.., 1.5)?, 1.5);
    /// # Ok::<(), io_prompt::PromptError>(())
    /// ```
    pub fn ask_decimal_or(
        &mut self,
        prompt: impl Display,
        range: impl RangeBounds<f64>,
        default: f64,
    ) -> Result<f64, PromptError> {
        range::refuse_if_empty(&range, &prompt)?;
        let shown = as_meant(default);
        let number = self.ask_or(prompt, shown, |answer| check_decimal(answer, &range))?;
        if number == shown && range.contains(&default) { Ok(default) } else { Ok(number) }
    }

    /// Does what [`Console::ask_yes_no`] does, with a `default`: `true` for yes.
    ///
    /// ```
    /// let mut console = io_prompt::Console::scripted("\n");
    /// assert!(console.ask_yes_no_or("Again? ", true)?);
    /// assert_eq!(console.transcript(), "Again? [y] \n");
    /// # Ok::<(), io_prompt::PromptError>(())
    /// ```
    pub fn ask_yes_no_or(
        &mut self,
        prompt: impl Display,
        default: bool,
    ) -> Result<bool, PromptError> {
        self.ask_or(prompt, if default { "y" } else { "n" }, check_yes_no)
    }

    /// Does what [`Console::ask_choice`] does, with one of the `choices` as the `default`.
    ///
    /// ```
    /// let mut console = io_prompt::Console::scripted("\n");
    /// assert_eq!(console.ask_choice_or("Size? ", ["small", "large"], "small")?, "small");
    /// # Ok::<(), io_prompt::PromptError>(())
    /// ```
    pub fn ask_choice_or<T: Display + Clone>(
        &mut self,
        prompt: impl Display,
        choices: impl AsRef<[T]>,
        default: T,
    ) -> Result<T, PromptError> {
        let choices = choices.as_ref();
        let names = names_of(choices, &prompt)?;
        let index = self.ask_or(prompt, default, |answer| check_choice(answer, &names))?;
        Ok(choices[index].clone())
    }

    /// Does what [`Console::ask_menu`] does, with a `default`. That is an index, as the result is.
    ///
    /// ```
    /// let mut console = io_prompt::Console::scripted("\n");
    /// assert_eq!(console.ask_menu_or("Which? ", ["Tea", "Coffee"], 0)?, 0);
    /// assert_eq!(console.transcript(), "1. Tea\n2. Coffee\nWhich? [1] \n");
    /// # Ok::<(), io_prompt::PromptError>(())
    /// ```
    pub fn ask_menu_or(
        &mut self,
        prompt: impl Display,
        items: impl IntoIterator<Item: Display>,
        default: usize,
    ) -> Result<usize, PromptError> {
        let names = names_of(items, &prompt)?;
        self.show_menu(&names)?;
        self.ask_or(prompt, default.saturating_add(1), |answer| check_menu_item(answer, &names))
    }

    /// Does what [`Console::ask`] does, but an empty answer stands for typing `default`.
    fn ask_or<T>(
        &mut self,
        prompt: impl Display,
        default: impl Display,
        check: impl Fn(&str) -> Result<T, String>,
    ) -> Result<T, PromptError> {
        let default = default.to_string();
        if check(&default).is_err() {
            return self.ask(prompt, check);
        }
        let prompt = format!("{prompt}[{}] ", escape_controls(&default));
        self.ask(prompt, |answer| if answer.is_empty() { check(&default) } else { check(answer) })
    }
}
