//! Looking in a reply for what its step marks.

use crate::matching::answer_key::StepReply;
use crate::matching::interim::{drop_replaced, drop_starting_row};
use crate::matching::known_wording::KnownWording;
use crate::matching::miss::{self, Miss};
use crate::matching::outcome_key::{Demand, OutcomeKey, WantedMark};
use crate::matching::parsed_text::Term;
use crate::matching::picture::Surroundings;
use crate::matching::rivals::Rivals;

/// How a reply fits its step.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Fit {
    /// The outcomes that it fits, by their numbers. There is at least one.
    pub(crate) outcomes: Vec<usize>,
    /// The keys of all its terms that meet a mark of those outcomes.
    pub(crate) answers: Vec<String>,
}

/// Compares `reply` with each outcome of its step.
///
/// If it fits none, the error completes "After … was typed, " for the program's author.
pub(crate) fn fit(reply: &StepReply<'_>, known: &KnownWording<'_>) -> Result<Fit, String> {
    let mut said: Vec<&Term> = reply.parsed.terms.iter().collect();
    said.retain(|term| known.noise(term, reply.step).is_none());

    let mut fit = Fit::default();
    let mut misses = Vec::new();
    for (index, outcome) in reply.step.outcomes.iter().enumerate() {
        let mut terms = said.clone();
        drop_starting_row(&mut terms, reply, outcome);
        if !known.key.has_list(outcome) {
            drop_replaced(&mut terms, reply, outcome);
        }
        match meet_demands(reply, &terms, outcome, known) {
            Ok(()) => {
                fit.outcomes.push(index);
                let answers = terms.iter().filter(|term| outcome.accepts(term));
                fit.answers.extend(answers.map(|term| term.key.clone()));
            }
            Err(miss) => misses.push((miss, terms)),
        }
    }
    match (&misses[..], &reply.step.outcomes[..]) {
        _ if !fit.outcomes.is_empty() => Ok(fit),
        ([(miss, terms)], [outcome]) => Err(miss.explain(reply, terms, outcome, known)),
        (_, outcomes) => Err(miss::of_all_outcomes(outcomes)),
    }
}

/// Finds each demand of `outcome` in turn, among the `terms` of `reply` that could be answers.
fn meet_demands<'a>(
    reply: &'a StepReply<'a>,
    terms: &[&'a Term],
    outcome: &'a OutcomeKey<'a>,
    known: &'a KnownWording<'a>,
) -> Result<(), Miss<'a>> {
    let text = &reply.parsed.text;
    let rivals = Rivals::new(terms, text, outcome, known);
    let surroundings = Surroundings {
        sample: &outcome.example,
        is_open_ended: outcome.is_open_ended,
        pictures: &known.key.pictures,
    };
    let mut said_up_to = 0;
    for demand in &outcome.demands {
        said_up_to = match demand {
            Demand::Mark(position) => {
                find(&outcome.marks[*position], terms, said_up_to, &rivals)?.span.end
            }
            Demand::Picture(picture) => {
                picture.find(text, said_up_to, &surroundings).map_err(Miss::Picture)?
            }
        };
    }
    rivals.check_words(&reply.parsed.terms, said_up_to)?;
    rivals.check_for_no_value(text)
}

/// Finds the first of `terms` from the byte `start` that meets `wanted` and has no rival.
fn find<'a>(
    wanted: &'a WantedMark<'a>,
    terms: &[&'a Term],
    start: usize,
    rivals: &Rivals<'a>,
) -> Result<&'a Term, Miss<'a>> {
    let later = &terms[terms.partition_point(|term| term.span.start < start)..];
    let mut first_rival = None;
    for term in later.iter().filter(|term| wanted.accepts(term)) {
        match rivals.of(term, wanted) {
            Some(rival) => first_rival = first_rival.or(Some(rival)),
            None => return Ok(term),
        }
    }
    Err(match first_rival {
        Some(rival) => Miss::Rival { wanted, rival },
        None => Miss::Absent { wanted, start },
    })
}
