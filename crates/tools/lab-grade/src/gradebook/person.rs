//! The people that an export lists.

use unicode_normalization::UnicodeNormalization;

use crate::gradebook::number::plain_id;

/// One student's row, in terms that every site shares. Text that the export lacks is empty.
#[derive(Debug, Default)]
pub(crate) struct Person {
    /// Which of the records under the header is theirs.
    pub(crate) record: usize,
    /// Their name, as the export spells it.
    pub(crate) name: String,
    /// Their first and last names, where the export tells them apart.
    pub(crate) first_and_last: Option<(String, String)>,
    /// The id that the site's download has for them.
    pub(crate) id: String,
    /// Their logins, e-mail addresses and student numbers.
    pub(crate) other_ids: Vec<String>,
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
}

/// Gives one spelling to names and ids that differ only in case, spacing, how accents and
/// apostrophes are encoded, or how a spreadsheet showed a number.
pub(crate) fn key(text: &str) -> String {
    let lowercase: String = text.to_lowercase().replace('’', "'").nfc().collect();
    let words: Vec<_> = lowercase.split_whitespace().collect();
    plain_id(text.trim()).unwrap_or_else(|| words.join(" "))
}

/// Keeps what is left of a name once a site has put it in the name of a file or folder.
pub(crate) fn letters_and_digits(name: &str) -> String {
    key(name).replace(|character: char| !character.is_alphanumeric(), "")
}
