//! What the checker must know about a lab.

use lab_process::ProcessError;

use crate::findings::{CheckId, Findings};
use crate::subject::Subject;

/// Everything that the checker knows about one lab.
pub struct Handout {
    /// What the command line calls it.
    pub name: &'static str,
    /// What the program's file is likely to be called, the handout's name first.
    pub file_names: &'static [&'static str],
    /// Each check's id and title.
    pub checks: &'static [(CheckId, &'static str)],
    /// The handout's messages, each after the id of the check that draws it out.
    pub messages: &'static [(CheckId, &'static str)],
    /// What the handout grades and running cannot show.
    pub by_eye: &'static str,
    /// Plays the program, and gives a verdict on each check that can be judged.
    pub judge: fn(&Subject<'_>, Settings) -> Result<Findings, ProcessError>,
}

/// The options that change how a program is played.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    /// Whether to go on, however long it takes, until a game's range is proven.
    pub thorough: bool,
}
