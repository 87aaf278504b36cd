//! Calls the functions that a handout names, and judges what they print and return.
//!
//! A *harness* is a program in the student's language that is built with the submission. It calls one function, once a launch, and
//! judges nothing. Its command line is `first` or `second`, the function's name, and then the arguments, or `--rolls` for every roll of five dice
//! from `1 1 1 1 1` to `6 6 6 6 6`. After whatever the function prints come a line break, `@@labs` and one of these:
//!
//! | report | meaning |
//! |---|---|
//! | `returned VALUE` | what came back; with `--rolls`, 7,776 values with spaces between them |
//! | `threw N TEXT` | call number `N`, counted from 0, ended in this exception or panic |
//! | `missing` | the program has no function of that name, letter case and underscores aside |
//! | `too-few` | it has fewer parameters than the handout gives it |
//! | `unfit` | it is there, but the harness does not know how to call it. That fails nothing |
//!
//! A function that is wrong at the `first` try gets a `second`, and fails only if it is wrong then too. The second try allows for what
//! a correct function may lean on. Java runs `main` before it, up to its first read or its end. Python passes tuples, if it has not
//! seen what the program passes. Rust says `unfit` if there are statics that `main` could have set.

mod call;
mod function;
mod guess;
mod harness;
mod typing;
mod yahtzee;

use lab_build::Language;
use lab_dialogue::{CheckId, Findings, Note, ProcessError, Program, Subject, Variant, Verdict};

use crate::functions::call::{Caller, Stop};
use crate::functions::function::Function;

/// The check that calls a handout's functions.
pub const FUNCTIONS: CheckId = CheckId::new("functions");
/// The languages that have a harness.
pub const LANGUAGES: [Language; 3] = [Language::Java, Language::Python, Language::Rust];
/// Each lab that names functions.
pub const LABS: [&Functions; 3] = [&guess::FUNCTIONS, &yahtzee::FUNCTIONS, &typing::FUNCTIONS];

/// The functions of one built-in lab.
#[derive(Debug)]
pub struct Functions {
    /// The name of the lab's judge.
    pub judge: &'static str,
    /// The title of the check.
    pub title: &'static str,
    /// The words for them at the start of the lab's `by-eye`. A report with this check drops those.
    pub by_eye: &'static str,
    list: &'static [Function],
    /// Calls one of them, as often as it takes to judge it.
    try_out: fn(&Caller<'_>, &Variant) -> Result<(), Stop>,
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
            findings.note(
                FUNCTIONS,
                Note::needs_review(
                    "they are called only in Java, Python and Rust source; check them by eye",
                ),
            );
            return Ok(());
        };
        let mut uncalled = Vec::new();
        for function in self.list {
            let Some(harness) = harness else {
                uncalled.push(function);
                continue;
            };
            let subject = Subject::new(harness, Some(language));
            let caller = Caller { subject, function, language, is_second_try: false };
            match self.try_twice(caller, variant) {
                Ok(()) => {}
                Err(Stop::Unfit) => uncalled.push(function),
                Err(Stop::Fault(failure)) => {
                    findings.record(FUNCTIONS, Verdict::Fail(failure));
                    break;
                }
                Err(Stop::Process(error)) => return Err(error),
            }
        }
        if let Some(first) = uncalled.first() {
            let names: Vec<&str> =
                uncalled.iter().map(|function| function.name(language)).collect();
            let (names, usual) = (names.join(", "), first.signature(language));
            let note = format!(
                "{names} could not be called, so check by eye. \
                 A call needs parameters like those of `{usual}`, and nothing that `main` sets up"
            );
            findings.note(FUNCTIONS, Note::needs_review(note));
        }
        Ok(())
    }

    /// Tries a function out, and if it is wrong, once more. The fault is that of the first try.
    fn try_twice(&self, caller: Caller<'_>, variant: &Variant) -> Result<(), Stop> {
        let failure = match (self.try_out)(&caller, variant) {
            Err(Stop::Fault(failure)) => failure,
            outcome => return outcome,
        };
        match (self.try_out)(&Caller { is_second_try: true, ..caller }, variant) {
            Err(Stop::Fault(_)) => Err(Stop::Fault(failure)),
            outcome => outcome,
        }
    }
}
