//! Finding another answer that stands where the right one does.

use std::collections::{HashMap, HashSet};

use lab_text::regex;

use crate::matching::echo::Echo;
use crate::matching::known_wording::KnownWording;
use crate::matching::miss::Miss;
use crate::matching::outcome_key::{OutcomeKey, WantedMark};
use crate::matching::parsed_text::{Term, by_slot};

/// The terms of one reply that could count against it, for one outcome.
pub(crate) struct Rivals<'a> {
    outcome: &'a OutcomeKey<'a>,
    known: &'a KnownWording<'a>,
    /// For each term, by its first byte, an item of its list that the outcome does not account for.
    surplus: HashMap<usize, &'a Term>,
    /// All the terms, by their labels.
    labelled: HashMap<Option<u64>, Vec<&'a Term>>,
    /// The same, but only those that the outcome leaves unexplained.
    strays: HashMap<Option<u64>, Vec<&'a Term>>,
}

impl<'a> Rivals<'a> {
    /// Sorts the `terms` of a reply's `text` that are not noise.
    pub(crate) fn new(
        terms: &[&'a Term],
        text: &str,
        outcome: &'a OutcomeKey<'a>,
        known: &'a KnownWording<'a>,
    ) -> Self {
        let mut rivals = Self {
            outcome,
            known,
            surplus: HashMap::new(),
            labelled: HashMap::new(),
            strays: HashMap::new(),
        };
        for terms in by_slot(terms.iter().copied()).values() {
            rivals.find_surplus(terms, text);
        }
        for &term in terms {
            rivals.labelled.entry(term.label).or_default().push(term);
            if outcome.leaves_unexplained(term) {
                rivals.strays.entry(term.label).or_default().push(term);
            }
        }
        rivals
    }

    /// Finds another value that stands where `answer` does, or where the sample has its answer.
    pub(crate) fn of(&self, answer: &Term, wanted: &WantedMark<'_>) -> Option<&'a Term> {
        if let Some(rival) = self.surplus.get(&answer.span.start) {
            return Some(rival);
        }
        let example = wanted.example.as_ref()?;
        self.swapped(answer, wanted, example).or_else(|| self.in_samples_words(answer, example))
    }

    /// Fails if the answer is in words, and `terms` also give the words of another run's answer.
    pub(crate) fn check_words(&self, terms: &'a [Term], answer_end: usize) -> Result<(), Miss<'a>> {
        let Some(wanted) = self.outcome.only_words() else { return Ok(()) };
        for rival in terms {
            if self.outcome.is_open_ended && rival.span.start >= answer_end {
                break;
            }
            let is_given_as_answer =
                self.known.key.is_verdict(rival) && self.known.holds_answers(rival.slot);
            if is_given_as_answer
                && !rival.slot.is_numeric
                && self.outcome.leaves_unexplained(rival)
            {
                return Err(Miss::Rival { wanted, rival });
            }
        }
        Ok(())
    }

    /// Fails if `text` has the sample's words with `None` or the like in place of a mark.
    ///
    /// A function that prints its answer, and returns none, leaves the right value on another line.
    pub(crate) fn check_for_no_value(&self, text: &str) -> Result<(), Miss<'a>> {
        let no_value = regex!(r"\b(None|null|undefined)\b");
        let example = &self.outcome.example;
        let Some(found) = no_value.find(text) else { return Ok(()) };
        let lead = line_before(text, found.start());
        if lead.is_empty() || no_value.is_match(example) {
            return Ok(());
        }
        for wanted in &self.outcome.marks {
            if let Some(term) = &wanted.example
                && line_before(example, term.span.start) == lead
            {
                return Err(Miss::NoValue { wanted, word: found.as_str().to_owned() });
            }
        }
        Ok(())
    }

    /// Notes which of the `terms` of one slot have an item too many beside them.
    fn find_surplus(&mut self, terms: &[&'a Term], text: &str) {
        let is_list = self.known.key.has_list(self.outcome);
        if !is_list && is_row_of_answers(terms, self.outcome) {
            return;
        }
        let Some(in_slot) = first_surplus(terms, self.outcome, is_list) else { return };
        self.surplus.extend(terms.iter().map(|term| (term.span.start, in_slot)));
        // What stands in another column is no rival.
        for list in self.known.lists(terms, text) {
            let in_list = first_surplus(&list, self.outcome, is_list);
            for term in list {
                match in_list {
                    Some(rival) => self.surplus.insert(term.span.start, rival),
                    None => self.surplus.remove(&term.span.start),
                };
            }
        }
    }

    /// Finds an unexplained term that is worded like the sample's `example`.
    ///
    /// There is none if `answer` stands in a slot that has always been right.
    fn in_samples_words(&self, answer: &Term, example: &Term) -> Option<&'a Term> {
        if self.known.is_reliable(answer.slot) {
            return None;
        }
        self.strays.get(&example.label)?.iter().copied().find(|stray| {
            let has_its_slot = stray.slot == example.slot && !stray.slot.is_bare;
            let has_its_label = stray.label.is_some() && stray.clause != answer.clause;
            stray.slot.is_numeric == example.slot.is_numeric && (has_its_slot || has_its_label)
        })
    }

    /// Finds the term that has changed labels with `answer`, as in `Max: 2` and `Min: 9`.
    fn swapped(&self, answer: &Term, wanted: &WantedMark<'_>, example: &Term) -> Option<&'a Term> {
        if answer.label == example.label || answer.label.is_none() || example.label.is_none() {
            return None;
        }
        let [rival] = self.labelled.get(&example.label)?[..] else { return None };
        let is_swapped = self.outcome.marks_met_by(rival).any(|position| {
            let other = &self.outcome.marks[position].example;
            other.as_ref().is_some_and(|other| other.label == answer.label)
        });
        if is_swapped && !wanted.accepts(rival) { Some(rival) } else { None }
    }
}

/// Gives the part of a line of `text` that comes before the byte `end`, trimmed.
fn line_before(text: &str, end: usize) -> &str {
    text[..end].rsplit('\n').next().unwrap_or_default().trim()
}

/// Whether `terms` are one line with the answers to several marks, and fewer other columns.
fn is_row_of_answers(terms: &[&Term], outcome: &OutcomeKey<'_>) -> bool {
    let is_one_clause = terms.iter().all(|term| term.clause == terms[0].clause);
    outcome.marks.len() > 1 && is_one_clause && 2 * outcome.count_accepted(terms) > terms.len()
}

/// Finds the first of one slot's `terms` that is neither marked nor shown by the sample.
///
/// A lone answer may be repeated, and may follow an echo. In a list, each mark stands for one item.
fn first_surplus<'t>(
    terms: &[&'t Term],
    outcome: &OutcomeKey<'_>,
    is_list: bool,
) -> Option<&'t Term> {
    let mut used_marks = HashSet::new();
    let mut used_wording = HashSet::new();
    for (index, term) in terms.iter().enumerate() {
        let is_complete = is_list && used_marks.len() == outcome.marks.len();
        if is_complete && outcome.is_open_ended {
            break;
        }
        let takes_a_mark =
            outcome.marks_met_by(term).any(|position| !is_list || used_marks.insert(position));
        let is_accounted_for = takes_a_mark
            || outcome.wording_like(term).any(|position| used_wording.insert(position));
        let is_leading_echo = index == 0 && term.echo != Echo::No && !is_list;
        if !is_accounted_for && !is_leading_echo && !term.is_negated {
            return Some(term);
        }
    }
    None
}
