//! The labs that can be checked. Each has a crate of its own that judges it.

use lab_dialogue::Handout;

pub(crate) const HANDOUTS: &[&Handout] = &[
    &guess_judge::CLASSIC,
    &guess_judge::SIMPLE,
    &yahtzee_judge::HANDOUT,
    &typing_judge::HANDOUT,
    &pattern_judge::TWISTY,
    &pattern_judge::SQUARES,
];

/// The labs' names, as a list to show.
pub(crate) fn names() -> String {
    let names: Vec<&str> = HANDOUTS.iter().map(|handout| handout.name).collect();
    names.join(", ")
}
