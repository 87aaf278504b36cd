//! The program that is traced.

/// The program that is traced.
pub(super) struct Source {
    /// What it is called in an error.
    pub(super) name: String,
    pub(super) text: String,
}

impl Source {
    /// Each line after its number, with spaces for its tabs.
    pub(super) fn lines(&self) -> impl Iterator<Item = (usize, String)> {
        (1..).zip(self.text.trim_end().lines().map(|line| line.replace('\t', "    ")))
    }

    /// The text with a number before each line, made safe for a terminal.
    pub(super) fn numbered(&self) -> String {
        let digits = self.text.trim_end().lines().count().to_string().len();
        let mut text = String::new();
        for (number, line) in self.lines() {
            text += format!("{number:digits$}  {}", lab_text::escape(&line)).trim_end();
            text.push('\n');
        }
        text
    }
}
