//! Finding tokens in a row. Unlike the tree above them, they outlast any mistake but an open quote.

use std::ops::Range;

/// One word, number or sign of the code. Comments and strings have none.
#[derive(Clone, Copy)]
pub(crate) struct Token<'a> {
    pub(crate) text: &'a str,
    /// Where it starts in the file.
    pub(crate) start: usize,
}

impl Token<'_> {
    /// Gives the bytes of the file that it takes up.
    pub(crate) fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}

/// Lists the runs of `tokens` that spell a `phrase`.
///
/// A phrase has spaces between its tokens. Each may be a choice such as `next|nextLine`, or `_` for any.
pub(crate) fn find<'a, 'b>(tokens: &'a [Token<'b>], phrase: &str) -> Vec<&'a [Token<'b>]> {
    let words = words_of(phrase);
    tokens.windows(words.len()).filter(|run| fits(run, &words)).collect()
}

/// Whether some of the `tokens` spell a `phrase`.
pub(crate) fn contain(tokens: &[Token<'_>], phrase: &str) -> bool {
    !find(tokens, phrase).is_empty()
}

/// Whether the first of the `tokens` spell a `phrase`.
pub(crate) fn start_with(tokens: &[Token<'_>], phrase: &str) -> bool {
    let words = words_of(phrase);
    tokens.len() >= words.len() && fits(tokens, &words)
}

/// Lists the choices for each token of a `phrase`.
fn words_of(phrase: &str) -> Vec<Vec<&str>> {
    phrase.split(' ').map(|word| word.split('|').collect()).collect()
}

/// Whether each of the `tokens` is one of the choices for its place among the `words`.
fn fits(tokens: &[Token<'_>], words: &[Vec<&str>]) -> bool {
    tokens
        .iter()
        .zip(words)
        .all(|(token, choices)| choices == &["_"] || choices.contains(&token.text))
}
