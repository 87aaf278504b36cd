//! Why a program was refused or stopped, and where.

use std::sync::Arc;

use crate::values::exceptions::{STACK_OVERFLOW, Thrown};
use crate::values::limits::Limit;

/// The result of anything that can refuse or stop a program.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a program was refused or stopped, and where. It prints without its line number.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.kind)]
pub struct Error(Box<Details>);

/// Boxed, so that a `Result` is small in the interpreter's deep recursion.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    span: Option<Span>,
}

/// What went wrong.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ErrorKind {
    /// The program or a request is mistaken. Most often `javac` would not compile it.
    #[error("{0}")]
    Invalid(String),
    /// This may be Java, but it is outside what is traced.
    #[error("not supported: {0}")]
    Unsupported(String),
    /// A limit was passed, and no loop or recursion is to blame.
    #[error("{0}")]
    Limit(Limit),
    /// The program threw an exception.
    #[error("{0}")]
    Thrown(Arc<Thrown>),
    /// The program seems never to end.
    #[error("{0} is {1}")]
    StillRunning(Culprit, Cutoff),
    /// The program called `System.exit`. This only unwinds the run, and no user sees it.
    #[error("the program called `System.exit`")]
    Exit,
    /// Something that checking should have ruled out: a fault of ours.
    #[error("the tracer has a fault, which is not your program's: {0}")]
    Internal(String),
}

/// What keeps a program running.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Culprit {
    /// The loop that the error points to.
    #[error("this loop")]
    Loop,
    /// The method that the error points to.
    #[error("this recursion")]
    Recursion,
    /// Nothing in particular.
    #[error("the program")]
    Program,
}

/// What ended a run that would have gone on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cutoff {
    /// It took this many steps, which is all that it may.
    #[error("still running after {0} steps")]
    Steps(u64),
    /// It passed a limit.
    #[error("still running, {0}")]
    Limit(Limit),
}

/// A stretch of the source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    /// Its first byte.
    pub start: usize,
    /// The byte after its last.
    pub end: usize,
    /// The line that it starts on, from 1.
    pub line: usize,
}

impl Error {
    /// An [`ErrorKind::Invalid`] with this message.
    pub fn invalid(message: impl ToString) -> Self {
        ErrorKind::Invalid(message.to_string()).into()
    }

    /// An [`ErrorKind::Unsupported`] that names `what` is not supported.
    pub(crate) fn unsupported(what: impl ToString) -> Self {
        ErrorKind::Unsupported(what.to_string()).into()
    }

    /// An [`ErrorKind::Internal`] that says `what` happened.
    pub(crate) fn internal(what: impl ToString) -> Self {
        ErrorKind::Internal(what.to_string()).into()
    }

    /// What went wrong.
    pub fn kind(&self) -> &ErrorKind {
        &self.0.kind
    }

    /// The part of the source that it points to, if there is one.
    pub fn span(&self) -> Option<Span> {
        self.0.span
    }

    /// Whether the run was stopped at an arbitrary point, by a limit or by a stack overflow.
    pub fn is_cutoff(&self) -> bool {
        match self.kind() {
            ErrorKind::Thrown(thrown) => thrown.class == STACK_OVERFLOW,
            kind => matches!(kind, ErrorKind::StillRunning(..)),
        }
    }

    /// Points the error at `span`. If it already points somewhere, that is more exact, and is kept.
    pub(crate) fn at(mut self, span: Span) -> Self {
        self.0.span.get_or_insert(span);
        self
    }
}

impl Span {
    /// Fails here with a mistake in the program.
    pub(crate) fn error<T>(self, message: impl ToString) -> Result<T> {
        Err(Error::invalid(message).at(self))
    }

    /// Fails here with something that is not traced.
    pub(crate) fn unsupported<T>(self, what: impl ToString) -> Result<T> {
        Err(Error::unsupported(what).at(self))
    }

    /// Fails here if `amount` is past `limit`.
    pub(crate) fn check(self, limit: Limit, amount: usize) -> Result<()> {
        limit.check(amount).map_err(|limit| Error::from(limit).at(self))
    }
}

impl From<ErrorKind> for Error {
    fn from(kind: ErrorKind) -> Self {
        Self(Box::new(Details { kind, span: None }))
    }
}

impl From<Limit> for Error {
    fn from(limit: Limit) -> Self {
        ErrorKind::Limit(limit).into()
    }
}

impl From<Thrown> for Error {
    fn from(thrown: Thrown) -> Self {
        ErrorKind::Thrown(Arc::new(thrown)).into()
    }
}
