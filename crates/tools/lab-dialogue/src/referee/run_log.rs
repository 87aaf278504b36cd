//! What one run was told and what it replied, so that it can be played again in the other way.

use std::time::{Duration, Instant};

use lab_process::{Pace, ProcessError, Reply};

use crate::program::{Exchange, Program};
use crate::transcript::Input;

/// A program whose quick runs are this often alike, and unlike a fresh one, is not merely random.
const MOST_RUNS_TO_SEE_CHANCE: usize = 400;
/// Nor is one whose quick runs are alike for this long.
const TIME_TO_SEE_CHANCE: Duration = Duration::from_secs(2);

/// One run of a program that has both ways.
pub(super) struct RunLog<'a> {
    fresh: &'a dyn Program,
    quick: &'a dyn Program,
    arguments: Vec<String>,
    inputs: Vec<Input>,
    /// The fingerprint of the reply to each input.
    replies: Vec<u64>,
    /// Whether a fresh process has given these replies.
    pub(super) is_fresh: bool,
    /// Whether the quick way is yet to be tested against them.
    pub(super) is_to_be_compared: bool,
}

/// What came of playing a log again.
struct Replay<'a> {
    /// The fingerprints, up to and with the first that differs from the log's.
    replies: Vec<u64>,
    run: Box<dyn Exchange + 'a>,
}

impl<'a> RunLog<'a> {
    /// Starts the log of a quick run.
    pub(super) fn new(
        fresh: &'a dyn Program,
        quick: &'a dyn Program,
        arguments: &[String],
    ) -> Self {
        Self {
            fresh,
            quick,
            arguments: arguments.to_vec(),
            inputs: Vec::new(),
            replies: Vec::new(),
            is_fresh: false,
            is_to_be_compared: false,
        }
    }

    /// Adds the `reply` to an `input`.
    pub(super) fn add(&mut self, input: Input, reply: &Reply) {
        self.inputs.push(input);
        self.replies.push(reply.fingerprint());
        // A quick run never gets so far.
        if reply.state.is_endless() {
            self.is_to_be_compared = false;
        }
    }

    /// Plays it in a fresh process, and gives that run if its replies are the same.
    pub(super) fn play_afresh(&self) -> Result<Option<Box<dyn Exchange + 'a>>, ProcessError> {
        let replay = self.play(self.fresh)?;
        Ok(if replay.replies == self.replies { Some(replay.run) } else { None })
    }

    /// Whether a quick run gives the same replies, or else chance explains that it does not.
    pub(super) fn is_matched_quickly(&self) -> Result<bool, ProcessError> {
        let start = Instant::now();
        let mut earlier = None;
        for _ in 0..MOST_RUNS_TO_SEE_CHANCE {
            let replies = match self.play(self.quick) {
                Ok(replay) => replay.replies,
                Err(ProcessError::Interrupted) => return Err(ProcessError::Interrupted),
                Err(_) => break,
            };
            if replies == self.replies || earlier.is_some_and(|earlier| earlier != replies) {
                return Ok(true);
            } else if start.elapsed() > TIME_TO_SEE_CHANCE {
                break;
            }
            earlier = Some(replies);
        }
        Ok(false)
    }

    /// Gives a new run of `program` the same inputs, for as long as it gives the same replies.
    fn play(&self, program: &'a dyn Program) -> Result<Replay<'a>, ProcessError> {
        let mut run = program.start(Pace::Dialogue, &self.arguments)?;
        let mut replies = Vec::new();
        for (input, &expected) in self.inputs.iter().zip(&self.replies) {
            let reply = input.give_to(run.as_mut())?.fingerprint();
            replies.push(reply);
            if reply != expected {
                break;
            }
        }
        Ok(Replay { replies, run })
    }
}
