//! A place where something was found, and how a report shows it.

use lab_text::shorten;

use super::survey::Survey;

/// How much of a line is shown.
const CHARACTERS_SHOWN: usize = 100;

/// One node of one file.
#[derive(Clone, Copy)]
pub(super) struct Occurrence<'a> {
    pub(super) file: &'a Survey<'a>,
    /// The node's place in [`Survey::visits`].
    pub(super) index: usize,
    pub(super) doubt: Option<Doubt>,
}

/// Why an occurrence may not count.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Doubt {
    /// It is in a macro, which may be used any number of times.
    InAMacro,
    NeverRun,
    MayCallAnother,
    NestedByACall,
    MayBeGiven,
    OwnName,
}

impl Doubt {
    /// Gives it in a clause.
    pub(super) fn reason(self) -> &'static str {
        match self {
            Self::InAMacro => "it is in a macro",
            Self::NeverRun => "nothing runs it",
            Self::MayCallAnother => "its call may be of something else with that name",
            Self::NestedByACall => "its loop is inside another only by way of a call",
            Self::MayBeGiven => "it may be what the starter gave, with a change",
            Self::OwnName => "the program has something of its own with that name",
        }
    }
}

impl<'a> Occurrence<'a> {
    /// Makes one about which there is no doubt.
    pub(super) fn sure(file: &'a Survey<'a>, index: usize) -> Self {
        Self { file, index, doubt: None }
    }

    /// Gives its node as that is written.
    pub(super) fn text(&self) -> &'a str {
        self.file.text_at(self.index)
    }

    /// Names its file and its line.
    pub(super) fn place(&self) -> String {
        let row = self.file.visits[self.index].node.start_position().row;
        format!("{}, line {}", self.file.name, row + 1)
    }

    /// Quotes its line, or the part around it of a long line.
    pub(super) fn quote(&self) -> String {
        let node = self.file.visits[self.index].node;
        let column = node.start_position().column;
        let rest = &self.file.code.text()[node.start_byte() - column..];
        let line = rest.lines().next().unwrap_or_default();
        let indentation = line.len() - line.trim_start().len();
        let shown = if column > indentation + CHARACTERS_SHOWN {
            format!("…{}", &line[line.floor_char_boundary(column - CHARACTERS_SHOWN / 2)..])
        } else {
            line.trim().to_owned()
        };
        format!("| {}", shorten(&shown.replace('\t', " "), CHARACTERS_SHOWN))
    }
}

/// Writes a line that counts the `others` like one that was shown. It is empty if there are none.
pub(super) fn count_of(others: usize) -> String {
    match others {
        0 => String::new(),
        1 => "\nThere is 1 more like it.".to_owned(),
        _ => format!("\nThere are {others} more like it."),
    }
}
