//! The command line's words, and the options that they come to.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::bail;
use lab_file::USUAL_NAME;

use super::judging::JudgingArgs;
use super::lab_name::{LabName, LabNameParser};

/// Left to itself, clap would put the submissions before the lab.
const USAGE: &str = "\
{command} <LAB> <PATH>... [OPTIONS]
       {command} <LAB> --each <DIR> [OPTIONS]
       {command} <LAB> [OPTIONS] -- <COMMAND>...
       {command} [OPTIONS]";

const EXAMPLES: &str = "\
Several submissions are confined. A single one runs with your rights, unless you add --confine.

Examples:
  {command} --watch
  {command} twisty Twisty.java
  {command} yahtzee Yahtzee.java --with Die.java
  {command} meter.md meter.py --only refuses-a-penny
  {command} guess --each submissions --format csv > marks.csv
  {command} guess-simple -- ruby guess.rb";

/// Check a solution to a lab, written in any language
#[derive(Debug, clap::Parser)]
#[command(version, override_usage = USAGE, after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("submissions"))]
pub struct Args {
    /// The lab that it solves: a lab file, or the name of a built-in lab. Without one, this folder is checked against its lab.md
    #[arg(value_parser = LabNameParser, default_value = ".", hide_default_value = true)]
    pub(super) lab: LabName,
    /// Each is one submission: a source file, a folder of them, or an executable
    #[arg(value_name = "PATH", group = "submissions")]
    pub(super) paths: Vec<PathBuf>,
    /// Check each entry of this folder as one submission
    #[arg(long, value_name = "DIR", group = "submissions")]
    pub(super) each: Option<PathBuf>,
    /// Check what this command runs
    #[arg(last = true, group = "submissions", conflicts_with_all = ["with", "jobs", "confine", "user"])]
    pub(super) command: Vec<OsString>,
    /// Check again on every save, and show the first failure in full
    #[arg(long, conflicts_with_all = ["each", "command", "format", "jobs"])]
    pub(super) watch: bool,
    /// Keep the submission from your files, the network and other programs; needs Linux
    #[arg(long, conflicts_with = "unconfined")]
    pub(super) confine: bool,
    /// As root, confine one submission and run it as this user; needs no Landlock
    #[arg(long, value_name = "NAME", conflicts_with_all = ["each", "watch", "unconfined"])]
    pub(super) user: Option<String>,
    #[command(flatten)]
    pub(super) judging: JudgingArgs,
    /// How to write the report
    #[arg(long, value_enum, default_value_t = Format::Text)]
    pub(super) format: Format,
}

/// The ways to write a report.
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub(super) enum Format {
    Text,
    Json,
    Csv,
    Gradescope,
}

impl Args {
    /// Takes a folder with a `lab.md` for the submission too, if no other is named.
    pub(super) fn fill_in_submission(&mut self) -> anyhow::Result<()> {
        if !self.paths.is_empty() || self.each.is_some() || !self.command.is_empty() {
            return Ok(());
        }
        let folder = self.lab.as_path().to_owned();
        if folder.join(USUAL_NAME).is_file() {
            self.lab = LabName::File(folder.clone());
            self.paths.push(folder);
            return Ok(());
        }
        if Path::new(USUAL_NAME).is_file() {
            bail!(
                "this folder has a lab.md, so leave out {folder:?}: `labs check` checks the whole folder"
            );
        } else if Path::new("..").join(USUAL_NAME).is_file() {
            bail!("the lab.md is in the folder above; type `cd ..` first");
        }
        let missing = if folder == Path::new(".") {
            "there is no lab.md in this folder"
        } else {
            "a lab and a solution are both required"
        };
        bail!(
            "{missing}\nGo into a folder that `labs new` made, or name a lab and a solution: labs check twisty Twisty.java"
        )
    }

    /// Lists the files and folders that it names, and that a verdict depends on.
    pub(super) fn files(&self) -> Vec<PathBuf> {
        [&self.paths[..], &self.judging.with[..], self.lab.file().as_slice()].concat()
    }
}
