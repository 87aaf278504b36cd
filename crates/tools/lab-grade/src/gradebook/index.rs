//! Finding the people of an export by what they are called.

use std::collections::{BTreeSet, HashMap};

use crate::gradebook::person::Person;
use crate::gradebook::spelling::key;

/// The positions of some people in the export's list.
pub(crate) type Rows = BTreeSet<usize>;

/// Finds people by one kind of name or id.
#[derive(Debug)]
pub(crate) struct PeopleIndex(HashMap<String, Rows>);

impl PeopleIndex {
    /// Files each of `people` under all their `spellings`.
    pub(crate) fn new(people: &[Person], spellings: fn(&Person) -> Vec<String>) -> Self {
        let mut index: HashMap<String, Rows> = HashMap::new();
        for (position, person) in people.iter().enumerate() {
            for spelling in spellings(person) {
                index.entry(key(&spelling)).or_default().insert(position);
            }
        }
        index.remove("");
        Self(index)
    }

    /// Files each of `people` under the id that the site's download has for them.
    pub(crate) fn by_id(people: &[Person]) -> Self {
        Self::new(people, |person| vec![person.id.clone()])
    }

    /// Finds everyone who goes by `text`.
    pub(crate) fn find(&self, text: &str) -> Rows {
        self.0.get(&key(text)).cloned().unwrap_or_default()
    }

    /// Whether anyone goes by `text`.
    pub(crate) fn has(&self, text: &str) -> bool {
        self.0.contains_key(&key(text))
    }
}
