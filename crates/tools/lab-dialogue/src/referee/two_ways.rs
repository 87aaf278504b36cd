//! A program whose runs are quick ones wherever the referee allows.

use std::cell::Cell;
use std::time::Duration;

use lab_process::{Pace, ProcessError, Reply};

use super::record::{Record, is_endless};
use super::{Referee, Trust};
use crate::program::{Exchange, Program};
use crate::transcript::Input;

/// The first run is a fresh one that the quick way is tested against, and so is one in this many.
const RUNS_PER_TEST: usize = 500;
/// How many fresh runs of a random program are started, to find one that can take a quick one's place.
const MOST_TAKEOVERS: usize = 4;

/// A program that is run in whichever way its [`Referee`] allows.
pub struct TwoWays<'a> {
    referee: &'a Referee<'a>,
    fresh: &'a dyn Program,
    quick: Option<&'a dyn Program>,
    runs: Cell<usize>,
}

/// A run that keeps its record.
struct RecordedRun<'a> {
    referee: &'a Referee<'a>,
    /// Where its record is among the referee's.
    launch: usize,
    /// There is none if the quick way could not start it.
    run: Option<Box<dyn Exchange + 'a>>,
    is_quick: bool,
}

impl<'a> TwoWays<'a> {
    pub(super) fn new(
        referee: &'a Referee<'a>,
        fresh: &'a dyn Program,
        quick: Option<&'a dyn Program>,
    ) -> Self {
        Self { referee, fresh, quick, runs: Cell::new(0) }
    }
}

impl Program for TwoWays<'_> {
    fn start(&self, pace: Pace) -> Result<Box<dyn Exchange + '_>, ProcessError> {
        self.start_with(pace, &[])
    }

    fn start_with(
        &self,
        pace: Pace,
        arguments: &[String],
    ) -> Result<Box<dyn Exchange + '_>, ProcessError> {
        let referee = self.referee;
        // Starting is a small part of a computation.
        let (Some(quick), Pace::Dialogue) = (self.quick, pace) else {
            return self.fresh.start_with(pace, arguments);
        };
        let is_test = self.runs.replace(self.runs.get() + 1).is_multiple_of(RUNS_PER_TEST);
        let is_quick = referee.allows_quick_runs() && !is_test;
        let run = if is_quick {
            quick.start_with(pace, arguments).ok()
        } else {
            Some(self.fresh.start_with(pace, arguments)?)
        };

        let mut record = Record::new(self.fresh, quick, arguments);
        record.is_fresh = !is_quick;
        record.is_to_be_compared = referee.allows_quick_runs() && is_test;
        let mut records = referee.records.borrow_mut();
        records.push(record);
        Ok(Box::new(RecordedRun { referee, launch: records.len() - 1, run, is_quick }))
    }

    fn wait(&self, time: Duration) -> Result<(), ProcessError> {
        self.fresh.wait(time)
    }
}

impl RecordedRun<'_> {
    /// Gives the run an `input`, and records its reply.
    fn take(&mut self, input: Input) -> Result<Reply, ProcessError> {
        let reply = match self.run.as_mut().map(|run| input.give_to(run.as_mut())) {
            Some(Ok(reply)) => reply,
            Some(Err(error)) if !self.is_quick => return Err(error),
            _ => self.hand_over(&input)?,
        };
        let record = &mut self.referee.records.borrow_mut()[self.launch];
        record.add(input, &reply);
        record.is_fresh = !self.is_quick;
        Ok(reply)
    }

    /// Has a fresh process catch up with a quick run that could not take `input`, and take it instead.
    fn hand_over(&mut self, input: &Input) -> Result<Reply, ProcessError> {
        for _ in 0..MOST_TAKEOVERS {
            self.run = self.referee.records.borrow()[self.launch].play_afresh()?;
            let Some(run) = &mut self.run else { continue };
            self.is_quick = false;
            let reply = input.give_to(run.as_mut())?;
            // Only an endless reply is one that the quick way is meant to give up on.
            if !is_endless(&reply) {
                self.referee.trust.set(Trust::Lost);
            }
            return Ok(reply);
        }
        Err(self.referee.give_up_quick_runs())
    }
}

impl Exchange for RecordedRun<'_> {
    fn reply_to(&mut self, line: Option<&str>) -> Result<Reply, ProcessError> {
        self.take(line.map_or(Input::Nothing, |line| Input::Line(line.to_owned())))
    }

    fn end_input(&mut self) -> Result<Reply, ProcessError> {
        self.take(Input::End)
    }

    fn launch(&self) -> Option<usize> {
        Some(self.launch)
    }
}
