//! No known site: a file or folder is named for a row's id, login, e-mail address or full name.

use std::collections::BTreeMap;

use crate::download::Student;
use crate::gradebook::index::PeopleIndex;
use crate::gradebook::matching::claim::Claim;
use crate::gradebook::matching::groups::Groups;
use crate::gradebook::person::Person;

/// Makes each student's claim. A name that fits nobody is tried without the start that most share.
pub(super) fn claims(people: &[Person], students: &[Student]) -> Vec<Claim> {
    let aliases = PeopleIndex::new(people, Person::aliases);
    let ids = PeopleIndex::new(people, |person| Vec::from_iter(person.lasting_id()));
    let groups = Groups::new(people);
    let start = shared_start(students, &aliases);
    let mut claims = Vec::new();
    for Student { name, .. } in students {
        let mut rows = &aliases.find(name) | &ids.find(name);
        if rows.is_empty() {
            rows = aliases.find(name.strip_prefix(start).unwrap_or(name));
        }
        claims.push(match groups.claim(name) {
            Some(claim) if rows.is_empty() => claim,
            _ => Claim::of_one(rows),
        });
    }
    claims
}

/// Finds the `cs1-lab2-` of clones named `cs1-lab2-LOGIN`. It is empty if there is none.
///
/// A login may have a hyphen too. So of the starts that most names have, this is the one that
/// leaves the most logins.
fn shared_start<'a>(students: &'a [Student], aliases: &PeopleIndex) -> &'a str {
    let mut rests_by_start: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for Student { name, .. } in students {
        for (position, _) in name.match_indices(['-', '_']) {
            let (start, rest) = name.split_at(position + 1);
            rests_by_start.entry(start).or_default().push(rest);
        }
    }
    let mut best = "";
    let mut most_logins = 0;
    for (start, rests) in rests_by_start {
        let is_shared = rests.len() > 1 && rests.len() * 2 > students.len();
        let logins = rests.iter().filter(|rest| aliases.has(rest)).count();
        if is_shared && logins > most_logins {
            best = start;
            most_logins = logins;
        }
    }
    best
}
