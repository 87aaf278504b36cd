use patterns::Twisty;

use super::picture::{self, Picture};
use super::{Findings, Handout};
use crate::conversation::{Conversation, Failure, Pace, State, Subject};
use crate::text::{last_line, regex};

pub(super) const HANDOUT: Handout = Handout {
    name: "twisty",
    file_names: &["Twisty"],
    checks: &[
        ("odd-width", "draws odd widths"),
        ("even-width", "draws even widths"),
        ("edges", "draws length 80 and width 1"),
        ("bad-integer", "asks again after something that is not an integer"),
        ("too-long", "asks again after a length over 80"),
        ("too-wide", "asks again after a width over the length"),
    ],
    messages: &[
        ("odd-width", "Input your desired length:"),
        ("odd-width", "Input your desired width:"),
        ("bad-integer", "Error: please type in an integer."),
        ("too-wide", "Error: Please input an integer smaller than the length."),
    ],
    by_eye: "the loops used, the file name Twisty.java, and style",
    judge,
};

/// A length and a width, in that order.
type Size = [usize; 2];
const LENGTH: usize = 0;
const WIDTH: usize = 1;
const MOST_ANSWERS: usize = 30;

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
        (true, true) => return,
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

    judge_rejections(&Rejections { subject, size, own }, findings);
}

fn judge_rejections(rejections: &Rejections<'_>, findings: &mut Findings) {
    let wide = &(rejections.size[LENGTH] + 1).to_string();
    let rejects =
        |probes: &[[&[&str]; 2]]| probes.iter().try_for_each(|&bad| rejections.check(bad));
    // Three runs hold every probe. Only when one fails is it worth finding out which.
    let [long_run, wide_run] =
        [["100", "81"], ["54", wide]].map(|[a, b]| ["ten", "?!", a, b, "abc"]);
    if rejects(&[[&["Bazooka!"], &[wide]], [&["81"], &["abc"]], [&long_run, &wide_run]]).is_ok() {
        for id in ["bad-integer", "too-long", "too-wide"] {
            findings.record(id, Ok(()));
        }
        return;
    }

    let junk = rejects(&[[&["Bazooka!"], &[]], [&[], &["abc"]], [&["ten", "?!"], &["ten", "?!"]]]);
    let long = rejects(&[[&["81"], &[]], [&["100", "81"], &[]]]);
    let broad = rejects(&[[&[], &[wide]], [&[], &["54", wide]]]);

    // Where two kinds of bad answer are each rejected alone, try one after the other.
    let (with_long, with_broad) = (junk.is_ok() && long.is_ok(), junk.is_ok() && broad.is_ok());
    let mixed = |is_due: bool, bad| if is_due { rejections.check(bad) } else { Ok(()) };
    let junk = junk.and_then(|()| mixed(with_long, [&["81", "abc"], &[]]));
    findings.record("bad-integer", junk.and_then(|()| mixed(with_broad, [&[], &["54", "abc"]])));
    findings.record("too-long", long.and_then(|()| mixed(with_long, [&["abc", "81"], &[]])));
    findings.record("too-wide", broad.and_then(|()| mixed(with_broad, [&[], &["abc", "54"]])));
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
    let conversation = subject.start(Pace::Dialogue);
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
    picture::find(&conversation.send(line).text, |c| "#/\\".contains(c))
}

/// The number that `prompt` names, not counting one that it is only compared with.
fn asks_for(prompt: &str) -> Option<usize> {
    let comparison =
        regex!(r"(?i)(than|exceeds?|equal to|up to|at most|[<>]=?)\W+(the |your )?\w+");
    let prompt = comparison.replace_all(prompt, "").to_lowercase();
    let sentences: Vec<&str> = prompt.split(['.', '!']).collect();
    let word = sentences.iter().rev().find_map(|sentence| regex!("length|width").find(sentence))?;
    Some(if word.as_str() == "length" { LENGTH } else { WIDTH })
}

struct Rejections<'a> {
    subject: &'a Subject<'a>,
    size: Size,
    own: Picture,
}

impl Rejections<'_> {
    /// Gives the `bad` lengths and widths, each followed by a good one, and expects the picture.
    fn check(&self, bad: [&[&str]; 2]) -> Result<(), Failure> {
        let mut state = State::Waiting;
        self.play(bad, false, &mut state).or_else(|failure| match state {
            // It may ask for both numbers before it judges either, or start again from the first.
            State::Waiting | State::Ended => self.play(bad, true, &mut state).or(Err(failure)),
            _ => Err(failure),
        })
    }

    fn play(
        &self,
        bad: [&[&str]; 2],
        follow_prompts: bool,
        state: &mut State,
    ) -> Result<(), Failure> {
        let (mut conversation, first) = start(self.subject);
        let result = self.answer_all(&mut conversation, first, bad, follow_prompts);
        *state = conversation.reply.state.clone();
        result
    }

    fn answer_all(
        &self,
        conversation: &mut Conversation<'_>,
        mut question: usize,
        bad: [&[&str]; 2],
        follow_prompts: bool,
    ) -> Result<(), Failure> {
        let bad_length = bad[LENGTH].last();
        let mut bad = bad.map(|answers| answers.iter());
        // The latest answer to each question, if it was a bad one.
        let mut standing: [Option<&str>; 2] = [None; 2];
        let mut answered = [false; 2];
        let mut found = Picture::new();
        for _ in 0..MOST_ANSWERS {
            standing[question] = bad[question].next().copied();
            answered[question] = true;
            let good = self.size[question].to_string();
            found = answer(conversation, standing[question].unwrap_or(&good));
            conversation.check_healthy()?;
            let rejected = standing.iter().flatten().next();
            if let (Some(rejected), false) = (rejected, found.is_empty()) {
                return Err(conversation.failure(format!(
                    "The program drew a picture after «{rejected}».\nIt should reject that and ask again."
                )));
            } else if rejected.is_some() {
                conversation.check_waiting("reject that and ask again")?;
            } else if !found.is_empty() || !conversation.is_waiting() {
                break;
            }

            let was_good = standing[question].is_none();
            let named = asks_for(last_line(&conversation.reply.text)).filter(|_| follow_prompts);
            match named {
                // Asking again after a good answer is swallowing it.
                Some(next) if next == question && was_good => break,
                Some(next) => question = next,
                None if was_good && rejected.is_none() && answered == [true; 2] => break,
                None if was_good => question = 1 - question,
                None => {}
            }
        }
        conversation.check_healthy()?;
        if found == self.own {
            return Ok(());
        }
        let [length, width] = self.size;
        if let (Some(bad), true) = (bad_length, found.len() == length) {
            return Err(conversation.failure(format!(
                "The program took «{bad}» for the length.\nIt should reject that and ask again."
            )));
        }
        let outcome = if found.is_empty() { "no picture came" } else { "another picture came" };
        Err(conversation.failure(format!(
            "After a bad answer, length {length} and width {width} were given, but {outcome}.\n\
             It should skip just the bad answer and use the next one. \
             Is a bad value kept, or a good one thrown away?"
        )))
    }
}
