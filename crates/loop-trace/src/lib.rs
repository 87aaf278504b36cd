#![doc = include_str!("../README.md")]

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod error;
mod mark;
mod recorder;
mod table;

use java_values::ErrorKind;

pub use error::TraceError;
pub use mark::{Marking, mark};
pub use table::{Row, Table};

/// How to trace. Start from `Options::default()` and set what differs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// What a `Scanner` on `System.in` reads.
    pub input: String,
    /// Whether each test of a condition gets a row.
    pub conditions: bool,
    /// Whether each row repeats every variable in scope.
    pub all_values: bool,
    /// How many statements and tests may run: 100,000 by default.
    pub max_steps: u64,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            input: String::new(),
            conditions: false,
            all_values: false,
            max_steps: java_values::DEFAULT_STEPS,
        }
    }
}

/// Runs `source`, which is bare statements or a whole file.
///
/// Java that does not compile, is outside the subset or passes a limit is an `Err`. An exception,
/// or running out of steps, gives the table so far, with its [`error`](Table::error) set.
pub fn trace(source: &str, options: &Options) -> Result<Table, TraceError> {
    let mut recorder = recorder::Recorder::new(options);
    match trace_java::run(source, &options.input, options.max_steps, &mut recorder) {
        Ok(()) => Ok(recorder.finish(None)),
        Err(error) => match error.kind() {
            ErrorKind::Thrown(_) | ErrorKind::StillRunning(..) => {
                Ok(recorder.finish(Some(TraceError(error))))
            }
            _ => Err(TraceError(error)),
        },
    }
}
