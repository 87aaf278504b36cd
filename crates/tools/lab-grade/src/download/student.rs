//! A student with their files: what each site's layout is read into.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use lab_text::first_few;
use regex_lite::Captures;

use crate::download::entry::{Entry, EntryKind};
use crate::download::item::{Item, optional};
use crate::download::paths::{join, shown};

/// One student, as a download shows them. None of the text is escaped.
#[derive(Debug, Default)]
pub(crate) struct Student {
    /// The name, as the download spells it. With no known site, it is that of a file or folder.
    pub(crate) name: String,
    /// Canvas's user id, Blackboard's username, Brightspace's first number, or Moodle's number for
    /// a participant or a group.
    pub(crate) id: Option<String>,
    /// Whether the site marked the work as late.
    pub(crate) is_late: bool,
    /// What they handed in, under the names that it has in the download.
    pub(crate) files: Vec<String>,
    /// The same files, each with the path to unpack it at.
    pub(super) entries: Vec<Entry>,
    /// Whether an earlier attempt has files that the latest lacks, and might need.
    pub(crate) is_partial: bool,
    /// Moodle's name for their folder. If they are one participant, it takes feedback back in that.
    pub(crate) feedback_folder: Option<String>,
    /// What staff may like to know, such as which attempt counts.
    pub(crate) notes: Vec<String>,
    /// Why a person must look before there can be a grade, such as a name that two students have.
    pub(crate) problem: Option<String>,
}

/// A download's items, sorted by whose they are.
#[derive(Debug, Default)]
pub(crate) struct SortedItems {
    pub(crate) students: Vec<Student>,
    /// The names of the items that are nobody's.
    pub(crate) strays: Vec<String>,
    pub(crate) remarks: Vec<String>,
    /// The assignment's title, if the items' names give one.
    pub(crate) assignment: Option<String>,
}

impl Student {
    /// Makes a student with no files yet.
    pub(crate) fn new(name: &str, id: Option<&str>) -> Self {
        Self { name: name.into(), id: id.map(Into::into), ..Self::default() }
    }

    /// Adds an item under its original name. With none, a folder's contents go at the top.
    pub(crate) fn add(&mut self, item: Item, original_name: Option<&str>) {
        let unnamed = if item.is_folder() { "" } else { &item.name };
        let folder = original_name.unwrap_or(unnamed);
        for Entry { path, kind } in item.entries {
            if !matches!(kind, EntryKind::Folder) {
                self.files.push(join(&item.name, &path));
                self.entries.push(Entry { path: join(folder, &path), kind });
            }
        }
    }

    /// Keeps the last of a student's attempts, which come oldest first, each with its date.
    pub(crate) fn latest(mut attempts: Vec<(String, Self)>) -> Option<Self> {
        let (date, mut latest) = attempts.pop()?;
        if attempts.is_empty() {
            return Some(latest);
        }
        let count = attempts.len() + 1;
        latest.notes.push(format!("Of {count} attempts, the latest counts: {date}."));

        // Some students hand in one file at a time.
        let earlier = attempts.iter().flat_map(|(_, attempt)| &attempt.entries);
        let mut dropped: BTreeSet<&str> = earlier.map(|entry| entry.path.as_str()).collect();
        for entry in &latest.entries {
            dropped.remove(entry.path.as_str());
        }
        if !dropped.is_empty() {
            let names = first_few(dropped.into_iter().map(shown)).join(", ");
            latest.is_partial = true;
            latest.notes.push(format!("Only in an earlier attempt, so not used: {names}."));
        }
        Some(latest)
    }
}

impl SortedItems {
    /// Sorts `items` by the `name` and `id` in each one's label, which may name its `file` too.
    ///
    /// `read_rest` records whatever else a label says of its student.
    pub(crate) fn by_label(
        items: Vec<Item>,
        read_label: impl Fn(&str) -> Option<Captures<'_>>,
        read_rest: impl Fn(&mut Student, &Captures<'_>),
    ) -> Self {
        let mut strays = Vec::new();
        let mut by_student = BTreeMap::new();
        for item in items {
            let Some(label) = read_label(&item.name) else {
                strays.push(item.name);
                continue;
            };
            let student = by_student
                .entry((label["name"].to_owned(), optional(&label, "id")))
                .or_insert_with_key(|(name, id)| Student::new(name, id.as_deref()));
            read_rest(student, &label);
            let file = optional(&label, "file");
            student.add(item, file.as_deref());
        }
        Self { students: by_student.into_values().collect(), strays, ..Self::default() }
    }

    /// Gives `problem` to the students who have the same `key` as another.
    pub(crate) fn doubt_alike(&mut self, key: fn(&Student) -> Option<String>, problem: &str) {
        let mut counts: HashMap<String, usize> = HashMap::new();
        for found in self.students.iter().filter_map(key) {
            *counts.entry(found).or_default() += 1;
        }
        for student in &mut self.students {
            if key(student).is_some_and(|found| counts[&found] > 1) {
                student.problem.get_or_insert_with(|| problem.to_owned());
            }
        }
    }
}
