//! One row of a file.

/// One row of a file.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record {
    /// The row's number in a spreadsheet or an editor, from 1.
    pub(crate) number: usize,
    /// The cells, without the white space round them.
    pub(crate) cells: Vec<String>,
}

/// Whether `line` is only drawn, like the one under a header.
pub(crate) fn is_rule(line: &str) -> bool {
    line.contains(['-', '=']) && line.chars().all(|sign| "-=+:| \t\u{a0}".contains(sign))
}
