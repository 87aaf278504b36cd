//! The project's own chores: `cargo xtask --help`.

mod bench;
mod ci;
mod commands;
mod conda;
mod cross;
mod dist;
mod fuzz;
mod install;
mod java;
mod lint;
mod packages;
mod semver;
mod solutions;
mod stress;
mod toolchains;
mod windows;

use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::Parser;
use xshell::Shell;

#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Everything that must pass before a change lands
    Ci,
    /// Build for Windows, and run the tests under Wine; run it on Linux
    Windows {
        /// What `cargo test` is to run, such as `-p labs`; by default, every crate's tests
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Run clippy on all the code as it is compiled for macOS
    Macos,
    /// Time `labs` beside its peers, and at ten times the size; run it on idle cores, on Linux
    Bench(bench::Args),
    /// Check the correct solutions hundreds of times with every core busy, and Java's 32 at a time
    Stress,
    /// Run the building tests with other compilers and JDKs, which micromamba installs
    Toolchains,
    /// Check the output stored with loop-trace's test programs against `java`
    Java {
        /// Write the stored output instead
        #[arg(long)]
        bless: bool,
    },
    /// Check that the public API still serves programs written against a git revision
    Semver { revision: String },
    /// Pack the binaries, completions and manual into an archive in target/dist
    Dist {
        /// Make the zip for Windows, on Linux
        #[arg(long)]
        windows: bool,
    },
    /// Install from the committed tree and from the packages, and run every command
    Install,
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
    shell
        .change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("xtask has no parent")?);
    match Task::parse() {
        Task::Ci => ci::run(&shell),
        Task::Windows { arguments } => windows::test(&shell, &arguments),
        Task::Macos => cross::clippy(&shell, cross::MACOS),
        Task::Bench(args) => bench::run(&shell, args),
        Task::Stress => stress::run(&shell),
        Task::Toolchains => toolchains::run(&shell),
        Task::Semver { revision } => semver::run(&shell, &revision),
        Task::Dist { windows } => dist::run(&shell, windows),
        Task::Install => install::run(&shell),
        Task::Java { bless } => java::run(&shell, bless),
        Task::Fuzz { programs, seed } => fuzz::run(&shell, programs, seed),
    }
}

/// The crates that have a binary of their own, and the subcommand that each is.
const LABS: [(&str, &str); 7] = [
    ("guess-game", "guess"),
    ("yahtzee-sim", "yahtzee"),
    ("typing-tutor", "typing"),
    ("patterns", "patterns"),
    ("loop-trace", "trace"),
    ("lab-check", "check"),
    ("lab-grade", "grade"),
];

/// The folder that Cargo builds in.
fn target_folder(shell: &Shell) -> PathBuf {
    shell.current_dir().join(shell.var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// Has `make` fill `folder`, unless it has done so before. What an interrupted run left is removed.
fn make_once(
    shell: &Shell,
    folder: &Path,
    make: impl FnOnce() -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let mark = folder.join(".complete");
    if !mark.exists() {
        shell.remove_path(folder)?;
        make()?;
        shell.write_file(mark, "")?;
    }
    Ok(())
}
