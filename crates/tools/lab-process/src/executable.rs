//! A built program, which is started many times.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use crate::clock::wait;
use crate::confine::RUNS;
use crate::copies::Copies;
use crate::error::ProcessError;
use crate::launch::{Launch, Pace};
use crate::quiet::KnownReplies;
use crate::runner::Runner;
use crate::running_program::RunningProgram;

/// A program that can be started afresh, any number of times.
pub struct Executable<'a> {
    runner: &'a Runner,
    launch: Launch,
    /// The replies seen for each list of added arguments. With other arguments, the same output
    /// may be only the start of a reply.
    known: RefCell<HashMap<Vec<String>, Rc<KnownReplies>>>,
    /// The next dialogue, started early so that its start-up overlaps with the current one.
    spare: Cell<Option<RunningProgram>>,
    /// Whether the next run may well be the last, and so is to have no spare.
    may_be_last: Cell<bool>,
    /// Made for the first run, if the launch has a folder.
    copies: RefCell<Option<Copies>>,
}

impl<'a> Executable<'a> {
    /// Prepares to run `launch`, but starts nothing yet.
    pub fn new(runner: &'a Runner, launch: Launch) -> Self {
        Self {
            runner,
            launch,
            known: RefCell::default(),
            spare: Cell::new(None),
            may_be_last: Cell::new(false),
            copies: RefCell::new(None),
        }
    }

    /// Starts no run early until it has been asked for two.
    pub fn expect_one_run(&self) {
        self.may_be_last.set(true);
    }

    /// Starts a run, in a copy of the launch's folder that shows no trace of any other run.
    ///
    /// `arguments` go at the end of its command line.
    pub fn run(&self, pace: Pace, arguments: &[String]) -> Result<RunningProgram, ProcessError> {
        // Without a folder to copy, a run that started early would share the current one.
        // After a run with arguments, the next may well have others.
        let has_no_spare = self.launch.folder.is_none() || !arguments.is_empty();
        if self.may_be_last.take() || pace == Pace::Computation || has_no_spare {
            return self.spawn(pace, arguments);
        }
        let run = match self.spare.take() {
            Some(spare) => spare,
            None => self.spawn(pace, &[])?,
        };
        // If this fails, the next call tries again and reports why.
        self.spare.set(self.spawn(pace, &[]).ok());
        Ok(run)
    }

    /// Waits for `time` to pass, so that the next run sees a later time.
    pub fn wait(&self, time: Duration) -> Result<(), ProcessError> {
        // The run that was started early has already read the clock.
        self.spare.set(None);
        wait(time)
    }

    /// Starts a new process, in a copy of the folder if the launch has one.
    fn spawn(&self, pace: Pace, arguments: &[String]) -> Result<RunningProgram, ProcessError> {
        let mut launch = self.launch.clone();
        launch.arguments.extend(arguments.iter().map(Into::into));
        let known = Rc::clone(self.known.borrow_mut().entry(arguments.to_vec()).or_default());
        let known = if pace == Pace::Dialogue { Some(known) } else { None };

        let Some(original) = &self.launch.folder else {
            return self.runner.start_program(&launch, None, pace, known);
        };
        let mut copies = self.copies.borrow_mut();
        let copies = match &mut *copies {
            Some(copies) => copies,
            none => none.insert(Copies::new(original, self.runner.new_folder(RUNS)?)?),
        };
        let folder = copies.take()?;
        launch.folder = Some(folder.clone());
        let run = self.runner.start_program(&launch, Some(original), pace, known)?;
        copies.lend(folder, run.group());
        Ok(run)
    }
}
