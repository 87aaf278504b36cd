//! What a lab asks of a program's code, and whether a program keeps to that.
//!
//! A [`Rule`] needs and forbids [`Target`]s, and may ask for parts of a [`Style`]. [`judge`] makes a
//! `survey` of each of the student's files, and `search`es those for each target. What the `starter`
//! gave is then taken away.

mod calls;
mod construct;
mod declarations;
mod globals;
mod judging;
mod occurrence;
mod pattern;
mod recursion;
mod rule;
mod search;
mod starter;
mod style;
mod survey;
mod target;

pub use self::construct::Construct;
pub use self::judging::{Given, Ruling, judge};
pub use self::rule::{LANGUAGES, Rule};
pub use self::style::Style;
pub use self::target::{BadTarget, Target};
