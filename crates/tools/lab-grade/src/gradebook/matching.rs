//! Pairs the students of a download with the rows of an export.

use std::cmp::Ordering;
use std::collections::{BTreeSet, HashMap};

use crate::download::{Site, Student};
use crate::gradebook::person::{Person, key, letters_and_digits};

/// Who is who, between a download and an export. None of the text is escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Matching {
    /// One for each student, in their order.
    pub(crate) students: Vec<Match>,
    /// The names in the rows that fit no student, without Canvas's test student.
    pub(crate) only_in_export: Vec<String>,
}

/// What the export has for one student.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Match {
    /// This row is theirs, and nobody else's.
    Row {
        /// Their name, as the export spells it.
        name: String,
        /// Which of the records under the header it is.
        record: usize,
    },
    /// They are only in the download.
    Missing,
    /// They need attention, for the reason in this sentence. No cell changes.
    Doubtful(String),
}

/// The positions of some people in the export's list.
type Fits = BTreeSet<usize>;

/// Finds people by one kind of name or id.
struct PeopleIndex(HashMap<String, Fits>);

impl PeopleIndex {
    /// Files each of `people` under all their `spellings`.
    fn new(people: &[Person], spellings: fn(&Person) -> Vec<String>) -> Self {
        let mut index: HashMap<String, Fits> = HashMap::new();
        for (position, person) in people.iter().enumerate() {
            for spelling in spellings(person) {
                index.entry(key(&spelling)).or_default().insert(position);
            }
        }
        index.remove("");
        Self(index)
    }

    /// Finds everyone who goes by `text`.
    fn find(&self, text: &str) -> Fits {
        self.0.get(&key(text)).cloned().unwrap_or_default()
    }

    /// Whether anyone goes by `text`.
    fn has(&self, text: &str) -> bool {
        self.0.contains_key(&key(text))
    }
}

/// Pairs each student with the row that fits them, if it is the only one and fits nobody else.
pub(crate) fn pair(site: Site, people: &[Person], students: &[Student]) -> Matching {
    let ids = PeopleIndex::new(people, |person| vec![person.id.clone()]);
    let aliases = PeopleIndex::new(people, Person::aliases);
    let names = PeopleIndex::new(people, Person::full_names);
    let reversed_names = PeopleIndex::new(people, Person::reversed_names);
    let groups = PeopleIndex::new(people, |person| vec![letters_and_digits(&person.group)]);

    let mut all_fits = Vec::new();
    let mut claims = vec![0; people.len()];
    for Student { id, name, .. } in students {
        let fits = match (id, site) {
            // Moodle gives a group's folder the group's id, which a participant may have too.
            (Some(_), _) if groups.has(&letters_and_digits(name)) => Fits::new(),
            // A participant's id is for one assignment, so a folder's number is something else.
            (None, Site::Moodle) => aliases.find(name),
            (None, _) => &aliases.find(name) | &ids.find(name),
            // The number in a Brightspace download is in no export.
            (Some(_), Site::Brightspace) => &names.find(name) | &reversed_names.find(name),
            (Some(id), _) => ids.find(id),
        };
        for &position in &fits {
            claims[position] += 1;
        }
        all_fits.push(fits);
    }

    let mut matches = Vec::new();
    for (student, fits) in students.iter().zip(&all_fits) {
        matches.push(if fits.is_empty() && groups.has(&letters_and_digits(&student.name)) {
            Match::Doubtful("This is a group, and the gradebook has a row for each member.".into())
        } else {
            decide(fits, people, &claims)
        });
    }
    if site == Site::Moodle {
        doubt_other_names(students, &mut matches);
    }
    if site == Site::Brightspace {
        doubt_the_rarer_order(students, &mut matches, [&names, &reversed_names]);
    }
    let mut only_in_export = Vec::new();
    for (person, claims) in people.iter().zip(claims) {
        if claims == 0 && !person.is_test_student {
            only_in_export.push(person.name.clone());
        }
    }
    Matching { students: matches, only_in_export }
}

/// Decides one student's match from the people who fit, and how many students each of those fits.
fn decide(fits: &Fits, people: &[Person], claims: &[usize]) -> Match {
    let Some(&position) = fits.first() else { return Match::Missing };
    let Person { name, record, obstacle, .. } = &people[position];
    if fits.len() > 1 {
        Match::Doubtful(format!("{} rows of the gradebook fit this student.", fits.len()))
    } else if claims[position] > 1 {
        let count = claims[position];
        Match::Doubtful(format!("{count} submissions fit the gradebook's row for {name}."))
    } else if let Some(obstacle) = obstacle {
        Match::Doubtful(obstacle.clone())
    } else {
        Match::Row { name: name.clone(), record: *record }
    }
}

/// Doubts a Moodle id whose row has quite another name. It is a group's, or another assignment's.
fn doubt_other_names(students: &[Student], matches: &mut [Match]) {
    for (student, found) in students.iter().zip(matches) {
        if let Match::Row { name, .. } = found
            && student.id.is_some()
            && !may_be_the_same(name, &student.name)
        {
            let doubt = format!("The worksheet's row with this id is for {name}.");
            *found = Match::Doubtful(doubt);
        }
    }
}

/// Whether a folder's name has any word of a row's. A spreadsheet may have spoilt the others.
fn may_be_the_same(in_row: &str, of_folder: &str) -> bool {
    let in_row = key(in_row);
    let of_folder = letters_and_digits(of_folder);
    let mut words: Vec<&str> = in_row.split(|letter: char| !letter.is_alphabetic()).collect();
    // Shorter ones are in too many names to show anything.
    words.retain(|word| word.chars().count() >= 3);
    words.is_empty() || words.iter().any(|word| of_folder.contains(word))
}

/// Doubts a name that fits only in the order that fewer names have. A download keeps to one order,
/// so this is a Lee Morgan who is not in the export, and the row is Morgan Lee's.
fn doubt_the_rarer_order(students: &[Student], matches: &mut [Match], orders: [&PeopleIndex; 2]) {
    let counts = orders.map(|order| students.iter().filter(|s| order.has(&s.name)).count());
    let usual_order = match counts[0].cmp(&counts[1]) {
        Ordering::Greater => orders[0],
        Ordering::Less => orders[1],
        Ordering::Equal => return,
    };
    for (student, found) in students.iter().zip(matches) {
        let order_is_open = student.id.is_some() && !student.name.contains(',');
        if let Match::Row { name, .. } = found
            && order_is_open
            && !usual_order.has(&student.name)
        {
            let doubt = format!("The gradebook's {name} has this name only the other way round.");
            *found = Match::Doubtful(doubt);
        }
    }
}
