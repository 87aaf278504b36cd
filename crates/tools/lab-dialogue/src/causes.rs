//! The usual causes of faults in reading input.
//!
//! A failure only names the [`Trap`] that it points to. The report looks for that in the source, so
//! a program whose language is not known gets no advice.

use lab_code::Trap;
use lab_process::CauseKind;

use crate::findings::Failure;
use crate::transcript::Transcript;

/// Gives the trap of a program that crashed while reading a good answer, if that has a usual one.
pub fn of_crash(transcript: &Transcript) -> Option<Trap> {
    match transcript.cause_of_crash()?.kind {
        CauseKind::EmptyNumber => Some(Trap::LeftoverLine),
        _ => None,
    }
}

/// Gives the trap of a program that crashed or never stopped after a bad answer.
pub fn after_bad_answer(transcript: &Transcript) -> Option<Trap> {
    if transcript.state().is_endless() {
        return Some(Trap::UnreadAnswer);
    }
    match transcript.cause_of_crash()?.kind {
        CauseKind::InvalidInteger | CauseKind::InputMismatch => Some(Trap::UncheckedAnswer),
        _ => of_crash(transcript),
    }
}

/// Has a failure point to `trap`, if there is one.
pub fn explain(mut failure: Failure, trap: Option<Trap>) -> Failure {
    failure.traps.extend(trap);
    failure
}
