//! The progress bar and Ctrl-C.

use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressState, ProgressStyle};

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
        let rate = |state: &ProgressState, out: &mut dyn std::fmt::Write| {
            let _ = write!(out, "{:.0}", state.per_sec() / 1e6);
        };
        let style =
            ProgressStyle::with_template("{bar:30} {percent}%  {rate} million rolls/s  {eta} left")
                .unwrap_or_else(|_| ProgressStyle::default_bar())
                .with_key("rate", rate);
        let bar = ProgressBar::new(self.rolls)
            .with_style(style)
            .with_position(done)
            .with_finish(ProgressFinish::AndClear);
        // The rolls made before the bar appeared must not count as made in no time.
        bar.reset_eta();
        bar
    }
}
