//! Putting names in order, in lists and on files.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// How many bytes a file's name takes from a student's name, and again from their id.
const MOST_BYTES: usize = 60;

/// Gives `name` without its case and accents.
pub(crate) fn sort_key(name: &str) -> String {
    name.nfkd().filter(|&c| !is_combining_mark(c)).collect::<String>().to_uppercase()
}

/// Joins the first few `names`, which may have commas in them, and counts the rest.
pub(crate) fn short_list(names: &[String]) -> String {
    lab_text::first_few(names).join("; ")
}

/// Hands out names for text files that any system takes, and that none takes for each other.
#[derive(Default)]
pub(crate) struct FileNames {
    uses: HashMap<String, usize>,
}

impl FileNames {
    /// Names the file of one more student.
    pub(crate) fn next(&mut self, name: &str, id: &str) -> String {
        let words = format!("{} {}", plain(name), plain(id));
        let mut stem = words.split_whitespace().collect::<Vec<_>>().join("-");
        if stem.is_empty() || is_device(&stem) {
            stem.insert_str(0, "student_");
        }
        let uses = self.uses.entry(sort_key(&stem)).or_default();
        *uses += 1;
        // No stem has a dot, so a numbered name is nobody else's.
        if *uses == 1 { format!("{stem}.txt") } else { format!("{stem}.{uses}.txt") }
    }
}

/// Names a folder whose files any version of Moodle gives to the participant with this `id`.
pub(crate) fn moodle_folder(name: &str, id: &str) -> String {
    // Moodle takes what follows the first underscore for the id, so the name must have none.
    format!("{}_{id}_assignsubmission_file_", plain(name))
}

/// Keeps the first letters and digits of `text`, with spaces for all else.
fn plain(text: &str) -> String {
    let mut plain: String = text.nfc().map(|c| if c.is_alphanumeric() { c } else { ' ' }).collect();
    plain.truncate(plain.floor_char_boundary(MOST_BYTES));
    plain
}

/// Whether Windows would take a file with this stem for a device.
fn is_device(stem: &str) -> bool {
    let stem = stem.to_uppercase();
    ["AUX", "COM", "CON", "LPT", "NUL", "PRN"].contains(&stem.trim_end_matches(char::is_numeric))
}

#[test]
fn file_names_are_safe_and_distinct() {
    let mut names = FileNames::default();
    for (name, id, file) in [
        ("Sample, Zoë", "17", "Sample-Zoë-17.txt"),
        ("SAMPLE ZOE\u{308}", "17", "SAMPLE-ZOË-17.2.txt"),
        ("Sample Zoë 17.2", "", "Sample-Zoë-17-2.txt"),
        ("../..\\a:b", "", "a-b.txt"),
        ("???", "", "student_.txt"),
        ("com1", "", "student_com1.txt"),
        (&"é".repeat(300), "9", &format!("{}-9.txt", "é".repeat(30))),
    ] {
        assert_eq!(names.next(name, id), file);
    }
}
