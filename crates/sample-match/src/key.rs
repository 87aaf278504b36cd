//! A lab's samples, prepared for comparing replies with.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use lab_file::{Line, Mark, Piece, Run, Sample, Step, Value};
use lab_text::regex;

use crate::clauses::Place;
use crate::echo::{Echo, Typed};
use crate::picture::Picture;
use crate::reading::{Reader, Reading, Term};
use crate::vocabulary::{Vocabulary, key_of};

/// What every step of every run of a lab requires.
pub struct AnswerKey<'a> {
    vocabulary: Vocabulary,
    /// The steps of each run.
    runs: Vec<Vec<StepKey<'a>>>,
    /// Each place at which the lab marks something, and whether it ever marks a list there.
    marked_places: HashMap<Place, bool>,
    /// The keys of the words that are some sample's whole answer, and so exclude each other.
    verdicts: HashSet<String>,
    /// Every picture, by its first row.
    pub(crate) pictures: HashMap<String, HashSet<Picture>>,
}

/// What one step requires.
pub(crate) struct StepKey<'a> {
    /// Its number in its run. The opening is 0.
    pub(crate) index: usize,
    pub(crate) typed: Typed,
    pub(crate) outcomes: Vec<Outcome<'a>>,
    /// Whether the input, as it was typed, is part of the right answer.
    pub(crate) asks_for_echo: bool,
    values: Vec<&'a Value>,
    /// The keys of what other steps mark, and this one's samples have as wording.
    ignored: HashSet<String>,
}

/// What one sample requires, and what else it shows.
pub(crate) struct Outcome<'a> {
    pub(crate) demands: Vec<Demand<'a>>,
    /// The terms that it leaves unmarked, apart from echoes and prompts.
    pub(crate) wording: Vec<Term>,
    /// Its text, with an example for each mark.
    pub(crate) example: String,
    /// Whether `...` comes right after its last demand, so that more of the same may follow.
    pub(crate) is_open_ended: bool,
}

/// One thing that a reply must have.
pub(crate) enum Demand<'a> {
    Mark(Wanted<'a>),
    Picture(Picture),
}

/// A mark, with what its sample shows of it.
pub(crate) struct Wanted<'a> {
    pub(crate) mark: &'a Mark,
    /// The sample's line.
    pub(crate) line: &'a Line,
    /// The sample's own term, unless the mark runs into the wording beside it.
    pub(crate) example: Option<Term>,
    /// The keys of the mark's choices that are words.
    phrases: Vec<String>,
    /// Whether the sample's line denies something, so that a reply may too.
    allows_denial: bool,
}

/// A program's reply in one step, read and ready to be judged.
pub struct Reply<'a> {
    pub(crate) step: &'a StepKey<'a>,
    pub(crate) reading: Reading,
}

impl<'a> AnswerKey<'a> {
    /// Prepares all the `runs` of a lab. They are then known by their numbers, from 0.
    pub fn new(runs: &[&'a Run]) -> Self {
        let mut key = Self {
            vocabulary: Vocabulary::default(),
            runs: Vec::new(),
            marked_places: HashMap::new(),
            verdicts: HashSet::new(),
            pictures: HashMap::new(),
        };
        for mark in runs.iter().flat_map(|run| run.samples()).flat_map(Sample::marks) {
            mark.values.iter().for_each(|value| key.vocabulary.add(value));
        }
        for run in runs {
            let (mut lines, mut steps) = (Vec::new(), Vec::new());
            for (index, step) in run.steps.iter().enumerate() {
                lines.extend(step.typed_lines());
                let typed = Typed::new(&lines, step.typed_lines().count());
                let is_cut = !run.must_end && index + 1 == run.steps.len();
                let step = StepKey::new(index, step, is_cut, typed, &key.vocabulary);
                step.outcomes.iter().for_each(|outcome| key.remember(outcome));
                steps.push(step);
            }
            key.runs.push(steps);
        }
        key
    }

    /// Reads what a program said in a `step` of a `run`, and after which it `is_waiting` or not.
    pub fn read(&self, run: usize, step: usize, text: &str, is_waiting: bool) -> Reply<'_> {
        let step = &self.runs[run][step];
        Reply { step, reading: step.reader(&self.vocabulary).read(text, is_waiting) }
    }

