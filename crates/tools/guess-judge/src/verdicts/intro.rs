//! The check `intro`.

use lab_dialogue::{Failure, Verdict};
use lab_text::{last_line, regex, shorten};

use crate::play::study::Study;

/// Fails if the program prints only questions before the first guess.
///
/// A program that is no guessing game at all does not pass, whatever it prints.
pub(crate) fn intro(study: &Study, gives_hints: bool) -> Verdict {
    let opening = study.opening.join("\n");
    let is_a_game = gives_hints || regex!(r"(?i)gues|thinking of").is_match(&opening);
    // A welcome may share its sentence with the prompt.
    let welcomes = regex!(r"(?i)\bwelcome\b|\bgame\b").is_match(&opening);
    if !is_a_game {
        Verdict::Skip
    } else if welcomes || study.opening.iter().any(|reply| has_words(before_question(reply))) {
        Verdict::Pass
    } else {
        let detail = "The first thing printed is the prompt.\nThe program should first say what the game is.";
        let transcript = shorten(opening.trim_end(), 500);
        Verdict::Fail(Failure { transcript, ..Failure::new(detail) })
    }
}

/// All of `reply` but the last sentence of its last line.
fn before_question(reply: &str) -> &str {
    let reply = reply.trim_end();
    let line = last_line(reply);
    // The dots of "1..100" end no sentence.
    let last_stop = regex!(r"[.!](\s|[A-Z])").find_iter(line).last();
    let sentence_start = last_stop.map_or(0, |stop| stop.start());
    &reply[..reply.len() - line.len() + sentence_start]
}

/// Whether `text` is more than a rule of dashes, or a secret printed for debugging.
fn has_words(text: &str) -> bool {
    regex!(r"[^\s\d]{3}").is_match(text) && text.contains(char::is_alphabetic)
}

#[test]
fn only_a_sentence_before_the_prompt_is_an_introduction() {
    for (opening, is_introduced) in [
        ("I have a number. Guess it: ", true),
        ("Guess the number (1..100): ", false),
        ("42\nGuess a number from 1 to 100!\n", false),
    ] {
        assert_eq!(has_words(before_question(opening)), is_introduced, "{opening}");
    }
}
