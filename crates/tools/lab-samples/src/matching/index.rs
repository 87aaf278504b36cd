//! An index of values, so that each term of a long reply is not compared with every mark.

use std::collections::HashMap;

use lab_file::{Number, Value};

use crate::matching::parsed_text::Term;
use crate::matching::vocabulary::key_of_words;

/// The positions of values in some list, filed by what they are.
#[derive(Default)]
pub(crate) struct ValueIndex {
    /// Words by their keys, and exact texts as they are.
    by_text: HashMap<String, Vec<usize>>,
    /// Numbers by the whole number that they round to.
    by_whole: HashMap<i64, Vec<usize>>,
    /// Ranges, and numbers such as `1e6` that stand for one.
    ranges: Vec<usize>,
}

impl ValueIndex {
    /// Files the `position` of a marked `value`.
    pub(crate) fn add_value(&mut self, position: usize, value: &Value) {
        match value {
            Value::Number(number) => self.add_number(position, number),
            Value::Near { .. } | Value::Between { .. } => self.ranges.push(position),
            Value::Words(words) => self.add_text(position, key_of_words(words)),
            Value::Exactly(text) => self.add_text(position, text.trim().to_owned()),
        }
    }

    /// Files the `position` of a `term`.
    pub(crate) fn add_term(&mut self, position: usize, term: &Term) {
        match &term.number {
            Some(number) => self.add_number(position, number),
            None => self.add_text(position, term.key.clone()),
        }
    }

    /// Lists the positions of all the values that `term` could be. The caller must check each.
    pub(crate) fn near(&self, term: &Term) -> impl Iterator<Item = usize> {
        let mut numbers = [None; 3];
        if let Some(number) = &term.number {
            let whole = number.value.round() as i64;
            numbers = [0, -1, 1].map(|step| self.by_whole.get(&whole.saturating_add(step)));
        }
        let others =
            [self.by_text.get(&term.key), self.by_text.get(&term.text), Some(&self.ranges)];
        let lists = numbers.into_iter().chain(others).flatten();
        lists.flatten().copied()
    }

    fn add_number(&mut self, position: usize, number: &Number) {
        if number.decimals < 0 {
            self.ranges.push(position);
        } else {
            self.by_whole.entry(number.value.round() as i64).or_default().push(position);
        }
    }

    fn add_text(&mut self, position: usize, text: String) {
        self.by_text.entry(text).or_default().push(position);
    }
}
