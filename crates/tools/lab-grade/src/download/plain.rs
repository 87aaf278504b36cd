//! No known site: a file, folder, zip or clone a student.

use std::collections::BTreeMap;

use lab_text::regex;

use crate::download::item::Item;
use crate::download::paths::stem;
use crate::download::student::{SortedItems, Student};

/// Makes a student of each item. `ada.c` and `ada.h` are both those of `ada`.
pub(crate) fn read(items: Vec<Item>) -> SortedItems {
    let mut sorted = SortedItems::default();
    let mut by_name: BTreeMap<String, Vec<Item>> = BTreeMap::new();
    for item in items {
        if item.name.starts_with('.') {
            sorted.strays.push(item.name);
        } else {
            let name = if item.is_folder() { &item.name } else { stem(&item.name) };
            by_name.entry(name.to_owned()).or_default().push(item);
        }
    }
    for (name, items) in by_name {
        if items.iter().all(is_paperwork) {
            sorted.strays.extend(items.into_iter().map(|item| item.name));
            continue;
        }
        let mut student = Student::new(&name, None);
        let files = items.iter().map(|item| item.name.clone()).collect();
        for item in items {
            student.add(item, None);
        }
        // A clone is named, and not each file in it.
        student.files = files;
        sorted.students.push(student);
    }
    sorted
}

/// Whether `item` is a table or a README, which staff and their tools leave beside the work.
fn is_paperwork(item: &Item) -> bool {
    let names = regex!(r"(?i)\.(csv|tsv|xlsx?|ods|json)$|^readme(\.md|\.txt)?$");
    !item.is_folder() && names.is_match(&item.name)
}
