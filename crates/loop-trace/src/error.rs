use std::fmt;

/// Why a program was refused or stopped. It prints as `line 3: …`.
#[derive(Clone, PartialEq, Eq)]
pub struct TraceError {
    pub(crate) message: String,
    pub(crate) span: Option<Span>,
    pub(crate) exception: Option<&'static str>,
}

/// A stretch of the source, in bytes, and the line that it starts on, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub(crate) start: usize,
    pub(crate) end: usize,
    pub(crate) line: usize,
}

pub(crate) type Result<T, E = TraceError> = std::result::Result<T, E>;

impl TraceError {
    /// The line at fault, from 1, if there is one.
    pub fn line(&self) -> Option<usize> {
        self.span.map(|span| span.line)
    }

    /// If Java would throw an exception here, its name, such as `ArithmeticException`.
    pub fn exception(&self) -> Option<&str> {
        self.exception
    }

    pub(crate) fn new(message: impl ToString) -> Self {
        Self { message: message.to_string(), span: None, exception: None }
    }

    /// Valid Java, perhaps, but outside the subset.
    pub(crate) fn unsupported(what: impl fmt::Display) -> Self {
        Self::new(format!("not supported: {what}"))
    }

    pub(crate) fn thrown(exception: &'static str, cause: impl fmt::Display) -> Self {
        Self { exception: Some(exception), ..Self::new(format!("{exception}: {cause}")) }
    }

    /// Keeps the place already given, which is the narrower.
    pub(crate) fn at(self, span: Span) -> Self {
        Self { span: self.span.or(Some(span)), ..self }
    }
}

impl Span {
    pub(crate) fn error<T>(self, message: impl ToString) -> Result<T> {
        Err(TraceError::new(message).at(self))
    }

    pub(crate) fn unsupported<T>(self, what: impl fmt::Display) -> Result<T> {
        Err(TraceError::unsupported(what).at(self))
    }
}

impl fmt::Display for TraceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line() {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&lab_text::escape(&self.message))
    }
}

/// Writes the message, since this is what `main` prints when `?` ends it.
impl fmt::Debug for TraceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for TraceError {}