    /// Lists what an `outcome` of the last step of a `run` requires, for a student.
    pub fn describe(&self, run: usize, outcome: usize) -> String {
        let steps = &self.runs[run];
        steps[steps.len() - 1].outcomes[outcome].to_string()
    }

    /// Whether some sample marks a value in this very wording.
    pub(crate) fn is_marked(&self, place: Place) -> bool {
        !place.is_bare && self.marked_places.contains_key(&place)
    }

    /// Whether `term` is the whole answer of some sample.
    pub(crate) fn is_verdict(&self, term: &Term) -> bool {
        self.verdicts.contains(&term.key)
    }

    /// Whether `outcome` marks a list, in which even a repeat is one item too many.
    pub(crate) fn has_list(&self, outcome: &Outcome<'_>) -> bool {
        let mut examples = outcome.marks().flat_map(|wanted| &wanted.example);
        examples.any(|term| self.marked_places.get(&term.place) == Some(&true))
    }

    /// Notes where `outcome` has its marks, and what it draws.
    fn remember(&mut self, outcome: &Outcome<'_>) {
        let mut seen = HashSet::new();
        for term in outcome.marks().filter_map(|wanted| wanted.example.as_ref()) {
            *self.marked_places.entry(term.place).or_default() |= !seen.insert(term.place);
        }
        let values = outcome.only_words().into_iter().flat_map(|wanted| &wanted.mark.values);
        self.verdicts.extend(values.filter_map(key_of));
        for demand in &outcome.demands {
            if let Demand::Picture(picture) = demand {
                self.pictures.entry(picture.rows[0].clone()).or_default().insert(picture.clone());
            }
        }
    }
}

impl<'a> StepKey<'a> {
    /// Prepares the `step` of this `index`. If it `is_cut`, `...` follows it.
    fn new(
        index: usize,
        step: &'a Step,
        is_cut: bool,
        typed: Typed,
        vocabulary: &Vocabulary,
    ) -> Self {
        let marks = step.outcomes.iter().flat_map(Sample::marks);
        let values = marks.flat_map(|mark| &mark.values).collect();
        let (outcomes, ignored) = (Vec::new(), HashSet::new());
        let mut key = Self { index, typed, outcomes, asks_for_echo: false, values, ignored };
        key.ignored = key.phrases_of_other_steps(step, vocabulary);

        for sample in &step.outcomes {
            let outcome = Outcome::new(sample, is_cut, &key.reader(vocabulary));
            key.asks_for_echo |= outcome.asks_for_echo(&key.typed);
            key.outcomes.push(outcome);
        }
        key
    }

    /// Whether it has any mark.
    pub(crate) fn has_marks(&self) -> bool {
        !self.values.is_empty()
    }

    fn reader<'r>(&'r self, vocabulary: &'r Vocabulary) -> Reader<'r> {
        Reader { vocabulary, ignored: &self.ignored, expected: &self.values, typed: &self.typed }
    }

    /// Finds the phrases that this step's samples say, and that only other steps mark.
    fn phrases_of_other_steps(&self, step: &Step, vocabulary: &Vocabulary) -> HashSet<String> {
        let own: HashSet<String> = self.values.iter().copied().filter_map(key_of).collect();
        let mut others = HashSet::new();
        for sample in &step.outcomes {
            let terms = self.reader(vocabulary).read(&write_example(sample).0, false).terms;
            others.extend(terms.into_iter().map(|term| term.key).filter(|key| !own.contains(key)));
        }
        others
    }
}

