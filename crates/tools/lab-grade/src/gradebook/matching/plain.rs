//! No known site: a file or folder is named for a row's id, login, e-mail address, name or group.

use std::collections::BTreeMap;

use crate::download::Student;
use crate::gradebook::index::{PeopleIndex, Rows};
use crate::gradebook::matching::claim::Claim;
use crate::gradebook::matching::groups::Groups;
use crate::gradebook::person::Person;

/// All that the people of an export go by.
struct Names<'a> {
    aliases: PeopleIndex,
    ids: PeopleIndex,
    groups: Groups<'a>,
}

impl Names<'_> {
    /// Makes the claim of a file or folder with this `name`, if anybody goes by that.
    fn claim(&self, name: &str) -> Option<Claim> {
        let rows = &self.aliases.find(name) | &self.ids.find(name);
        if rows.is_empty() { self.groups.claim(name) } else { Some(Claim::of_one(rows)) }
    }
}

/// Makes each student's claim. A name that fits nobody is tried without the start that most share.
pub(super) fn claims(people: &[Person], students: &[Student]) -> Vec<Claim> {
    let names = Names {
        aliases: PeopleIndex::new(people, Person::aliases),
        ids: PeopleIndex::new(people, |person| Vec::from_iter(person.lasting_id())),
        groups: Groups::new(people),
    };
    let start = shared_start(students, &names);
    let mut claims = Vec::new();
    for Student { name, .. } in students {
        let claim = names.claim(name).or_else(|| match start {
            Some(start) => names.claim(name.strip_prefix(start)?),
            None => claim_of_ending(name, &names),
        });
        claims.push(claim.unwrap_or(Claim::of_one(Rows::new())));
    }
    claims
}

/// Finds the `cs1-lab2-` of clones named `cs1-lab2-LOGIN`.
///
/// A login may have a hyphen too. So each start that most names have is tried, and the one wins
/// after which the most names fit somebody. One fit alone could be chance.
fn shared_start<'a>(students: &'a [Student], names: &Names<'_>) -> Option<&'a str> {
    let mut endings_by_start: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for student in students {
        for (start, ending) in splits(&student.name) {
            endings_by_start.entry(start).or_default().push(ending);
        }
    }
    let mut best = None;
    let mut most_fits = 1;
    for (start, endings) in endings_by_start {
        let fits = endings.iter().filter(|ending| names.claim(ending).is_some()).count();
        if endings.len() * 2 > students.len() && fits > most_fits {
            best = Some(start);
            most_fits = fits;
        }
    }
    best
}

/// Makes the claim of a `name` whose ending fits somebody, where no other shows how names start.
fn claim_of_ending(name: &str, names: &Names<'_>) -> Option<Claim> {
    let (_, ending) = splits(name).find(|(_, ending)| names.claim(ending).is_some())?;
    let doubt =
        format!("The name ends in {ending}, but too few others show that this is whose it is.");
    Some(Claim::doubtful(Rows::new(), doubt))
}

/// Lists the ways to split `name` after a hyphen or an underscore.
fn splits(name: &str) -> impl Iterator<Item = (&str, &str)> {
    name.match_indices(['-', '_']).map(|(position, _)| name.split_at(position + 1))
}
