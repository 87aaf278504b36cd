//! Brightspace: the numbers that start a folder's name are in no export, so the rest must do.
//!
//! That is a name in either order. Some sites add an id or a username, or put one in place of a
//! part of the name.

use crate::download::Student;
use crate::gradebook::index::{PeopleIndex, Rows};
use crate::gradebook::matching::claim::Claim;
use crate::gradebook::person::Person;
use crate::gradebook::spelling::has_every_word;

/// The rows that fit a folder's name in each of its forms: with an id, and in the two orders.
type RowsByForm = [Rows; 3];

/// Makes each student's claim.
pub(super) fn claims(people: &[Person], students: &[Student]) -> Vec<Claim> {
    let ids = PeopleIndex::new(people, |person| person.other_ids.clone());
    let names = PeopleIndex::new(people, Person::full_names);
    let reversed_names = PeopleIndex::new(people, Person::reversed_names);
    let mut found: Vec<RowsByForm> = Vec::new();
    for Student { name, .. } in students {
        found.push([rows_by_id(name, people, &ids), names.find(name), reversed_names.find(name)]);
    }
    let usual_forms = usual_forms(&found);

    let mut claims = Vec::new();
    for (Student { name, .. }, by_form) in students.iter().zip(&found) {
        let rows: Rows = by_form.iter().flatten().copied().collect();
        let is_usual = usual_forms.iter().any(|&form| !by_form[form].is_empty());
        let shows_its_form = name.contains(|letter: char| letter == ',' || letter.is_ascii_digit());
        claims.push(match rows.first() {
            None => claim_of_id_alone(name, people, &ids),
            // This is a Lee Morgan who is not in the export, and the row is Morgan Lee's.
            Some(&row) if !is_usual && !shows_its_form => {
                let other = &people[row].name;
                let doubt = format!(
                    "The gradebook's {other} fits only if this name is read unlike the others."
                );
                Claim::doubtful(rows, doubt)
            }
            Some(_) => Claim::of_one(rows),
        });
    }
    claims
}

/// Finds the people who have one word of `name` as an id, and whose name agrees with the rest.
fn rows_by_id(name: &str, people: &[Person], ids: &PeopleIndex) -> Rows {
    let words = words(name);
    let mut rows = Rows::new();
    for (position, word) in words.iter().enumerate() {
        let rest = [&words[..position], &words[position + 1..]].concat().join(" ");
        for row in ids.find(word) {
            let own = &people[row].name;
            if rest.is_empty() || has_every_word(own, &rest) || has_every_word(&rest, own) {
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

/// Lists the forms that fit the most students. A download keeps to one.
fn usual_forms(found: &[RowsByForm]) -> Vec<usize> {
    let mut counts = [0; 3];
    for by_form in found {
        for (count, rows) in counts.iter_mut().zip(by_form) {
            *count += usize::from(!rows.is_empty());
        }
    }
    let most = counts.into_iter().fold(0, usize::max);
    (0..counts.len()).filter(|&form| counts[form] == most).collect()
}
