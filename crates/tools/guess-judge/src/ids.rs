//! The names of the checks. Their titles, in `judges.rs`, say what each asks for.

use lab_dialogue::CheckId;

pub(crate) const INTRO: CheckId = CheckId::new("intro");
pub(crate) const HINTS: CheckId = CheckId::new("hints");
pub(crate) const RANGE: CheckId = CheckId::new("range");
pub(crate) const RANDOM: CheckId = CheckId::new("random");
pub(crate) const TRIES: CheckId = CheckId::new("tries");
pub(crate) const LIMIT: CheckId = CheckId::new("limit");
pub(crate) const BAD_GUESS: CheckId = CheckId::new("bad-guess");
pub(crate) const BAD_ANSWER: CheckId = CheckId::new("bad-answer");
pub(crate) const REPLAY: CheckId = CheckId::new("replay");
pub(crate) const QUIT: CheckId = CheckId::new("quit");
