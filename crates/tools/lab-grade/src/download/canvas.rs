//! Canvas: flat files called `NAME[_LATE]_USERID_ATTACHMENTID_FILE`.

use lab_text::regex;
use regex_lite::Captures;

use crate::download::item::Item;
use crate::download::student::SortedItems;

/// Reads an item's name, if it is in Canvas's form.
///
/// There is no `id` under anonymous grading, whose ids are not those of the gradebook. There is no
/// `file` for the page that Canvas makes of a text or a link.
pub(crate) fn label(item_name: &str) -> Option<Captures<'_>> {
    let anonymous = regex!(
        r"^(?<late>LATE_)?(?<name>anon_[[:alnum:]]{5})_(\d+_(?<file>.+)|(text|link)\.html)$"
    );
    // Canvas takes capitals and spaces out of the name. The first two numbers are the ids.
    let named = regex!(
        r"^(?<name>[^A-Z ]*?)_(?<late>LATE_|late_)?(?<id>\d+)_(\d+_(?<file>.+)|(text|link)\.html)$"
    );
    anonymous.captures(item_name).or_else(|| named.captures(item_name))
}

/// Sorts items by student. A download holds only each student's latest attempt.
pub(crate) fn read(items: Vec<Item>) -> SortedItems {
    let mut sorted = SortedItems::by_label(items, label, |student, label| {
        student.is_late |= label.name("late").is_some();
        if label.name("file").is_none() {
            student.notes.push("A text or a link was handed in, not a file.".to_owned());
        }
    });
    if sorted.students.iter().any(|student| student.id.is_none()) {
        sorted.remarks.push(
            "Grading is anonymous, so the download does not say whose row each mark is for.".into(),
        );
    }
    sorted
}
