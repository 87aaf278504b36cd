//! Looking in a reply for what its step marks, and for rivals.

use std::collections::{HashMap, VecDeque};

use crate::clauses::Place;
use crate::echo::Echo;
use crate::habits::{Habits, by_place};
use crate::key::{Demand, Outcome, Reply, Wanted};
use crate::miss::{self, Miss};
use crate::reading::Term;

/// One reply, held against one outcome.
struct Trial<'a> {
    habits: &'a Habits<'a>,
    reply: &'a Reply<'a>,
    outcome: &'a Outcome<'a>,
    /// The reply's terms that are not noise.
    terms: Vec<&'a Term>,
    /// For each place, the first of those that the outcome does not account for.
    surplus: HashMap<Place, &'a Term>,
    /// Those that nothing accounts for, by their labels.
    strays: HashMap<Option<u64>, Vec<&'a Term>>,
}

/// How a reply fits its step.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fit {
    /// The outcomes that it fits, by their numbers. There is at least one.
    pub outcomes: Vec<usize>,
    /// The keys of the terms that met their marks.
    pub answers: Vec<String>,
}

/// Holds `reply` against each outcome of its step.
///
/// If it fits none, the error completes "After … was typed, " for the program's author.
pub fn fit(reply: &Reply<'_>, habits: &Habits<'_>) -> Result<Fit, String> {
    let (mut fit, mut misses) = (Fit::default(), Vec::new());
    for (index, outcome) in reply.step.outcomes.iter().enumerate() {
        match Trial::new(reply, outcome, habits).judge() {
            Ok(answers) => {
                fit.outcomes.push(index);
                fit.answers.extend(answers.iter().map(|term| term.key.clone()));
            }
            Err(miss) => misses.push(miss),
        }
    }
    match &misses[..] {
        _ if !fit.outcomes.is_empty() => Ok(fit),
        [miss] => Err(miss.to_string()),
        _ => Err(miss::of_all_outcomes(&reply.step.outcomes)),
    }
}

impl<'a> Trial<'a> {
    fn new(reply: &'a Reply<'a>, outcome: &'a Outcome<'a>, habits: &'a Habits<'a>) -> Self {
        let mut terms: Vec<&Term> = reply.reading.terms.iter().collect();
        terms.retain(|term| habits.noise(term, reply.step).is_none());

        let is_list = habits.key.has_list(outcome);
        let mut surplus = HashMap::new();
        for (place, terms) in by_place(terms.iter().copied()) {
            surplus.extend(first_surplus(&terms, outcome, is_list).map(|term| (place, term)));
        }
        let mut strays: HashMap<_, Vec<&Term>> = HashMap::new();
        for &term in terms.iter().filter(|term| is_stray(term, outcome)) {
            strays.entry(term.label).or_default().push(term);
        }
        Self { habits, reply, outcome, terms, surplus, strays }
    }

    /// Finds each demand in turn, and returns the terms that meet the marks.
    fn judge(&self) -> Result<Vec<&'a Term>, Miss<'a>> {
        let (mut answers, mut said_up_to) = (Vec::new(), 0);
        for demand in &self.outcome.demands {
            match demand {
                Demand::Mark(wanted) => {
                    let answer = self.find(wanted, said_up_to)?;
                    said_up_to = answer.span.end;
                    answers.push(answer);
                }
                Demand::Picture(picture) => {
                    let text = &self.reply.reading.text;
                    let end = picture.find(text, said_up_to, self.outcome, self.habits.key);
                    said_up_to = end.map_err(Miss::Picture)?;
                }
            }
        }
        self.check_for_rival_words(said_up_to)?;
        Ok(answers)
    }

