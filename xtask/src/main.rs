//! The project's own chores: `cargo xtask --help`.

mod bench;
mod ci;
mod fuzz;
mod java;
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
    /// Check the output stored with loop-trace's test programs against `java`
    Java {
        /// Write the stored output instead
        #[arg(long)]
        bless: bool,
    },
    /// Compare loop-trace with `java` on random programs
    Fuzz {
        #[arg(long, default_value_t = 2000)]
        programs: u64,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
}

fn main() -> anyhow::Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    match Task::parse() {
        Task::Ci => ci::run(&shell),
        Task::Bench => bench::run(&shell),
        Task::Stress => stress::run(&shell),
        Task::Java { bless } => java::run(&shell, bless),
        Task::Fuzz { programs, seed } => fuzz::run(&shell, programs, seed),
    }
}

fn target_folder(shell: &Shell) -> PathBuf {
    shell.current_dir().join(shell.var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

fn release_labs(shell: &Shell) -> PathBuf {
    target_folder(shell).join("release/labs")
}
