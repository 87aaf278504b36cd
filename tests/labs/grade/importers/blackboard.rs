//! Blackboard's Work Offline › Upload, after its help on uploading Grade Center items.

use super::{Marks, assignment, column, post, rows};

/// The columns of a download that hold no grades. Any other that has no id becomes a new column.
const ABOUT_STUDENTS: [&str; 4] = ["Last Name", "First Name", "Username", "Student ID"];

/// Posts each column that has an id, for students whose usernames are `u` and their number.
pub(crate) fn import(file: &[u8], marks: &mut Marks) {
    let rows = rows(file);
    let header = &rows[0];
    let username = column(header, "Username").unwrap();
    for row in &rows[1..] {
        let student = row[username].strip_prefix('u').unwrap().parse().unwrap();
        for (title, cell) in header.iter().zip(row) {
            if !ABOUT_STUDENTS.contains(&title.as_str()) && !cell.starts_with("Needs Grading") {
                post(marks, student, assignment(title.rsplit('|').next().unwrap()), cell);
            }
        }
    }
}
