//! A program without a process or a real clock, for the judges' tests.

use std::cell::Cell;

use lab_process::{Pace, ProcessError, Reply, State};

use crate::program::{Exchange, Program};

/// A program whose runs are closures from a typed line to a reply.
pub struct Fake<Start> {
    start: Start,
    launches: Cell<u64>,
    seconds: Cell<u64>,
}

impl<Start> Fake<Start> {
    /// `start` makes a run from the number of the launch and the seconds that have passed.
    pub fn new<Replier: Exchange>(start: Start) -> Self
    where
        Start: Fn(u64, u64) -> Replier,
    {
        Self { start, launches: Cell::new(0), seconds: Cell::new(0) }
    }
}

impl<Start: Fn(u64, u64) -> Replier, Replier: Exchange + 'static> Program for Fake<Start> {
    fn start(&self, _: Pace) -> Result<Box<dyn Exchange>, ProcessError> {
        let launch = self.launches.get();
        self.launches.set(launch + 1);
        Ok(Box::new((self.start)(launch, self.seconds.get())))
    }

    fn let_a_second_pass(&self) -> Result<(), ProcessError> {
        self.let_the_clock_tick()
    }

    fn let_the_clock_tick(&self) -> Result<(), ProcessError> {
        self.seconds.set(self.seconds.get() + 1);
        Ok(())
    }
}

/// A closure is one run of a program. If its reply ends with a newline, the program has ended.
///
/// The end of the input reaches the closure as the line `^D`.
impl<Replier: FnMut(Option<&str>) -> String> Exchange for Replier {
    fn reply_to(&mut self, line: Option<&str>) -> Result<Reply, ProcessError> {
        let text = self(line);
        let state = if text.ends_with('\n') { State::Ended } else { State::Waiting };
        Ok(Reply { text, state, oddities: Vec::new() })
    }
}
