//! Canvas: the id finds the row, and the name must agree.
//!
//! A group's file has the group's name, and the id of one member. Nothing names the others.

use crate::download::Student;
use crate::gradebook::index::PeopleIndex;
use crate::gradebook::matching::claim::Claim;
use crate::gradebook::person::Person;
use crate::gradebook::spelling::{has_same_letters, sorted_letters};

/// What is said of a download of groups.
pub(super) const GROUPS_REMARK: &str = "\
Most names are no student's, so they were taken for groups. Only the member whose id is in the \
file's name is filled in. A group's other members are not.";

/// Makes each student's claim. A name that is nobody's is a group's, if most names are so.
pub(super) fn claims(people: &[Person], students: &[Student]) -> Vec<Claim> {
    let ids = PeopleIndex::by_id(people);
    let names = PeopleIndex::new(people, |person| sorted_letters(&person.name));
    let mut with_row = 0;
    let mut strangers = 0;
    for student in students {
        if ids.has(student.id.as_deref().unwrap_or_default()) {
            with_row += 1;
            strangers += usize::from(is_nobodys(&student.name, &names));
        }
    }
    let is_by_group = strangers > 1 && strangers * 2 > with_row;

    let mut claims = Vec::new();
    for student in students {
        let rows = ids.find(student.id.as_deref().unwrap_or_default());
        let claim = match rows.first().map(|&row| &people[row].name) {
            Some(name) if !has_same_letters(&student.name, name) => {
                if is_by_group && rows.len() == 1 && is_nobodys(&student.name, &names) {
                    Claim::of_group(rows)
                } else {
                    Claim::with_other_name(rows, name)
                }
            }
            _ => Claim::of_one(rows),
        };
        claims.push(claim);
    }
    claims
}

/// Whether nobody in `names` has the letters of `name`.
fn is_nobodys(name: &str, names: &PeopleIndex) -> bool {
    !sorted_letters(name).iter().any(|letters| names.has(letters))
}
