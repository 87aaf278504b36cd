//! Letting quick runs save time, and never decide a verdict.
//!
//! A judge is given a program that is run in both ways, and cannot tell them apart. Each failure that
//! it announces must then be borne out by a fresh process. If the very run that shows it can be
//! played again with the same replies, that is enough. Otherwise the judge starts again with fresh
//! runs, and gets quick ones back only once those have shown the same faults.

mod run_log;
#[cfg(test)]
mod tests;
mod two_ways;

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::time::{Duration, Instant};

use lab_process::ProcessError;

use self::run_log::RunLog;
pub use self::two_ways::TwoWays;
use crate::findings::{CheckId, Failure, Findings};
use crate::program::Program;

/// A fault of chance may not show every time, so fresh runs look for it this many times more.
const MOST_REPEATS: usize = 7;
/// No repeat begins after this long.
const TIME_FOR_REPEATS: Duration = Duration::from_secs(10);

/// Decides how each run of one submission is made, and which failures stand.
#[derive(Default)]
pub struct Referee<'a> {
    trust: Cell<Trust>,
    /// The runs of this attempt at judging.
    logs: RefCell<Vec<RunLog<'a>>>,
    /// The checks that this attempt has failed, as fresh runs have borne out.
    failed: RefCell<HashSet<CheckId>>,
    /// The checks that an earlier attempt failed.
    suspected: RefCell<HashSet<CheckId>>,
    /// Whether a quick run seemed endless, and no fresh one in its place was.
    has_unexplained_stall: Cell<bool>,
}

/// How far quick runs are trusted.
#[derive(Clone, Copy, Default, PartialEq)]
enum Trust {
    /// Nothing has spoken against them.
    #[default]
    Full,
    /// There are none until fresh runs have failed every suspected check.
    Suspended,
    /// Fresh runs have done so.
    Restored,
    /// There are none from now on.
    Withdrawn,
}

impl<'a> Referee<'a> {
    /// Makes the program that a judge is to play, from its `fresh` way and any `quick` one.
    pub fn program(
        &'a self,
        fresh: &'a dyn Program,
        quick: Option<&'a dyn Program>,
    ) -> TwoWays<'a> {
        TwoWays::new(self, fresh, quick)
    }

    /// Calls `judge` until its verdicts stand. It must [`confirm`](Self::confirm) them all.
    pub fn settle<Verdicts>(
        &self,
        judge: impl Fn() -> Result<Verdicts, ProcessError>,
    ) -> Result<Verdicts, ProcessError> {
        let (mut verdicts, mut most_failures) = self.attempt(&judge)?;
        let start = Instant::now();
        for _ in 0..MOST_REPEATS {
            if most_failures >= self.faults_to_find() || start.elapsed() > TIME_FOR_REPEATS {
                break;
            }
            let (later, failures) = self.attempt(&judge)?;
            if failures > most_failures {
                verdicts = later;
                most_failures = failures;
            }
        }
        self.suspected.take();
        self.has_unexplained_stall.take();
        Ok(verdicts)
    }

    /// Calls `judge` until it gets to its end. Gives its verdicts, and how many are failures.
    fn attempt<Verdicts>(
        &self,
        judge: impl Fn() -> Result<Verdicts, ProcessError>,
    ) -> Result<(Verdicts, usize), ProcessError> {
        loop {
            self.logs.take();
            self.failed.take();
            let verdicts = match judge() {
                Err(ProcessError::Unconfirmed) => continue,
                verdicts => verdicts?,
            };
            if self.trust.get() == Trust::Suspended {
                self.trust.set(Trust::Withdrawn);
            }
            return Ok((verdicts, self.failed.borrow().len()));
        }
    }

    /// Counts the faults that quick runs have pointed to.
    fn faults_to_find(&self) -> usize {
        self.suspected.borrow().len().max(self.has_unexplained_stall.get().into())
    }

    /// Fails unless fresh runs bear `findings` out. The error must be passed up to [`settle`](Self::settle).
    pub fn confirm(&self, findings: &Findings) -> Result<(), ProcessError> {
        if self.has_quick_runs() && !self.do_both_ways_agree()? {
            return Err(self.give_up_quick_runs());
        }
        for (id, failure) in findings.failures() {
            if !self.is_borne_out(id, failure)? {
                return Err(self.suspect(findings));
            }
            self.failed.borrow_mut().insert(id);
        }
        let is_all_shown = self.suspected.borrow().is_subset(&self.failed.borrow());
        if self.trust.get() == Trust::Suspended && is_all_shown {
            self.trust.set(Trust::Restored);
        }
        Ok(())
    }

    /// Whether the next run may be a quick one.
    fn allows_quick_runs(&self) -> bool {
        matches!(self.trust.get(), Trust::Full | Trust::Restored)
    }

    /// Whether this attempt has had a reply that no fresh process has given.
    fn has_quick_runs(&self) -> bool {
        self.logs.borrow().iter().any(|log| !log.is_fresh)
    }

    /// Whether the quick way gives the replies of each fresh run that was made to test it.
    fn do_both_ways_agree(&self) -> Result<bool, ProcessError> {
        for log in self.logs.borrow_mut().iter_mut() {
            if log.is_to_be_compared && !log.is_matched_quickly()? {
                return Ok(false);
            }
            log.is_to_be_compared = false;
        }
        Ok(true)
    }

    /// Whether a fresh process has shown this `failure` of the check `id`, or now does.
    fn is_borne_out(&self, id: CheckId, failure: &Failure) -> Result<bool, ProcessError> {
        let Some(run_number) = failure.run_number else {
            return Ok(!self.has_quick_runs() || self.failed.borrow().contains(&id));
        };
        let log = &mut self.logs.borrow_mut()[run_number];
        if !log.is_fresh {
            log.is_fresh = log.play_afresh()?.is_some();
        }
        Ok(log.is_fresh)
    }

    /// Has fresh runs look for all the faults so far, and gives the error that ends this attempt.
    fn suspect(&self, findings: &Findings) -> ProcessError {
        let mut suspected = self.failed.take();
        suspected.extend(findings.failures().map(|(id, _)| id));
        self.suspected.replace(suspected);
        let is_first_doubt = self.trust.get() == Trust::Full;
        self.trust.set(if is_first_doubt { Trust::Suspended } else { Trust::Withdrawn });
        ProcessError::Unconfirmed
    }

    /// Allows no more quick runs, and gives the error that ends this attempt.
    fn give_up_quick_runs(&self) -> ProcessError {
        self.trust.set(Trust::Withdrawn);
        ProcessError::Unconfirmed
    }
}
