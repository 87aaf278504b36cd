//! Finding the values that a program shows on the way to its answer.

use std::collections::HashMap;

use crate::matching::key::Reply;
use crate::matching::outcome::Outcome;
use crate::matching::reading::Term;

/// Removes a row 0 that shows what was typed, as `Year 0: 1000.00` does above `Year 1: 1050.00`.
pub(crate) fn drop_starting_row(terms: &mut Vec<&Term>, reply: &Reply<'_>, outcome: &Outcome<'_>) {
    let has_number = |row: &[Term], wanted: f64| {
        row[0].number.as_ref().is_some_and(|number| number.value == wanted)
    };
    let is_typed = |term: &Term| reply.step.typed.numbers.contains(&term.key);
    let rows: Vec<&[Term]> =
        reply.reading.terms.chunk_by(|one, next| one.clause == next.clause).collect();
    let starts_a_count = |pair: &&[&[Term]]| {
        has_number(pair[0], 0.0)
            && has_number(pair[1], 1.0)
            && pair[0][0].place == pair[1][0].place
            && pair[0][1..].iter().any(is_typed)
    };
    if let Some([row, _]) = rows.windows(2).find(starts_a_count) {
        terms.retain(|term| term.clause != row[0].clause || outcome.accepts(term));
    }
}

/// Removes each value that the same words replace once more has been typed, as in a running total.
pub(crate) fn drop_replaced(terms: &mut Vec<&Term>, reply: &Reply<'_>, outcome: &Outcome<'_>) {
    let last_turns: HashMap<_, _> =
        terms.iter().map(|term| (term.place, reply.turn_of(term))).collect();
    terms.retain(|term| reply.turn_of(term) == last_turns[&term.place] || outcome.accepts(term));
}
