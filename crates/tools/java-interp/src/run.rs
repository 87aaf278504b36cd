//! Runs a checked program, and tells a listener of each step, call, assignment and output.

mod event;
mod machine;
mod memory;
mod settings;
mod stack;

pub use event::{Call, Event, Listener, Origin, Outcome};
pub use memory::Memory;
pub use settings::Settings;
pub use stack::{Address, Standing, Variable};

use crate::check::check;
use crate::program::Program;
use crate::syntax::parse;
use crate::values::Result;

impl Program {
    /// Reads and checks `source`, which is bare statements or a whole file.
    pub fn compile(source: &str) -> Result<Self> {
        machine::with_room(|| check(&parse(source)?))
    }

    /// Runs it to its end, and tells `listener` what it does. Whatever stops it sooner is the error.
    pub fn run(&self, settings: &Settings<'_>, listener: &mut dyn Listener) -> Result<()> {
        machine::run(self, settings, listener)
    }

    /// Whether any variable, parameter or static field has this name.
    pub fn has_variable(&self, name: &str) -> bool {
        self.variable_names.contains(name)
    }
}
