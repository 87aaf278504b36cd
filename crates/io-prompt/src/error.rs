use std::error::Error;
use std::{fmt, io};

/// Why a conversation could not go on. A bad answer is not one of these: it is asked again.
///
/// Usually you pass it on with `?`, and `main` prints it as a sentence. To treat the end of the
/// input as "that's all", match on it:
///
/// ```
/// use io_prompt::{Console, PromptError};
///
/// let mut console = Console::scripted("3\n4\n");
/// let mut total = 0;
/// loop {
///     match console.ask_integer("Number: ") {
///         Ok(number) => total += number,
///         Err(PromptError::EndOfInput) => break,
///         Err(error) => return Err(error),
///     }
/// }
/// assert_eq!(total, 7);
/// # Ok::<(), PromptError>(())
/// ```
#[non_exhaustive]
pub enum PromptError {
    /// The input ended where an answer was expected: a script ran out, or the user pressed Ctrl-D.
    EndOfInput,
    /// A line was longer than 64 KiB.
    LineTooLong,
    /// The input is in UTF-16, and not UTF-8, as its byte order mark shows.
    Utf16,
    /// The question with this prompt was given an empty list or range, so no answer could do.
    NoValidAnswer(String),
    /// The reader failed.
    Read(io::Error),
    /// The writer failed.
    Write(io::Error),
}

/// Writes the message, since this is what `main` prints when `?` ends it.
impl fmt::Debug for PromptError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.source() {
            Some(cause) => write!(f, "{self}: {cause}"),
            None => write!(f, "{self}"),
        }
    }
}

impl fmt::Display for PromptError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::EndOfInput => "the input ended before the question was answered",
            Self::LineTooLong => "an answer is longer than 64 KiB; give one short answer a line",
            Self::Utf16 => {
                "the input is UTF-16, as Windows PowerShell's `>` writes it; save it as UTF-8"
            }
            Self::NoValidAnswer(prompt) => {
                return write!(
                    f,
                    "{prompt:?} cannot be answered, since its list or range is empty"
                );
            }
            Self::Read(_) => "could not read the input",
            Self::Write(_) => "could not write the output",
        })
    }
}

impl Error for PromptError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        match self {
            Self::Read(cause) | Self::Write(cause) => Some(cause),
            Self::EndOfInput | Self::LineTooLong | Self::Utf16 | Self::NoValidAnswer(_) => None,
        }
    }
}
