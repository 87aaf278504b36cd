use std::fmt::Display;
use std::io::{self, BufRead, Cursor, StdinLock, Stdout, Write};
use std::str::FromStr;

use crate::PromptError;
use crate::lines::{Lines, Splitter};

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
    ///
    /// ```no_run
    /// let mut console = io_prompt::Console::stdio();
    /// let name = console.read_line("Your name? ")?;
    /// console.say(format!("Hello, {name}."))?;
    /// # Ok::<(), io_prompt::PromptError>(())
    /// ```
    pub fn stdio() -> Self {
        Self { lines: Lines::Stdin, writer: io::stdout(), echo: false }
    }
}

impl Console<Cursor<Vec<u8>>, Vec<u8>> {
    /// Makes a console for tests. It reads `answers`, one a line, and records the conversation.
    ///
    /// Read the conversation afterwards with [`Console::transcript`].
    pub fn scripted(answers: impl AsRef<[u8]>) -> Self {
        Self::new(Cursor::new(answers.as_ref().to_vec()), Vec::new()).echo(true)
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
    /// Makes a console over any reader and writer. Wrap a file in a `BufReader` to read from it.
    ///
    /// ```
    /// let mut console = io_prompt::Console::new("42\n".as_bytes(), std::io::stderr());
    /// assert_eq!(console.ask_integer("Answer: ")?, 42);
    /// # Ok::<(), io_prompt::PromptError>(())
    /// ```
    pub fn new(reader: R, writer: W) -> Self {
        Self { lines: Lines::Reader(reader, Splitter::new()), writer, echo: false }
    }

    /// Sets whether each answer is written after its prompt, so that a run with piped input looks
    /// as it would if someone had typed it. Only a [scripted](Console::scripted) console starts so.
    ///
    /// ```
    /// use std::io::{IsTerminal, stdin};
    ///
    /// // A terminal shows what is typed by itself.
    /// let console = io_prompt::Console::stdio().echo(!stdin().is_terminal());
    /// ```
    #[must_use]
    pub fn echo(self, echo: bool) -> Self {
        Self { echo, ..self }
    }

    /// Writes `message` and ends the line. Unlike `println!`, it shows in a test's transcript.
    pub fn say(&mut self, message: impl Display) -> Result<(), PromptError> {
        self.write(format_args!("{message}\n"))
    }

    /// Writes `prompt` and returns the next answer, whatever it is.
    ///
    /// Bytes that are not UTF-8 come back as `U+FFFD`, the replacement character.
    ///
    /// ```
    /// let mut console = io_prompt::Console::scripted("  Ada Lovelace \n");
    /// assert_eq!(console.read_line("Name: ")?, "Ada Lovelace");
    /// # Ok::<(), io_prompt::PromptError>(())
    /// ```
    pub fn read_line(&mut self, prompt: impl Display) -> Result<String, PromptError> {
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
        prompt: impl Display,
        mut check: impl FnMut(&str) -> Result<T, E>,
    ) -> Result<T, PromptError> {
        loop {
            let answer = self.read_line(&prompt)?;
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
    /// Use it for any type that has `parse`. For a type of your own, the parser's error must be
    /// something that prints, so write `type Err = String`. For numbers, [`Console::ask_number`]
    /// and [`Console::ask_decimal`] complain more clearly.
    ///
    /// ```
    /// let mut console = io_prompt::Console::scripted("AB\nB\n");
    /// let grade: char = console.ask_parsed("Grade: ")?;
    /// assert_eq!(grade, 'B');
    /// # Ok::<(), io_prompt::PromptError>(())
    /// ```
    pub fn ask_parsed<T: FromStr<Err: Display>>(
        &mut self,
        prompt: impl Display,
    ) -> Result<T, PromptError> {
        self.ask(prompt, |answer| answer.parse().map_err(|error| format!("Error: {error}")))
    }

    /// Writes `text` and flushes it, so that a prompt shows before its line has ended.
    fn write(&mut self, text: impl Display) -> Result<(), PromptError> {
        write!(self.writer, "{text}").map_err(PromptError::Write)?;
        self.writer.flush().map_err(PromptError::Write)
    }
}

/// Keeps text that a user typed from moving the cursor or changing the terminal's colours.
pub(crate) fn escape_controls(text: &str) -> String {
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
