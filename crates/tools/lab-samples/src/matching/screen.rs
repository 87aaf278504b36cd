//! Text as it looks on a screen.

/// A terminal's tab stops are this far apart.
const TAB_WIDTH: usize = 8;

/// The lines of a text, as they look.
pub(crate) struct Screen {
    pub(crate) rows: Vec<String>,
    /// The byte of the text at which each row ends.
    pub(crate) ends: Vec<usize>,
}

impl Screen {
    pub(crate) fn new(text: &str) -> Self {
        let mut screen = Self { rows: Vec::new(), ends: Vec::new() };
        for line in lab_text::line_spans(text) {
            screen.ends.push(line.end);
            screen.rows.push(as_shown(&text[line]));
        }
        screen
    }
}

/// Turns tabs into the spaces that they look like, and drops the spaces that end the line.
pub(crate) fn as_shown(line: &str) -> String {
    let mut row = String::new();
    let mut column = 0;
    for character in line.trim_end().chars() {
        let (shown, width) = match character {
            '\t' => (' ', TAB_WIDTH - column % TAB_WIDTH),
            other => (other, 1),
        };
        row.extend(std::iter::repeat_n(shown, width));
        column += width;
    }
    row
}
