//! The progress bar and Ctrl-C.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressState, ProgressStyle};

/// How long to wait before showing the bar, so that a short run has none.
const BAR_DELAY: Duration = Duration::from_millis(500);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// How far a run has come. The bar is cleared when this is dropped.
pub(super) struct Progress {
    rolls: u64,
    done: u64,
    start: Instant,
    bar: Option<ProgressBar>,
}

impl Progress {
    /// Starts the clock for a run of this many rolls, and starts to catch Ctrl-C.
    pub(super) fn start(rolls: u64) -> anyhow::Result<Self> {
        ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed))?;
        Ok(Self { rolls, done: 0, start: Instant::now(), bar: None })
    }

    /// Counts this many more rolls as done, and returns `Break` once Ctrl-C has been pressed.
    pub(super) fn advance(&mut self, rolls: u64) -> ControlFlow<()> {
        self.done += rolls;
        if self.bar.is_none() && self.start.elapsed() > BAR_DELAY {
            self.bar = Some(self.new_bar());
        }
        if let Some(bar) = &self.bar {
            bar.set_position(self.done);
        }
        if INTERRUPTED.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Makes the bar, which indicatif draws on stderr if that is a terminal.
    fn new_bar(&self) -> ProgressBar {
        let Self { rolls, start, .. } = *self;
        let style = ProgressStyle::with_template("{bar:30} {percent}%  {pace}")
            .unwrap_or_else(|_| ProgressStyle::default_bar())
            .with_key("pace", move |state: &ProgressState, out: &mut dyn std::fmt::Write| {
                let _ = out.write_str(&describe_pace(state.pos(), rolls, start.elapsed()));
            });
        ProgressBar::new(rolls).with_style(style).with_finish(ProgressFinish::AndClear)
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
    let rolls = 61_000_000_000;
    let elapsed = Duration::from_millis(500);
    assert_eq!(describe_pace(1_000_000_000, rolls, elapsed), "2000 million rolls/s  30s left");
    assert_eq!(describe_pace(0, rolls, elapsed), "0 million rolls/s");
}