    /// Fails if the answer, which ends at this byte, is in words and the reply has another run's too.
    fn check_for_rival_words(&self, answer_end: usize) -> Result<(), Miss<'a>> {
        let Some(wanted) = self.outcome.only_words() else { return Ok(()) };
        for rival in &self.reply.reading.terms {
            if self.outcome.is_open_ended && rival.span.start >= answer_end {
                break;
            }
            let is_given_as_answer =
                self.habits.key.is_verdict(rival) && self.habits.holds_answers(rival.place);
            if is_given_as_answer && !rival.place.is_numeric && is_stray(rival, self.outcome) {
                return Err(Miss::Rival { wanted, rival });
            }
        }
        Ok(())
    }

    /// Finds the first term from the byte `start` that meets `wanted` and has no rival.
    fn find(&self, wanted: &'a Wanted<'a>, start: usize) -> Result<&'a Term, Miss<'a>> {
        let (earlier, later) =
            self.terms.split_at(self.terms.partition_point(|term| term.span.start < start));
        let mut first_rival = None;
        for term in later.iter().filter(|term| wanted.accepts(term)) {
            match self.rival_of(term, wanted) {
                Some(rival) => first_rival = first_rival.or(Some(rival)),
                None => return Ok(term),
            }
        }
        if let Some(rival) = first_rival {
            return Err(Miss::Rival { wanted, rival });
        }
        Err(self.explain_absence(wanted, earlier, later))
    }

    /// Finds another value that stands where `answer` does, or where the sample has its answer.
    fn rival_of(&self, answer: &Term, wanted: &Wanted<'_>) -> Option<&'a Term> {
        if let Some(rival) = self.surplus.get(&answer.place) {
            return Some(rival);
        }
        if self.habits.is_reliable(answer.place) {
            return None;
        }
        let example = wanted.example.as_ref()?;
        let is_rival = |stray: &&&Term| {
            let has_its_place = stray.place == example.place && !stray.place.is_bare;
            let has_its_label = stray.label.is_some() && stray.clause != answer.clause;
            stray.place.is_numeric == example.place.is_numeric && (has_its_place || has_its_label)
        };
        self.strays.get(&example.label)?.iter().find(is_rival).copied()
    }

    /// Tells why none of the `later` terms meets `wanted`.
    fn explain_absence(
        &self,
        wanted: &'a Wanted<'a>,
        earlier: &[&'a Term],
        later: &[&'a Term],
    ) -> Miss<'a> {
        let is_of_its_kind = |term: &&Term| term.place.is_numeric == wanted.is_numeric();
        let mut others: Vec<&Term> = later.iter().copied().filter(is_of_its_kind).collect();
        others.retain(|term| !term.is_negated && !self.outcome.accepts(term));
        let label = wanted.example.as_ref().map(|example| example.label);
        let with_its_label =
            others.iter().find(|term| Some(term.label) == label && term.echo == Echo::No);
        let only = others.first().filter(|term| others.len() == 1 && !term.is_in_prompt);
        if let Some(instead) = with_its_label.or(only) {
            return Miss::Other { wanted, instead };
        }

        let times_wanted =
            |term: &Term| self.outcome.marks().filter(|other| other.accepts(term)).count();
        if earlier.iter().any(|term| wanted.accepts(term) && times_wanted(term) == 1) {
            return Miss::TooEarly { wanted };
        }
        let mut right = self.reply.reading.terms.iter().filter(|term| wanted.accepts(term));
        let noise = right.find_map(|term| self.habits.noise(term, self.reply.step));
        Miss::Absent { wanted, noise, reply: self.reply }
    }
}

/// Whether `term` is neither marked, nor shown by the sample, nor typed, nor denied.
fn is_stray(term: &Term, outcome: &Outcome<'_>) -> bool {
    term.echo == Echo::No
        && !term.is_negated
        && !outcome.accepts(term)
        && !outcome.wording.iter().any(|shown| shown.is_like(term))
}

/// Finds the first of one place's `terms` that is neither marked nor shown by the sample.
///
/// A lone answer may be repeated, and may follow an echo. In a list, each mark stands for one item.
fn first_surplus<'t>(terms: &[&'t Term], outcome: &Outcome<'_>, is_list: bool) -> Option<&'t Term> {
    let mut marks: VecDeque<&Wanted<'_>> = outcome.marks().collect();
    let mut wording: VecDeque<&Term> = outcome.wording.iter().collect();
    for (index, term) in terms.iter().enumerate() {
        if marks.is_empty() && outcome.is_open_ended {
            break;
        } else if let Some(found) = marks.iter().position(|wanted| wanted.accepts(term)) {
            if is_list {
                marks.remove(found);
            }
        } else if let Some(found) = wording.iter().position(|shown| shown.is_like(term)) {
            wording.remove(found);
        } else {
            let is_leading_echo = index == 0 && term.echo != Echo::No && !is_list;
            if !is_leading_echo && !term.is_negated {
                return Some(term);
            }
        }
    }
    None
}
