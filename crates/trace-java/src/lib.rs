#![doc = include_str!("../README.md")]

mod event;
mod expressions;
mod memory;
mod statements;

use java_check::program::{Target, Variable as Slot};
use java_library::Input;
use java_values::{Error, ErrorKind, Result, Span, Value, Work};

pub use event::{Event, Listener};
pub use memory::{Memory, Variable};

struct Machine<'a> {
    listener: &'a mut dyn Listener,
    memory: Memory,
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
    Failed(Error),
}

/// Runs `source`, and tells `listener` what it does.
pub fn run(source: &str, input: &str, max_steps: u64, listener: &mut dyn Listener) -> Result<()> {
    let program = java_check::lower(&java_syntax::parse(source)?)?;
    let mut machine = Machine {
        listener,
        memory: Memory::default(),
        input: Input::new(input),
        work: Work::for_steps(max_steps),
        steps: 0,
        max_steps,
        loops: Vec::new(),
    };
    match machine.execute(&program.body) {
        Err(Jump::Failed(error)) => Err(error),
        Ok(()) | Err(Jump::End) => Ok(()),
        Err(Jump::Break(_) | Jump::Continue(_)) => Err(Error::internal("a jump left `main`")),
    }
}

impl Machine<'_> {
    fn store(&mut self, variable: &Slot, value: Value) -> Result<()> {
        self.memory.store(variable, value);
        self.listener.hear(Event::Assigned(self.memory.load(variable.slot)?), &self.memory)
    }

    fn print(&mut self, units: &[u16]) -> Result<()> {
        let text = String::from_utf16(units)
            .map_err(|_| Error::unsupported("printing half of a surrogate pair"))?;
        self.listener.hear(Event::Printed(&text), &self.memory)
    }

    fn end_step(&mut self, line: usize, test: Option<(&str, &Value)>) -> Result<()> {
        let changed = self.memory.heap.take_changed();
        self.listener.hear(Event::Changed(changed), &self.memory)?;
        self.listener.hear(Event::StepEnded(line, test), &self.memory)
    }
}

impl<E: Into<Error>> From<E> for Jump {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

impl Jump {
    fn at(self, span: Span) -> Self {
        match self {
            Self::Failed(error) => Self::Failed(error.at(span)),
            other => other,
        }
    }

    /// Whether what the step has done so far is thrown away.
    fn is_refusal(&self) -> bool {
        matches!(self, Self::Failed(error) if !matches!(error.kind(), ErrorKind::Thrown(_)))
    }
}
