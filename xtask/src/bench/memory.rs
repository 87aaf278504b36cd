//! Watches how much memory a running command holds. Only Linux says.

use std::process::{Child, Output};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{fmt, fs, io, thread};

const BETWEEN_SAMPLES: Duration = Duration::from_millis(100);

/// The most resident memory that was seen, in KiB.
///
/// It prints as two cells of MiB, which are empty for a command that ended before the first sample.
#[derive(Clone, Default)]
pub(super) struct Peak {
    own: u64,
    /// What the command and all that it started held at once.
    all: u64,
}

/// Waits for `child`, and gives its output and the moment that it ended. Meanwhile `peak` is raised.
pub(super) fn wait_and_watch(child: Child, peak: &mut Peak) -> io::Result<(Output, Instant)> {
    let process = child.id();
    thread::scope(|scope| {
        // Dropping the sender stops the watcher.
        let (_sender, receiver) = mpsc::channel::<()>();
        scope.spawn(move || {
            while receiver.recv_timeout(BETWEEN_SAMPLES) == Err(RecvTimeoutError::Timeout) {
                peak.own = peak.own.max(kibibytes(process, "VmHWM:"));
                peak.all = peak.all.max(memory_of_family(process)).max(peak.own);
            }
        });
        Ok((child.wait_with_output()?, Instant::now()))
    })
}

/// Adds up the resident memory of `process` and its descendants.
fn memory_of_family(process: u32) -> u64 {
    let mut total = kibibytes(process, "VmRSS:");
    for thread in fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten() {
        let children = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
        for child in children.split_whitespace().flat_map(str::parse) {
            total += memory_of_family(child);
        }
    }
    total
}

/// Reads one `field` of a process's status. A process that has just ended holds nothing.
fn kibibytes(process: u32, field: &str) -> u64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let value = status.lines().find_map(|line| line.strip_prefix(field));
    value.and_then(|value| value.trim_end_matches("kB").trim().parse().ok()).unwrap_or(0)
}

impl fmt::Display for Peak {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.own == 0 {
            return f.write_str("|");
        }
        write!(f, "{:.1} | {:.1}", self.own as f64 / 1024.0, self.all as f64 / 1024.0)
    }
}
