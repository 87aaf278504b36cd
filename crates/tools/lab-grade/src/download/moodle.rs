//! Moodle: `Full Name_ID_assignsubmission_PLUGIN`, as a folder or before each file's name.

use lab_text::regex;
use regex_lite::Captures;

use crate::download::item::Item;
use crate::download::student::SortedItems;

/// Reads an item's name, if it is in Moodle's form.
///
/// The `id` is a participant's or a group's, and only the group of those in no group has none. The
/// `plugin` is how the work was handed in. If the download has no folders, `folder` is the start of
/// the file's name, and `file` is the rest.
pub(crate) fn label(item_name: &str) -> Option<Captures<'_>> {
    let form = regex!(
        r"^(?<folder>(?<name>.*?)(_(?<id>\d+))?_assignsubmission_(?<plugin>[a-z0-9]+)(_|$))(?<file>.+)?$"
    );
    form.captures(item_name)
}

/// Sorts items by student. A download holds only each student's latest attempt.
pub(crate) fn read(items: Vec<Item>) -> SortedItems {
    SortedItems::by_label(items, label, |student, label| {
        if &label["plugin"] == "file" || student.feedback_folder.is_none() {
            student.feedback_folder = Some(label["folder"].to_owned());
        }
        if &label["plugin"] == "onlinetext" && student.notes.is_empty() {
            student.notes.push("Online text was handed in, which is not checked.".to_owned());
        }
    })
}
