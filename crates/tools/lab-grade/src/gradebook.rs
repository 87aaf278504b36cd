//! It fills in one column of a course site's gradebook export, and leaves
//! every other byte as it was. It never guesses: where two rows or two students fit one another, no cell changes.
//!
//! | site | students are matched by | the column | its maximum |
//! |---|---|---|---|
//! | Canvas | `ID` | `Title (id)` | the `Points Possible` row |
//! | Moodle's grading worksheet | the number in `Participant 123` | `Grade` | `Maximum Grade` |
//! | Blackboard Original | `Username` | `Title [Total Pts: 100 Score] \|id` | in the header |
//! | Brightspace | `First Name` and `Last Name` | `Title Points Grade <Numeric MaxPoints:100>` | in the header |
//!
//! The layouts of Canvas and Moodle are from their source code, and the other two from public parsers and help pages. No live
//! site was tried.
//!
//! To read the code, start at `gradebook.rs`. `file` reads the bytes, `sheet` splits them into cells that know their place, and
//! a file in `sites` turns those into `column`s and `person`s. `matching` pairs the people with the students, and `sheet` splices
//! the scores in.

mod column;
mod error;
mod file;
mod gradebook;
mod matching;
mod number;
mod person;
mod sheet;
mod sites;
#[cfg(test)]
mod tests;

pub(crate) use gradebook::{Filled, Gradebook, Replaced, Score};
pub(crate) use matching::{Match, Matching};
