//! Moodle's two uploads, after `mod/assign/feedback/offline` and `file/importziplib.php`.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::{Marks, column, rows};

/// Saves the grades in a worksheet, which the form reads as UTF-8 with commas unless told otherwise.
///
/// It skips a row whose time is not the one at which the site has the student as `last_graded`.
pub(crate) fn import(file: &[u8], marks: &mut Marks, last_graded: fn(usize) -> &'static str) {
    let rows = rows(file);
    let titles = ["Identifier", "Grade", "Last modified (grade)"];
    let [identifier, grade, time] = titles.map(|title| column(&rows[0], title).expect(title));
    for row in &rows[1..] {
        let student = row[identifier]["Participant ".len()..].parse().unwrap();
        let grade: f64 = row[grade].parse().unwrap_or_default();
        // The newest importer tests the number for truth, which 0 fails as an empty cell does.
        if grade != 0.0 && row[time] == last_graded(student) {
            // The database keeps five decimals.
            marks.insert((student, "Double"), (grade * 1e5).round() / 1e5);
        }
    }
}

/// Gives each file in the zip at `path` to the participant whose number its folder has.
///
/// The name before that number counts for nothing.
pub(crate) fn deliver(path: &Path) -> BTreeMap<usize, String> {
    let mut zip = zip::ZipArchive::new(File::open(path).unwrap()).unwrap();
    let mut delivered = BTreeMap::new();
    let names: Vec<String> = zip.file_names().map(|name| name.unwrap().into()).collect();
    for name in names {
        let (folder, _) = name.split_once('/').unwrap();
        let parts: Vec<&str> = folder.split('_').collect();
        assert_eq!(parts[2..4], ["assignsubmission", "file"]);
        let mut report = String::new();
        zip.by_name(&name).unwrap().read_to_string(&mut report).unwrap();
        assert_eq!(delivered.insert(parts[1].parse().unwrap(), report), None);
    }
    delivered
}
