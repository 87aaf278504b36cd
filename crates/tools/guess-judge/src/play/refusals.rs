//! Finding the range that a program takes, when it refuses part of the right one.

use std::rc::Rc;

use lab_dialogue::{ProcessError, State, Subject, Transcript};

use crate::odds::Span;
use crate::play::game_run::GameRun;
use crate::replies::{Message, Reader};

/// No first-term game has a secret this far outside its range. It still fits a 16-bit integer.
pub(crate) const FAR_OUT: i64 = 20_000;
/// A prompt that takes fewer numbers than this is a menu.
const FEWEST_ACCEPTED: i64 = 5;

/// A program's refusal of a number that it should take.
pub(crate) struct RefusedGuess {
    /// The part of the range that it does take.
    pub(crate) accepted: Span,
    /// The first number past that part.
    pub(crate) number: i64,
    /// The conversation in which that number was refused.
    pub(crate) transcript: Transcript,
}

/// Tries numbers as the first guess of a launch, so that no limit on guesses gets in the way.
struct Trials<'a> {
    subject: &'a Subject<'a>,
    reader: &'a mut Reader,
    /// The reply that numbers far out on both sides get. A hint would differ between the two.
    complaint: Option<Rc<Message>>,
}

/// Finds out whether the program refuses an end of `range`, by complaining or by crashing.
pub(crate) fn find(
    subject: &Subject<'_>,
    reader: &mut Reader,
    range: Span,
) -> Result<Option<RefusedGuess>, ProcessError> {
    let mut trials = Trials { subject, reader, complaint: None };
    let (below, _) = trials.reply_to(range.low - FAR_OUT)?;
    let (above, _) = trials.reply_to(range.high + FAR_OUT)?;
    if below.clauses == above.clauses {
        trials.complaint = Some(below);
    }

    let Some(taken) = trials.any_taken(range)? else { return Ok(None) };
    let low = trials.last_taken(taken, range.low)?;
    let accepted = Span { low, high: trials.last_taken(taken, range.high)? };
    if accepted == range || accepted.size() < FEWEST_ACCEPTED {
        return Ok(None);
    }

    // A boundary that moves with the secret is no boundary of the range.
    let (inside, number) = if accepted.high < range.high {
        (accepted.high, accepted.high + 1)
    } else {
        (low, low - 1)
    };
    subject.let_the_clock_tick()?;
    for _ in 0..2 {
        if !trials.is_taken(inside)? || trials.is_taken(number)? {
            return Ok(None);
        }
    }
    let (_, transcript) = trials.reply_to(number)?;
    Ok(Some(RefusedGuess { accepted, number, transcript }))
}

impl Trials<'_> {
    /// Launches the program, and types `guess`.
    fn reply_to(&mut self, guess: i64) -> Result<(Rc<Message>, Transcript), ProcessError> {
        let mut run = GameRun::launch(self.subject)?;
        let message = run.send(guess, self.reader)?;
        Ok((message, run.transcript().clone()))
    }

    /// Whether the program neither complains of `guess` nor crashes on it.
    fn is_taken(&mut self, guess: i64) -> Result<bool, ProcessError> {
        let (message, transcript) = self.reply_to(guess)?;
        let complains =
            self.complaint.as_ref().is_some_and(|known| known.clauses == message.clauses);
        Ok(!complains && !matches!(transcript.state(), State::Crashed(_)))
    }

    /// Finds a number that is taken, among the likeliest few.
    fn any_taken(&mut self, range: Span) -> Result<Option<i64>, ProcessError> {
        for guess in [range.low, range.high, range.middle(), 1] {
            if self.is_taken(guess)? {
                return Ok(Some(guess));
            }
        }
        Ok(None)
    }

    /// Finds the last number that is taken on the way from `taken` to `end`, by halving.
    fn last_taken(&mut self, mut taken: i64, end: i64) -> Result<i64, ProcessError> {
        if taken == end || self.is_taken(end)? {
            return Ok(end);
        }
        let mut refused = end;
        while taken.abs_diff(refused) > 1 {
            let between = taken.midpoint(refused);
            if self.is_taken(between)? {
                taken = between;
            } else {
                refused = between;
            }
        }
        Ok(taken)
    }
}
