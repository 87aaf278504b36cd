mod rejections;

use patterns::Twisty;

use super::picture::{self, Picture};
use super::{Findings, Handout};
use crate::conversation::{Conversation, Subject};
use lab_dialogue::CheckId;
use lab_text::{last_line, regex};

pub(super) const HANDOUT: Handout = Handout {
    name: "twisty",
    file_names: &["Twisty"],
    checks: &[
        (CheckId::new("odd-width"), "draws odd widths"),
        (CheckId::new("even-width"), "draws even widths"),
        (CheckId::new("edges"), "draws length 80 and width 1"),
        (CheckId::new("bad-integer"), "asks again after something that is not an integer"),
        (CheckId::new("too-long"), "asks again after a length over 80"),
        (CheckId::new("too-wide"), "asks again after a width over the length"),
    ],
    messages: &[
        (CheckId::new("odd-width"), "Input your desired length:"),
        (CheckId::new("odd-width"), "Input your desired width:"),
        (CheckId::new("bad-integer"), "Error: please type in an integer."),
        (CheckId::new("too-wide"), "Error: Please input an integer smaller than the length."),
    ],
    by_eye: "the loops used, the file name Twisty.java, and style",
    judge: |subject, _| crate::conversation::judge(subject, judge),
};

/// A length and a width, in that order.
type Size = [usize; 2];
const LENGTH: usize = 0;
const WIDTH: usize = 1;

// The handout's examples, then sizes that end in each kind of cross, whole or cut short.
const ODD: [Size; 3] = [[39, 7], [18, 7], [12, 3]];
const EVEN: [Size; 3] = [[45, 4], [22, 8], [10, 2]];

fn judge<'a>(subject: &'a Subject<'a>, findings: &mut Findings) {
    let draws = |size| {
        let (conversation, found) = draw(subject, size);
        (picture::compare(&conversation, &found, &expected(size)), found)
    };
    let [(odd, odd_own), (even, even_own)] = [ODD, EVEN].map(|sizes| {
        let (first, own) = draws(sizes[0]);
        (first.and_then(|()| sizes[1..].iter().try_for_each(|&size| draws(size).0)), own)
    });
    let odd = findings.record("odd-width", odd);
    // The program's own picture, right or wrong, shows which size it took.
    let (size, own) = match (odd_own.is_empty(), even_own.is_empty()) {
        (true, true) => return findings.stop_at("odd-width"),
        (false, _) => (ODD[0], odd_own),
        (true, false) => (EVEN[0], even_own),
    };
    let even = findings.record("even-width", even);

    // Where pictures are wrong anyway, any picture shows that the size was accepted.
    let edge = |size, exactly: bool| match draws(size) {
        (_, found) if !exactly && !found.is_empty() => Ok(()),
        (result, _) => result,
    };
    let longest = if even && !odd { [80, 6] } else { [80, size[WIDTH]] };
    let narrowest = || if size == ODD[0] { edge([9, 1], odd) } else { Ok(()) };
    findings.record("edges", edge(longest, odd || even).and_then(|()| narrowest()));

    rejections::judge(subject, size, own, findings);
}

fn expected([length, width]: Size) -> Picture {
    Twisty::new(length, width).map(picture::rows).unwrap_or_default()
}

fn draw<'a>(subject: &'a Subject<'a>, size: Size) -> (Conversation<'a>, Picture) {
    let (mut conversation, first) = start(subject);
    conversation.send(size[first]);
    let found = answer(&mut conversation, &size[1 - first].to_string());
    (conversation, found)
}

/// Also returns which number is asked for first.
fn start<'a>(subject: &'a Subject<'a>) -> (Conversation<'a>, usize) {
    let (conversation, _) = subject.open();
    // A program may print both prompts before it reads anything.
    let mut prompts =
        conversation.reply.text.lines().filter(|line| line.trim_end().ends_with([':', '?']));
    let first = prompts.find_map(asks_for).unwrap_or(LENGTH);
    let first =
        if asks_for(last_line(&conversation.reply.text)) == Some(LENGTH) { LENGTH } else { first };
    (conversation, first)
}

fn answer(conversation: &mut Conversation<'_>, line: &str) -> Picture {
    if !conversation.is_waiting() {
        return Picture::new();
    }
    let find = |text: &str| picture::find(text, |c| "#/\\".contains(c));
    let text = &conversation.send(line).text;
    // No true row is all `#`, so that is a rule, unless the program ends with nothing else drawn.
    let found = find(&regex!(r"(?m)^ *#{4,} *$").replace_all(text, ""));
    if found.is_empty() && !conversation.is_waiting() {
        find(&conversation.reply.text)
    } else {
        found
    }
}

/// The number that `prompt` names, not counting one that it is only compared with.
fn asks_for(prompt: &str) -> Option<usize> {
    let comparison =
        regex!(r"(?i)(than|exceeds?|equal to|up to|at most|[<>]=?)\W+(the |your )?\w+");
    let prompt = comparison.replace_all(prompt, "").to_lowercase();
    let sentences: Vec<&str> = prompt.split(['.', '!']).collect();
    let word =
        sentences.iter().rev().find_map(|sentence| regex!("length|width|height").find(sentence))?;
    Some(if word.as_str() == "length" { LENGTH } else { WIDTH })
}
