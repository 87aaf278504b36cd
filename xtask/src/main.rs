//! The project's own chores: `cargo xtask --help`.

mod bench;
mod ci;
mod lint;
mod stress;

use std::path::{Path, PathBuf};

use clap::Parser;
use xshell::Shell;

#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Everything that must pass before a change lands
    Ci,
    /// Time the Yahtzee simulation beside its peers; run it on idle cores
    Bench,
    /// Check the correct solutions hundreds of times with every core busy
    Stress,
}

fn main() -> anyhow::Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    match Task::parse() {
        Task::Ci => ci::run(&shell),
        Task::Bench => bench::run(&shell),
        Task::Stress => stress::run(&shell),
    }
}

fn target_folder(shell: &Shell) -> PathBuf {
    shell.current_dir().join(shell.var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

fn release_labs(shell: &Shell) -> PathBuf {
    target_folder(shell).join("release/labs")
}
