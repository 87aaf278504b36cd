//! From the scripts of all the runs to a lab file.

use std::path::{Path, PathBuf};
use std::time::Duration;

use lab_file::{Handout, MOST_BYTES};

use crate::matching::Echo;
use crate::recording::launch::RecordError;
use crate::recording::reply::Reply;
use crate::recording::script::Script;
use crate::recording::{drawings, joined, numbers, synonyms, words, write};

/// The settings of a lab that is being recorded.
pub struct Header<'a> {
    /// The solution that is played.
    pub reference: &'a Path,
    /// The instructor's files that it is built with.
    pub with: &'a [PathBuf],
    /// How long a reply may take, if not the default.
    pub timeout: Option<Duration>,
}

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
        if scripts.len() > 1 && !replies.iter().any(Reply::requires_something) {
            warnings.push("the runs differ in nothing but their input, so the marks are a guess; record some with other answers".to_owned());
        }
        replies.chunk_by_mut(is_same_run).for_each(mark_what_is_left);
        let mut text = write::header(header);
        for (index, (script, replies)) in
            scripts.iter().zip(replies.chunk_by(is_same_run)).enumerate()
        {
            let number = index + 1;
            warnings
                .extend(script.warnings.iter().map(|warning| format!("run {number} {warning}")));
            if replies.iter().any(Reply::requires_something) {
                text += &write::check(number, script, replies);
            } else {
                warnings
                    .push(format!("run {number} is left out, since it printed nothing to mark"));
            }
        }

        let unfit = |reason: &str| {
            RecordError::Solution([reason.to_owned(), warnings.join("\n")].join("\n"))
        };
        if !replies.iter().any(Reply::requires_something) {
            return Err(unfit("the solution printed no answer that could be marked"));
        } else if text.len() > MOST_BYTES {
            return Err(unfit(
                "the runs come to over 1 MiB, which is the most that a lab file may have",
            ));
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

/// Makes the replies of `scripts`, with what differs between them marked.
fn mark_differences(scripts: &[Script]) -> Vec<Reply> {
    let runs_where = |test: fn(&Script) -> bool| -> Vec<usize> {
        (0..scripts.len()).filter(|&run| test(&scripts[run])).collect()
    };
    // A run that was cut short lacks the goodbye, which is no less wording for that.
    let mut whole_runs = runs_where(|script| script.must_end);
    if whole_runs.is_empty() {
        whole_runs = runs_where(|_| true);
    }
    let random_runs = runs_where(|script| script.steps.iter().any(|outcomes| outcomes.len() > 1));

    let mut replies = Reply::all(scripts);
    drawings::mark(&mut replies, scripts.len());
    numbers::mark(&mut replies);
    words::mark(&mut replies, &whole_runs, &random_runs);
    joined::mend(&mut replies);
    synonyms::add(&mut replies);
    replies
}

/// Gives a mark to a run that has none, and to each of its outcomes.
fn mark_what_is_left(run: &mut [Reply]) {
    if let Some(outcomes @ [_, _, ..]) = run.chunk_by_mut(|one, next| one.step == next.step).last()
    {
        return outcomes.iter_mut().for_each(mark_anything);
    }
    // The opening is an answer only where nothing is typed.
    let first = usize::from(run.len() > 1);
    for index in (first..run.len()).rev() {
        if !run.iter().any(Reply::requires_something) {
            mark_anything(&mut run[index]);
        }
    }
}

/// Marks the likeliest answer in a `reply` that has no mark: its numbers, a drawing, or its last words.
fn mark_anything(reply: &mut Reply) {
    for echo in [Echo::No, Echo::Possible] {
        if !reply.requires_something() {
            let prompt: Vec<usize> = reply
                .free_numbers()
                .map(|term| term.span.start)
                .filter(|&start| reply.is_in_prompt(start))
                .collect();
            numbers::mark_where(reply, |term| {
                term.echo == echo && !prompt.contains(&term.span.start)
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

fn is_same_run(one: &Reply, next: &Reply) -> bool {
    one.run == next.run
}
