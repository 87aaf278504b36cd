//! Canvas: the id finds the row, and the name must agree.
//!
//! A group's file has the group's name, and the id of one member. Nothing names the others.

use crate::download::Student;
use crate::gradebook::index::PeopleIndex;
use crate::gradebook::matching::claim::Claim;
use crate::gradebook::person::Person;
use crate::gradebook::spelling::{has_same_letters, letters_and_digits, sorted_letters};

/// What is said of a download of groups.
pub(super) const GROUPS_REMARK: &str = "\
For each group, only the member whose id is in the file's name is filled in. A group's other \
members are not.";

/// Makes each student's claim. If the download `has_groups`, a name that is nobody's is a group's.
pub(super) fn claims(people: &[Person], students: &[Student], has_groups: bool) -> Vec<Claim> {
    let ids = PeopleIndex::by_id(people);
    let exact_names = PeopleIndex::new(people, names_in_files);
    let similar_names = PeopleIndex::new(people, |person| sorted_letters(&person.name));
    let mut claims = Vec::new();
    for Student { name, id, .. } in students {
        let rows = ids.find(id.as_deref().unwrap_or_default());
        let Some(&row) = rows.first() else {
            claims.push(Claim::of_one(rows));
            continue;
        };
        let owner = &people[row].name;
        // Amy Lee and May Lee have the same letters.
        let namesakes = exact_names.find(&letters_and_digits(name));
        let is_anothers = !namesakes.is_empty() && !namesakes.contains(&row);
        let is_somebodys = sorted_letters(name).iter().any(|letters| similar_names.has(letters));
        claims.push(if has_same_letters(name, owner) && !is_anothers {
            Claim::of_one(rows)
        } else if is_somebodys || rows.len() > 1 {
            Claim::with_other_name(rows, owner)
        } else if has_groups {
            Claim::of_group(rows)
        } else {
            Claim::with_other_name(rows, owner).with_advice("If this is group work, add --groups.")
        });
    }
    claims
}

/// Lists the names that Canvas usually gives the files of `person`, such as `lovelaceada`.
fn names_in_files(person: &Person) -> Vec<String> {
    let mut names = person.full_names();
    // The export may have the first name first, with nothing to show where the last begins.
    if let Some((first, last)) = person.name.rsplit_once(' ') {
        names.push(format!("{last} {first}"));
    }
    names.iter().map(|name| letters_and_digits(name)).collect()
}
