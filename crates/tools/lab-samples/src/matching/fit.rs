//! Looking in a reply for what its step marks.

use std::collections::HashMap;

use crate::matching::answer_key::{AnswerKey, StepReply};
use crate::matching::known_wording::KnownWording;
use crate::matching::miss::{self, Miss};
use crate::matching::outcome_key::{Demand, OutcomeKey, WantedMark};
use crate::matching::parsed_text::{ParsedText, Term};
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
    let outcomes = &reply.step.outcomes;
    for (index, outcome) in outcomes.iter().enumerate() {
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
            Err(miss) if outcomes.len() == 1 => {
                return Err(miss.explain(reply, &terms, outcome, known));
            }
            Err(_) => {}
        }
    }
    if fit.outcomes.is_empty() { Err(miss::of_all_outcomes(outcomes)) } else { Ok(fit) }
}

/// Whether each outcome of its step demands something that is nowhere in `reply`.
pub(crate) fn lacks_an_answer(reply: &StepReply<'_>, key: &AnswerKey<'_>) -> bool {
    let ParsedText { text, terms, .. } = &reply.parsed;
    reply.step.outcomes.iter().all(|outcome| {
        outcome.demands.iter().any(|demand| match demand {
            Demand::Mark(position) => {
                !terms.iter().any(|term| outcome.marks[*position].accepts(term))
            }
            Demand::Picture(picture) => picture
                .find(text, 0, &outcome.example, outcome.is_open_ended, &key.pictures)
                .is_err(),
        })
    })
}

/// Removes a row 0 that shows what was typed, as `Year 0: 1000.00` does above `Year 1: 1050.00`.
fn drop_starting_row(terms: &mut Vec<&Term>, reply: &StepReply<'_>, outcome: &OutcomeKey<'_>) {
    let rows: Vec<&[Term]> =
        reply.parsed.terms.chunk_by(|one, next| one.clause == next.clause).collect();
    for [row, next] in rows.array_windows() {
        let starts_a_count =
            is_number(&row[0], 0.0) && is_number(&next[0], 1.0) && row[0].slot == next[0].slot;
        if starts_a_count
            && row[1..].iter().any(|term| reply.step.typed.numbers.contains(&term.key))
        {
            terms.retain(|term| term.clause != row[0].clause || outcome.accepts(term));
            return;
        }
    }
}

/// Whether `term` is a number with this `value`.
fn is_number(term: &Term, value: f64) -> bool {
    term.number.as_ref().is_some_and(|number| number.value == value)
}

/// Removes each value that the same words replace once more has been typed, as in a running total.
fn drop_replaced(terms: &mut Vec<&Term>, reply: &StepReply<'_>, outcome: &OutcomeKey<'_>) {
    let last_turns: HashMap<_, _> =
        terms.iter().map(|term| (term.slot, reply.turn_of(term))).collect();
    terms.retain(|term| reply.turn_of(term) == last_turns[&term.slot] || outcome.accepts(term));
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
    let mut said_up_to = 0;
    for demand in &outcome.demands {
        said_up_to = match demand {
            Demand::Mark(position) => {
                find(&outcome.marks[*position], terms, said_up_to, &rivals)?.span.end
            }
            Demand::Picture(picture) => {
                let OutcomeKey { example, is_open_ended, .. } = outcome;
                let end =
                    picture.find(text, said_up_to, example, *is_open_ended, &known.key.pictures);
                end.map_err(Miss::Picture)?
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
