//! Bad lengths and widths, alone and one after another.

use super::{LENGTH, Size, answer, asks_for, start};
use crate::checks::Findings;
use crate::checks::picture::Picture;
use crate::conversation::{Conversation, Failure, State, Subject};
use lab_text::last_line;

const MOST_ANSWERS: usize = 30;

/// `own` is the picture that the program draws for `size`.
pub(super) fn judge<'a>(
    subject: &'a Subject<'a>,
    size: Size,
    own: Picture,
    findings: &mut Findings,
) {
    let rejections = Rejections { subject, size, own };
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
