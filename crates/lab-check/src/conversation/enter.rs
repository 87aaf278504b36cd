//! Telling a "press Enter" step from a prompt that only mentions the key.

use super::{Pace, Subject};
use crate::text::{last_line, regex, shape};

/// Whether a program that has printed `text` is waiting for Enter alone.
pub(super) fn is_wanted<'a>(subject: &'a Subject<'a>, text: &str) -> bool {
    let is_the_pause = |pause: &String| *pause == shape(last_line(text));
    is_plainly_asked(text)
        || (text.lines().any(|line| before_request(line).is_some())
            && subject.pause.get_or_init(|| opening_pause(subject)).iter().any(is_the_pause))
}

fn is_plainly_asked(text: &str) -> bool {
    let mut sentences = last_line(text).rsplit(['.', '!']);
    let sentence = sentences.find(|sentence| sentence.contains(char::is_alphabetic));
    let names_an_answer =
        regex!(r"(?i)\b(type|enter|input|write|guess|number|length|width|size|or)\b");
    sentence.and_then(before_request).is_some_and(|before| !names_an_answer.is_match(before))
}

/// What comes before a request for Enter, unless the key only ends something typed.
fn before_request(line: &str) -> Option<&str> {
    let request = regex!(
        r"(?i)(press|hit|push|tap)\W+(the\W+)?(enter|return|any)|\b(enter|return)\W+(key\W+)?(to|when)\b"
    );
    let ends_an_answer = regex!(r"(?i)\b(type|enter|input|write|guess)\b[^.!]*\b(and|then)\W+$");
    let mut befores = request.find_iter(line).map(|found| &line[..found.start()]);
    befores.find(|before| !ends_an_answer.is_match(before))
}

/// Tries Enter in a run of its own. Returns the shape of the line that it moved on from, if it did.
fn opening_pause<'a>(subject: &'a Subject<'a>) -> Option<String> {
    let mut trial = subject.start(Pace::Dialogue);
    let pause = shape(last_line(&trial.reply.text));
    let reply = shape(trial.send("").text.trim());
    let complaint = regex!(r"(?i)^.*(error|invalid|incorrect|wrong|again)");
    (trial.is_waiting() && !reply.ends_with(&pause) && !complaint.is_match(&reply)).then_some(pause)
}

#[test]
fn a_prompt_that_mentions_the_key_is_not_a_step() {
    for step in ["Hi! Press Enter to begin.", "Get ready and hit return...", "Bye, press any key"] {
        assert!(is_plainly_asked(step), "{step}");
    }
    for prompt in [
        "Type your guess and press Enter: ",
        "Your guess (press Enter to give up): ",
        "Press Enter to send. Size: ",
    ] {
        assert!(!is_plainly_asked(prompt), "{prompt}");
    }
}
