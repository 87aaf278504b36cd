//! Brightspace's Grades › Import, after its help on importing grades.

use super::{Marks, assignment, column, post, rows};

/// Posts each item's `Points Grade`, for students whose ids are `S` and their number.
pub(crate) fn import(file: &[u8], marks: &mut Marks) {
    let rows = rows(file);
    let header = &rows[0];
    let key = column(header, "OrgDefinedId").unwrap();
    assert_eq!(header.last().unwrap(), "End-of-Line Indicator");
    for row in &rows[1..] {
        assert_eq!(row.last().unwrap(), "#");
        let student = row[key].strip_prefix("#S").unwrap().parse().unwrap();
        for (title, cell) in header.iter().zip(row) {
            if let Some((item, _)) = title.split_once(" Points Grade") {
                post(marks, student, assignment(item), cell);
            }
        }
    }
}
