//! The interpreter: from a checked program to its table.

mod expressions;
mod recorder;
mod statements;

use crate::error::{Result, Span, TraceError};
use crate::java::Input;
use crate::limits::Work;
use crate::program::{Program, Target};
use crate::{Options, Table};
use recorder::Recorder;

struct Machine<'a> {
    recorder: Recorder<'a>,
    input: Input<'a>,
    work: Work,
    steps: u64,
    max_steps: u64,
    /// Each running loop, with the passes that it has made.
    loops: Vec<(Span, u64)>,
}

/// Why a statement did not simply finish.
enum Jump {
    Break(Target),
    Continue(Target),
    End,
    /// The table so far still stands.
    Stopped(Box<TraceError>),
    Refused(Box<TraceError>),
}

pub(crate) fn run(program: &Program, options: &Options) -> Result<Table> {
    let mut machine = Machine {
        recorder: Recorder::new(options),
        input: Input::new(&options.input),
        work: Work::for_steps(options.max_steps),
        steps: 0,
        max_steps: options.max_steps,
        loops: Vec::new(),
    };
    let error = match machine.execute(&program.body) {
        Err(Jump::Refused(error)) => return Err(*error),
        Err(Jump::Stopped(error)) => Some(*error),
        _ => None,
    };
    Ok(machine.recorder.finish(error))
}

impl From<TraceError> for Jump {
    fn from(error: TraceError) -> Self {
        match error.exception {
            Some(_) => Self::Stopped(Box::new(error)),
            None => Self::Refused(Box::new(error)),
        }
    }
}

impl Jump {
    fn at(mut self, span: Span) -> Self {
        if let Self::Stopped(error) | Self::Refused(error) = &mut self {
            error.span.get_or_insert(span);
        }
        self
    }
}
