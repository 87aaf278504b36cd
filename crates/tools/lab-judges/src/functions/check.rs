//! The check `functions`, which tries out each function of a lab in turn.

use lab_code::Language;
use lab_dialogue::{CheckId, Findings, Note, ProcessError, Program, Subject, Variant, Verdict};

use crate::functions::call::{Caller, Stop};
use crate::functions::function::{Function, Takes};
use crate::functions::typing::{HEADINGS, LESSONS, try_heading, try_lesson};
use crate::functions::{guess, yahtzee};

/// The check that calls a handout's functions.
pub const FUNCTIONS: CheckId = CheckId::new("functions");
/// The languages that have a harness.
pub const LANGUAGES: [Language; 3] = [Language::Java, Language::Python, Language::Rust];

/// The functions of one built-in lab.
#[derive(Debug)]
pub struct Functions {
    /// The name of the lab's judge.
    pub judge: &'static str,
    /// The title of the check.
    pub title: &'static str,
    /// The words for them at the start of the lab's `by-eye`. A report with this check drops those.
    pub by_eye: &'static str,
    pub(crate) list: &'static [Function],
}

impl Functions {
    /// Judges each function through `harness`, as far as the first that is wrong.
    ///
    /// One that cannot be called gets a note, and fails nothing. Without a harness, none can.
    pub fn judge(
        &self,
        harness: Option<&dyn Program>,
        language: Option<Language>,
        variant: &Variant,
        findings: &mut Findings,
    ) -> Result<(), ProcessError> {
        findings.record(FUNCTIONS, Verdict::Pass);
        let Some(language) = language.filter(|language| LANGUAGES.contains(language)) else {
            let note = "they are called only in Java, Python and Rust source; check them by eye";
            findings.note(FUNCTIONS, Note::needs_review(note));
            return Ok(());
        };
        let mut uncalled = Vec::new();
        for function in self.list {
            let Some(harness) = harness else {
                uncalled.push(function);
                continue;
            };
            let subject = Subject::new(harness);
            let caller = Caller { subject, function, language, is_second_try: false };
            match try_twice(caller, variant) {
                Ok(()) => {}
                Err(Stop::Unfit) => uncalled.push(function),
                Err(Stop::Fault(failure)) => {
                    findings.record(FUNCTIONS, Verdict::Fail(failure));
                    return Ok(());
                }
                Err(Stop::Process(error)) => return Err(error),
            }
        }
        if let Some(first) = uncalled.first() {
            let names: Vec<&str> =
                uncalled.iter().map(|function| function.name(language)).collect();
            let names = names.join(", ");
            let usual = first.signature(language);
            let note = format!(
                "{names} could not be called, so check by eye. \
                 A call needs parameters like those of `{usual}`, and nothing that `main` sets up"
            );
            findings.note(FUNCTIONS, Note::needs_review(note));
        }
        Ok(())
    }
}

/// Tries a function out, and if it is wrong, once more. The fault is that of the first try.
fn try_twice(caller: Caller<'_>, variant: &Variant) -> Result<(), Stop> {
    let first = try_out(&caller, variant);
    if !matches!(first, Err(Stop::Fault(_))) {
        return first;
    }
    match try_out(&Caller { is_second_try: true, ..caller }, variant) {
        Err(Stop::Fault(_)) => first,
        second => second,
    }
}

/// Calls a function as often as it takes to judge it.
fn try_out(caller: &Caller<'_>, variant: &Variant) -> Result<(), Stop> {
    match caller.function.takes {
        Takes::GuessAndSecret => guess::try_out(caller, variant),
        Takes::Dice(category) => yahtzee::try_out(caller, category, variant),
        Takes::Heading => HEADINGS.iter().try_for_each(|text| try_heading(caller, text)),
        Takes::WordAndTimes => {
            LESSONS.iter().try_for_each(|(word, attempts)| try_lesson(caller, word, attempts))
        }
    }
}
