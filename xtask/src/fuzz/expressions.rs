//! Random expressions.

use super::kinds::{Kind, NUMBERS, PRINTABLE, kind};
use super::writer::{Signature, Writer};

impl Writer {
    /// An expression of exactly this `kind`, with at most so many levels inside it.
    pub(super) fn expression(&mut self, kind: &'static Kind, depth: usize) -> String {
        let form = match self.below(if depth == 0 { 3 } else { 16 }) {
            0 => return self.literal(kind),
            1 | 2 => return self.place(kind, depth),
            3 => return format!("({})", self.assignment(kind, depth - 1)),
            4 | 5 if let Some(call) = self.call(kind, depth - 1) => return call,
            6 if self.below(4) == 0 => self.pick(kind.risky),
            _ => self.pick(kind.forms),
        };
        self.fill(form, depth - 1)
    }

    pub(super) fn literal(&mut self, kind: &Kind) -> String {
        let form = self.pick(kind.literals);
        self.fill(form, 0)
    }

    pub(super) fn assignment(&mut self, kind: &'static Kind, depth: usize) -> String {
        let place = self.place(kind, depth);
        let form = self.pick(kind.assignments);
        self.fill(form, depth).replacen('@', &place, 1)
    }

    /// A format, and the values for it.
    pub(super) fn format_arguments(&mut self) -> String {
        let flags = self.pick(&["", "9", "-12", "012", ",", ",015", "-,9", "+", "(012", " 8"]);
        let precision = self.pick(&["", ".0", ".2", ".17"]);
        let width = self.pick(&["", "7", "-7"]);
        let form = self.pick(&[
            format!("\"[%{flags}d] %{width}b %{width}X %04o%n\", #L, #X, #H, #I"),
            format!("\"[%{flags}{precision}f]%%%{flags}f%n\", #D, #F"),
            format!("\"[%{}{precision}e] %S%n\", #D, #X", flags.replace(',', "")),
            format!("\"[%{width}{precision}s] %{flags}d %{width}c%n\", #X, #W, #I & 63 | 64"),
        ]);
        self.fill(&form, 2)
    }

    /// A call of one of the program's own methods, if any gives this `kind`.
    fn call(&mut self, wanted: &Kind, depth: usize) -> Option<String> {
        let mut fitting = self.methods.clone();
        fitting.retain(|method| method.result.letter == wanted.letter);
        if fitting.is_empty() {
            return None;
        }
        let method = self.pick(&fitting);
        Some(self.call_of(&method, depth))
    }

    pub(super) fn call_of(&mut self, method: &Signature, depth: usize) -> String {
        let owner = if method.needs_node {
            self.expression(kind('O'), depth) + "."
        } else {
            "Main.".to_owned()
        };
        let arguments: Vec<_> =
            method.parameters.iter().map(|kind| self.expression(kind, depth)).collect();
        format!("{owner}{}({})", method.name, arguments.join(", "))
    }

    /// A variable, an element or a field.
    fn place(&mut self, wanted: &Kind, depth: usize) -> String {
        match self.below(if depth > 0 { 5 } else { 1 }) {
            1 if wanted.letter != 'T' => {
                format!("{}s[{} & 1]", wanted.stem, self.expression(kind('I'), depth - 1))
            }
            2 if wanted.letter != 'O' => {
                format!("{}.{}Field", self.expression(kind('O'), depth - 1), wanted.stem)
            }
            _ => {
                let fitting =
                    self.variables.iter().filter(|(_, kind)| kind.letter == wanted.letter);
                let names: Vec<String> = fitting.map(|(name, _)| name.clone()).collect();
                self.pick(&names)
            }
        }
    }

    /// `form`, with expressions and small numbers in place of its signs.
    pub(super) fn fill(&mut self, form: &str, depth: usize) -> String {
        let mut text = String::new();
        let mut signs = form.chars();
        while let Some(sign) = signs.next() {
            match sign {
                '$' => text += &self.generator.between(-6, 20).to_string(),
                '#' => {
                    let letter = match signs.next() {
                        Some('N') => self.pick(&NUMBERS),
                        Some('X') => self.pick(&PRINTABLE),
                        letter => letter.unwrap_or_default(),
                    };
                    text += &self.expression(kind(letter), depth);
                }
                _ => text.push(sign),
            }
        }
        text
    }
}
