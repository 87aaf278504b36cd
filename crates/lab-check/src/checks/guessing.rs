//! What the two guessing games share: playing, and judging the hints and the secrets.

mod reading;
mod sample;
mod table;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::Findings;
use crate::conversation::{Failure, Subject};
pub(super) use reading::{Reading, offers_another_game};
pub(super) use sample::Sample;
pub(super) use table::{Table, Trouble, Win};

/// A game in which no guess is too high, or none too low, has a chance of at most 8 in 100. This
/// many in a row are not chance.
const DRAWS_TO_HEAR_BOTH_HINTS: usize = 10;
/// A secret repeats by chance once in 100, so this many repeats come once in 10^8.
pub(super) const REPEATS_TO_PROVE_FIXED: usize = 4;

/// Plays games, and keeps what they show.
pub(super) struct Player<'a> {
    pub(super) subject: &'a Subject<'a>,
    range: RangeInclusive<i64>,
    games: i64,
    /// The secret of each launch's first game.
    first_secrets: Vec<i64>,
    first_game: Option<Failure>,
    heard_too_high: bool,
    heard_too_low: bool,
    /// The shapes of the hints given to real guesses.
    pub(super) hints: HashSet<String>,
    pub(super) bad_hints: Option<Failure>,
    outside_range: Option<Failure>,
    pub(super) miscount: Option<Failure>,
}

impl<'a> Player<'a> {
    pub(super) fn new(subject: &'a Subject<'a>, range: RangeInclusive<i64>) -> Self {
        Self {
            subject,
            range,
            games: 0,
            first_secrets: Vec::new(),
            first_game: None,
            heard_too_high: false,
            heard_too_low: false,
            hints: HashSet::new(),
            bad_hints: None,
            outside_range: None,
            miscount: None,
        }
    }

    pub(super) fn sit_down(&self) -> Table<'a> {
        Table::new(self.subject, self.range.clone())
    }

    /// Plays the game on the table to its end.
    pub(super) fn play(&mut self, table: &mut Table<'_>) -> Result<Win, Trouble> {
        // Both ends first, to hear both hints even if every secret this second is the same.
        // After that, varied openings give varied counts of tries.
        let (min, max) = (*self.range.start(), *self.range.end());
        let openings = if self.games == 0 {
            vec![max, min]
        } else {
            vec![min.midpoint(max) + self.games % 7 - 3]
        };
        self.games += 1;
        let win = table.play(&openings);
        self.heard_too_high |= table.has_heard(Reading::TooHigh);
        self.heard_too_low |= table.has_heard(Reading::TooLow);
        // Two games show the hints, and thousands would only be slow.
        if !table.saw_junk && table.game <= 2 {
            self.hints.extend(table.hints());
        }

        if let Err(Trouble::OutsideRange(failure)) = &win {
            self.outside_range.get_or_insert_with(|| failure.clone());
        }
        let win = win?;
        self.first_game.get_or_insert_with(|| table.conversation.failure(""));
        if table.game == 1 {
            self.first_secrets.push(win.secret);
        }
        if !self.range.contains(&win.secret) {
            let detail =
                format!("The secret was {}; it should be from {min} to {max}.", win.secret);
            self.outside_range.get_or_insert_with(|| table.conversation.failure(detail));
        }
        if !table.saw_junk && self.miscount.is_none() {
            self.miscount = table.check_tries(&win).err();
        }
        Ok(win)
    }

    /// Starts the program and wins its first game, unless a fault prevents that.
    pub(super) fn win_first_game(&mut self) -> Option<(Table<'a>, Win)> {
        for _ in 0..3 {
            if self.bad_hints.is_some() {
                break;
            }
            let mut table = self.sit_down();
            match self.play(&mut table) {
                Ok(win) => return Some((table, win)),
                Err(Trouble::OutsideRange(_)) => self.subject.let_a_second_pass(),
                Err(Trouble::NoHint(failure) | Trouble::WrongHint(failure)) => {
                    self.bad_hints = Some(failure);
                }
            }
        }
        None
    }

    pub(super) fn heard_a_hint(&self) -> bool {
        self.heard_too_high || self.heard_too_low
    }

    /// The secrets of a program that plays one game a launch.
    pub(super) fn sample_launches(&mut self) -> Sample {
        let mut sample = Sample::of_launches(self.range.clone());
        while sample.wants_more()
            && let Some((_, win)) = self.win_first_game()
        {
            sample.add(win.secret);
        }
        sample
    }

    /// Judges `hints`, `range` and `random`. Returns whether the hints can be relied on.
    pub(super) fn judge_secrets(&mut self, sample: &Sample, findings: &mut Findings) -> bool {
        let is_fixed = self.is_first_secret_fixed();
        let about_first_game = |detail: String| Failure {
            detail,
            transcript: self.first_game.clone().map(|game| game.transcript).unwrap_or_default(),
        };
        let unheard = [(self.heard_too_high, "high"), (self.heard_too_low, "low")]
            .into_iter()
            .find(|hint| !hint.0);
        let never_said = unheard.filter(|_| sample.draws() >= DRAWS_TO_HEAR_BOTH_HINTS).map(|(_, hint)| {
            about_first_game(format!(
                "In {} games no guess was ever called too {hint}.\nOnly the secret itself should win.",
                self.games
            ))
        });
        if let Some(failure) = self.bad_hints.clone().or(never_said) {
            findings.stop_at("hints");
            return findings.record("hints", Err(failure));
        }
        if let Some(failure) = &self.outside_range {
            findings.record("range", Err(failure.clone()));
        }
        let Some(secret) = self.first_secrets.first() else {
            findings.stop_at("range");
            return false;
        };

        findings.record("hints", Ok(()));
        let fixed = format!(
            "The first secret was {secret} in every launch, even seconds apart.\n\
             It should be random: look for a fixed number or seed (in C, call srand)."
        );
        findings.record("random", if is_fixed { Err(about_first_game(fixed)) } else { Ok(()) });
        if self.outside_range.is_none() && !(is_fixed && sample.draws() < 2) {
            sample.judge(findings);
        }
        true
    }

    fn is_first_secret_fixed(&mut self) -> bool {
        let all_alike = |secrets: &[i64]| secrets.windows(2).all(|pair| pair[0] == pair[1]);
        (0..REPEATS_TO_PROVE_FIXED).all(|_| {
            self.bad_hints.is_none()
                && !self.first_secrets.is_empty()
                && all_alike(&self.first_secrets)
                && {
                    self.subject.let_a_second_pass();
                    self.win_first_game().is_some() && all_alike(&self.first_secrets)
                }
        })
    }
}
