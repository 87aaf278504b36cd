//! Making a check's verdict known as soon as its runs show it.

use std::collections::HashSet;

use lab_dialogue::{ProcessError, Verdict};
use lab_file::Handout;

/// Hears the verdict on the check with this index, before the last run. An error ends the judging.
pub(crate) type Listener<'a> = &'a dyn Fn(usize, Verdict) -> Result<(), ProcessError>;

/// Turns verdicts on runs into verdicts on checks.
pub(crate) struct Announcer<'a> {
    listener: Listener<'a>,
    /// The index of each run's check, by the number of the run.
    checks: Vec<usize>,
    /// For each check, the runs that have yet to pass.
    awaited: Vec<HashSet<usize>>,
    /// The checks whose failure has been announced.
    failed: HashSet<usize>,
}

impl<'a> Announcer<'a> {
    /// Prepares to tell `listener` of the checks of `handout`.
    pub(crate) fn new(handout: &Handout, listener: Listener<'a>) -> Self {
        let mut checks = Vec::new();
        let mut awaited = Vec::new();
        for (index, check) in handout.checks.iter().enumerate() {
            let first = checks.len();
            checks.resize(first + check.runs.len(), index);
            awaited.push((first..checks.len()).collect());
        }
        Self { listener, checks, awaited, failed: HashSet::new() }
    }

    /// Takes the `verdict` on the run with this `number`, and announces its check's if that follows.
    pub(crate) fn add(&mut self, number: usize, verdict: &Verdict) -> Result<(), ProcessError> {
        let check = self.checks[number];
        let is_news = match verdict {
            Verdict::Pass => self.awaited[check].remove(&number) && self.awaited[check].is_empty(),
            Verdict::Fail(_) => self.failed.insert(check),
            Verdict::Skip => false,
        };
        if is_news { (self.listener)(check, verdict.clone()) } else { Ok(()) }
    }
}
