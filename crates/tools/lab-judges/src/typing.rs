//! It plays and judges a typing tutor, which has one word typed until it
//! was right often enough.

mod headings;
mod reading;
#[cfg(test)]
mod tests;
mod tutor;

use lab_dialogue::{
    CheckId, Failure, Findings, Judge, Language, Pace, ProcessError, Settings, Subject, Transcript,
    Verdict, causes, texts,
};
use reading::Tone;
use tutor::{FirstTries, Lesson, MISS, MOST_REPEATS, Tutor};

const HEADING: CheckId = CheckId::new("heading");
const REPLIES: CheckId = CheckId::new("replies");
const CASE: CheckId = CheckId::new("case");
const REPEATS: CheckId = CheckId::new("repeats");
const ATTEMPTS: CheckId = CheckId::new("attempts");

/// The lab, with its checks and its judge.
pub const JUDGE: Judge = Judge {
    name: "typing",
    keys: &[],
    validate: |_| Ok(()),
    checks: |_| {
        texts(&[
            (HEADING, "prints headings with ~ and a blank line under them"),
            (REPLIES, "says whether each attempt was right"),
            (CASE, "takes the wrong case as a miss"),
            (REPEATS, "goes on until the word was right often enough"),
            (ATTEMPTS, "reports the number of attempts"),
        ])
    },
    messages: |_| {
        texts(&[(REPLIES, "Type 'word':"), (REPLIES, "Correct!"), (REPLIES, "Try again")])
    },
    judge,
};

fn judge(subject: &Subject<'_>, _: Settings<'_>) -> Result<Findings, ProcessError> {
    let mut findings = Findings::default();
    let (opening, tries) =
        subject.get_past_opening(Pace::Dialogue, 1..=3, || tutor::find_word(subject))?;
    findings.record(HEADING, headings::judge(&opening.transcript, &opening.text, "start"));
    let Some(tries) = tries else {
        findings.stop_at(REPLIES, no_word(&opening.transcript));
        return Ok(findings);
    };
    if let Err(failure) = check_replies(&tries, subject.language()) {
        findings.stop_at(REPLIES, failure);
        return Ok(findings);
    }

    let tutor = &tries.tutor;
    let perfect = tutor.lesson(&[])?;
    if let Err(failure) = check_length(&perfect, &opening.text) {
        findings.stop_at(REPEATS, failure);
        return judge_near_misses(&tries, None, findings);
    }
    // These have enough misses that no other number in the report can stand in by chance.
    let clumsy = tutor.lesson(&[&[MISS, &tutor.word][..], &[MISS; 12]].concat())?;
    if let Err(failure) = check_same_length(&clumsy, &perfect) {
        findings.stop_at(REPEATS, failure);
        return judge_near_misses(&tries, None, findings);
    }
    let slow_start = tutor.lesson(&[MISS; 24])?;

    findings.record(REPEATS, Verdict::Pass);
    if findings.passed(HEADING) {
        findings.record(HEADING, headings::judge(&perfect.transcript, &perfect.report, "end"));
    }
    let cause = causes::leftover_line(subject.language()).filter(|_| opening.has_prompt_twice);
    findings.record(ATTEMPTS, attempts(&[&clumsy, &perfect, &slow_start], cause));
    if findings.passed(ATTEMPTS) && !slow_start.reports_attempts() {
        findings.note(ATTEMPTS, "no number of attempts could be found in the report");
    }
    judge_near_misses(&tries, Some(perfect.right), findings)
}

/// Tries a longer word, a shorter one and the wrong case. A lesson has `needed` repeats, if known.
fn judge_near_misses(
    tries: &FirstTries<'_>,
    needed: Option<usize>,
    mut findings: Findings,
) -> Result<Findings, ProcessError> {
    let Tutor { word, .. } = &tries.tutor;
    let try_miss = |attempt: &str, rule| -> Result<Verdict, ProcessError> {
        if attempt.is_empty() || attempt == word {
            return Ok(Verdict::Pass);
        }
        let most_repeats = if needed.is_some() { MOST_REPEATS } else { 0 };
        let lesson = tries.tutor.play(&[attempt], most_repeats)?;
        Ok(near_miss(&lesson, tries, needed, attempt, rule))
    };
    let mut shorter = word.clone();
    shorter.pop();
    let mut replies = try_miss(&format!("{word}x"), "The whole word must match")?;
    if replies == Verdict::Pass {
        replies = try_miss(&shorter, "The whole word must match")?;
    }
    findings.record(REPLIES, replies);
    findings.record(CASE, try_miss(&swap_case(word), "Case matters")?);
    Ok(findings)
}

