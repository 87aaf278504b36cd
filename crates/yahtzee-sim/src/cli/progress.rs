//! The progress bar and Ctrl-C.

use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressState, ProgressStyle};

/// A shorter run needs no bar.
const PATIENCE: Duration = Duration::from_millis(500);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Watches over a run. The bar goes when this is dropped.
pub(super) struct Progress {
    rolls: u64,
    done: AtomicU64,
    start: Instant,
    bar: OnceLock<ProgressBar>,
}

impl Progress {
    pub(super) fn start(rolls: u64) -> anyhow::Result<Self> {
        ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed))?;
        Ok(Self { rolls, done: AtomicU64::new(0), start: Instant::now(), bar: OnceLock::new() })
    }

    pub(super) fn advance(&self, rolls: u64) -> ControlFlow<()> {
        let done = self.done.fetch_add(rolls, Relaxed) + rolls;
        if self.start.elapsed() > PATIENCE {
            self.bar.get_or_init(|| self.new_bar(done - rolls)).inc(rolls);
        }
        if INTERRUPTED.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// indicatif draws on stderr, and only if that is a terminal.
    fn new_bar(&self, done: u64) -> ProgressBar {
        let (rolls, start) = (self.rolls, self.start);
        let pace = move |state: &ProgressState, out: &mut dyn std::fmt::Write| {
            let _ = out.write_str(&describe_pace(state.pos(), rolls, start.elapsed()));
        };
        let style = ProgressStyle::with_template("{bar:30} {percent}%  {pace}")
            .unwrap_or_else(|_| ProgressStyle::default_bar())
            .with_key("pace", pace);
        ProgressBar::new(rolls)
            .with_style(style)
            .with_position(done)
            .with_finish(ProgressFinish::AndClear)
    }
}

/// Gives the speed since the run began, and the time left at that speed.
///
/// indicatif's own figures would take the rolls made before the bar appeared as made in no time.
fn describe_pace(done: u64, rolls: u64, elapsed: Duration) -> String {
    let per_second = done as f64 / elapsed.as_secs_f64();
    let speed = format!("{:.0} million rolls/s", per_second / 1e6);
    match Duration::try_from_secs_f64(rolls.saturating_sub(done) as f64 / per_second) {
        Ok(left) => format!("{speed}  {:#} left", HumanDuration(left)),
        Err(_) => speed,
    }
}

#[test]
fn the_pace_counts_from_the_start_of_the_run() {
    let half_a_second = Duration::from_millis(500);
    let pace = |done| describe_pace(done, 61_000_000_000, half_a_second);
    assert_eq!(pace(1_000_000_000), "2000 million rolls/s  30s left");
    assert_eq!(pace(0), "0 million rolls/s");
}
