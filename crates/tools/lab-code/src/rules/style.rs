//! The parts of a style. Each asks only that a file keeps to one way, whichever that is.

mod braces;
mod indentation;
mod layout;
mod names;
mod slip;
mod spaces;

use super::occurrence::{Occurrence, count_of};
use super::starter::Starter;
use super::survey::Survey;
use crate::language::Language;

/// One part of a style.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Capitals show what a name is for.
    Names,
    /// Every block is indented by the same step.
    Indentation,
    /// Opening braces are all placed alike.
    Braces,
    /// An operator has a space on each side.
    Spaces,
}

impl Style {
    /// Every part.
    pub const ALL: [Self; 4] = [Self::Names, Self::Indentation, Self::Braces, Self::Spaces];

    /// Gives what a lab file calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Names => "names",
            Self::Indentation => "indentation",
            Self::Braces => "braces",
            Self::Spaces => "spaces",
        }
    }

    /// States it for a student, in Markdown.
    pub(super) fn statement(self) -> &'static str {
        match self {
            Self::Names => {
                "Start a class's name with a capital, and a variable's or a method's with a small letter. \
                 A constant may be all capitals. In Java, write `maxValue` and not `max_value`."
            }
            Self::Indentation => {
                "Indent every block by the same step, of any size, with either tabs or spaces."
            }
            Self::Braces => {
                "Put opening braces either all at the end of a line, or all on a line of their own."
            }
            Self::Spaces => "Put a space on each side of an operator, as in `x = y + 1`.",
        }
    }

    /// Says what it asks for, to complete "The task asks for …".
    fn demand(self) -> &'static str {
        match self {
            Self::Names => "the usual way of writing names",
            Self::Indentation => "the same indentation throughout a file",
            Self::Braces => "one way of placing braces",
            Self::Spaces => "a space on each side of an operator",
        }
    }

    /// Whether `language` has any use for it.
    pub fn is_in(self, language: Language) -> bool {
        self != Self::Braces || language != Language::Python
    }

    /// Shows the first slip in `files` that is not the `starter`'s, and counts the others.
    pub(super) fn first_slip(self, files: &[Survey<'_>], starter: &Starter<'_>) -> Option<String> {
        let slips_in = match self {
            Self::Names => names::slips,
            Self::Indentation => indentation::slips,
            Self::Braces => braces::slips,
            Self::Spaces => spaces::slips,
        };
        let mut slips = Vec::new();
        for file in files {
            slips.extend(slips_in(file, starter).into_iter().map(|slip| (file, slip)));
        }
        let (file, slip) = slips.first()?;
        let occurrence = Occurrence::sure(file, slip.index);
        Some(format!(
            "The task asks for {}.\n{}: {}.\n{}{}",
            self.demand(),
            occurrence.place(),
            slip.fault,
            occurrence.quote(),
            count_of(slips.len() - 1)
        ))
    }
}
