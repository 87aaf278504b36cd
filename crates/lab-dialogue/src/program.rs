//! All that the judges know of a program, so that a test can stand a closure in for a process.

use lab_process::{Executable, Pace, ProcessError, Reply, Run};

/// Something that can be started afresh, any number of times.
pub trait Program {
    /// Starts a run that shares nothing with any other run that is still going.
    fn start(&self, pace: Pace) -> Result<Box<dyn Exchange>, ProcessError>;

    /// Waits for a whole second, for programs that time their user.
    fn let_a_second_pass(&self) -> Result<(), ProcessError>;

    /// Waits until the clock shows another second, for programs that are seeded from it.
    /// No run that is started afterwards has seen the earlier one.
    fn let_the_clock_tick(&self) -> Result<(), ProcessError>;
}

/// One run of a [`Program`]. Dropping it ends the run.
pub trait Exchange {
    /// Types `line`, and collects what is printed until the program waits or stops.
    ///
    /// The first call has no line. There is no call after a reply that leaves it not waiting.
    fn reply_to(&mut self, line: Option<&str>) -> Result<Reply, ProcessError>;
}

impl Program for Executable<'_> {
    fn start(&self, pace: Pace) -> Result<Box<dyn Exchange>, ProcessError> {
        Ok(Box::new(Executable::start(self, pace)?))
    }

    fn let_a_second_pass(&self) -> Result<(), ProcessError> {
        Executable::let_a_second_pass(self)
    }

    fn let_the_clock_tick(&self) -> Result<(), ProcessError> {
        Executable::let_the_clock_tick(self)
    }
}

impl Exchange for Run {
    fn reply_to(&mut self, line: Option<&str>) -> Result<Reply, ProcessError> {
        Run::reply_to(self, line)
    }
}
