//! Brightspace: `ID-ID - First Last - DATE`, as a folder or before ` - ` and each file's name.
//!
//! The name may have an id or a username in it. Some sites put `_` between the parts after the ids.

use std::collections::BTreeMap;

use lab_text::regex;
use regex_lite::Captures;

use crate::download::item::{Item, optional};
use crate::download::student::{SortedItems, Student};

/// The page of students' comments that comes with every download.
pub(crate) const INDEX: &str = "index.html";

/// How each month starts in English, French, Spanish, Portuguese, German and Dutch.
const MONTHS: [&[&str]; 12] = [
    &["jan", "ene"],
    &["feb", "fév", "fev"],
    &["mar", "mär", "mrt", "maa"],
    &["apr", "avr", "abr"],
    &["may", "mai", "mei"],
    &["jun", "juin"],
    &["jul", "juil"],
    &["aug", "aoû", "ago"],
    &["sep", "set"],
    &["oct", "okt", "out"],
    &["nov"],
    &["dec", "déc", "dic", "dez"],
];

/// When an attempt was made. The order of the fields is that in which they compare.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Time {
    year: u32,
    month: u32,
    day: u32,
    hour: u32,
    minute: u32,
}

/// Reads an item's name, if it is in Brightspace's form. It has a `file` if the download has no folders.
pub(crate) fn label(item_name: &str) -> Option<Captures<'_>> {
    // The date is the first part that has a year, and a time after it.
    let form = regex!(
        r"^(?<id>\d+)-\d+ - (?<name>.+?) ?- (?<date>([^- ]\S* ){0,4}?\S*20\d\d\S* [^-]*?\d[^-]*?)( - (?<file>.+))?$"
    );
    let with_underscores = regex!(
        r"^(?<id>\d+)-\d+ - (?<name>([^ ]| [^-])+?)(?<underscore>_)(?<date>[A-Za-z]+ \d+, 20\d\d \d+( [AP]M)?)_(?<file>.+)$"
    );
    with_underscores.captures(item_name).or_else(|| form.captures(item_name))
}

/// Sorts items by student, and keeps each one's latest attempt.
pub(crate) fn read(items: Vec<Item>) -> SortedItems {
    let mut sorted = SortedItems::default();
    let mut by_student: BTreeMap<_, BTreeMap<_, _>> = BTreeMap::new();
    for item in items.into_iter().filter(|item| item.name != INDEX) {
        let Some(label) = label(&item.name) else {
            sorted.strays.push(item.name);
            continue;
        };
        let id = &label["id"];
        let mut name = label["name"].trim().to_owned();
        if label.name("underscore").is_some() {
            name = name.replace('_', " ");
        }
        let date = &label["date"];
        let file = optional(&label, "file");
        let attempts = by_student.entry((name.clone(), id.to_owned())).or_default();
        let attempt = attempts.entry((parse_time(date), date.to_owned()));
        attempt.or_insert(Student::new(&name, Some(id))).add(item, file.as_deref());
    }

    for attempts in by_student.into_values() {
        let times: Vec<Option<Time>> = attempts.keys().map(|(time, _)| *time).collect();
        let is_in_doubt = matches!(times[..], [None, _, ..])
            || matches!(times[..], [.., before, last] if before == last);
        let dated = attempts.into_iter().map(|((_, date), attempt)| (date, attempt)).collect();
        let Some(mut latest) = Student::latest(dated) else { continue };
        if is_in_doubt {
            latest.notes.clear();
            latest.problem = Some("The dates do not tell which attempt is latest.".into());
        }
        sorted.students.push(latest);
    }
    sorted.doubt_alike(
        |student| Some(student.name.to_lowercase()),
        "Another student has this name, and Brightspace's gradebook is matched by name.",
    );
    sorted
}

/// Parses `Sep 12, 2015 6:31 PM`, `12 September 2015 1831`, `2015-09-12 6_31 p.m.` and the like.
fn parse_time(date: &str) -> Option<Time> {
    let date = date.to_lowercase();
    let mut numbers = Vec::new();
    for digits in regex!(r"\d+").find_iter(&date) {
        numbers.push(digits.as_str().parse::<u32>().ok()?);
    }
    let (year, month, day, clock) = match (month_in(&date), &numbers[..]) {
        (Some(month), &[day @ 1..=31, year @ 2000..2100, ref clock @ ..])
        | (None, &[year @ 2000..2100, month @ 1..=12, day @ 1..=31, ref clock @ ..]) => {
            (year, month, day, clock)
        }
        _ => return None,
    };
    let (hour, minute) = match *clock {
        [together] => (together / 100, together % 100),
        [hour, minute] => (hour, minute),
        _ => return None,
    };
    let half_of_day = regex!(r"\d\W*([ap])\W*m\b").captures(&date);
    let hour = match half_of_day.as_ref().map(|found| &found[1]) {
        Some("a") => hour % 12,
        Some(_) => hour % 12 + 12,
        None => hour,
    };
    Some(Time { year, month, day, hour, minute })
}

/// Finds the number of the month that a date in lower case names.
fn month_in(date: &str) -> Option<u32> {
    for word in date.split(|letter: char| !letter.is_alphabetic()) {
        for (number, starts) in (1..).zip(MONTHS) {
            if starts.iter().any(|start| word.starts_with(start)) {
                return Some(number);
            }
        }
    }
    None
}
