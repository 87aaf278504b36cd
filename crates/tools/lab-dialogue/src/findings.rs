//! Verdicts, and the checks that they belong to.

use std::collections::HashMap;
use std::fmt;

use lab_build::Note;
use lab_code::{Code, Trap};
use lab_process::Cause;

/// The name of a check. Each is declared once, as a constant, so a mistyped one does not compile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CheckId(&'static str);

/// What a judge makes of one check.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// The requirement is met, or nothing shows otherwise.
    Pass,
    /// It is not met.
    Fail(Failure),
    /// Another fault is in the way, or would only be reported again.
    Skip,
}

/// What is wrong with a program, explained for its author.
#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    /// What happened, and what should have.
    pub detail: String,
    /// The end of the conversation that shows it. It may be empty.
    pub transcript: String,
    /// What the compiler or the runtime gave as the cause, if that is a known one.
    pub cause: Option<Box<Cause>>,
    /// The number of the run that shows it, if one run does and that is known.
    pub run_number: Option<usize>,
    /// Whether that run passed the time limit.
    pub has_hung: bool,
    /// The mistakes that it points to, with the most telling last.
    pub traps: Vec<Trap>,
}

/// A judge's verdicts on one program, with its notes.
#[derive(Clone, Debug, Default)]
pub struct Findings {
    verdicts: HashMap<CheckId, Verdict>,
    notes: Vec<(CheckId, Note)>,
    /// The check whose failure ended the judging.
    obstacle: Option<CheckId>,
}

impl CheckId {
    /// Declares a check, under the name that reports give it.
    pub const fn new(name: &'static str) -> Self {
        Self(name)
    }

    /// The name that reports give it.
    pub const fn name(self) -> &'static str {
        self.0
    }
}

impl fmt::Display for CheckId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0)
    }
}

impl From<Result<(), Failure>> for Verdict {
    fn from(result: Result<(), Failure>) -> Self {
        match result {
            Ok(()) => Self::Pass,
            Err(failure) => Self::Fail(failure),
        }
    }
}

impl Failure {
    /// Makes a failure that no single conversation shows.
    pub fn new(detail: impl ToString) -> Self {
        Self {
            detail: detail.to_string(),
            transcript: String::new(),
            cause: None,
            run_number: None,
            has_hung: false,
            traps: Vec::new(),
        }
    }

    /// Marks it as shown only by many runs together, of which its transcript is an example.
    #[must_use]
    pub fn of_many_runs(self) -> Self {
        Self { run_number: None, ..self }
    }

    /// Adds a line to the detail, such as the usual cause.
    #[must_use]
    pub fn and(mut self, line: impl fmt::Display) -> Self {
        self.detail += &format!("\n{line}");
        self
    }
}

impl Findings {
    /// Gives a check its verdict, in place of any that it had.
    pub fn record(&mut self, id: CheckId, verdict: impl Into<Verdict>) {
        self.verdicts.insert(id, verdict.into());
    }

    /// Fails a check, and blames it for those that get no verdict.
    pub fn stop_at(&mut self, id: CheckId, failure: Failure) {
        self.record(id, Verdict::Fail(failure));
        self.obstacle = Some(id);
    }

    /// Adds a remark about a check, which fails nothing.
    pub fn note(&mut self, id: CheckId, note: Note) {
        self.notes.push((id, note));
    }

    /// The verdict on a check. One that was given none is skipped.
    pub fn verdict(&self, id: CheckId) -> &Verdict {
        self.verdicts.get(&id).unwrap_or(&Verdict::Skip)
    }

    /// Each check that has failed, with its failure.
    pub fn failures(&self) -> impl Iterator<Item = (CheckId, &Failure)> {
        self.verdicts.iter().filter_map(|(&id, verdict)| match verdict {
            Verdict::Fail(failure) => Some((id, failure)),
            Verdict::Pass | Verdict::Skip => None,
        })
    }

    /// Whether a check has passed.
    pub fn passed(&self, id: CheckId) -> bool {
        *self.verdict(id) == Verdict::Pass
    }

    /// Each note, after the check that it is about.
    pub fn notes(&self) -> &[(CheckId, Note)] {
        &self.notes
    }

    /// Adds to each failure the advice on its most telling trap, of those that the program's `code` has.
    pub fn advise(&mut self, code: &Code) {
        let mut known = HashMap::new();
        for verdict in self.verdicts.values_mut() {
            let Verdict::Fail(failure) = verdict else { continue };
            for &trap in failure.traps.iter().rev() {
                if let Some(advice) = known.entry(trap).or_insert_with(|| trap.advice(code)) {
                    failure.detail += &format!("\n{advice}");
                    break;
                }
            }
        }
    }

    /// If the check that ended the judging is not `listed`, fails the first listed one that it blocks.
    pub fn reveal_obstacle(&mut self, listed: &[CheckId]) {
        if let Some(obstacle) = self.obstacle
            && !listed.contains(&obstacle)
            && let Verdict::Fail(failure) = self.verdict(obstacle).clone()
            && let Some(&blocked) = listed.iter().find(|&&id| *self.verdict(id) == Verdict::Skip)
        {
            let detail = format!(
                "This cannot be judged, because of a fault under the skipped `{obstacle}`:\n{}",
                failure.detail
            );
            self.record(blocked, Verdict::Fail(Failure { detail, ..failure }));
        }
    }
}
