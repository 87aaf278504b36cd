//! Counting the launches of a run that is left to chance. docs/chance.md derives the thresholds.

use std::collections::BTreeSet;

use lab_file::Run;

use crate::matching::Fit;

/// The chance that any one rule may have of failing a correct program, if a lab has one random run.
const RISK: f64 = 2.5e-7;
/// A run is launched this often even if all its outcomes have come up, since one may be wrong.
pub(crate) const LEAST_LAUNCHES: usize = 30;
/// After this many launches in a row with the same answers, the seed may be the clock's.
const MOST_REPEATS: usize = 4;

/// What the launches of one random run have shown.
pub(crate) struct Tally {
    /// How many outcomes the run has.
    outcomes: usize,
    varies: bool,
    /// The chance that each rule may have of failing a correct program here.
    risk: f64,
    seen: BTreeSet<usize>,
    /// How the latest launch fitted.
    latest: Option<Vec<Fit>>,
    pub(crate) has_changed: bool,
    pub(crate) launches: usize,
    /// The launches that were no mere repeat of the last one's seed.
    draws: u32,
    /// The launches since the latest draw.
    repeats: usize,
    is_new_second: bool,
}

/// What a tally proves.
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

impl Tally {
    /// Starts a tally for `run`, which is one of a lab's `random_runs`.
    pub(crate) fn new(run: &Run, random_runs: usize) -> Self {
        Self {
            outcomes: run.steps.last().map_or(1, |step| step.outcomes.len()),
            varies: run.varies,
            risk: RISK / random_runs as f64,
            seen: BTreeSet::new(),
            latest: None,
            has_changed: false,
            launches: 0,
            draws: 0,
            repeats: 0,
            is_new_second: true,
        }
    }

    /// Counts a launch whose steps had these `fits`.
    pub(crate) fn add(&mut self, fits: Vec<Fit>) {
        self.launches += 1;
        self.seen.extend(fits.last().into_iter().flat_map(|fit| &fit.outcomes));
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

    pub(crate) fn proof(&self) -> Proof {
        if self.unseen().is_none() && (self.has_changed || !self.varies) {
            return Proof::Complete;
        }
        // Values that vary are taken to be no more various than a coin's.
        let choices = self.outcomes.max(2) as f64;
        let is_too_unlikely =
            |each_draw: f64| choices * each_draw.powf(self.draws.into()) <= self.risk;
        match self.unseen() {
            _ if !self.has_changed && is_too_unlikely(1.0 / choices) => Proof::Constant,
            Some(outcome) if is_too_unlikely(1.0 - 1.0 / choices) => Proof::Missing(outcome),
            _ => Proof::Open,
        }
    }
}
