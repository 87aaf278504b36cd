//! Asking for one of several things.

use std::fmt::Display;
use std::io::{BufRead, Write};

use crate::console::escape_controls;
use crate::{Console, PromptError, whole_number};

/// Asking for one of several things.
impl<R: BufRead, W: Write> Console<R, W> {
    /// Asks until the answer is `y`, `yes`, `n` or `no`, in either case.
    ///
    /// ```
    /// let mut console = io_prompt::Console::scripted("maybe\nY\n");
    /// assert!(console.ask_yes_no("Again? ")?);
    /// # Ok::<(), io_prompt::PromptError>(())
    /// ```
    pub fn ask_yes_no(&mut self, prompt: impl Display) -> Result<bool, PromptError> {
        self.ask(prompt, check_yes_no)
    }

    /// Asks until the answer is one of `choices`, in either case, and returns that choice.
    ///
    /// With no choices, the result is [`PromptError::NoValidAnswer`].
    ///
    /// ```
    /// let mut console = io_prompt::Console::scripted("lizard\nROCK\n");
    /// let hand = console.ask_choice("Your hand? ", ["rock", "paper", "scissors"])?;
    /// assert_eq!(hand, "rock");
    /// assert!(console.transcript().contains("Error: Please answer rock, paper or scissors."));
    /// # Ok::<(), io_prompt::PromptError>(())
    /// ```
    ///
    /// The choices may also be values of your own enum. The user types what they print as, so the
    /// enum needs `Display`, as well as `Clone`:
    ///
    /// ```
    /// use std::fmt;
    ///
    /// #[derive(Clone, Debug, PartialEq)]
    /// enum Size {
    ///     Small,
    ///     Large,
    /// }
    ///
    /// impl fmt::Display for Size {
    ///     fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
    ///         write!(f, "{self:?}")
    ///     }
    /// }
    ///
    /// let mut console = io_prompt::Console::scripted("large\n");
    /// assert_eq!(console.ask_choice("Size? ", [Size::Small, Size::Large])?, Size::Large);
    /// # Ok::<(), io_prompt::PromptError>(())
    /// ```
    pub fn ask_choice<T: Display + Clone>(
        &mut self,
        prompt: impl Display,
        choices: impl AsRef<[T]>,
    ) -> Result<T, PromptError> {
        let choices = choices.as_ref();
        let names = names_of(choices, &prompt)?;
        let index = self.ask(prompt, |answer| check_choice(answer, &names))?;
        Ok(choices[index].clone())
    }

    /// Shows `items` as a numbered menu, and asks until the answer is an item's number or its text.
    /// A number always means the menu's own, so to pick among numbers use [`Console::ask_choice`].
    ///
    /// The user counts from 1, but **the result is an index, counted from 0**. So `items[index]` is
    /// what was picked. The items may be in an array, a `&Vec` or an iterator. With none, the result
    /// is [`PromptError::NoValidAnswer`], so check for an empty list first.
    ///
    /// ```
    /// let mut console = io_prompt::Console::scripted("2\n");
    /// let drinks = ["Tea", "Coffee"];
    /// let index = console.ask_menu("Which? ", drinks)?;
    /// assert_eq!(drinks[index], "Coffee");
    /// assert_eq!(console.transcript(), "1. Tea\n2. Coffee\nWhich? 2\n");
    /// # Ok::<(), io_prompt::PromptError>(())
    /// ```
    pub fn ask_menu(
        &mut self,
        prompt: impl Display,
        items: impl IntoIterator<Item: Display>,
    ) -> Result<usize, PromptError> {
        let names = names_of(items, &prompt)?;
        self.show_menu(&names)?;
        self.ask(prompt, |answer| check_menu_item(answer, &names))
    }

    /// Writes each of `names` on a line, after its number.
    pub(crate) fn show_menu(&mut self, names: &[String]) -> Result<(), PromptError> {
        let width = names.len().to_string().len();
        for (index, name) in names.iter().enumerate() {
            self.say(format!("{:width$}. {name}", index + 1))?;
        }
        Ok(())
    }
}

/// Gives the text that each item prints as.
///
/// With no items the question would never end, so that is an error, which names the `prompt`.
pub(crate) fn names_of(
    items: impl IntoIterator<Item: Display>,
    prompt: &impl Display,
) -> Result<Vec<String>, PromptError> {
    let mut names = Vec::new();
    for item in items {
        names.push(escape_controls(&item.to_string()));
    }
    if names.is_empty() { Err(PromptError::NoValidAnswer(prompt.to_string())) } else { Ok(names) }
}

/// Reads `answer` as a yes or a no, or gives the complaint about it.
pub(crate) fn check_yes_no(answer: &str) -> Result<bool, String> {
    match answer.to_lowercase().as_str() {
        "y" | "yes" => Ok(true),
        "n" | "no" => Ok(false),
        _ => Err("Error: Please answer with a 'Y' or 'N'.".to_owned()),
    }
}

/// Finds the index of the name that `answer` is, or gives the complaint about it.
pub(crate) fn check_choice(answer: &str, names: &[String]) -> Result<usize, String> {
    if let Some(index) = find_name(names, answer) {
        return Ok(index);
    }
    let listed = match names {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} or {last}", others.join(", ")),
    };
    Err(format!("Error: Please answer {listed}."))
}

/// Finds the index of the menu item that `answer` numbers or names, or gives the complaint about it.
pub(crate) fn check_menu_item(answer: &str, names: &[String]) -> Result<usize, String> {
    let complaint = format!("Error: Please enter a number from 1 to {}.", names.len());
    let Some(number) = whole_number(answer) else {
        return find_name(names, answer).ok_or(complaint);
    };
    match usize::try_from(number) {
        Ok(number) if (1..=names.len()).contains(&number) => Ok(number - 1),
        _ => Err(complaint),
    }
}

/// Finds `answer` among `names`. Case matters only where it tells two names apart.
fn find_name(names: &[String], answer: &str) -> Option<usize> {
    if let Some(index) = names.iter().position(|name| name.trim() == answer) {
        return Some(index);
    }
    let answer = answer.to_lowercase();
    names.iter().position(|name| name.trim().to_lowercase() == answer)
}
