use std::error::Error;
use std::{fmt, io};

/// Why a conversation could not go on. A bad answer is not one of these: it is asked again.
#[non_exhaustive]
pub enum PromptError {
    /// The input ended where an answer was expected.
    EndOfInput,
    /// A line was longer than 64 KiB.
    LineTooLong,
    /// The input began with a UTF-16 byte order mark.
    Utf16,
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
            Self::Read(_) => "could not read the input",
            Self::Write(_) => "could not write the output",
        })
    }
}

impl Error for PromptError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        match self {
            Self::Read(cause) | Self::Write(cause) => Some(cause),
            Self::EndOfInput | Self::LineTooLong | Self::Utf16 => None,
        }
    }
}
