//! What the checker must know about a lab.

use lab_dialogue::{CheckId, Findings, ProcessError, Subject};

/// Everything that the checker knows about one lab.
pub(crate) struct Handout {
    pub(crate) name: &'static str,
    /// What the program's file is likely to be called, the handout's name first.
    pub(crate) file_names: &'static [&'static str],
    /// Each check's id and title.
    pub(crate) checks: &'static [(CheckId, &'static str)],
    /// The handout's messages, each after the id of the check that draws it out.
    pub(crate) messages: &'static [(CheckId, &'static str)],
    /// What the handout grades and running cannot show.
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    pub(crate) by_eye: &'static str,
    /// Plays the program, and gives a verdict on each check that can be judged.
    pub(crate) judge: fn(&Subject<'_>, Settings) -> Result<Findings, ProcessError>,
}

/// The options that change how a program is played.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Settings {
    /// Whether to go on, however long it takes, until a game's range is proven.
    pub(crate) thorough: bool,
}
