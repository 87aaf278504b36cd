//! Damaging a program a little.

use super::writer::Writer;

/// What may be put in before a word, or in its place.
#[rustfmt::skip]
const STRANGERS: &[&str] = &[
    "break; ", "continue; ", "return; ", "final ", "var ", "false ", "true ", "= ", "- ", "++", "; ", "long ", "char ", "1 ",
    "else ", "static ", "private ", "null ", "this ", "this.", "(Object) ", "(Integer) ", "(long) ", "void ", "Object ", "Long ",
    "throw new Exception(); ", "yield 1; ", "2.5f ", "Node.",
];

impl Writer {
    /// Removes a word or a line, or puts another before it or in its place, sparing the class's first line.
    pub(super) fn damage(&mut self, source: &str) -> String {
        let (head, body) = source.split_once('\n').unwrap_or_default();
        let ends: &[char] = self.pick(&[&[' '][..], &[' ', '\n'], &['\n'], &[' ', '(', '.']]);
        let mut parts: Vec<&str> = body.split_inclusive(ends).collect();
        let place = self.below(parts.len());
        let other = self.pick(&parts);
        let stranger = self.pick(STRANGERS);
        let replacement =
            self.pick(&[vec![], vec![other], vec![stranger], vec![stranger, parts[place]]]);
        parts.splice(place..=place, replacement);
        format!("{head}\n{}", parts.concat())
    }
}
