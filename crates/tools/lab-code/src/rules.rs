//! What a lab asks of a program's code, and whether a program keeps to that.
//!
//! A [`Rule`] needs and forbids [`Target`]s, and may ask for parts of a [`Style`]. [`judge`] makes a
//! `survey` of each of the student's files, and `search`es those for each target. `work` then takes
//! away what the `starter` gave, doubts what is `unused`, and gives the [`Ruling`].

mod calls;
mod construct;
mod declarations;
mod extras;
mod globals;
mod judging;
mod mentions;
mod occurrence;
mod own_names;
mod pattern;
mod plain_form;
mod recursion;
mod rule;
mod ruling;
mod search;
mod starter;
mod style;
mod survey;
mod target;
mod unused;
mod work;

pub use self::construct::Construct;
pub use self::judging::{Given, judge};
pub use self::rule::{LANGUAGES, Rule};
pub use self::ruling::Ruling;
pub use self::style::Style;
pub use self::target::{BadTarget, Target};
