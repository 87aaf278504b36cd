//! The command line's words.

use std::path::PathBuf;

use lab_check::cli::class::{JudgingArgs, LabName, LabNameParser};

const EXAMPLES: &str = "\
Examples:
  {command} twisty submissions.zip --out results
  {command} twisty submissions.zip --out results --gradebook export.csv
  {command} meter.md download.zip --out results --gradebook export.csv --column \"Lab 3\"
  {command} yahtzee clones --out results --with Die.java --force";

/// Grade a class, from a course site's download to its gradebook
#[derive(Debug, clap::Parser)]
#[command(version, after_help = EXAMPLES)]
pub struct Args {
    /// The lab that was set: a lab file, or the name of a built-in lab
    #[arg(value_parser = LabNameParser)]
    pub(crate) lab: LabName,
    /// The zip from Canvas, Moodle, Blackboard or Brightspace, or a folder with an entry for each student
    pub(crate) download: PathBuf,
    /// Write the grades, the feedback and the class page in this folder
    #[arg(long, value_name = "DIR")]
    pub(crate) out: PathBuf,
    /// Make a file for the site to import, from this export of its gradebook
    #[arg(long, value_name = "EXPORT.csv")]
    pub(crate) gradebook: Option<PathBuf>,
    /// The export's column to fill, if there are several
    #[arg(long, value_name = "TITLE", requires = "gradebook")]
    pub(crate) column: Option<String>,
    /// The Canvas download is of group work, so its files have the groups' names
    #[arg(long, requires = "gradebook")]
    pub(crate) groups: bool,
    /// Replace earlier results in DIR, and keep any that were edited
    #[arg(long)]
    pub(crate) force: bool,
    #[command(flatten)]
    pub(crate) judging: JudgingArgs,
}

impl Args {
    /// Lists the download, and the export if there is one.
    pub(crate) fn inputs(&self) -> Vec<PathBuf> {
        [&self.download].into_iter().chain(&self.gradebook).cloned().collect()
    }
}
