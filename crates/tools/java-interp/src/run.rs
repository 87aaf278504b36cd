//! Runs Java source, and tells a listener of each step, call, assignment and
//! output. It knows no table.

mod event;
mod machine;
mod memory;
mod settings;
mod stack;

pub use event::{Call, Event, Listener, Origin, Outcome};
pub use memory::Memory;
pub use settings::Settings;
pub use stack::{Address, Standing, Variable};

use crate::values::Result;

/// A Java program that has been checked, and can be run any number of times.
pub struct Program(crate::program::Program);

impl Program {
    /// Reads and checks `source`, which is bare statements or a whole file.
    pub fn compile(source: &str) -> Result<Self> {
        machine::with_room(|| crate::check::check(&crate::syntax::parse(source)?).map(Self))
    }

    /// Runs it to its end, and tells `listener` what it does. Whatever stops it sooner is the error.
    pub fn run(&self, settings: &Settings<'_>, listener: &mut dyn Listener) -> Result<()> {
        machine::run(&self.0, settings, listener)
    }

    /// Whether any variable, parameter or static field has this name.
    pub fn has_variable(&self, name: &str) -> bool {
        self.0.variable_names.contains(name)
    }
}
