//! Pairs the students of a download with the rows of an export.
//!
//! A module for each kind of download says which rows each student claims. A claim stands only if
//! nobody else claims those rows.

mod brightspace;
mod canvas;
mod claim;
mod groups;
mod moodle;
mod plain;

use claim::Claim;

use crate::download::{Site, Student};
use crate::gradebook::index::PeopleIndex;
use crate::gradebook::person::Person;

/// Who is who, between a download and an export. None of the text is escaped.
#[derive(Debug)]
pub(crate) struct Matching {
    /// One for each student, in their order.
    pub(crate) students: Vec<Match>,
    /// The names in the rows that fit no student, without Canvas's test student.
    pub(crate) only_in_export: Vec<String>,
    /// Sentences about the whole class.
    pub(crate) remarks: Vec<String>,
}

/// What the export has for one student of the download, who may be a group.
#[derive(Debug, Default)]
pub(crate) struct Match {
    /// Those whose work this is known to be. Only a group has more than one.
    pub(crate) people: Vec<Person>,
    pub(crate) is_group: bool,
    /// Why they need attention, as a sentence, if they do.
    pub(crate) doubt: Option<String>,
}

impl Match {
    /// Whether they are only in the download.
    pub(crate) fn is_missing(&self) -> bool {
        self.people.is_empty() && self.doubt.is_none()
    }

    /// Gives their name as the export spells it, if they are one known person.
    pub(crate) fn name(&self) -> Option<&str> {
        match &self.people[..] {
            [person] if !self.is_group && !person.name.is_empty() => Some(&person.name),
            _ => None,
        }
    }

    /// Makes the match of work that is not known to be anyone's.
    fn doubtful(doubt: String) -> Self {
        Self { doubt: Some(doubt), ..Self::default() }
    }
}

/// Pairs the `students` of a download, which may be from a known `site`, with `people`.
///
/// `has_groups` is the instructor's word that a Canvas download is of group work.
pub(crate) fn pair(
    site: Option<Site>,
    people: &[Person],
    students: &[Student],
    has_groups: bool,
) -> Matching {
    let claims = match site {
        Some(Site::Canvas) => canvas::claims(people, students, has_groups),
        Some(Site::Moodle) => moodle::claims(people, students),
        Some(Site::Blackboard) => claims_by_username(people, students),
        Some(Site::Brightspace) => brightspace::claims(people, students),
        None => plain::claims(people, students),
    };
    let mut claimants = vec![0; people.len()];
    for &row in claims.iter().flat_map(|claim| &claim.rows) {
        claimants[row] += 1;
    }

    let mut matches = Vec::new();
    for (student, claim) in students.iter().zip(claims) {
        matches.push(decide(student, claim, people, &claimants));
    }
    let mut only_in_export = Vec::new();
    for (person, count) in people.iter().zip(claimants) {
        if count == 0 && !person.is_test_student {
            only_in_export.push(person.name.clone());
        }
    }
    let mut remarks = Vec::new();
    if site == Some(Site::Canvas) && matches.iter().any(|found| found.is_group) {
        remarks.push(canvas::GROUPS_REMARK.to_owned());
    }
    Matching { students: matches, only_in_export, remarks }
}

/// Makes the claims of a Blackboard download. A receipt that has no username still has a name.
fn claims_by_username(people: &[Person], students: &[Student]) -> Vec<Claim> {
    let usernames = PeopleIndex::by_id(people);
    let names = PeopleIndex::new(people, Person::full_names);
    let mut claims = Vec::new();
    for student in students {
        claims.push(Claim::of_one(match &student.id {
            Some(username) => usernames.find(username),
            None => names.find(&student.name),
        }));
    }
    claims
}

/// Weighs the `claim` of a `student` against the number of `claimants` that each row has.
fn decide(student: &Student, claim: Claim, people: &[Person], claimants: &[usize]) -> Match {
    let Claim { rows, is_group, doubt } = claim;
    if let Some(doubt) = doubt {
        return Match::doubtful(doubt);
    }
    if rows.len() > 1 && !is_group {
        return Match::doubtful(format!("{} rows of the gradebook fit this student.", rows.len()));
    }
    let mut found = Match { is_group, ..Match::default() };
    for row in rows {
        let mut person = people[row].clone();
        let count = claimants[row];
        if count > 1 {
            let name = person.name;
            return Match::doubtful(format!(
                "{count} submissions fit the gradebook's row for {name}."
            ));
        }
        if let Some(obstacle) = &person.obstacle {
            let whose = if is_group { format!("{}: ", person.name) } else { String::new() };
            found.doubt.get_or_insert(whose + obstacle);
        }
        if let Some(id) = &student.id {
            person.respell_id(id);
        }
        found.people.push(person);
    }
    found
}
