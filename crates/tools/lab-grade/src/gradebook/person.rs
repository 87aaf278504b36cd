//! The people that an export lists.

use crate::gradebook::spelling::key;

/// One student's row, in terms that every site shares. Text that the export lacks is empty.
#[derive(Clone, Debug, Default)]
pub(crate) struct Person {
    /// Which of the records under the header is theirs.
    pub(crate) record: usize,
    /// Their name, as the export spells it.
    pub(crate) name: String,
    /// Their first and last names, where the export tells them apart.
    pub(crate) first_and_last: Option<(String, String)>,
    /// The id that the site's download has for them.
    pub(crate) id: String,
    /// Whether that id is for this one assignment, so that no folder of staff's would have it.
    pub(crate) id_is_per_assignment: bool,
    /// Their logins, e-mail addresses and student numbers.
    pub(crate) other_ids: Vec<String>,
    /// The cells that the site's importer needs, or that show staff whose row it is.
    pub(crate) keys: Vec<String>,
    /// Whether the export says that their work was late.
    pub(crate) is_late: bool,
    /// Whether the export says that they handed nothing in.
    pub(crate) has_no_submission: bool,
    /// What the site calls them when marking is anonymous, such as `Participant 12`.
    pub(crate) anonymous_name: String,
    /// The group that they hand work in with.
    pub(crate) group: String,
    /// Whether the site made them up for staff to try things with.
    pub(crate) is_test_student: bool,
    /// Why their cell must stay as it is, as a sentence.
    pub(crate) obstacle: Option<String>,
}

impl Person {
    /// Makes the person of a record that has a cell for each part of the name.
    pub(crate) fn named(record: usize, first: &str, last: &str) -> Self {
        let name = format!("{first} {last}").trim().to_owned();
        let first_and_last = Some((first.to_owned(), last.to_owned()));
        Self { record, name, first_and_last, ..Self::default() }
    }

    /// Lists the ways to write their full name that leave no doubt which part is which.
    pub(crate) fn full_names(&self) -> Vec<String> {
        match &self.first_and_last {
            Some((first, last)) => vec![format!("{first} {last}"), format!("{last}, {first}")],
            None => vec![self.name.clone()],
        }
    }

    /// Lists their name with the last part first, if the parts are known.
    pub(crate) fn reversed_names(&self) -> Vec<String> {
        self.first_and_last.iter().map(|(first, last)| format!("{last} {first}")).collect()
    }

    /// Lists all that a file or folder of theirs may be named, apart from `id`.
    pub(crate) fn aliases(&self) -> Vec<String> {
        let mut aliases = self.full_names();
        for id in &self.other_ids {
            aliases.push(id.clone());
            aliases.extend(id.split_once('@').map(|(user, _)| user.to_owned()));
        }
        aliases
    }

    /// Gives their id, unless it is for this one assignment.
    pub(crate) fn lasting_id(&self) -> Option<String> {
        if self.id_is_per_assignment { None } else { Some(self.id.clone()) }
    }

    /// Spells their id in `keys` as the download does, since a spreadsheet makes `417` of `00417`.
    pub(crate) fn respell_id(&mut self, in_download: &str) {
        for cell in &mut self.keys {
            if *cell == self.id && key(cell) == key(in_download) {
                in_download.clone_into(cell);
            }
        }
    }
}
