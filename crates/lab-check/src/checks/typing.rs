mod headings;
mod reading;

use super::{Findings, Handout};
use crate::conversation::{Conversation, Failure, State, Subject};
use lab_dialogue::CheckId;
use lab_text::{last_line, mask_numbers, regex, whole_numbers};

pub(super) const HANDOUT: Handout = Handout {
    name: "typing",
    file_names: &["TypingTutor", "Typing"],
    checks: &[
        (CheckId::new("heading"), "prints headings with ~ and a blank line under them"),
        (CheckId::new("replies"), "says whether each attempt was right"),
        (CheckId::new("case"), "takes the wrong case as a miss"),
        (CheckId::new("repeats"), "goes on until the word was right often enough"),
        (CheckId::new("attempts"), "reports the number of attempts"),
    ],
    messages: &[
        (CheckId::new("replies"), "Type 'word':"),
        (CheckId::new("replies"), "Correct!"),
        (CheckId::new("replies"), "Try again"),
    ],
    by_eye: "the methods printHeading and runTutorial, the for and while loops, a word of your own, \
             the tracing tables, and style",
    judge: |subject, _| crate::conversation::judge(subject, judge),
};

const MISS: &str = "xqzzy";
/// No lesson is this long, so the tutorial is never going to end.
const MOST_REPEATS: usize = 500;

/// What has been learnt from the program.
struct Tutor<'a> {
    subject: &'a Subject<'a>,
    word: String,
    /// The shape of the prompt.
    prompt: String,
}

fn judge<'a>(subject: &'a Subject<'a>, findings: &mut Findings) {
    let (conversation, opening) = subject.open();
    findings.record("heading", headings::check(&conversation, &opening, "start"));
    let tutor = match Tutor::learn(subject, &conversation, &opening) {
        Ok(tutor) => tutor,
        Err(failure) => {
            findings.record("replies", Err(failure));
            return findings.stop_at("replies");
        }
    };
    if !findings.record("replies", tutor.check_replies()) {
        return findings.stop_at("replies");
    }

    let (perfect, needed) = match tutor.check_repeats(&opening) {
        Ok(finished) => finished,
        Err(failure) => {
            findings.record("repeats", Err(failure));
            findings.record("case", tutor.check_case(None));
            return findings.stop_at("repeats");
        }
    };
    findings.record("repeats", Ok(()));
    findings.record("case", tutor.check_case(Some(needed)));
    if findings.passed("heading") {
        findings.record("heading", headings::check(&perfect, &perfect.reply.text, "end"));
    }
    tutor.judge_attempts(needed, findings);
}

impl<'a> Tutor<'a> {
    fn learn(
        subject: &'a Subject<'a>,
        conversation: &Conversation<'_>,
        opening: &str,
    ) -> Result<Self, Failure> {
        conversation.check_waiting("ask for the word, as in \"Type 'Fred': \"")?;
        let prompt = last_line(&conversation.reply.text);
        let (words, likeliest) = reading::words(prompt, opening);

        // The word is the candidate whose reply differs from a miss's.
        let tutor =
            |word: &str| Self { subject, word: word.to_owned(), prompt: mask_numbers(prompt) };
        let miss = tutor(MISS).first_reply(MISS).1;
        let mut candidates = words
            .into_iter()
            .flat_map(|word| [word, word.trim_matches(|c: char| !c.is_alphanumeric())])
            .map(tutor);
        let found = candidates
            .find(|tutor| tutor.first_reply(&tutor.word).1.replace(&tutor.word, MISS) != miss);
        found.or_else(|| likeliest.map(tutor)).ok_or_else(|| {
            conversation.failure("The word to type could not be found.\nThe prompt should name it, as in \"Type 'Fred': \".")
        })
    }

    /// The conversation after one attempt, and the reply without its prompt.
    fn first_reply(&self, attempt: &str) -> (Conversation<'a>, String) {
        let (mut conversation, _) = self.subject.open();
        let reply = mask_numbers(&conversation.send(attempt).text).replace(&self.prompt, "");
        (conversation, reply.trim().to_owned())
    }

    fn check_replies(&self) -> Result<(), Failure> {
        let [(right, praise), (wrong, blame)] =
            [&self.word, MISS].map(|attempt| self.first_reply(attempt));
        right.check_healthy()?;
        wrong.check_healthy()?;
        if praise.is_empty() || reading::is_praise(&praise, &self.word) == Some(false) {
            Err(right.failure(format!(
                "«{}» was typed correctly, so the reply should be \"Correct!\".",
                self.word
            )))
        } else if blame.is_empty()
            || blame == praise
            || reading::is_praise(&blame, &self.word) == Some(true)
        {
            Err(wrong.failure(format!(
                "«{MISS}» is not the word, so the reply should be \"Try again\"."
            )))
        } else {
            Ok(())
        }
    }

