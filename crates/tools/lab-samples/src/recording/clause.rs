//! Splitting a reply into clauses that can be compared with other replies'.

use std::ops::Range;

use crate::matching::{Echo, is_small_word, split_clauses};
use crate::recording::draft_reply::DraftReply;

/// What stands for a number in a clause's shape.
pub(crate) const NUMBER: &str = "0";
/// What stands for a word that was typed.
pub(crate) const ECHO: &str = "«»";

/// A clause as it is compared with others: a key for each token.
pub(crate) type Shape = Vec<String>;

/// A sentence or a line of a reply, outside its prompt and its drawings.
pub(crate) struct Clause {
    /// Which of the reply's tokens it has.
    pub(crate) tokens: Range<usize>,
    pub(crate) shape: Shape,
}

/// Lists the clauses in `reply` that may hold an answer in words: all but those of bare numbers.
pub(crate) fn find_clauses(reply: &DraftReply) -> Vec<Clause> {
    let mut clauses = find_all_clauses(reply);
    clauses.retain(|Clause { shape, .. }| {
        let has_words = shape.iter().any(|key| key.contains(char::is_alphabetic));
        has_words || !shape.iter().any(|key| key == NUMBER)
    });
    clauses
}

/// Lists the clauses in `reply`, outside its prompts and its drawings.
pub(crate) fn find_all_clauses(reply: &DraftReply) -> Vec<Clause> {
    let mut clauses = Vec::new();
    let all = &reply.parsed.tokens;
    let first = all.partition_point(|token| token.span.start < reply.answered_prompt);
    for tokens in split_clauses(&all[first..]) {
        let mut tokens = first + tokens.start..first + tokens.end;
        // `No, it is not` says it twice, and a student may say either.
        if let [word, comma, _, ..] = &all[tokens.clone()]
            && comma.key == ","
            && matches!(&*word.key, "yes" | "no" | "sorry")
        {
            tokens.start += 2;
        }
        let start = all[tokens.start].span.start;
        if !reply.is_in_prompt(start) && !reply.is_drawn(start) {
            let shape = tokens.clone().map(|index| key_of(reply, index)).collect();
            clauses.push(Clause { tokens, shape });
        }
    }
    clauses
}

/// Gives the key of a token of `reply`. `an` is like `a`, and `dimes` like `dime`.
fn key_of(reply: &DraftReply, index: usize) -> String {
    let token = &reply.parsed.tokens[index];
    let text = &reply.parsed.text[token.span.clone()];
    let is_echo = reply.parsed.echoes[index] != Echo::No
        && reply.typed.iter().any(|line| line.contains(text));
    let key = if token.is_number() {
        NUMBER
    } else if is_echo && !is_small_word(&token.key) {
        ECHO
    } else if text == "an" {
        "a"
    } else if text.chars().count() == 1 {
        text
    } else {
        token.key.strip_suffix('s').filter(|stem| stem.len() > 2).unwrap_or(&token.key)
    };
    key.to_owned()
}
