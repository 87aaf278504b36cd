//! Making a lab file from the scripts of all the runs.

use lab_file::{Handout, MOST_BYTES};

use crate::matching::Echo;
use crate::recording::draft_reply::DraftReply;
use crate::recording::recorded_launch::RecordError;
use crate::recording::script::Script;
use crate::recording::write::{self, Header};
use crate::recording::{drawings, joined, numbers, synonyms, words};

/// A proposed lab file.
#[derive(Debug)]
pub struct Draft {
    /// The whole file.
    pub text: String,
    /// What its author should look at.
    pub warnings: Vec<String>,
}

impl Draft {
    /// Proposes the marks for `scripts`, and writes their file.
    pub(crate) fn new(
        scripts: &[Script],
        header: &Header<'_>,
        mut warnings: Vec<String>,
    ) -> Result<Self, RecordError> {
        let mut replies = mark_differences(scripts);
        if scripts.len() > 1 && !replies.iter().any(DraftReply::requires_something) {
            let warning = "the runs differ in nothing but their input, so the marks are a guess; \
                           record some with other answers";
            warnings.push(warning.to_owned());
        }
        let mut text = write::header(header);
        for replies in replies.chunk_by_mut(|one, next| one.run == next.run) {
            mark_what_is_left(replies);
            let script = &scripts[replies[0].run];
            let number = replies[0].run + 1;
            for warning in &script.warnings {
                warnings.push(format!("run {number} {warning}"));
            }
            if replies.iter().any(DraftReply::requires_something) {
                text += &write::check(number, script, replies);
            } else {
                warnings
                    .push(format!("run {number} is left out, since it printed nothing to mark"));
            }
        }

        if !replies.iter().any(DraftReply::requires_something) {
            return Err(refuse("the solution printed no answer that could be marked", &warnings));
        } else if text.len() > MOST_BYTES {
            let reason = "the runs come to over 1 MiB, which is the most that a lab file may have";
            return Err(refuse(reason, &warnings));
        }
        match Handout::read(&text) {
            Ok(handout) => {
                for (check, impostor) in crate::judging::find_weak_checks(&handout) {
                    warnings.push(format!(
                        "{} is passed by {impostor}; mark more of its answer, or put a second run under its heading",
                        check.id.get_ref()
                    ));
                }
            }
            Err(mistake) => warnings.push(mistake.render("the lab file", &text)),
        }
        Ok(Self { text, warnings })
    }
}

/// Makes the error for a recording that gives no lab file. The `warnings` may explain why.
fn refuse(reason: &str, warnings: &[String]) -> RecordError {
    RecordError::Solution(format!("{reason}\n{}", warnings.join("\n")))
}

/// Makes the replies of `scripts`, with what differs between them marked.
fn mark_differences(scripts: &[Script]) -> Vec<DraftReply> {
    // A run that was cut short lacks the goodbye, which is wording all the same.
    let are_all_cut = scripts.iter().all(|script| !script.must_end);
    let mut whole_runs = Vec::new();
    for (run, script) in scripts.iter().enumerate() {
        if script.must_end || are_all_cut {
            whole_runs.push(run);
        }
    }

    let mut replies = DraftReply::all(scripts);
    drawings::mark(&mut replies, scripts.len());
    numbers::mark(&mut replies);
    words::mark(&mut replies, &whole_runs);
    joined::mend(&mut replies);
    synonyms::add(&mut replies);
    replies
}

/// Gives a mark to a run that has none, and to each of its outcomes.
fn mark_what_is_left(run: &mut [DraftReply]) {
    if let Some(outcomes @ [_, _, ..]) = run.chunk_by_mut(|one, next| one.step == next.step).last()
    {
        outcomes.iter_mut().for_each(mark_anything);
        return;
    }
    // The opening is an answer only where nothing is typed.
    let first = if run.len() > 1 { 1 } else { 0 };
    for index in (first..run.len()).rev() {
        if !run.iter().any(DraftReply::requires_something) {
            mark_anything(&mut run[index]);
        }
    }
}

/// Marks the likeliest answer in a `reply` that has no mark: its numbers, a drawing, or its last words.
fn mark_anything(reply: &mut DraftReply) {
    for echo in [Echo::No, Echo::Possible] {
        if !reply.requires_something() {
            numbers::mark_where(reply, |reply, term| {
                term.echo == echo && !reply.is_in_prompt(term.span.start)
            });
        }
    }
    if !reply.requires_something() {
        reply.drawn = drawings::find(reply).concat();
    }
    if !reply.requires_something() {
        words::mark_last_clause(reply);
    }
}
