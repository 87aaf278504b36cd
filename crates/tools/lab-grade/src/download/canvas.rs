//! Canvas: flat files called `NAME[_LATE]_USERID_ATTACHMENTID_FILE`.

use std::collections::BTreeMap;

use lab_text::regex;

use crate::download::item::Item;
use crate::download::student::{SortedItems, Submission};

/// What an item's name says.
pub(crate) struct CanvasLabel {
    name: String,
    /// `None` under anonymous grading, whose ids are not those of the gradebook.
    user_id: Option<String>,
    is_late: bool,
    /// `None` for the page that Canvas makes of a text or a link.
    file: Option<String>,
}

/// Reads an item's name, if it is in Canvas's form.
pub(crate) fn label(item_name: &str) -> Option<CanvasLabel> {
    let anonymous = regex!(
        r"^(?<late>LATE_)?(?<name>anon_[[:alnum:]]{5})_(\d+_(?<file>.+)|(text|link)\.html)$"
    );
    // Canvas takes capitals and spaces out of the name. The first two numbers are the ids.
    let named = regex!(
        r"^(?<name>[^A-Z ]*?)_(?<late>LATE_|late_)?(?<id>\d+)_(\d+_(?<file>.+)|(text|link)\.html)$"
    );
    let found = anonymous.captures(item_name).or_else(|| named.captures(item_name))?;
    Some(CanvasLabel {
        name: found["name"].to_owned(),
        user_id: found.name("id").map(|id| id.as_str().to_owned()),
        is_late: found.name("late").is_some(),
        file: found.name("file").map(|file| file.as_str().to_owned()),
    })
}

/// Sorts items by student. A download holds only each student's latest attempt.
pub(crate) fn read(items: Vec<Item>) -> SortedItems {
    let mut sorted = SortedItems::default();
    let mut by_student = BTreeMap::new();
    for item in items {
        let Some(CanvasLabel { name, user_id, is_late, file }) = label(&item.name) else {
            sorted.strays.push(item.name);
            continue;
        };
        let submission = by_student
            .entry((name, user_id))
            .or_insert_with_key(|(name, id)| Submission::new(name, id.as_deref()));
        submission.student.is_late |= is_late;
        if file.is_none() {
            submission.student.notes.push("A text or a link was handed in, not a file.".to_owned());
        }
        submission.add(item, file.as_deref());
    }
    if by_student.keys().any(|(_, user_id)| user_id.is_none()) {
        sorted.remarks.push(
            "Grading is anonymous, so the download does not say whose row each mark is for.".into(),
        );
    }
    sorted.submissions = by_student.into_values().collect();
    sorted
}
