//! Telling a "press Enter" step from a prompt that only mentions the key.

use lab_text::{last_line, regex};

use crate::opening::last_sentence;

/// Whether `text` speaks of pressing Enter anywhere. Only trying it shows whether that is a step.
pub(crate) fn is_mentioned(text: &str) -> bool {
    text.lines().any(|line| before_request(line).is_some())
}

/// Whether the last sentence of `text` asks for Enter and for nothing else.
pub(crate) fn is_plainly_asked(text: &str) -> bool {
    let sentence = last_sentence(last_line(text));
    let names_an_answer =
        regex!(r"(?i)\b(type|enter|input|write|guess|number|length|width|size|or)\b");
    before_request(sentence).is_some_and(|before| !names_an_answer.is_match(before))
}

/// What comes before a request for Enter, unless the key only ends something typed.
fn before_request(line: &str) -> Option<&str> {
    let request = regex!(
        r"(?i)(press|hit|push|tap|click|presion[ae]|pressione|puls[ae]|drücke|premi)\W+(the\W+)?(enter|return|any)|\b(enter|return)\W+(key\W+)?(to|when)\b"
    );
    let ends_an_answer = regex!(r"(?i)\b(type|enter|input|write|guess)\b[^.!]*\b(and|then)\W+$");
    let mut befores = request.find_iter(line).map(|found| &line[..found.start()]);
    befores.find(|before| !ends_an_answer.is_match(before))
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