/// Explains why no word could be tried.
fn no_word(opening: &Transcript) -> Failure {
    if !opening.is_waiting() {
        return opening.unexpected("ask for the word, as in \"Type 'Fred': \"");
    }
    let failure = opening.failure("The word to type could not be found.");
    failure.and("The prompt should name it, as in \"Type 'Fred': \".")
}

/// Fails unless the word and a plain miss get different replies, the right way round.
fn check_replies(tries: &FirstTries<'_>, language: Option<Language>) -> Result<(), Failure> {
    let FirstTries { tutor: Tutor { word, .. }, hit, miss } = tries;
    hit.transcript.check_healthy()?;
    miss.transcript.check_healthy()?;
    let (praise, blame) = (&hit.first_reply, &miss.first_reply);
    if praise.is_empty() || reading::tone(praise, word) == Tone::Blame {
        let detail = format!("«{word}» was typed correctly, so the reply should be \"Correct!\".");
        let cause = causes::never_equal(language).filter(|_| praise == blame);
        return Err(causes::explain(hit.transcript.failure(detail), cause));
    }
    if blame.is_empty() || blame == praise || reading::tone(blame, word) == Tone::Praise {
        let detail = format!("«{MISS}» is not the word, so the reply should be \"Try again\".");
        return Err(miss.transcript.failure(detail));
    }
    Ok(())
}

/// Fails if the `attempt` that began a lesson was praised as the word is, or counted as a repeat.
fn near_miss(
    lesson: &Lesson,
    tries: &FirstTries<'_>,
    needed: Option<usize>,
    attempt: &str,
    rule: &str,
) -> Verdict {
    let is_counted = needed.is_some_and(|needed| lesson.is_over && lesson.right < needed);
    if let Err(failure) = lesson.after_first.check_healthy() {
        Verdict::Fail(failure)
    } else if is_counted || lesson.first_reply == tries.hit.first_reply {
        let detail = format!("«{attempt}» was accepted for «{}».", tries.tutor.word);
        let failure = lesson.after_first.failure(detail);
        Verdict::Fail(failure.and(format!("{rule}, so it should be a miss.")))
    } else {
        Verdict::Pass
    }
}

/// Fails unless a lesson without misses ends, and does so when the `opening` says that it will.
fn check_length(perfect: &Lesson, opening: &str) -> Result<(), Failure> {
    perfect.check_finished()?;
    let (promised, needed) = (reading::promised_repeats(opening), perfect.right);
    match promised.first() {
        Some(first) if !promised.contains(&(needed as u64)) => {
            Err(perfect.transcript.failure(format!(
                "The instructions say {first} times, \
                 but the tutorial ended when the word had been right {needed}."
            )))
        }
        _ => Ok(()),
    }
}

/// Fails if misses change how often the word must be right.
fn check_same_length(clumsy: &Lesson, perfect: &Lesson) -> Result<(), Failure> {
    clumsy.check_finished()?;
    if clumsy.right == perfect.right {
        return Ok(());
    }
    Err(clumsy.transcript.failure(format!(
        "Without misses the word had to be right {} times, but with misses {}.\n\
         A miss should change nothing but the number of attempts.",
        perfect.right, clumsy.right
    )))
}

/// Fails if some lesson's report has a wrong number of attempts, or no figures at all.
fn attempts(lessons: &[&Lesson], cause: Option<&str>) -> Verdict {
    for lesson in lessons {
        if let Err(failure) = lesson.check_finished() {
            return Verdict::Fail(failure);
        }
        if !lesson.reports_attempts() && !reading::may_imply_attempts(&lesson.report) {
            let Lesson { right, wrong, .. } = lesson;
            let attempts = right + wrong;
            let failure = lesson.transcript.failure(format!(
                "There were {attempts} attempts ({right} right and {wrong} wrong), \
                 but the report does not say {attempts}."
            ));
            return Verdict::Fail(causes::explain(failure, cause));
        }
    }
    Verdict::Pass
}

/// Turns each capital into a small letter, and each small letter into a capital.
fn swap_case(word: &str) -> String {
    let swap = |c: char| match c {
        'a'..='z' => c.to_ascii_uppercase(),
        _ => c.to_ascii_lowercase(),
    };
    word.chars().map(swap).collect()
}
