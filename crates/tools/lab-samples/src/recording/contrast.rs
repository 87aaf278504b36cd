//! Choosing the words that tell a clause from its alternatives, as `not` does in `8 is not prime`.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::matching::{Token, TokenKind, is_small_word};
use crate::recording::clause::{Clause, ECHO, NUMBER, Shape};
use crate::recording::draft_reply::DraftReply;

/// Chooses which tokens of `clause` to mark, given the `others` that other runs print instead.
pub(crate) fn choose(
    reply: &DraftReply,
    clause: &Clause,
    others: &[&Shape],
    has_words_marked: bool,
) -> Vec<Range<usize>> {
    let shape = &clause.shape;
    let tokens = &reply.parsed.tokens[clause.tokens.clone()];
    let nearest = others.iter().map(|other| middle(shape, other)).min_by_key(Range::len);
    let middle = nearest.unwrap_or(0..shape.len());
    if is_made_from_input(reply, &tokens[middle.clone()]) {
        return vec![middle];
    }
    let varying = varying_spans(shape, others);
    if !varying.is_empty() {
        return varying.into_iter().map(|span| with_enough_words(tokens, span)).collect();
    }

    let mut shared = shape[..middle.start].iter().chain(&shape[middle.end..]);
    let shares_a_word = shared.any(|key| key.len() > 1 && key != ECHO);
    let has_number_marked =
        reply.has_mark_in(tokens[0].span.start..tokens[tokens.len() - 1].span.end);
    if shape.len() > 1 && !shares_a_word && (has_number_marked || has_words_marked) {
        return Vec::new();
    }
    // Where the other clause only adds words, as `not prime` does, what follows them is the answer.
    let searched = if middle.is_empty() { middle.start..shape.len() } else { middle };
    for index in searched {
        let token = &tokens[index];
        if shape[index] != ECHO && token.kind == TokenKind::Word && !is_small_word(&token.key) {
            return vec![with_enough_words(tokens, index..index + 1)];
        }
    }
    Vec::new()
}

/// Finds what is left of `shape` without the start and the end that it shares with `other`.
fn middle(shape: &Shape, other: &Shape) -> Range<usize> {
    let start = shape.iter().zip(other).take_while(|(ours, theirs)| ours == theirs).count();
    let endings = shape[start..].iter().rev().zip(other[start..].iter().rev());
    start..shape.len() - endings.take_while(|(ours, theirs)| ours == theirs).count()
}

/// Finds the stretches of `shape` that differ in the `others` that are half like it, token for token.
fn varying_spans(shape: &Shape, others: &[&Shape]) -> Vec<Range<usize>> {
    let mut varying = BTreeSet::new();
    for other in others.iter().filter(|other| other.len() == shape.len()) {
        let differing: Vec<usize> =
            (0..shape.len()).filter(|&index| shape[index] != other[index]).collect();
        if 2 * differing.len() <= shape.len() {
            varying.extend(differing.into_iter().filter(|&index| shape[index] != NUMBER));
        }
    }
    let varying: Vec<usize> = varying.into_iter().collect();
    let stretches = varying.chunk_by(|one, next| one + 1 == *next);
    stretches.map(|stretch| stretch[0]..stretch[stretch.len() - 1] + 1).collect()
}

/// Lengthens a `span` for as long as its last word needs the next one, as `not` and `You` do.
fn with_enough_words(tokens: &[Token], mut span: Range<usize>) -> Range<usize> {
    while tokens.get(span.end).is_some_and(|next| next.kind == TokenKind::Word) {
        let needs_next = match tokens[span.end - 1].key.as_str() {
            "not" | "no" | "too" | "very" | "i" => true,
            // Alone, this may be the grade A.
            "a" => span.len() > 1,
            word => is_small_word(word),
        };
        if !needs_next {
            break;
        }
        span.end += 1;
    }
    span
}

/// Whether `tokens` are the last typed line in another form: reversed, say, or in capitals or a code.
pub(crate) fn is_made_from_input(reply: &DraftReply, tokens: &[Token]) -> bool {
    let Some(typed) = reply.typed.last() else { return false };
    let Some(last) = tokens.last() else { return false };
    let text = &reply.parsed.text[tokens[0].span.start..last.span.end];
    let typed_letters = letters(typed);
    let mut left = letters(text);
    let length = left.len();
    for letter in &typed_letters {
        if let Some(index) = left.iter().position(|other| other == letter) {
            left.swap_remove(index);
        }
    }
    let word_lengths = typed.split_whitespace().map(str::len);
    let is_coded = typed.contains(' ') && word_lengths.eq(text.split_whitespace().map(str::len));
    let kept = length - left.len();
    typed_letters.len() >= 3
        && (is_coded || (kept == typed_letters.len() && 3 * kept >= 2 * length))
}

/// Lists the letters of `text`, in lower case.
fn letters(text: &str) -> Vec<char> {
    text.to_lowercase().chars().filter(|c| c.is_alphabetic()).collect()
}
