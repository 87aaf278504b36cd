//! Brightspace: the numbers that start a folder's name are in no export, so the rest must do.
//!
//! That is a name in either order. Some sites add an id or a username, or put one in place of a
//! part of the name. One download keeps to one form.

use crate::download::Student;
use crate::gradebook::index::{PeopleIndex, Rows};
use crate::gradebook::matching::claim::Claim;
use crate::gradebook::person::Person;
use crate::gradebook::spelling::has_every_word;

/// Makes each student's claim.
pub(super) fn claims(people: &[Person], students: &[Student]) -> Vec<Claim> {
    let ids = PeopleIndex::new(people, |person| person.other_ids.clone());
    let mut usual_order = PeopleIndex::new(people, Person::full_names);
    let mut other_order = PeopleIndex::new(people, Person::reversed_names);
    if count_in_order(&other_order, students) > count_in_order(&usual_order, students) {
        std::mem::swap(&mut usual_order, &mut other_order);
    }
    let by_id: Vec<Rows> = students.iter().map(|it| rows_by_id(&it.name, people, &ids)).collect();
    let with_id = by_id.iter().filter(|rows| !rows.is_empty()).count();
    let by_name: Vec<Claim> = students
        .iter()
        .map(|it| claim_of_name(&it.name, people, &usual_order, &other_order))
        .collect();
    let with_name = by_name.iter().filter(|claim| !claim.rows.is_empty()).count();
    let folders_have_ids = with_id > with_name || with_name == 0;

    let mut claims = Vec::new();
    for ((Student { name, .. }, rows), by_name) in students.iter().zip(by_id).zip(by_name) {
        claims.push(if folders_have_ids && !rows.is_empty() {
            Claim::of_one(rows)
        } else if folders_have_ids && by_name.rows.is_empty() {
            claim_of_id_alone(name, people, &ids)
        } else {
            by_name
        });
    }
    claims
}

/// Counts the `students` who are among these `names`. A name with a comma shows its own order.
fn count_in_order(names: &PeopleIndex, students: &[Student]) -> usize {
    students
        .iter()
        .filter(|student| !student.name.contains(',') && names.has(&student.name))
        .count()
}

/// Makes the claim of a folder that has only a `name`.
fn claim_of_name(
    name: &str,
    people: &[Person],
    usual_order: &PeopleIndex,
    other_order: &PeopleIndex,
) -> Claim {
    let rows = &usual_order.find(name) | &other_order.find(name);
    match rows.first() {
        // This may be a Lee Morgan who is not in the export, while the row is Morgan Lee's.
        Some(&row) if !usual_order.has(name) && !name.contains(',') => {
            let other = &people[row].name;
            let doubt = format!(
                "This could be {other}, but the other folders have first and last names the other way round."
            );
            Claim::doubtful(rows, doubt)
        }
        _ => Claim::of_one(rows),
    }
}

/// Finds the people who have one word of `name` as an id, and whose name agrees with the rest.
fn rows_by_id(name: &str, people: &[Person], ids: &PeopleIndex) -> Rows {
    let words = words(name);
    let mut rows = Rows::new();
    for (position, word) in words.iter().enumerate() {
        let rest = [&words[..position], &words[position + 1..]].concat().join(" ");
        for row in ids.find(word) {
            let own = &people[row].name;
            // A username such as `garcia` is no id in the name of some other Garcia.
            let has_part_of_name = has_every_word(own, &rest) && !has_every_word(own, word);
            if rest.is_empty() || has_every_word(&rest, own) || has_part_of_name {
                rows.insert(row);
            }
        }
    }
    rows
}

/// Makes the claim of a `name` that fits nobody, though it may have somebody's id in it.
fn claim_of_id_alone(name: &str, people: &[Person], ids: &PeopleIndex) -> Claim {
    let rows: Rows = words(name).into_iter().flat_map(|word| ids.find(word)).collect();
    match rows.first() {
        Some(&row) => Claim::with_other_name(rows, &people[row].name),
        None => Claim::of_one(rows),
    }
}

/// Splits a folder's `name` into words, without the punctuation around them.
fn words(name: &str) -> Vec<&str> {
    let pieces = name.split(|letter: char| letter.is_whitespace() || ",()".contains(letter));
    pieces.filter(|word| !matches!(*word, "" | "-")).collect()
}