    fn check_case(&self, needed: Option<usize>) -> Result<(), Failure> {
        let swap = |c: char| {
            if c.is_ascii_lowercase() { c.to_ascii_uppercase() } else { c.to_ascii_lowercase() }
        };
        let swapped: String = self.word.chars().map(swap).collect();
        let (conversation, reply) = self.first_reply(&swapped);
        conversation.check_healthy()?;
        let counted = needed
            .is_some_and(|needed| self.finish(&[&swapped]).is_ok_and(|(_, typed)| typed < needed));
        if swapped != self.word && (counted || reading::is_praise(&reply, &self.word) == Some(true))
        {
            return Err(conversation.failure(format!(
                "«{swapped}» was accepted for «{}».\nCase matters, so it should be a miss.",
                self.word
            )));
        }
        Ok(())
    }

    /// Types `first`, then the word until the tutorial ends. Returns how often the word was typed.
    fn finish(&self, first: &[&str]) -> Result<(Conversation<'a>, usize), Failure> {
        let (mut conversation, _) = self.subject.open();
        let mut typed = self.type_on(&mut conversation, first);
        if matches!(conversation.reply.state, State::Crashed(_)) {
            // No person finishes in under a second, so dividing by whole seconds is no fault.
            conversation = self.subject.open().0;
            self.subject.let_a_second_pass();
            typed = self.type_on(&mut conversation, first);
        }
        Ok((conversation, typed?))
    }

    fn type_on(
        &self,
        conversation: &mut Conversation<'_>,
        first: &[&str],
    ) -> Result<usize, Failure> {
        let mut typed = 0;
        for attempt in
            first.iter().copied().chain(std::iter::repeat_n(self.word.as_str(), MOST_REPEATS))
        {
            typed += usize::from(attempt == self.word);
            let text = conversation.send(attempt).text.clone();
            conversation.check_healthy()?;
            let is_report =
                text.contains("~~") || regex!(r"(?i)\d\s*seconds|play again|y/n").is_match(&text);
            if !conversation.is_waiting()
                || (is_report && !mask_numbers(last_line(&text)).ends_with(&self.prompt))
            {
                return Ok(typed);
            }
        }
        Err(conversation.failure(format!(
            "The word was typed correctly {MOST_REPEATS} times, and the tutorial did not end.\n\
             It should count the correct attempts."
        )))
    }

    /// Returns a lesson without misses, and its length.
    fn check_repeats(&self, opening: &str) -> Result<(Conversation<'a>, usize), Failure> {
        let (perfect, needed) = self.finish(&[])?;
        let promised = regex!(r"(?i)\w+ (more |correct )?times").find_iter(opening);
        let promised: Vec<u64> = promised.flat_map(|found| whole_numbers(found.as_str())).collect();
        if !promised.contains(&(needed as u64))
            && let Some(promised) = promised.first()
        {
            return Err(perfect.failure(format!(
                "The instructions say {promised} times, but the tutorial ended when the word had been right {needed}."
            )));
        }
        let attempts = [MISS, &self.word, MISS, MISS];
        let (clumsy, typed) = self.finish(&attempts)?;
        if typed != needed {
            return Err(clumsy.failure(format!(
                "Without misses the word had to be right {needed} times, but with misses {typed}.\n\
                 A miss should change nothing but the number of attempts."
            )));
        }
        Ok((perfect, needed))
    }

    fn judge_attempts(&self, needed: usize, findings: &mut Findings) {
        // Enough misses that no other number in the report can stand in by chance.
        let result = [13, 0, 24].into_iter().try_for_each(|misses| {
            let (mut conversation, _) = self.finish(&vec![MISS; misses])?;
            let (report, attempts) = (conversation.press_enter_if_asked(), needed + misses);
            if whole_numbers(&report).contains(&(attempts as u64)) {
                return Ok(());
            }
            if !reading::may_imply_attempts(&report) {
                return Err(conversation.failure(format!(
                    "There were {attempts} attempts ({needed} right and {misses} wrong), but the report does not say {attempts}."
                )));
            }
            if misses == 24 {
                findings.note("attempts", "no number of attempts could be found in the report");
            }
            Ok(())
        });
        findings.record("attempts", result);
    }
}
