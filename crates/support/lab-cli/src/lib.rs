#![doc = include_str!("../README.md")]

mod arguments;
#[cfg(feature = "output-file")]
mod output_file;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;
pub use arguments::{command, number_in};
#[cfg(feature = "output-file")]
pub use output_file::OutputFile;

/// The status after Ctrl-C, as shells report it.
pub const INTERRUPTED_STATUS: u8 = 130;

/// Parses the command line, calls `run`, and turns its result into error text and an exit status.
pub fn main<A: clap::Parser>(run: impl FnOnce(A) -> anyhow::Result<ExitCode>) -> ExitCode {
    let result = match arguments::parse() {
        Ok(arguments) => run(arguments),
        Err(error) if error.use_stderr() => {
            let _ = error.print();
            return ExitCode::from(USAGE_STATUS);
        }
        Err(help) => help.print().context(WRITE_FAILED).map(|()| ExitCode::SUCCESS),
    };
    result.unwrap_or_else(|error| report(&error))
}

/// Makes the error for a bad command line that clap cannot detect. It ends the run with status 2.
pub fn usage_error(message: impl Display) -> anyhow::Error {
    UsageError(message.to_string()).into()
}

/// Writes to stdout. Unlike `print!`, it does not panic when that fails.
///
/// A reader that has gone away is no error, so the caller still ends with the status it meant to.
pub fn print(text: impl Display) -> anyhow::Result<()> {
    print_with(|stdout| write!(stdout, "{text}"))
}

/// Does what [`print()`] does, for text that `write` makes a piece at a time.
pub fn print_with(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> anyhow::Result<()> {
    let mut stdout = io::BufWriter::new(io::stdout().lock());
    match write(&mut stdout).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context(WRITE_FAILED),
    }
}

/// Writes a line to stderr, with its control characters escaped.
pub fn tell(message: impl Display) {
    // If stderr fails too, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{}", lab_text::escape_lines(&message.to_string()));
}

const USAGE_STATUS: u8 = 2;
const WRITE_FAILED: &str = "could not write the output";

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct UsageError(String);

/// Tells the user of an error, and chooses the status. A closed pipe is not reported.
fn report(error: &anyhow::Error) -> ExitCode {
    for cause in error.chain() {
        if let Some(cause) = cause.downcast_ref::<io::Error>()
            && cause.kind() == io::ErrorKind::BrokenPipe
        {
            return ExitCode::SUCCESS;
        }
    }
    tell(format_args!("error: {error:#}"));
    if error.is::<UsageError>() { ExitCode::from(USAGE_STATUS) } else { ExitCode::FAILURE }
}
