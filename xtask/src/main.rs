//! The project's own chores: `cargo xtask --help`.

mod ci;

use std::path::Path;

use clap::Parser;
use xshell::Shell;

#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Everything that must pass before a change lands
    Ci,
}

fn main() -> anyhow::Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    match Task::parse() {
        Task::Ci => ci::run(&shell),
    }
}
