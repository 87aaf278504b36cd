//! What each lab requires. To add a lab, write one file with a [`Handout`] and list it here.

mod guess;
mod guess_simple;
mod guessing;
mod picture;
mod squares;
#[cfg(test)]
mod tests;
mod twisty;
mod typing;
mod yahtzee;

use std::collections::HashMap;

use crate::conversation::{Failure, Subject};
use crate::text::{regex, shape};

pub(crate) const HANDOUTS: &[&Handout] = &[
    &guess::HANDOUT,
    &guess_simple::HANDOUT,
    &yahtzee::HANDOUT,
    &typing::HANDOUT,
    &twisty::HANDOUT,
    &squares::HANDOUT,
];

/// Everything that the checker knows about one lab.
pub(crate) struct Handout {
    pub(crate) name: &'static str,
    /// What the program's file is likely to be called, the handout's name first.
    pub(crate) file_names: &'static [&'static str],
    /// Each check's id and title.
    pub(crate) checks: &'static [(&'static str, &'static str)],
    /// The handout's messages, each after the id of the check that draws it out.
    messages: &'static [(&'static str, &'static str)],
    /// What the handout grades and running cannot show.
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    pub(crate) by_eye: &'static str,
    /// Records a verdict for each check that can be judged. The others are skipped.
    pub(crate) judge: for<'a> fn(&'a Subject<'a>, &mut Findings),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Verdict {
    Pass,
    Fail(Failure),
    Skip(String),
}

#[derive(Debug, Default)]
pub(crate) struct Findings {
    verdicts: HashMap<&'static str, Verdict>,
    notes: Vec<(&'static str, String)>,
    /// The check whose failure ended the judging.
    obstacle: Option<&'static str>,
}

impl Findings {
    pub(crate) fn verdict(&self, id: &str) -> Verdict {
        let in_the_way =
            || Verdict::Skip("Another fault is in the way; mend that first.".to_owned());
        self.verdicts.get(id).cloned().unwrap_or_else(in_the_way)
    }

    pub(crate) fn notes(&self, is_wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = String> {
        let wanted = self.notes.iter().filter(move |(id, _)| is_wanted(id));
        wanted.map(|(id, note)| lab_text::escape(&format!("{id}: {note}")))
    }

    /// If the failure that ended the judging is not `listed`, moves it to the first check it blocks.
    pub(crate) fn reveal_obstacle(&mut self, listed: &[&'static str]) {
        if let Some(id) = self.obstacle.filter(|id| !listed.contains(id))
            && let Verdict::Fail(mut failure) = self.verdict(id)
            && let Some(blocked) = listed.iter().find(|id| !self.verdicts.contains_key(*id))
        {
            failure.detail.insert_str(
                0,
                &format!("This cannot be judged, because of a fault under the skipped `{id}`:\n"),
            );
            self.record(blocked, Err(failure));
        }
    }

    /// Blames the failure of `id` for the checks that get no verdict.
    fn stop_at(&mut self, id: &'static str) {
        self.obstacle = Some(id);
    }

    /// Returns whether it passed.
    fn record(&mut self, id: &'static str, result: Result<(), Failure>) -> bool {
        self.verdicts.insert(id, result.map_or_else(Verdict::Fail, |()| Verdict::Pass));
        self.passed(id)
    }

    fn passed(&self, id: &str) -> bool {
        self.verdicts.get(id) == Some(&Verdict::Pass)
    }

    fn note(&mut self, id: &'static str, note: impl ToString) {
        self.notes.push((id, note.to_string()));
    }
}

/// Other wording is a note, or with `strict` a failure.
pub(crate) fn judge_wording(
    handout: &Handout,
    subject: &Subject<'_>,
    strict: bool,
    findings: &mut Findings,
) {
    let due: Vec<_> = handout.messages.iter().filter(|(id, _)| findings.passed(id)).collect();
    let missing: Vec<String> = due
        .iter()
        .filter(|(_, message)| {
            let message = essence(message);
            !subject.has_said(|text| essence(text).contains(&message))
        })
        .map(|(_, message)| format!("the handout says \"{message}\""))
        .collect();
    if !strict {
        missing.iter().for_each(|note| findings.note("wording", note));
    } else if !missing.is_empty() {
        let detail = format!("The program uses other words where\n{}", missing.join("\n"));
        findings.record("wording", Err(Failure { detail, transcript: String::new() }));
    } else if !due.is_empty() {
        findings.record("wording", Ok(()));
    }
}

/// A message without the differences that count as the handout's own.
fn essence(text: &str) -> String {
    let text: String = shape(text).replace(['‘', '’'], "'").split_whitespace().collect();
    let text = regex!(r"(?i)\(y/n\)").replace_all(&text, "").replace("0try!", "0tries!");
    // The typing tutor's word is the student's choice.
    regex!("Type'[^:]+':").replace_all(&text, "Type'':").into_owned()
}
