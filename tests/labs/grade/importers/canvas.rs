//! Canvas's Grades › Import, after `lib/gradebook_importer.rb`.

use super::{Marks, assignment, post, rows};

/// The columns that may come between `ID` and the assignments, which must be in one of these orders.
const BEFORE_ASSIGNMENTS: [&[&str]; 3] =
    [&["Section"], &["SIS Login ID", "Section"], &["SIS User ID", "SIS Login ID", "Section"]];

/// Posts every assignment's cell of every student in `file`, whom it finds by the second column.
pub(crate) fn import(file: &[u8], marks: &mut Marks) {
    let rows = rows(file);
    let header = &rows[0];
    assert!(header[0].contains("Student") && header[1].contains("ID"), "{header:?}");
    let section = header.iter().position(|title| title == "Section").unwrap();
    assert!(BEFORE_ASSIGNMENTS.iter().any(|order| header[2..=section] == **order), "{header:?}");

    for row in &rows[1..] {
        if row[0].contains("Points Possible") {
            continue;
        }
        for (title, cell) in header.iter().zip(row).skip(section + 1) {
            if !title.contains("Current Score") {
                let (_, id) = title.trim_end_matches(')').rsplit_once('(').unwrap();
                post(marks, row[1].parse().unwrap(), assignment(id), cell);
            }
        }
    }
}
