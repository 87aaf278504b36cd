//! Many secrets, and what they show about the range. docs/check.md derives the thresholds.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use crate::checks::Findings;
use crate::conversation::Failure;

const DRAWS_TO_PROVE_NARROW: usize = 40;
const GAMES_TO_PROVE_AN_END_MISSING: usize = 2000;
/// One game in 100 repeats the last one's secret by chance, and so is no new draw.
const DRAWS_TO_PROVE_AN_END_MISSING: usize = 1900;
/// By now a single number too many, such as 101, has come up all but once in a million.
const GAMES_TO_TRUST_THE_RANGE: usize = 1400;
const LAUNCHES: usize = 60;
const TIME_LIMIT: Duration = Duration::from_secs(30);

pub(in crate::checks) struct Sample {
    range: RangeInclusive<i64>,
    most_games: usize,
    start: Instant,
    games: usize,
    /// A program seeded from the clock repeats itself for a second, so repeats are left out.
    draws: Vec<i64>,
}

impl Sample {
    pub(in crate::checks) fn of_one_process(range: RangeInclusive<i64>) -> Self {
        Self {
            range,
            most_games: GAMES_TO_PROVE_AN_END_MISSING,
            start: Instant::now(),
            games: 0,
            draws: Vec::new(),
        }
    }

    pub(super) fn of_launches(range: RangeInclusive<i64>) -> Self {
        Self { most_games: LAUNCHES, ..Self::of_one_process(range) }
    }

    pub(in crate::checks) fn add(&mut self, secret: i64) {
        self.games += 1;
        if self.draws.last() != Some(&secret) {
            self.draws.push(secret);
        }
    }

    pub(in crate::checks) fn draws(&self) -> usize {
        self.draws.len()
    }

    pub(in crate::checks) fn wants_more(&self) -> bool {
        let is_settled = self.draws.last().is_some_and(|secret| !self.range.contains(secret))
            || (self.games >= GAMES_TO_TRUST_THE_RANGE && self.missing_end().is_none());
        !is_settled
            && !self.mostly_repeats()
            && self.games < self.most_games
            && self.start.elapsed() < TIME_LIMIT
    }

    pub(super) fn judge(&self, findings: &mut Findings) {
        let (min, max) = (*self.range.start(), *self.range.end());
        let (Some(lowest), Some(highest)) = (self.draws.iter().min(), self.draws.iter().max())
        else {
            return;
        };
        let games = self.games;
        let seen = format!("in {games} games the secrets ran from {lowest} to {highest}");
        // Rounded up, so that 0 to 50 is half of -50 to 50.
        let half = (max.abs_diff(min) + 1).div_ceil(2);
        let is_narrow = self.draws() >= DRAWS_TO_PROVE_NARROW && highest.abs_diff(*lowest) < half;
        let lacks_an_end = games >= GAMES_TO_PROVE_AN_END_MISSING
            && self.draws() >= DRAWS_TO_PROVE_AN_END_MISSING
            && self.missing_end().is_some();
        if is_narrow || lacks_an_end {
            let detail =
                format!("Every number from {min} to {max} should be possible, but {seen}.");
            findings.record("range", Err(Failure { detail, transcript: String::new() }));
            return;
        }
        findings.record("range", Ok(()));
        if games < GAMES_TO_TRUST_THE_RANGE || self.missing_end().is_some() {
            let why = if self.mostly_repeats() {
                " and mostly repeated, as when seeded from the clock"
            } else {
                ""
            };
            findings.note("range", format!("{seen}{why}; that is too few to prove that the ends are exactly {min} and {max}"));
        }
    }

    fn mostly_repeats(&self) -> bool {
        self.games >= 20 && 2 * self.draws() < self.games
    }

    fn missing_end(&self) -> Option<&i64> {
        [self.range.start(), self.range.end()].into_iter().find(|end| !self.draws.contains(end))
    }
}
