//! Launching the random runs again and again, until chance is ruled out or time is up.

use std::time::{Duration, Instant};

use lab_dialogue::{Failure, ProcessError};
use sample_match::{AnswerKey, Habits};

use crate::chance::{LEAST_LAUNCHES, Proof, Tally};
use crate::evidence::Evidence;
use crate::manner::Player;
use crate::play::Manner;

/// After this long, a run whose outcomes have all come up is launched no more.
const TIME_FOR_SPOT_CHECKS: Duration = Duration::from_secs(10);
/// After this long nothing is launched, unless the check is thorough.
const TIME_FOR_PROOF: Duration = Duration::from_secs(60);
/// For how many seconds a program that is seeded from the clock is waited on, once it has changed.
const MOST_TICKS: usize = 10;

/// One random run of a player's, and what its launches have shown.
pub(crate) struct Sample<'a> {
    /// Which of the player's runs it is.
    pub(crate) index: usize,
    tally: Tally,
    /// The latest launch, or the one that failed.
    latest: Evidence<'a>,
    failure: Option<Failure>,
}

/// What is needed to launch and judge one program.
pub(crate) struct Sampler<'a> {
    pub(crate) player: &'a Player<'a>,
    pub(crate) manner: Manner,
    pub(crate) habits: &'a Habits<'a>,
    pub(crate) thorough: bool,
}

impl<'a> Sample<'a> {
    /// Starts from the `first` launch of the run at `index`, one of a lab's `random_runs`.
    pub(crate) fn new(
        index: usize,
        first: Evidence<'a>,
        random_runs: usize,
        habits: &Habits<'_>,
    ) -> Self {
        let tally = Tally::new(first.run, random_runs);
        let mut sample = Self { index, tally, latest: first, failure: None };
        sample.count_latest(habits);
        sample
    }

    /// Counts another launch, unless one has failed.
    pub(crate) fn add(&mut self, evidence: Evidence<'a>, habits: &Habits<'_>) {
        if self.failure.is_none() {
            self.latest = evidence;
            self.count_latest(habits);
        }
    }

    /// Gives the run's verdict. A pass comes with a note if it is unproven.
    pub(crate) fn verdict(
        &self,
        key: &AnswerKey<'_>,
        number: usize,
    ) -> Result<Option<String>, Failure> {
        if let Some(failure) = &self.failure {
            return Err(failure.clone());
        }
        let launches = self.tally.launches;
        let unproven = match (self.tally.proof(), self.tally.unseen()) {
            (Proof::Complete, _) => return Ok(None),
            (Proof::Constant, _) => {
                return Err(self.latest.failure(format!(
                    "The answer was the same in {launches} launches, which began in different seconds.\n\
                     It should be chosen at random: look for a fixed value or a fixed seed."
                )));
            }
            (Proof::Missing(outcome), _) => {
                return Err(self.latest.failure(format!(
                    "In {launches} launches with this input, the program never said {}.\n\
                     That should come up as often as any other outcome: look at the range of the random choice.",
                    key.describe(number, outcome)
                )));
            }
            (Proof::Open, Some(_)) => "an outcome did not come up",
            (Proof::Open, None) => "the answer did not change",
        };
        Ok(Some(format!(
            "{unproven} in {launches} launches, which are too few to prove a fault; --thorough goes on"
        )))
    }

    fn count_latest(&mut self, habits: &Habits<'_>) {
        match self.latest.judge(habits) {
            Ok(fits) => self.tally.add(fits),
            Err(failure) => self.failure = Some(failure),
        }
    }

    fn is_open(&self) -> bool {
        self.failure.is_none() && self.tally.proof() == Proof::Open
    }
}

impl<'a> Sampler<'a> {
    /// Adds launches to all the `samples`, which share each wait for the clock.
    pub(crate) fn fill(&self, samples: &mut [Sample<'a>]) -> Result<(), ProcessError> {
        let start = Instant::now();
        let is_in_time = |limit| self.thorough || start.elapsed() < limit;
        for ticks in 0.. {
            for sample in samples.iter_mut() {
                while sample.is_open() && !sample.tally.is_stuck() && is_in_time(TIME_FOR_PROOF) {
                    self.launch(sample)?;
                }
            }
            let is_worth_a_wait = |sample: &Sample<'_>| {
                sample.is_open()
                    && (self.thorough || ticks < MOST_TICKS || !sample.tally.has_changed)
            };
            if !samples.iter().any(is_worth_a_wait) || !is_in_time(TIME_FOR_PROOF) {
                break;
            }
            self.player.subject.let_the_clock_tick()?;
            samples.iter_mut().for_each(|sample| sample.tally.tick());
        }

        for sample in samples {
            while sample.failure.is_none()
                && sample.tally.launches < LEAST_LAUNCHES
                && is_in_time(TIME_FOR_SPOT_CHECKS)
            {
                self.launch(sample)?;
            }
        }
        Ok(())
    }

    fn launch(&self, sample: &mut Sample<'a>) -> Result<(), ProcessError> {
        sample.add(self.player.play(sample.index, self.manner)?, self.habits);
        Ok(())
    }
}
