//! What each lab requires. To add a lab, write one file with a [`Handout`] and list it here.

mod causes;
mod guess;
mod guess_simple;
mod picture;
mod squares;
#[cfg(test)]
mod testing;
mod twisty;
mod typing;
mod yahtzee;

use crate::handout::Handout;

pub(crate) const HANDOUTS: &[&Handout] = &[
    &guess::HANDOUT,
    &guess_simple::HANDOUT,
    &yahtzee::HANDOUT,
    &typing::HANDOUT,
    &twisty::HANDOUT,
    &squares::HANDOUT,
];

/// The labs' names, as a list to show.
pub(crate) fn names() -> String {
    let names: Vec<&str> = HANDOUTS.iter().map(|handout| handout.name).collect();
    names.join(", ")
}
