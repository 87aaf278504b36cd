//! Telling a student what was expected, and what came instead.

use std::fmt;

use lab_text::shorten;

use crate::habits::Noise;
use crate::key::{Demand, Outcome, Reply, Wanted};
use crate::reading::Term;

/// The most characters of a line that are quoted.
const LONGEST_QUOTE: usize = 100;

/// Why a reply does not fit an outcome. It prints so as to follow "After … was typed, ".
pub(crate) enum Miss<'a> {
    /// Another value came, and the right one did not.
    Other { wanted: &'a Wanted<'a>, instead: &'a Term },
    /// The right value came, and another where it stands.
    Rival { wanted: &'a Wanted<'a>, rival: &'a Term },
    /// The right value came before one that it should follow.
    TooEarly { wanted: &'a Wanted<'a> },
    /// Nothing like an answer came. If the right value did, it was `noise`.
    Absent { wanted: &'a Wanted<'a>, noise: Option<Noise>, reply: &'a Reply<'a> },
    /// A picture is wrong in this way.
    Picture(String),
}

impl fmt::Display for Miss<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Other { wanted, instead } => write!(f, "{wanted}.\nIt said {instead}."),
            Self::Rival { wanted, rival } if wanted.accepts(rival) => {
                write!(f, "{wanted}.\nIt said {rival} once too often.")
            }
            Self::Rival { wanted, rival } => {
                write!(f, "{wanted}.\nIt also gave {rival} as an answer.")
            }
            Self::TooEarly { wanted } => {
                write!(
                    f,
                    "{wanted}.\nIt said that too early: the answers must come in the handout's order."
                )
            }
            Self::Absent { wanted, noise, reply } => {
                let said = reply.reading.text.trim();
                match said.lines().count() {
                    0 => write!(f, "{wanted}.\nIt printed nothing.")?,
                    1 => write!(f, "{wanted}.\nIt said \"{}\".", shorten(said, LONGEST_QUOTE))?,
                    _ => write!(f, "{wanted}.\nThat is missing from its reply.")?,
                }
                match noise {
                    Some(Noise::Echo) => f.write_str("\nRepeating the input is not an answer."),
                    Some(Noise::FixedWording) => {
                        f.write_str("\nWhat it says the same way for other input is not an answer.")
                    }
                    None => Ok(()),
                }
            }
            Self::Picture(fault) => f.write_str(fault),
        }
    }
}

impl fmt::Display for Wanted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the program should say {}", self.mark)?;
        match self.line.to_string().trim() {
            line if line == self.mark.example => Ok(()),
            line => write!(f, ", as in \"{}\"", shorten(line.trim_end_matches('.'), LONGEST_QUOTE)),
        }
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = shorten(&self.text, LONGEST_QUOTE);
        if self.number.is_some() { f.write_str(&text) } else { write!(f, "\"{text}\"") }
    }
}

/// Explains that a reply fits none of several `outcomes`.
pub(crate) fn of_all_outcomes(outcomes: &[Outcome<'_>]) -> String {
    let mut text = "the reply fits none of the outcomes. It should say one of these:".to_owned();
    for outcome in outcomes {
        text += &format!("\n- {outcome}");
    }
    text
}

impl fmt::Display for Outcome<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut demands = Vec::new();
        for demand in &self.demands {
            demands.push(match demand {
                Demand::Mark(wanted) => wanted.mark.to_string(),
                Demand::Picture(picture) => format!("exactly \"{}\"", picture.rows.join(" / ")),
            });
        }
        f.write_str(&shorten(&demands.join(", then "), 2 * LONGEST_QUOTE))
    }
}
