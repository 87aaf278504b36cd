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

/// Group names and participants' numbers repeat from one assignment to another.
const NO_SUBMISSION: &str =
    "The worksheet says that nothing was handed in, so it may be older, or another assignment's.";

/// Makes each student's claim.
pub(super) fn claims(people: &[Person], students: &[Student]) -> Vec<Claim> {
    let ids = PeopleIndex::by_id(people);
    let groups = Groups::new(people);
    let mut claims = Vec::new();
    for Student { name, id, .. } in students {
        let claim = match (groups.claim(name), id) {
            (Some(claim), Some(_)) => claim,
            (Some(claim), None) => Claim::doubtful(claim.rows, NO_GROUP.to_owned()),
            (None, _) => participants_claim(name, id.as_deref().unwrap_or_default(), people, &ids),
        };
        let is_denied = claim.rows.iter().all(|&row| people[row].has_no_submission);
        if is_denied && !claim.rows.is_empty() && claim.doubt.is_none() {
            claims.push(Claim::doubtful(claim.rows, NO_SUBMISSION.to_owned()));
        } else {
            claims.push(claim);
        }
    }
    claims
}

/// Makes the claim of a folder that has no known group's name.
fn participants_claim(name: &str, id: &str, people: &[Person], ids: &PeopleIndex) -> Claim {
    let rows = ids.find(id);
    let Some(person) = rows.first().map(|&row| &people[row]) else { return Claim::of_one(rows) };
    if name.starts_with("Default group-") {
        // Before Moodle 4.1, each of them had a folder with a copy of it.
        Claim::doubtful(rows, NO_GROUP.to_owned())
    } else if is_called(person, name) {
        Claim::of_one(rows)
    } else if person.group.is_empty() {
        let advice = "If this is group work, download the worksheet in English.";
        Claim::with_other_name(rows, &person.name).with_advice(advice)
    } else {
        Claim::with_other_name(rows, &person.name)
    }
}

/// Whether a folder's `name` has that of `person`. Before Moodle 4.1, their group's came first.
///
/// Under anonymous marking the folder `Participant_12` is for the row `Participant 12`.
fn is_called(person: &Person, name: &str) -> bool {
    let anonymous = letters_and_digits(name) + &person.id;
    has_every_word(name, &person.name) || anonymous == letters_and_digits(&person.anonymous_name)
}
