//! Counting the launches of a run that is left to chance.
//!
//! docs/developers/chance.md derives the thresholds.

use std::collections::BTreeSet;

use lab_file::SampleRun;

use crate::matching::Fit;

/// The chance that any one rule may have of failing a correct program, if a lab has one random run.
const RISK: f64 = 2.5e-7;
/// After this many launches in a row with the same answers, the seed may be the clock's.
const MOST_REPEATS: usize = 4;

/// What the launches of one random run have shown.
#[derive(Default)]
pub(crate) struct LaunchCounts {
    /// How many outcomes the run has.
    outcomes: usize,
    varies: bool,
    /// The chance that each rule may have of failing a correct program here.
    risk: f64,
    /// The outcomes that have come up.
    seen: BTreeSet<usize>,
    /// How the latest launch fitted.
    latest: Option<Vec<Fit>>,
    pub(crate) has_changed: bool,
    pub(crate) launches: usize,
    /// The launches that surely had a new seed: the answers differed, or the clock had moved on.
    draws: u32,
    /// The launches since the latest draw.
    repeats: usize,
    /// Whether the clock has moved on since the latest launch.
    is_new_second: bool,
}

/// What the launches so far prove.
#[derive(Debug, PartialEq)]
pub(crate) enum Proof {
    /// Everything that had to come up has.
    Complete,
    /// The answers never change.
    Constant,
    /// The outcome of this number never comes up.
    Missing(usize),
    /// Nothing yet.
    Open,
}

impl LaunchCounts {
    /// Starts counting for `run`, which is one of a lab's `random_runs`.
    pub(crate) fn new(run: &SampleRun, random_runs: usize) -> Self {
        Self {
            outcomes: run.steps.last().map_or(1, |step| step.outcomes.len()),
            varies: run.varies,
            risk: RISK / random_runs as f64,
            is_new_second: true,
            ..Self::default()
        }
    }

    /// Counts a launch whose steps had these `fits`.
    pub(crate) fn add(&mut self, fits: Vec<Fit>) {
        self.launches += 1;
        if let Some(last) = fits.last() {
            self.seen.extend(&last.outcomes);
        }
        let differs = self.latest.as_ref().is_some_and(|latest| *latest != fits);
        self.has_changed |= differs;
        if differs || self.is_new_second {
            self.draws += 1;
            self.repeats = 0;
        } else {
            self.repeats += 1;
        }
        self.latest = Some(fits);
        self.is_new_second = false;
    }

    /// Notes that the clock has moved on, so that the next launch is a draw whatever it says.
    pub(crate) fn tick(&mut self) {
        self.is_new_second = true;
        self.repeats = 0;
    }

    /// Whether launching again within this second is unlikely to show anything new.
    pub(crate) fn is_stuck(&self) -> bool {
        self.repeats >= MOST_REPEATS
    }

    /// The first outcome that has not come up.
    pub(crate) fn unseen(&self) -> Option<usize> {
        (0..self.outcomes).find(|outcome| !self.seen.contains(outcome))
    }

    /// Tells what has been proven, within the risk that is allowed.
    pub(crate) fn proof(&self) -> Proof {
        if self.unseen().is_none() && (self.has_changed || !self.varies) {
            return Proof::Complete;
        }
        // A value that varies is taken to have only two choices, as a coin has.
        let choices = self.outcomes.max(2) as f64;
        let draws = f64::from(self.draws);
        let chance_of_no_change = choices * (1.0 / choices).powf(draws);
        let chance_of_a_gap = choices * (1.0 - 1.0 / choices).powf(draws);
        if !self.has_changed && chance_of_no_change <= self.risk {
            return Proof::Constant;
        }
        match self.unseen() {
            Some(outcome) if chance_of_a_gap <= self.risk => Proof::Missing(outcome),
            _ => Proof::Open,
        }
    }
}
