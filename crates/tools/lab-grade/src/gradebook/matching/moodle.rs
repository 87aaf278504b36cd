//! Moodle: the number finds the row and the name must agree, unless the name is a group's.
//!
//! A group's folder has the group's number, which some participant may have too.

use crate::download::Student;
use crate::gradebook::index::PeopleIndex;
use crate::gradebook::matching::claim::Claim;
use crate::gradebook::matching::groups::Groups;
use crate::gradebook::person::Person;
use crate::gradebook::spelling::{has_every_word, letters_and_digits};

/// Moodle keeps one submission for all who are in no group, and its folder has no number.
const NO_GROUP: &str = "This was handed in for everyone who is in no group, so it may be anyone's.";

/// Makes each student's claim.
pub(super) fn claims(people: &[Person], students: &[Student]) -> Vec<Claim> {
    let ids = PeopleIndex::by_id(people);
    let groups = Groups::new(people);
    let mut claims = Vec::new();
    for Student { name, id, .. } in students {
        claims.push(match (groups.claim(name), id) {
            (Some(claim), Some(_)) => claim,
            (Some(claim), None) => Claim::doubtful(claim.rows, NO_GROUP.to_owned()),
            (None, _) => participants_claim(name, id.as_deref().unwrap_or_default(), people, &ids),
        });
    }
    claims
}

/// Makes the claim of a folder that has no known group's name.
fn participants_claim(name: &str, id: &str, people: &[Person], ids: &PeopleIndex) -> Claim {
    let rows = ids.find(id);
    match rows.first().map(|&row| &people[row]) {
        Some(person) if !is_called(person, name) => Claim::with_other_name(rows, &person.name),
        _ => Claim::of_one(rows),
    }
}

/// Whether a folder's `name` has that of `person`, or is what anonymous marking calls them.
///
/// It may have more words: before Moodle 4.1, each member's folder began with their group.
fn is_called(person: &Person, name: &str) -> bool {
    let anonymous = letters_and_digits(name) + &person.id;
    let identifier = person.keys.first().map(|identifier| letters_and_digits(identifier));
    has_every_word(name, &person.name) || identifier == Some(anonymous)
}
