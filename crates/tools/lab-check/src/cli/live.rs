//! The verdicts so far, which a terminal shows until the report is ready.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::env;
use std::io::{self, IsTerminal};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use super::text::{check_lines, evidence, indent, paint};
use crate::report::{Check, Status};

/// How often the lines are drawn again.
const BETWEEN_DRAWS: Duration = Duration::from_millis(50);
/// With more verdicts than this, only so many failures are listed.
const MOST_LISTED: usize = 10;
/// Only the end of a transcript is shown, so that the fault is not below the screen.
const LINES_OF_TRANSCRIPT: usize = 5;

/// Lines on the terminal, which are wiped when this is dropped.
pub(super) struct LiveReport {
    lines: ProgressBar,
    /// The checks that have a verdict, by their place in the report.
    reached: RefCell<BTreeMap<usize, Check>>,
}

/// Whether the output goes to a terminal whose cursor can be moved.
pub(super) fn has_screen() -> bool {
    io::stdout().is_terminal() && !env::var("TERM").is_ok_and(|term| term == "dumb")
}

impl LiveReport {
    /// Starts with no verdicts, unless there is no screen.
    pub(super) fn start() -> Option<Self> {
        if !has_screen() {
            return None;
        }
        // The echo of Ctrl-C moves the cursor down, which leaves the first line behind. So that is blank.
        let lines = ProgressBar::with_draw_target(None, ProgressDrawTarget::stdout())
            .with_style(
                ProgressStyle::with_template("\n{spinner} Checking, {elapsed}\n{msg}")
                    .ok()?
                    .tick_chars(r"-\|/ "),
            )
            .with_finish(ProgressFinish::AndClear);
        lines.enable_steady_tick(BETWEEN_DRAWS);
        Some(Self { lines, reached: RefCell::default() })
    }

    /// Shows the verdict on the `check` that has this `place` in the report.
    pub(super) fn show(&self, place: usize, check: Check) {
        let mut reached = self.reached.borrow_mut();
        reached.insert(place, check);
        self.lines.set_message(render(reached.values().collect()));
    }
}

impl Drop for LiveReport {
    fn drop(&mut self) {
        // After Ctrl-C there is no report to take their place.
        if lab_process::check_interrupt().is_err() {
            self.lines.abandon();
        }
    }
}

/// Writes a line for each of the `checks`, if they are few, and then why the first failure failed.
fn render(mut checks: Vec<&Check>) -> String {
    let mut text = "\n".to_owned();
    if checks.len() > MOST_LISTED {
        let count = checks.len();
        checks.retain(|check| check.status == Status::Fail);
        text += &format!("{} passed and {} failed so far.\n", count - checks.len(), checks.len());
        checks.truncate(MOST_LISTED);
    }
    for (_, line) in check_lines(checks.clone(), paint) {
        text += &line;
    }
    if let Some(failed) = checks.iter().find(|check| check.status == Status::Fail) {
        let lines: Vec<&str> = failed.transcript.lines().collect();
        let transcript = lines[lines.len().saturating_sub(LINES_OF_TRANSCRIPT)..].join("\n");
        let evidence = evidence(&Check { transcript, ..(*failed).clone() });
        text += &format!("\nStart with {}:\n\n{}", failed.id, indent(&evidence));
    }
    text
}
