//! The checks. The simple game has only `HINTS`, `RANGE`, `RANDOM`, `LIMIT` and `QUIT`.

use lab_dialogue::CheckId;

/// It starts by describing the game.
pub const INTRO: CheckId = CheckId::new("intro");
/// It says too high, too low or correct, truthfully.
pub const HINTS: CheckId = CheckId::new("hints");
/// Every number in the range can be the secret, and no other.
pub const RANGE: CheckId = CheckId::new("range");
/// It picks a new secret on each run.
pub const RANDOM: CheckId = CheckId::new("random");
/// It reports how many tries were taken, and sets no limit unless the lab does.
pub const TRIES: CheckId = CheckId::new("tries");
/// It allows exactly as many guesses as the lab says. Only a lab with a limit has this check.
pub const LIMIT: CheckId = CheckId::new("limit");
/// It asks again after a guess that is not a whole number.
pub const BAD_GUESS: CheckId = CheckId::new("bad-guess");
/// It asks again after an answer that is neither yes nor no.
pub const BAD_ANSWER: CheckId = CheckId::new("bad-answer");
/// It plays a new game after yes.
pub const REPLAY: CheckId = CheckId::new("replay");
/// It ends when it should, and not before.
pub const QUIT: CheckId = CheckId::new("quit");
