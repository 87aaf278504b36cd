//! The new process's part: confining itself, and becoming the program.

use std::io::{self, Write};
use std::process::{self, ExitStatus};

use super::linux;
use super::request::StartRequest;

/// The exit status of a process that could not confine itself or start its program.
const FAILED_STATUS: i32 = 125;
/// What such a process prints before the cause.
const FAILED_LEAD: &str = "could not confine: ";

/// Does nothing, unless this process was started by a [`Confinement`](crate::Confinement).
///
/// Then it never returns. It must come first in `main`, before there is a second thread.
pub fn start_if_asked() {
    let Some(request) = StartRequest::parse(std::env::args_os().skip(1)) else { return };
    if let Err(cause) = linux::carry_out(&request) {
        let _ = writeln!(io::stderr(), "{FAILED_LEAD}{cause}");
        process::exit(FAILED_STATUS);
    }
    process::exit(0);
}

/// Says why a confined command never became its program, if its `status` and `output` show that.
pub(crate) fn failure_to_start(status: ExitStatus, output: &str) -> Option<&str> {
    let cause = output.strip_prefix(FAILED_LEAD)?;
    if status.code() == Some(FAILED_STATUS) { Some(cause.trim_end()) } else { None }
}
