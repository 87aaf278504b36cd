//! One launch of a guessing game, played by halving.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use super::reading::{self, Reader, Reading};
use crate::conversation::{Conversation, Failure, Subject};
use lab_text::{mask_numbers, regex, shorten, whole_numbers};

/// Further out than this, a guess would not fit a Java `int`.
const FARTHEST: i64 = 1 << 30;

pub(in crate::checks) struct Table<'a> {
    pub(in crate::checks) conversation: Conversation<'a>,
    pub(in crate::checks) opening: String,
    /// From 1.
    pub(in crate::checks) game: usize,
    pub(in crate::checks) saw_junk: bool,
    range: RangeInclusive<i64>,
    reader: Reader,
    /// By shape, since thousands of replies have only a few.
    readings: HashMap<String, Reading>,
    /// This game's guesses, with what was said of each.
    guesses: Vec<(i64, Reading)>,
}

pub(in crate::checks) struct Win {
    pub(in crate::checks) secret: i64,
    tries: u64,
}

/// Why a game could not be won.
pub(in crate::checks) enum Trouble {
    NoHint(Failure),
    WrongHint(Failure),
    /// The hints lead outside the range, where guesses are refused.
    OutsideRange(Failure),
}

impl<'a> Table<'a> {
    pub(super) fn new(subject: &'a Subject<'a>, range: RangeInclusive<i64>) -> Self {
        let (conversation, opening) = subject.open();
        let reader = Reader::new(&opening);
        Self {
            conversation,
            opening,
            game: 1,
            saw_junk: false,
            range,
            reader,
            readings: HashMap::new(),
            guesses: Vec::new(),
        }
    }

    /// Types any line, and reads the reply as if it had been a guess.
    pub(in crate::checks) fn send(&mut self, line: impl ToString) -> Reading {
        let reply = &self.conversation.send(line).text;
        *self
            .readings
            .entry(mask_numbers(reply))
            .or_insert_with(|| reading::read(&self.reader.own_words(reply)))
    }

    /// Types junk, and tells whether that got a hint. "Enter a number greater than 0" reads like
    /// one, so it must be outright or among the shapes of the `hints` that real guesses got.
    pub(in crate::checks) fn hints_at(&mut self, junk: &str, hints: &HashSet<String>) -> bool {
        self.saw_junk = true;
        let is_hint = self.send(junk).is_hint();
        let is_known = |line: &str| {
            regex!(r"(?i)too (high|low)").is_match(line)
                || hints.iter().any(|hint| hint.contains(&mask_numbers(line)))
        };
        let words = self.reader.own_words(&self.conversation.reply.text);
        is_hint && words.lines().any(|line| reading::read(line).is_hint() && is_known(line))
    }

    /// The shapes of the replies that were read as hints.
    pub(super) fn hints(&self) -> impl Iterator<Item = String> {
        self.readings
            .iter()
            .filter(|(_, reading)| reading.is_hint())
            .map(|(reply, _)| reply.clone())
    }

    pub(in crate::checks) fn start_next_game(&mut self, yes: &str) -> Result<(), Failure> {
        self.conversation.check_waiting("ask whether to play again")?;
        self.conversation.send(yes);
        self.conversation.press_enter_if_asked();
        self.game += 1;
        self.guesses.clear();
        self.conversation.check_waiting("start a new game")
    }

    /// Points out that a fault showed only after the first game.
    pub(in crate::checks) fn name_the_game(&self, mut failure: Failure) -> Failure {
        if self.game > 1 {
            failure.detail += &format!(
                "\nThis was game {}; is something left over from the one before?",
                self.game
            );
        }
        failure
    }

    pub(super) fn has_heard(&self, reading: Reading) -> bool {
        self.guesses.iter().any(|guess| guess.1 == reading)
    }

    /// Guesses `openings` if the game has not begun, then halves.
    pub(super) fn play(&mut self, openings: &[i64]) -> Result<Win, Trouble> {
        let mut openings =
            openings[..if self.guesses.is_empty() { openings.len() } else { 0 }].iter();
        loop {
            if let Some(&(secret, Reading::Won)) = self.guesses.last() {
                return Ok(Win { secret, tries: self.guesses.len() as u64 });
            }
            let number = openings.next().copied().unwrap_or_else(|| self.next_guess());
            if number.abs() > FARTHEST {
                let detail = "Every guess got the same hint, however far it went.\nThe hint should depend on the guess.";
                return Err(Trouble::WrongHint(self.conversation.failure(detail)));
            }
            self.guess(number)?;
        }
    }

