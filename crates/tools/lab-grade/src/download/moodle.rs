//! Moodle: `Full Name_ID_assignsubmission_PLUGIN`, as a folder or before each file's name.

use std::collections::BTreeMap;

use lab_text::regex;

use crate::download::item::Item;
use crate::download::student::{SortedItems, Submission};

/// What an item's name says.
pub(crate) struct MoodleLabel {
    name: String,
    /// A participant's id, or a group's. Only the group of those in no group has none.
    id: Option<String>,
    /// How the work was handed in, such as `file` or `onlinetext`.
    plugin: String,
    /// The name of the folder, or the start of the file's name.
    folder: String,
    /// The file's own name, if the download has no folders.
    file: Option<String>,
}

/// Reads an item's name, if it is in Moodle's form.
pub(crate) fn label(item_name: &str) -> Option<MoodleLabel> {
    let form = regex!(
        r"^(?<folder>(?<name>.*?)(_(?<id>\d+))?_assignsubmission_(?<plugin>[a-z0-9]+)(_|$))(?<file>.+)?$"
    );
    let found = form.captures(item_name)?;
    Some(MoodleLabel {
        name: found["name"].to_owned(),
        id: found.name("id").map(|id| id.as_str().to_owned()),
        plugin: found["plugin"].to_owned(),
        folder: found["folder"].to_owned(),
        file: found.name("file").map(|file| file.as_str().to_owned()),
    })
}

/// Sorts items by student. A download holds only each student's latest attempt.
pub(crate) fn read(items: Vec<Item>) -> SortedItems {
    let mut sorted = SortedItems::default();
    let mut by_student = BTreeMap::new();
    for item in items {
        let Some(MoodleLabel { name, id, plugin, folder, file }) = label(&item.name) else {
            sorted.strays.push(item.name);
            continue;
        };
        let submission = by_student
            .entry((name, id))
            .or_insert_with_key(|(name, id)| Submission::new(name, id.as_deref()));
        let student = &mut submission.student;
        if plugin == "file" || student.feedback_folder.is_none() {
            student.feedback_folder = Some(folder);
        }
        if plugin == "onlinetext" && student.notes.is_empty() {
            student.notes.push("Online text was handed in, which is not checked.".to_owned());
        }
        submission.add(item, file.as_deref());
    }
    sorted.submissions = by_student.into_values().collect();

    // A group's id could be some participant's too, who would get its mark and its feedback.
    if is_by_group(&sorted.submissions) {
        for submission in &mut sorted.submissions {
            submission.student.id = None;
            submission.student.feedback_folder = None;
        }
        sorted.remarks.push(
            "These are groups, so the download does not say whose row each mark is for.".into(),
        );
    }
    sorted
}

/// Whether the folders are those of groups, which only their names can show.
///
/// Before Moodle 4.1 each member had a folder, `Group-Full Name_ID`, with a participant's id.
fn is_by_group(submissions: &[Submission]) -> bool {
    let group_name =
        regex!(r"(?i)^[^-]*(^| )(groupe?|grupp?[aeo]|groep|team|pair|[eÉé]quip[eo])([ \d][^-]*)?$");
    let groups = submissions.iter().filter(|each| group_name.is_match(&each.student.name)).count();
    groups * 2 > submissions.len() || submissions.iter().any(|each| each.student.id.is_none())
}
