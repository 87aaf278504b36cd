//! One row of a file.

/// One row of a file.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record {
    /// As a spreadsheet or an editor numbers it, from 1.
    pub(crate) number: usize,
    /// Without the white space round them.
    pub(crate) cells: Vec<String>,
}

/// Whether `line` is only drawn, like the one under a header.
pub(crate) fn is_rule(line: &str) -> bool {
    line.contains(['-', '=']) && line.chars().all(|sign| "-=+:| \t\u{a0}".contains(sign))
}
