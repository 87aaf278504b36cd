use std::fmt::Display;
use std::io::{self, BufRead, Cursor, StdinLock, Stdout, Write};
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::lines::{Lines, Splitter};
use crate::{PromptError, whole_number};

/// One side of a conversation: it writes questions to `W` and reads answers from `R`.
///
/// Plain `Console` is the kind that [`Console::stdio`] makes:
///
/// ```
/// use io_prompt::{Console, PromptError};
///
/// fn greet(console: &mut Console) -> Result<(), PromptError> {
///     console.say("Hello!")
/// }
///
/// greet(&mut Console::stdio())?;
/// # Ok::<(), PromptError>(())
/// ```
///
/// A function that takes `&mut Console<impl BufRead, impl Write>` works with every kind, so a test
/// can hand it a [scripted](Console::scripted) one.
#[derive(Debug)]
pub struct Console<R = StdinLock<'static>, W = Stdout> {
    lines: Lines<R>,
    writer: W,
    echo: bool,
}

impl Console {
    /// Makes a console on the keyboard and the screen, or on whatever they are redirected to.
    ///
    /// Make as many as you like. Each locks standard input only while it reads an answer, so they
    /// can take turns with each other and with `stdin().read_line`.
    pub fn stdio() -> Self {
        Self { lines: Lines::Stdin, writer: io::stdout(), echo: false }
    }
}

impl Console<Cursor<Vec<u8>>, Vec<u8>> {
    /// Makes a console for tests. It reads `answers`, one a line, and records the conversation.
    pub fn scripted(answers: impl Into<Vec<u8>>) -> Self {
        Self::new(Cursor::new(answers.into()), Vec::new()).echo(true)
    }

    /// The conversation so far, as a screen would show it.
    ///
    /// ```
    /// let mut console = io_prompt::Console::scripted("Rex\n");
    /// let name = console.read_line("Your dog? ")?;
    /// console.say(format!("Sit, {name}."))?;
    /// assert_eq!(console.transcript(), "Your dog? Rex\nSit, Rex.\n");
    /// # Ok::<(), io_prompt::PromptError>(())
    /// ```
    pub fn transcript(&self) -> String {
        String::from_utf8_lossy(&self.writer).into_owned()
    }
}

impl<R: BufRead, W: Write> Console<R, W> {
    /// Makes a console over any reader and writer.
    pub fn new(reader: R, writer: W) -> Self {
        Self { lines: Lines::Reader(reader, Splitter::new()), writer, echo: false }
    }

    /// Sets whether each answer is written after its prompt, so that a run with piped input looks
    /// as it would if someone had typed it.
    #[must_use]
    pub fn echo(self, echo: bool) -> Self {
        Self { echo, ..self }
    }

    /// Writes `message` and ends the line.
    pub fn say(&mut self, message: impl Display) -> Result<(), PromptError> {
        self.write(format_args!("{message}\n"))
    }

    /// Writes `prompt` and returns the next answer, whatever it is.
    ///
    /// Bytes that are not UTF-8 come back as `U+FFFD`, the replacement character.
    pub fn read_line(&mut self, prompt: &str) -> Result<String, PromptError> {
        self.write(prompt)?;
        let answer = self.lines.next_answer();
        match &answer {
            Ok(answer) if self.echo => self.say(escape_controls(answer))?,
            Ok(_) => {}
            // Nobody pressed Enter, so the prompt's line is still open.
            Err(_) => self.say("")?,
        }
        answer
    }

