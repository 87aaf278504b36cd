//! Blackboard: flat files called `TITLE_USERNAME_attempt_DATE_FILE`, and a receipt an attempt.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::io::Read;

use lab_text::regex;
use regex_lite::Captures;
use unicode_normalization::UnicodeNormalization;

use crate::download::entry::{Entry, EntryKind};
use crate::download::error::{UnpackError, refusal};
use crate::download::item::{Item, optional};
use crate::download::paths::{split_last, tidy_path};
use crate::download::student::{SortedItems, Student};

const LARGEST_RECEIPT: u64 = 1 << 20;

/// The items of one attempt.
#[derive(Default)]
struct Attempt {
    receipt: Option<Result<Receipt, UnpackError>>,
    /// Each with the name that its label gives.
    files: Vec<(Item, String)>,
}

/// What a receipt says.
struct Receipt {
    name: String,
    /// A group has none.
    username: Option<String>,
    /// The original name of each file, by its name in the download.
    originals: HashMap<String, String>,
}

/// Each owner's attempts, by date.
type Attempts = BTreeMap<String, BTreeMap<String, Attempt>>;

/// Reads an item's name, if it is in Blackboard's form.
///
/// The `owner` is `TITLE_USERNAME`. Both may hold underscores, so it takes a receipt to part them.
/// The `date` sorts by time. The `file` is a name that Blackboard has changed, and a receipt has none.
pub(crate) fn label(item_name: &str) -> Option<Captures<'_>> {
    let form = regex!(r"^(?<owner>.+?)_attempt_(?<date>\d{4}(-\d\d){5})(_(?<file>.+)|\.txt)$");
    form.captures(item_name)
}

/// Sorts items by student, and keeps each one's latest attempt.
pub(crate) fn read(items: Vec<Item>) -> SortedItems {
    let mut attempts = Attempts::new();
    let mut unlabelled = Vec::new();
    for item in items {
        let Some(label) = label(&item.name) else {
            unlabelled.push(item);
            continue;
        };
        let by_date = attempts.entry(label["owner"].to_owned()).or_default();
        let attempt = by_date.entry(label["date"].to_owned()).or_default();
        match optional(&label, "file") {
            Some(file) => attempt.files.push((item, file)),
            None => attempt.receipt = Some(read_receipt(&item)),
        }
    }

    let strays = claim(unlabelled, &mut attempts);
    let titles = titles(&attempts);
    let assignment = titles.first().map(|title| title.trim_end_matches('_').to_owned());
    let mut sorted = SortedItems { strays, assignment, ..SortedItems::default() };
    for (owner, by_date) in attempts {
        let mut dated = Vec::new();
        for (date, attempt) in by_date {
            dated.push((date, by_attempt(&owner, attempt, &titles)));
        }
        sorted.students.extend(Student::latest(dated));
    }
    sorted
}

/// Reads the receipt that `item` is.
fn read_receipt(item: &Item) -> Result<Receipt, UnpackError> {
    let not_a_receipt = refusal(&item.name, "cannot be read as a receipt");
    let [Entry { kind: EntryKind::File(source), .. }] = &item.entries[..] else {
        return Err(not_a_receipt);
    };
    let mut bytes = Vec::new();
    let size = source.read(&item.name, |file| {
        let size = file.take(LARGEST_RECEIPT).read_to_end(&mut bytes);
        size.map_err(|error| source.failure(&item.name, error))
    })?;
    if size as u64 >= LARGEST_RECEIPT {
        return Err(not_a_receipt);
    }
    let text: String = lab_text::decode(&bytes).nfc().collect();
    parse_receipt(&text).ok_or(not_a_receipt)
}

