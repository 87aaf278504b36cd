//! Complaints: what a program says after a bad answer, and must not say at any other time.

use lab_text::{last_line, mask_numbers};

use crate::play::junk::Junk;
use crate::replies::is_an_error;

/// A remark this long is not shared with a friendly reply by accident, as "Okay." may be.
const WORDS_TO_BE_DISTINCTIVE: usize = 3;

/// What a program said to some junk, before it asked again.
pub(crate) struct Complaint {
    words: String,
    prompt: String,
}

impl Complaint {
    /// Finds the complaint in the reply to `junk`, unless that only asks again.
    pub(crate) fn about(junk: &Junk) -> Option<Self> {
        let reply = flatten(&junk.reply);
        let prompt = flatten(last_line(&junk.question));
        let words = reply.strip_suffix(&prompt).unwrap_or(&reply).trim_end().to_owned();
        if words.contains(char::is_alphabetic) { Some(Self { words, prompt }) } else { None }
    }

    /// Whether `reply` has these words, in whatever sense.
    pub(crate) fn is_in(&self, reply: &str) -> bool {
        flatten(reply).contains(&self.words)
    }

    /// Whether `reply` has these words as a complaint.
    ///
    /// "Please try again" may follow both junk and a hint. So the words must name an error, or stand
    /// between two askings of the question.
    pub(crate) fn is_made_in(&self, reply: &str) -> bool {
        let Self { words, prompt } = self;
        // "Invalid input does not count as a try" goes on, and so is no complaint.
        let ends_a_line = reply.lines().any(|line| flatten(line).ends_with(words));
        let asks_twice = flatten(reply).contains(&format!("{prompt} {words} {prompt}"));
        asks_twice || (is_an_error(words) && ends_a_line)
    }

    /// Whether the words are too particular to turn up in another reply by accident.
    pub(crate) fn is_distinctive(&self) -> bool {
        is_an_error(&self.words) || self.words.split(' ').count() >= WORDS_TO_BE_DISTINCTIVE
    }
}

/// Puts `text` on one line, in lower case and with its numbers masked.
fn flatten(text: &str) -> String {
    mask_numbers(text).to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}
