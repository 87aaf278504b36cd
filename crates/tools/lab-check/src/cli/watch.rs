//! `--watch`: checking again on each save.

mod page;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, SystemTime};
use std::{panic, thread};

use anyhow::{Context, bail};
use lab_build::WarmJavac;
use lab_process::check_interrupt;
use lab_text::{escape_lines, regex};
use page::ScreenSize;

use super::args::Args;
use super::job::Job;
use super::live::has_screen;
use super::results::CheckResults;

/// The time between two looks at the files.
///
/// Looking works where a system's notices of change do not: on network drives, and in WSL and containers.
const LOOK_EVERY: Duration = Duration::from_millis(100);
/// The rows under a report: a blank one, what to do next, and the cursor's.
const ROWS_BELOW: usize = 3;
const CLEAR_SCREEN: &str = "\x1b[2J\x1b[H";

/// The watched files at one moment, each with its size and the time of its last change.
#[derive(PartialEq)]
struct Snapshot(Vec<(PathBuf, u64, Option<SystemTime>)>);

/// Checks the one submission that `args` names on every save, until Ctrl-C.
///
/// The lab is loaded afresh each time, and a mistake that is made in it meanwhile is only shown.
pub(super) fn run(args: &Args, warm_javac: Option<&WarmJavac>) -> anyhow::Result<ExitCode> {
    let watched = args.files();

    let mut saved = Snapshot::take(&watched);
    while check_interrupt().is_ok() {
        show(if has_screen() { CLEAR_SCREEN } else { "Checking...\n" })?;
        let check = || Job::load(args)?.run(warm_javac);
        if let Some(outcome) = unless_outdated(check, || Snapshot::take(&watched) != saved) {
            show(&render(outcome))?;
            while check_interrupt().is_ok() && Snapshot::take(&watched) == saved {
                thread::sleep(LOOK_EVERY);
            }
        }
        saved = Snapshot::take_at_rest(&watched);
    }
    Ok(ExitCode::from(lab_cli::INTERRUPTED_STATUS))
}

/// Makes a `check` on this thread, but drops it as soon as it `is_outdated`.
fn unless_outdated<Outcome>(
    check: impl FnOnce() -> Outcome,
    is_outdated: impl Fn() -> bool + Sync,
) -> Option<Outcome> {
    let (checking, finished) = mpsc::channel::<()>();
    let is_outdated = &is_outdated;
    thread::scope(|scope| {
        let lookout = scope.spawn(move || {
            while finished.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout) {
                if is_outdated() {
                    lab_process::interrupt_during(|| _ = finished.recv());
                    return true;
                }
            }
            is_outdated()
        });
        let outcome = check();
        drop(checking);
        let was_outdated = lookout.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
        if was_outdated || check_interrupt().is_err() { None } else { Some(outcome) }
    })
}

/// Writes one verdict, or why there is none, on a fresh screen if there is a screen.
fn render(outcome: anyhow::Result<CheckResults>) -> String {
    let is_screen = has_screen();
    let size = if is_screen { terminal_size::terminal_size_of(io::stdout()) } else { None };
    let room = size.map(|(width, height)| ScreenSize {
        columns: width.0.into(),
        rows: usize::from(height.0).saturating_sub(ROWS_BELOW),
    });
    let report = match outcome.and_then(|results| report_on(&results, room)) {
        Ok(report) => report,
        Err(error) => escape_lines(&format!("error: {error:#}\n")),
    };
    let start = if is_screen { CLEAR_SCREEN } else { "" };
    format!("{start}{report}\nSave a file to check again. Ctrl-C stops.\n")
}

/// Writes the report on the one submission, or fails with the reason why it was not judged.
fn report_on(results: &CheckResults, room: Option<ScreenSize>) -> anyhow::Result<String> {
    let [entry] = &results.entries[..] else { bail!("--watch takes one submission") };
    match &entry.error {
        Some(error) => bail!("{} was not judged: {error}", entry.name),
        None => Ok(page::render(results, entry, room)),
    }
}

/// Prints `text`. Unlike `lab_cli::print` it fails when nobody reads, so that watching ends.
fn show(text: &str) -> anyhow::Result<()> {
    let mut stdout = io::stdout().lock();
    let written = stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush());
    written.context("could not write the output")
}

impl Snapshot {
    /// Waits until two looks in a row find the same, since an editor saves in steps.
    fn take_at_rest(watched: &[PathBuf]) -> Self {
        let mut last = Self::take(watched);
        loop {
            thread::sleep(LOOK_EVERY);
            let now = Self::take(watched);
            if now == last || check_interrupt().is_err() {
                return now;
            }
            last = now;
        }
    }

    /// Looks at the files that a check would copy, apart from what compilers and editors write.
    fn take(watched: &[PathBuf]) -> Self {
        let by_product = regex!(r"(\.(class|o|exe|out|tmp)|[~#]|Cargo\.lock)$");
        let mut files = Vec::new();
        for root in watched {
            // A path may be gone for a moment in the middle of a save.
            for path in lab_build::files_in(root).unwrap_or_default() {
                let is_work = path == *root || !by_product.is_match(&path.to_string_lossy());
                if is_work && let Ok(file) = path.metadata() {
                    files.push((path, file.len(), file.modified().ok()));
                }
            }
        }
        Self(files)
    }
}
