//! Finding the values that a program shows on the way to its answer.

use std::collections::HashMap;

use crate::matching::answer_key::StepReply;
use crate::matching::outcome_key::OutcomeKey;
use crate::matching::parsed_text::Term;

/// Removes a row 0 that shows what was typed, as `Year 0: 1000.00` does above `Year 1: 1050.00`.
pub(crate) fn drop_starting_row(
    terms: &mut Vec<&Term>,
    reply: &StepReply<'_>,
    outcome: &OutcomeKey<'_>,
) {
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
pub(crate) fn drop_replaced(
    terms: &mut Vec<&Term>,
    reply: &StepReply<'_>,
    outcome: &OutcomeKey<'_>,
) {
    let last_turns: HashMap<_, _> =
        terms.iter().map(|term| (term.slot, reply.turn_of(term))).collect();
    terms.retain(|term| reply.turn_of(term) == last_turns[&term.slot] || outcome.accepts(term));
}
