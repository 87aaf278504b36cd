//! The check `intro`.

use guess_play::study::Study;
use lab_dialogue::{Failure, Verdict};
use lab_text::{last_line, regex, shorten};

/// Fails if the program prints only questions before the first guess.
///
/// A program that is no guessing game at all is skipped, whatever it prints.
pub(crate) fn intro(study: &Study, gives_hints: bool) -> Verdict {
    let speaks_of_guessing = regex!(r"(?i)guess|thinking of").is_match(&study.opening.concat());
    if !gives_hints && !speaks_of_guessing {
        Verdict::Skip
    } else if study.opening.iter().any(|reply| has_words(before_question(reply))) {
        Verdict::Pass
    } else {
        let detail = "The first thing printed is the prompt.\nThe program should first say what the game is.";
        let transcript = shorten(study.opening.join("\n").trim_end(), 500);
        Verdict::Fail(Failure { detail: detail.to_owned(), transcript })
    }
}

/// All of `reply` but the last sentence of its last line.
fn before_question(reply: &str) -> &str {
    let reply = reply.trim_end();
    let line = last_line(reply);
    let sentence_start =
        line.trim_end_matches(['.', '!']).rfind(['.', '!']).map_or(0, |end| end + 1);
    &reply[..reply.len() - line.len() + sentence_start]
}

fn has_words(text: &str) -> bool {
    regex!(r"[^\s\d]{3}").is_match(text) && text.contains(char::is_alphabetic)
}
