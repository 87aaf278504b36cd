//! What the checker must know about a built-in lab's judge.

use lab_file::Variant;
use lab_process::ProcessError;

use crate::findings::{CheckId, Findings};
use crate::subject::Subject;

/// The judge of one built-in lab, and of the variants that a lab file makes of it.
///
/// `checks`, `messages` and `judge` are meant for a variant that `validate` has accepted.
pub struct Judge {
    /// What a lab file calls it.
    pub name: &'static str,
    /// The keys of a lab file that it takes, such as `range` and `too-high`.
    pub keys: &'static [&'static str],
    /// Refuses values that it cannot judge soundly.
    pub validate: fn(&Variant) -> Result<(), Refusal>,
    /// Lists each check's id and title.
    pub checks: fn(&Variant) -> Vec<(CheckId, String)>,
    /// Lists the handout's messages, each after the id of the check that draws it out.
    pub messages: fn(&Variant) -> Vec<(CheckId, String)>,
    /// Plays the program, and gives a verdict on each check that can be judged.
    pub judge: fn(&Subject<'_>, JudgeOptions<'_>) -> Result<Findings, ProcessError>,
}

/// Why a judge cannot work with a value in a lab file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// The key whose value is at fault.
    pub key: &'static str,
    /// A sentence for the instructor, which is shown with a caret under the key.
    pub reason: String,
}

/// What changes how a program is played.
#[derive(Clone, Copy, Debug)]
pub struct JudgeOptions<'a> {
    /// Whether to go on, however long it takes, until a game's range is proven.
    pub thorough: bool,
    /// How the lab differs from the built-in one.
    pub variant: &'a Variant,
}

impl Refusal {
    /// Refuses the value of `key`.
    pub fn new(key: &'static str, reason: impl ToString) -> Self {
        Self { key, reason: reason.to_string() }
    }
}

/// Copies a table of titles or messages into the form that a [`Judge`] returns.
pub fn texts(table: &[(CheckId, &str)]) -> Vec<(CheckId, String)> {
    table.iter().map(|&(id, text)| (id, text.to_owned())).collect()
}