impl<'a> Outcome<'a> {
    fn new(sample: &'a Sample, is_cut: bool, reader: &Reader<'_>) -> Self {
        let (text, spans) = write_example(sample);
        let mut wording = reader.read(&text, sample.ends_in_prompt).terms;
        let mut examples = Vec::new();
        for span in &spans {
            let at = wording.partition_point(|term| term.span.end <= span.start);
            examples.push(wording.get(at).filter(|term| term.span.start < span.end).cloned());
        }
        let marked: HashSet<usize> =
            examples.iter().flatten().map(|term| term.span.start).collect();
        wording.retain(|term| {
            !marked.contains(&term.span.start) && !term.is_in_prompt && term.echo != Echo::Certain
        });

        let mut examples = examples.into_iter();
        let mut demands = Vec::new();
        let are_rows =
            |one: &Line, other: &Line| matches!((one, other), (Line::Exact(_), Line::Exact(_)));
        for lines in sample.lines.chunk_by(are_rows) {
            demands.extend(Picture::new(lines).map(Demand::Picture));
            let allows_denial = lines[0].pieces().iter().any(is_denial);
            for mark in lines[0].marks() {
                let (line, example) = (&lines[0], examples.next().flatten());
                let words = mark.values.iter().filter(|value| matches!(value, Value::Words(_)));
                let phrases = words.filter_map(key_of).collect();
                demands.push(Demand::Mark(Wanted { mark, line, example, phrases, allows_denial }));
            }
        }
        let last_line = sample.lines.iter().rfind(|line| !line.to_string().trim().is_empty());
        let is_open_ended = is_cut && last_line.is_some_and(Line::requires_something);
        Self { demands, wording, example: text, is_open_ended }
    }

    /// Its marks, in order.
    pub(crate) fn marks(&self) -> impl Iterator<Item = &Wanted<'a>> {
        self.demands.iter().filter_map(|demand| match demand {
            Demand::Mark(wanted) => Some(wanted),
            Demand::Picture(_) => None,
        })
    }

    /// Whether any of its marks is met by `term`.
    pub(crate) fn accepts(&self, term: &Term) -> bool {
        self.marks().any(|wanted| wanted.accepts(term))
    }

    /// Whether the sample has `term` unmarked in a list whose other items are marked.
    pub(crate) fn shows_beside_marks(&self, term: &Term) -> bool {
        let is_marked = |place| {
            self.marks().flat_map(|wanted| &wanted.example).any(|marked| marked.place == place)
        };
        self.wording.iter().any(|shown| shown.is_like(term) && is_marked(shown.place))
    }

    /// Its one mark of words, unless it has none or several.
    pub(crate) fn only_words(&self) -> Option<&Wanted<'a>> {
        let mut words = self.marks().filter(|wanted| !wanted.is_numeric());
        words.next().filter(|_| words.next().is_none())
    }

    /// Whether its marks spell out something that was `typed`, as for a list that is already sorted.
    fn asks_for_echo(&self, typed: &Typed) -> bool {
        let examples: Vec<&Term> =
            self.marks().filter_map(|wanted| wanted.example.as_ref()).collect();
        let marked: String = examples.iter().map(|term| term.key.as_str()).collect();
        examples.iter().any(|term| term.echo == Echo::Certain)
            || typed.lists().any(|list| marked.contains(&list))
    }
}

impl Wanted<'_> {
    /// Whether `term` meets the mark.
    pub(crate) fn accepts(&self, term: &Term) -> bool {
        let is_met = |value: &Value| match (value, &term.number) {
            (Value::Exactly(text), _) => text.trim() == term.text,
            (_, Some(number)) => value.is_met_by(number),
            (_, None) => false,
        };
        (self.allows_denial || !term.is_negated)
            && (self.phrases.contains(&term.key) || self.mark.values.iter().any(is_met))
    }

    /// Whether the sample has a number for it.
    pub(crate) fn is_numeric(&self) -> bool {
        !matches!(self.mark.values[0], Value::Words(_) | Value::Exactly(_))
    }
}

/// Whether `piece` is wording with a `not` in it.
fn is_denial(piece: &Piece) -> bool {
    matches!(piece, Piece::Wording(text) if regex!(r"(?i)\bnot\b|n't").is_match(text))
}

/// Writes a sample as a program would print it, and tells where each mark then is.
fn write_example(sample: &Sample) -> (String, Vec<Range<usize>>) {
    let (mut text, mut spans) = (String::new(), Vec::new());
    for line in &sample.lines {
        if let Line::Exact(row) = line {
            text += row;
        }
        for piece in line.pieces() {
            match piece {
                Piece::Wording(wording) => text += wording,
                Piece::Mark(mark) => {
                    spans.push(text.len()..text.len() + mark.example.len());
                    text += &mark.example;
                }
            }
        }
        text.push('\n');
    }
    (text, spans)
}
