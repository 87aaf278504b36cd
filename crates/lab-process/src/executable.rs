//! A built program, which is started many times.

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant, SystemTime};

use crate::error::ProcessError;
use crate::interrupt::check_interrupt;
use crate::launch::{Launch, Pace};
use crate::quiet::KnownReplies;
use crate::run::Run;
use crate::runner::Runner;

/// C's `time` reads a clock that can be some milliseconds behind ours.
const CLOCK_MARGIN: Duration = Duration::from_millis(30);

/// A program that can be started afresh, any number of times.
pub struct Executable<'a> {
    runner: &'a Runner,
    launch: Launch,
    known: Rc<KnownReplies>,
    /// The next run, started early so that its start-up overlaps with the current one.
    spare: Cell<Option<Run>>,
}

impl<'a> Executable<'a> {
    /// Starts nothing yet.
    pub fn new(runner: &'a Runner, launch: Launch) -> Self {
        Self { runner, launch, known: Rc::default(), spare: Cell::new(None) }
    }

    /// Starts a run.
    pub fn start(&self, pace: Pace) -> Result<Run, ProcessError> {
        let run = match self.spare.take() {
            Some(spare) => spare,
            None => self.spawn(pace)?,
        };
        if pace == Pace::Dialogue {
            self.spare.set(self.spawn(pace).ok());
        }
        Ok(run)
    }

    /// Waits for a whole second.
    pub fn let_a_second_pass(&self) -> Result<(), ProcessError> {
        self.wait(Duration::from_secs(1))
    }

    /// Waits until the clock shows another second, which gives a new seed to `srand(time(NULL))`.
    pub fn let_the_clock_tick(&self) -> Result<(), ProcessError> {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        self.wait(Duration::from_secs(now.as_secs() + 1) - now)
    }

    fn wait(&self, time: Duration) -> Result<(), ProcessError> {
        // It has already read the clock.
        self.spare.set(None);
        let end = Instant::now() + time + CLOCK_MARGIN;
        while Instant::now() < end {
            check_interrupt()?;
            std::thread::sleep(Duration::from_millis(10));
        }
        Ok(())
    }

    fn spawn(&self, pace: Pace) -> Result<Run, ProcessError> {
        let known = (pace == Pace::Dialogue).then(|| Rc::clone(&self.known));
        self.runner.start(&self.launch, self.runner.connection(), pace, known)
    }
}
