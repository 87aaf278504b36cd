//! Why a program was refused or stopped.

use std::fmt;

use java_interp::{Error, ErrorKind};

/// Why a program was refused or stopped. It prints as `line 3: …`.
#[derive(Clone, PartialEq, Eq)]
pub struct TraceError(pub(crate) Error);

impl TraceError {
    /// The line at fault, from 1, if there is one.
    pub fn line(&self) -> Option<usize> {
        self.0.span().map(|span| span.line)
    }

    /// If Java would throw an exception here, its name, such as `ArithmeticException`.
    pub fn exception(&self) -> Option<&str> {
        match self.0.kind() {
            ErrorKind::Thrown(thrown) => Some(thrown.class.name),
            _ => None,
        }
    }
}

impl fmt::Display for TraceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line() {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&lab_text::escape(&self.0.to_string()))
    }
}

/// Writes the message, since this is what `main` prints when `?` ends it.
impl fmt::Debug for TraceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for TraceError {}
