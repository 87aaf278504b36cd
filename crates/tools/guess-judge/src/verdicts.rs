//! Judging the evidence. Everything here is a pure function of it.

pub(crate) mod again;
mod complaints;
pub(crate) mod hints;
pub(crate) mod intro;
pub(crate) mod junk;
pub(crate) mod limit;
pub(crate) mod secrets;
pub(crate) mod tries;

use lab_dialogue::Failure;

/// Points out that a fault showed only after the first game.
fn in_game(failure: Failure, number: usize) -> Failure {
    if number == 1 {
        return failure;
    }
    failure.and(format!("This was game {number}; is something left over from the one before?"))
}
