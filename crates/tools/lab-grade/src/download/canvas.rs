//! Canvas: flat files called `NAME[_LATE]_USERID_ATTACHMENTID_FILE`.
//!
//! A name can end in a number, and a file's own name can start with one. So `team_1_1234_9001_x.py`
//! has two readings: `9001_x.py` from user 1, and `x.py` from user 1234.

use std::cmp::Ordering;
use std::collections::HashSet;

use lab_text::regex;
use regex_lite::Captures;

use crate::download::item::{Item, optional};
use crate::download::student::SortedItems;

/// How well one reading of a file's name fits the export, from the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    /// No row has the id, or there is no export.
    NoRow,
    /// A row has the id, with another name.
    IdOnly,
    IdAndName,
}

/// Tells how well a name and an id fit the export.
pub(crate) type FitTest<'a> = &'a dyn Fn(&str, &str) -> Fit;

/// The name and the id in the name of a file.
type Owner = (String, Option<String>);

/// Reads an item's name, if it is in Canvas's form. The first two numbers are taken for the ids.
///
/// There is no `id` under anonymous grading, whose ids are not those of the gradebook. There is no
/// `file` for the page that Canvas makes of a text or a link.
pub(crate) fn label(item_name: &str) -> Option<Captures<'_>> {
    let anonymous = regex!(
        r"^(?<late>LATE_)?(?<name>anon_[[:alnum:]]{5})_(\d+_(?<file>.+)|(text|link)\.html)$"
    );
    // Canvas takes capitals and spaces out of the name.
    let named = regex!(
        r"^(?<name>[^A-Z ]*?)_(?<late>LATE_|late_)?(?<id>\d+)_(\d+_(?<file>.+)|(text|link)\.html)$"
    );
    anonymous.captures(item_name).or_else(|| named.captures(item_name))
}

/// Sorts items by student. A download holds only each student's latest attempt.
pub(crate) fn read(items: Vec<Item>, fit: FitTest<'_>) -> SortedItems {
    // The names and ids on the files that can be read in only one way.
    let mut certain = HashSet::new();
    for item in items.iter().filter(|item| both_labels(&item.name).is_none()) {
        certain.extend(label(&item.name).map(|label| owner(&label)));
    }
    let mut sorted = SortedItems::by_label(
        items,
        |item_name| best_label(item_name, fit, &certain),
        |student, label| {
            student.is_late |= label.name("late").is_some();
            if label.name("file").is_none() {
                student.notes.push("A text or a link was handed in, not a file.".to_owned());
            }
            if let Some(problem) = unsettled(&label[0], fit) {
                student.problem = Some(problem);
            }
        },
    );
    if sorted.students.iter().any(|student| student.id.is_none()) {
        sorted.remarks.push(
            "Grading is anonymous, so the download does not say whose row each mark is for.".into(),
        );
    }
    sorted
}

/// Gives both readings of an item's name, if it has two. In the second, `name` ends in a number.
fn both_labels(item_name: &str) -> Option<[Captures<'_>; 2]> {
    let numbered = regex!(
        r"^(?<name>[^A-Z ]*?_\d+)_(?<id>\d+)_((?<attachment>\d+)_(?<file>.+)|(text|link)\.html)$"
    );
    let first = label(item_name)?;
    let second = numbered.captures(item_name)?;
    let first_as_name = format!("{}_{}", &first["name"], optional(&first, "id")?);
    if first_as_name == second["name"] { Some([first, second]) } else { None }
}

/// Reads an item's name in the way that fits the export best, or else in the likelier way.
///
/// A reading is likelier if its owner is `certain` to have handed in another file.
fn best_label<'a>(
    item_name: &'a str,
    fit: FitTest<'_>,
    certain: &HashSet<Owner>,
) -> Option<Captures<'a>> {
    let Some([first, second]) = both_labels(item_name) else { return label(item_name) };
    let is_second = match fit_of(&second, fit).cmp(&fit_of(&first, fit)) {
        Ordering::Greater => true,
        Ordering::Less => false,
        Ordering::Equal => !certain.contains(&owner(&first)) && is_numbered_group(&first, &second),
    };
    Some(if is_second { second } else { first })
}

/// Gives the owner that a reading names.
fn owner(label: &Captures<'_>) -> Owner {
    (label["name"].to_owned(), optional(label, "id"))
}

/// Whether the numbers look like a group's small one, a user's id and a longer one for a file.
fn is_numbered_group(first: &Captures<'_>, second: &Captures<'_>) -> bool {
    let digits = second["id"].len();
    let is_file_longer = second.name("attachment").is_none_or(|id| id.len() >= digits);
    first["id"].len() <= 2 && digits > 2 && is_file_longer
}

/// Says which two users an item could be for, if the export does not settle it.
fn unsettled(item_name: &str, fit: FitTest<'_>) -> Option<String> {
    let [first, second] = both_labels(item_name)?;
    let is_settled = match (fit_of(&first, fit), fit_of(&second, fit)) {
        (Fit::NoRow, _) => true,
        // A group's number may be a user's id by chance, while its member is in no row.
        (Fit::IdOnly, Fit::NoRow) => !is_numbered_group(&first, &second),
        (first_fit, second_fit) => first_fit != second_fit,
    };
    if is_settled {
        return None;
    }
    Some(format!("The id in the file's name could be {} or {}.", &first["id"], &second["id"]))
}

/// Tells how well a reading that has an id fits the export.
fn fit_of(label: &Captures<'_>, fit: FitTest<'_>) -> Fit {
    fit(&label["name"], &label["id"])
}