    pub(in crate::checks) fn guess(&mut self, number: i64) -> Result<Reading, Trouble> {
        self.conversation.check_waiting("ask for a guess").map_err(Trouble::NoHint)?;
        let reading = self.send(number);
        if matches!(reading, Reading::Nothing | Reading::Mixed) {
            return Err(self.explain_missing_hint(number, reading));
        }
        self.guesses.push((number, reading));
        self.check_hints_agree().map_err(Trouble::WrongHint)?;
        Ok(reading)
    }

    /// Fails unless the winning reply has the number of guesses in it.
    pub(in crate::checks) fn check_tries(&self, win: &Win) -> Result<(), Failure> {
        if whole_numbers(&self.reader.own_words(&self.conversation.reply.text)).contains(&win.tries)
        {
            return Ok(());
        }
        let advice = match (self.saw_junk, self.game) {
            (true, _) => {
                "An answer that is not a whole number should not count as a try.".to_owned()
            }
            (false, 1) => "Every guess should count, the winning one too.".to_owned(),
            (false, game) => {
                format!("This was game {game}, and the count should start afresh in each.")
            }
        };
        let tries = win.tries;
        Err(self.conversation.failure(format!("The game was won with guess number {tries}, but the program does not say {tries}.\n{advice}")))
    }

    /// The highest guess called too low, and the lowest called too high.
    fn bounds(&self) -> (Option<i64>, Option<i64>) {
        let called = |reading| {
            self.guesses.iter().filter(move |guess| guess.1 == reading).map(|guess| guess.0)
        };
        (called(Reading::TooLow).max(), called(Reading::TooHigh).min())
    }

    fn next_guess(&self) -> i64 {
        let (min, max) = (*self.range.start(), *self.range.end());
        let is_untried = |end| self.guesses.iter().all(|guess| guess.0 != end);
        // When the hints point past one end, try the other first: they may be the wrong way round.
        match self.bounds() {
            (None, Some(high)) if high <= min => {
                if is_untried(max) {
                    max
                } else {
                    2 * high - min - 1
                }
            }
            (Some(low), None) if low >= max => {
                if is_untried(min) {
                    min
                } else {
                    2 * low - max + 1
                }
            }
            (low, high) => low.unwrap_or(min - 1).midpoint(high.unwrap_or(max + 1)),
        }
    }

    fn check_hints_agree(&self) -> Result<(), Failure> {
        let claims = match (self.bounds(), self.guesses.last()) {
            ((Some(low), Some(high)), _) if low + 1 >= high => {
                format!("{low} is too low and that {high} is too high")
            }
            ((Some(low), _), Some(&(won, Reading::Won))) if won <= low => {
                format!("{low} is too low and that {won} is right")
            }
            ((_, Some(high)), Some(&(won, Reading::Won))) if won >= high => {
                format!("{high} is too high and that {won} is right")
            }
            _ => return Ok(()),
        };
        Err(self.conversation.failure(format!(
            "The program said that {claims}. No whole number fits both.\n\
             Are the hints the right way round, and does the secret stay the same during a game?"
        )))
    }

    fn explain_missing_hint(&self, number: i64, reading: Reading) -> Trouble {
        const EXPECTED: &str = "say that the guess is too high, too low or correct";
        let (min, max) = (*self.range.start(), *self.range.end());
        if !self.range.contains(&number) {
            let claim = if number < min {
                format!("{min} is too high")
            } else {
                format!("{max} is too low")
            };
            return Trouble::OutsideRange(self.conversation.failure(format!(
                "The program said that {claim}; the secret should be from {min} to {max}."
            )));
        }
        let words = self.reader.own_words(&self.conversation.reply.text);
        let words = shorten(&words.split_whitespace().collect::<Vec<_>>().join(" "), 80);
        let what = match reading {
            Reading::Mixed => format!("says several things at once: \"{words}\""),
            _ if words.is_empty() => "is empty".to_owned(),
            _ => format!("could not be understood: \"{words}\""),
        };
        Trouble::NoHint(match self.conversation.check_healthy() {
            Ok(()) => self
                .conversation
                .failure(format!("The reply to «{number}» {what}.\nIt should {EXPECTED}.")),
            Err(_) => self.conversation.unexpected(EXPECTED),
        })
    }
}
