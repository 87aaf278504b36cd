//! Many secrets, and what they prove about the range. docs/chance.md derives the thresholds.

use std::collections::HashSet;

use crate::span::Span;

/// A pattern in the secrets is a fault once fair draws would show it less often than this.
const BY_CHANCE: f64 = 1e-9;
/// In this many games for each number of the range, one number too many comes up all but once in
/// a million times.
const GAMES_A_NUMBER_TO_TRUST: usize = 14;
const GAMES_TO_SEE_REPEATS: usize = 20;

/// What many games showed of their secrets.
#[derive(Debug)]
pub struct Sample {
    /// Where the secrets should be.
    pub range: Span,
    /// How many games were played.
    pub games: usize,
    /// The games that are known to have had a secret of their own. A program that is seeded from
    /// the clock repeats itself for a second, so a game that may repeat the one before is no draw.
    pub(crate) draws: usize,
    /// The shortest span that is sure to hold every secret.
    pub spread: Option<Span>,
    /// The secrets that are known exactly.
    pub secrets: HashSet<i64>,
    /// Whether the first games mostly repeated the secret before, as when seeded from the clock.
    pub mostly_repeats: bool,
    has_lost_games: bool,
    latest: Option<Span>,
}

impl Sample {
    /// Makes a sample of no games.
    pub fn new(range: Span) -> Self {
        Self {
            range,
            games: 0,
            draws: 0,
            spread: None,
            secrets: HashSet::new(),
            mostly_repeats: false,
            has_lost_games: false,
            latest: None,
        }
    }

    /// Adds a game whose secret is one of `possible`.
    pub fn add(&mut self, possible: Span) {
        let possible = possible.overlap(self.range);
        self.games += 1;
        if self.latest.is_none_or(|latest| latest.overlap(possible).is_empty()) {
            self.draws += 1;
        }
        self.latest = Some(possible);
        if self.games == GAMES_TO_SEE_REPEATS {
            self.mostly_repeats = 4 * self.draws < self.games;
        }
        if !possible.is_empty() {
            self.spread = Some(self.spread.map_or(possible, |spread| spread.joined(possible)));
        }
        match possible.single() {
            Some(secret) => _ = self.secrets.insert(secret),
            None => self.has_lost_games = true,
        }
    }

    /// Notes that the clock has moved on, so the next game is a draw even if it is a repeat.
    pub(crate) fn start_a_new_second(&mut self) {
        self.latest = None;
    }

    /// Whether the secrets keep to a stretch that is too short for chance to explain.
    pub fn is_too_narrow(&self) -> bool {
        let Some(spread) = self.spread else { return false };
        let stretches = self.range.size() - spread.size() + 1;
        self.is_beyond_chance((stretches as f64).ln(), spread.size())
    }

    /// Whether too few different secrets have come up for chance to explain.
    pub fn has_too_few_secrets(&self) -> bool {
        let (size, count) = (self.range.size(), self.secrets.len() as i64);
        // The number of ways to choose `count` of `size`, as a logarithm.
        let mut log_ways = 0.0;
        for chosen in 0..count {
            log_ways += ((size - chosen) as f64 / (chosen + 1) as f64).ln();
        }
        !self.has_lost_games && count > 0 && self.is_beyond_chance(log_ways, count)
    }

    /// An end of the range that has not been a secret yet.
    pub(crate) fn missing_end(&self) -> Option<i64> {
        [self.range.low, self.range.high].into_iter().find(|end| !self.secrets.contains(end))
    }

    /// How many games it takes to be sure that no secret lies outside the range.
    pub(crate) fn games_to_trust(&self) -> usize {
        GAMES_A_NUMBER_TO_TRUST * self.range.size() as usize
    }

    /// Whether both ends have come up, in so many games that a number past them would have too.
    pub fn are_ends_proven(&self) -> bool {
        self.missing_end().is_none() && self.games >= self.games_to_trust()
    }

    /// Whether fair draws would hardly ever all fall in one set of `count` numbers.
    ///
    /// `log_ways` is the logarithm of how many such sets there are.
    fn is_beyond_chance(&self, log_ways: f64, count: i64) -> bool {
        let share = count as f64 / self.range.size() as f64;
        log_ways + self.draws as f64 * share.ln() <= BY_CHANCE.ln()
    }
}

#[test]
fn the_thresholds_are_those_of_the_manual() {
    let draws_until = |secrets: &[i64], is_proven: fn(&Sample) -> bool| {
        let mut sample = Sample::new(Span { low: 1, high: 100 });
        for &secret in secrets.iter().cycle() {
            sample.add(Span::only(secret));
            if sample.secrets.len() == secrets.len() && is_proven(&sample) {
                break;
            }
        }
        sample.draws
    };
    assert_eq!(draws_until(&[1, 10], Sample::is_too_narrow), 11);
    assert_eq!(draws_until(&[1, 50], Sample::is_too_narrow), 36);
    assert_eq!(draws_until(&[1, 99], Sample::is_too_narrow), 2131);
    assert_eq!(draws_until(&[1, 25, 50, 75, 100], Sample::has_too_few_secrets), 13);
}
