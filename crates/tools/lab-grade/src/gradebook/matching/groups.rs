//! The groups that a Moodle worksheet names.

use crate::gradebook::index::PeopleIndex;
use crate::gradebook::matching::claim::Claim;
use crate::gradebook::person::Person;
use crate::gradebook::spelling::key;

/// Finds the members of a group by the name of its folder.
pub(super) struct Groups<'a> {
    people: &'a [Person],
    members: PeopleIndex,
}

impl<'a> Groups<'a> {
    /// Sorts `people` by group.
    pub(super) fn new(people: &'a [Person]) -> Self {
        Self { people, members: PeopleIndex::new(people, |person| vec![spelling(&person.group)]) }
    }

    /// Makes the claim of the folder called `name`, if that is a group's name.
    pub(super) fn claim(&self, name: &str) -> Option<Claim> {
        let rows = self.members.find(&spelling(name));
        let group = &self.people[*rows.first()?].group;
        for &row in &rows {
            let other = &self.people[row].group;
            if other != group {
                let doubt = format!("This could be the group {group} or the group {other}.");
                return Some(Claim::doubtful(rows, doubt));
            }
        }
        Some(Claim::of_group(rows))
    }
}

/// Keeps what a group's name and its folder's have in common. In a folder's, `&` may be `amp;`.
fn spelling(name: &str) -> String {
    let mut letters = key(&name.replace("amp;", ""));
    // Moodle leaves these marks alone, and they tell `Team 1.1` from `Team 11`.
    letters.retain(|letter| letter.is_alphanumeric() || ".+#".contains(letter));
    if letters.is_empty() { name.to_owned() } else { letters }
}
