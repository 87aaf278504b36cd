//! Adding to marked words the others that students are sure to use for them.

use std::collections::HashSet;

use lab_text::regex;

use crate::recording::draft_reply::DraftReply;

/// The ways to refuse some input.
const REFUSALS: [&str; 4] = ["error", "invalid", "cannot", "can't"];

/// Lets any refusal stand for another, and a yes or a no for `prime` or `not prime`.
pub(crate) fn add(replies: &mut [DraftReply]) {
    let marks = replies.iter().flat_map(|reply| reply.marks.values());
    let marked: HashSet<String> = marks.map(|mark| mark.content.to_lowercase()).collect();
    let denied: HashSet<&str> = marked.iter().filter_map(|words| denied_by(words)).collect();

    for mark in replies.iter_mut().flat_map(|reply| reply.marks.values_mut()) {
        let words = mark.content.to_lowercase();
        let synonyms: &[&str] = if REFUSALS.contains(&words.as_str()) {
            &REFUSALS
        } else if denied.contains(words.as_str()) {
            &["yes", "true"]
        } else if denied_by(&words).is_some_and(|denied| marked.contains(denied)) {
            &["no", "false"]
        } else {
            &[]
        };
        for synonym in synonyms.iter().filter(|&&synonym| synonym != words) {
            mark.content += &format!("|{synonym}");
        }
    }
}

/// Gives `prime` for `not prime` or `not a prime`.
fn denied_by(words: &str) -> Option<&str> {
    Some(&words[regex!("^not (an? )?").find(words)?.end()..])
}