    /// Asks until `check` accepts the answer.
    ///
    /// What `check` returns in `Err` is written on a line of its own, unless it is empty.
    ///
    /// ```
    /// let mut console = io_prompt::Console::scripted("cat\nlevel\n");
    /// let length = console.ask("A palindrome: ", |word| {
    ///     if word.chars().eq(word.chars().rev()) {
    ///         Ok(word.chars().count())
    ///     } else {
    ///         Err("That reads differently backwards.")
    ///     }
    /// })?;
    /// assert_eq!(length, 5);
    /// # Ok::<(), io_prompt::PromptError>(())
    /// ```
    pub fn ask<T, E: Display>(
        &mut self,
        prompt: &str,
        mut check: impl FnMut(&str) -> Result<T, E>,
    ) -> Result<T, PromptError> {
        loop {
            let answer = self.read_line(prompt)?;
            let complaint = match check(&answer) {
                Ok(value) => return Ok(value),
                Err(complaint) => complaint.to_string(),
            };
            if !complaint.is_empty() {
                self.say(complaint)?;
            }
        }
    }

    /// Asks until the answer parses as a `T`, writing the parser's error after a bad one.
    ///
    /// ```
    /// let mut console = io_prompt::Console::scripted("tall\n1.85\n");
    /// let height: f64 = console.ask_parsed("Height in metres: ")?;
    /// assert_eq!(height, 1.85);
    /// # Ok::<(), io_prompt::PromptError>(())
    /// ```
    pub fn ask_parsed<T: FromStr<Err: Display>>(&mut self, prompt: &str) -> Result<T, PromptError> {
        self.ask(prompt, |answer| answer.parse().map_err(|error| format!("Error: {error}")))
    }

    /// Asks until the answer is a whole number, positive or negative.
    ///
    /// ```
    /// let mut console = io_prompt::Console::scripted("cold\n-4\n");
    /// let degrees: i64 = console.ask_integer("Temperature: ")?;
    /// assert_eq!(degrees, -4);
    /// # Ok::<(), io_prompt::PromptError>(())
    /// ```
    pub fn ask_integer(&mut self, prompt: &str) -> Result<i64, PromptError> {
        self.ask(prompt, |answer| match whole_number(answer) {
            Some(number) => i64::try_from(number).map_err(|_| "Error: That number is too long."),
            None => Err("Error: Please enter a whole number."),
        })
    }

    /// Asks until the answer is a [whole number](whole_number) in `range`, of any integer type.
    ///
    /// ```
    /// let mut console = io_prompt::Console::scripted("13\n12\n");
    /// let month: u8 = console.ask_number("Month: ", 1..=12)?;
    /// assert_eq!(month, 12);
    /// # Ok::<(), io_prompt::PromptError>(())
    /// ```
    pub fn ask_number<T: TryFrom<i128> + PartialOrd + Display>(
        &mut self,
        prompt: &str,
        range: RangeInclusive<T>,
    ) -> Result<T, PromptError> {
        let min = range.start();
        let max = range.end();
        self.ask(prompt, |answer| match whole_number(answer).map(T::try_from) {
            Some(Ok(number)) if range.contains(&number) => Ok(number),
            _ => Err(format!("Error: Please enter a whole number from {min} to {max}.")),
        })
    }

    /// Asks until the answer is `y`, `yes`, `n` or `no`, in either case.
    ///
    /// ```
    /// let mut console = io_prompt::Console::scripted("maybe\nY\n");
    /// assert!(console.ask_yes_no("Again? ")?);
    /// # Ok::<(), io_prompt::PromptError>(())
    /// ```
    pub fn ask_yes_no(&mut self, prompt: &str) -> Result<bool, PromptError> {
        self.ask(prompt, |answer| match answer.to_lowercase().as_str() {
            "y" | "yes" => Ok(true),
            "n" | "no" => Ok(false),
            _ => Err("Error: Please answer with a 'Y' or 'N'."),
        })
    }

    /// Writes `text` and flushes it, so that a prompt shows before its line has ended.
    fn write(&mut self, text: impl Display) -> Result<(), PromptError> {
        write!(self.writer, "{text}").map_err(PromptError::Write)?;
        self.writer.flush().map_err(PromptError::Write)
    }
}

/// Keeps an echoed answer from moving the cursor or changing the terminal's colours.
fn escape_controls(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if character.is_control() {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    escaped
}