/// Parses the first line, `Name: Full Name (username)`, and the list of files at the end.
///
/// What lies between is the student's own text, which must not be taken for either.
fn parse_receipt(text: &str) -> Option<Receipt> {
    let first_line = regex!(r"^Name: *(?<name>.*?)( *\((?<username>[^()]+)\))? *$");
    let found = first_line.captures(text.lines().next()?)?;
    let (_, list) = text.rsplit_once("\nFiles:").unwrap_or_default();
    let mut originals = HashMap::new();
    for pair in regex!(r"Original filename: (.+)\n\s*Filename: (.+)").captures_iter(list) {
        // Some browsers send the whole path.
        let original = tidy_path(pair[1].trim());
        originals.insert(pair[2].trim().to_owned(), split_last(&original).1.to_owned());
    }
    let username = optional(&found, "username");
    Some(Receipt { name: found["name"].to_owned(), username, originals })
}

/// Gives each item with no label to the one receipt that lists it, and names those left over.
fn claim(unlabelled: Vec<Item>, attempts: &mut Attempts) -> Vec<String> {
    let mut attempts: Vec<&mut Attempt> =
        attempts.values_mut().flat_map(BTreeMap::values_mut).collect();
    let mut claimants: HashMap<String, Vec<usize>> = HashMap::new();
    for (index, attempt) in attempts.iter().enumerate() {
        for name in attempt.receipt.iter().flatten().flat_map(|receipt| receipt.originals.keys()) {
            claimants.entry(name.clone()).or_default().push(index);
        }
    }
    let mut strays = Vec::new();
    for item in unlabelled {
        let name = item.name.clone();
        match claimants.get(&name).map(Vec::as_slice) {
            Some(&[index]) => attempts[index].files.push((item, name)),
            _ => strays.push(name),
        }
    }
    strays
}

/// Finds each `TITLE_` that a receipt shows.
fn titles(attempts: &Attempts) -> BTreeSet<String> {
    let mut titles = BTreeSet::new();
    for (owner, by_date) in attempts {
        for receipt in by_date.values().flat_map(|attempt| attempt.receipt.iter().flatten()) {
            let title = receipt.username.as_ref().and_then(|user| title_before(user, owner));
            titles.extend(title.map(str::to_owned));
        }
    }
    titles
}

/// Gives the `TITLE_` in `owner`, if the rest of it is `username`.
fn title_before<'a>(username: &str, owner: &'a str) -> Option<&'a str> {
    owner.strip_suffix(username).filter(|title| title.ends_with('_'))
}

/// Makes a student who has the files of one attempt.
fn by_attempt(owner: &str, attempt: Attempt, titles: &BTreeSet<String>) -> Student {
    let (mut student, originals) = match attempt.receipt {
        Some(Ok(receipt)) => (by_receipt(owner, &receipt, attempt.files.len()), receipt.originals),
        Some(Err(error)) => {
            let mut student = by_label(owner, titles);
            student.problem = Some(error.to_string());
            (student, HashMap::new())
        }
        None => (by_label(owner, titles), HashMap::new()),
    };
    if attempt.files.is_empty() {
        student.notes.push("No file came with the receipt.".to_owned());
    }
    for (item, labelled) in attempt.files {
        let original = originals.get(&item.name).filter(|name| !name.is_empty());
        student.add(item, Some(original.unwrap_or(&labelled)));
    }
    student
}

/// Names a student from their receipt, which must agree with the download.
fn by_receipt(owner: &str, receipt: &Receipt, files_found: usize) -> Student {
    let mut student = Student::new(&receipt.name, receipt.username.as_deref());
    if receipt.username.as_ref().is_some_and(|user| title_before(user, owner).is_none()) {
        student.problem = Some(format!("The receipt's username is not the one in {owner}."));
    } else if files_found < receipt.originals.len() {
        student.problem = Some("A file that the receipt lists is not in the download.".to_owned());
    }
    student
}

/// Names a student who has no receipt, by what follows the title.
fn by_label(owner: &str, titles: &BTreeSet<String>) -> Student {
    let after_title = titles.iter().rev().find_map(|title| owner.strip_prefix(title));
    let after_only_underscore =
        owner.split_once('_').map(|(_, rest)| rest).filter(|rest| !rest.contains('_'));
    let username = after_title.or(after_only_underscore);
    let mut student = Student::new(username.unwrap_or(owner), username);
    if username.is_none() {
        student.problem =
            Some("With no receipt, the username cannot be told from the title.".to_owned());
    }
    student
}
