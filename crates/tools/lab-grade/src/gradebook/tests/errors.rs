//! Choosing the column, and all that is refused before any grading.

use crate::download::Site;
use crate::gradebook::tests::*;

/// Checks that opening `export` fails with a message that has `words` in it.
#[track_caller]
fn refused(export: impl AsRef<[u8]>, column: Option<&str>, words: &str) {
    let message = open(export, column).unwrap_err().to_string();
    assert!(message.contains(words), "{message}");
}

#[test]
fn a_column_is_named_by_title_header_or_id() {
    for name in ["Lab 2", " lAB  2", "Lab 2 (502)", "502"] {
        assert_eq!(open(CANVAS, Some(name)).unwrap().maximum, 20.0, "{name}");
    }
}

#[test]
fn the_titles_are_listed_when_the_column_cannot_be_told() {
    refused(CANVAS, None, r#"choose with --column: "Lab 1", "Lab 2""#);
    refused(CANVAS, Some("Current Score"), r#"--column can be "Lab 1", "Lab 2""#);
    refused(BLACKBOARD, Some("Total"), r#"no column "Total" to fill; --column can be "Lab 1""#);
    refused(CANVAS.replace("Lab 2", "LAB 1"), Some("Lab 1"), r#""Lab 1 (501)", "LAB 1 (502)""#);
    refused(CANVAS.replace("Lab 2", "\x1b[2J"), None, r#""\u{1b}[2J""#);
}

#[test]
fn a_column_that_cannot_be_filled_does_not_make_another_the_only_one() {
    refused(CANVAS.replace("10.00", "0.00"), None, "several columns");
}

#[test]
fn a_maximum_is_never_guessed() {
    refused(CANVAS.replace("10.00", "0.00"), Some("501"), "\"Lab 1\" is worth no points");
    refused(CANVAS.replace("10.00", ""), Some("501"), "\"Lab 1\" has no points");
    refused(CANVAS.replace("10.00", "1.000"), Some("501"), "\"1.000\", which is not clearly one");
    refused(MOODLE.replacen("10.00", "20.00", 1), None, "not one maximum for everyone");
    let scale = MOODLE.replace("Maximum Grade", "Scale").replace("10.00", "\"1\n2\n3\"");
    refused(&scale, None, "has a scale");
    refused(scale.replace(",Grade,", ",Note,"), None, "if the assignment has a scale");
    for display in ["Letter", "Percentage", "Complete/Incomplete"] {
        refused(
            BLACKBOARD.replace(" 10 Score", &format!(" 10 {display}")),
            None,
            "Display to Score",
        );
    }
    refused("Student,ID,Section,Lab (5)\nAda,1,A,\n", None, "its Points Possible row");
    refused(
        "Username,Last Name,First Name,Lab Points Grade,End-of-Line Indicator\na,A,A",
        None,
        "MaxPoints",
    );
    refused(BRIGHTSPACE.replace("Numeric", "PassFail"), None, "is not Numeric");
}

#[test]
fn an_export_that_lacks_something_says_what() {
    refused(BRIGHTSPACE.replace("First Name", "Email"), None, "no \"First Name\" column");
    refused(BRIGHTSPACE.replace("OrgDefinedId,Username", "Email,Group"), None, "Key Field");
    refused(
        MOODLE.replace("Last modified (", "").replace(')', ""),
        None,
        "no \"Last modified (grade)",
    );
    refused(BLACKBOARD.replace("Username", "Email"), None, "no \"Username\" column");
    refused(BRIGHTSPACE.replace("Points Grade", "Weighted Grade"), None, "no column for points");
    for export in [CANVAS, MOODLE, BLACKBOARD, BRIGHTSPACE] {
        refused(export.lines().next().unwrap(), None, "lists no students");
    }
}

#[test]
fn files_of_other_kinds_are_refused() {
    refused("\u{feff}\r\n", None, "is empty");
    refused(b"PK\x03\x04\x14\0", None, "workbook");
    refused(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", None, "workbook");
    refused(b"\xff\xfea\0b", None, "UTF-16 text is damaged");
    refused("student,id,score\nAda,1,3\n", None, "not an export");
    refused(vec![b'a'; 17 << 20], None, "larger than 16 MiB");
}

#[test]
fn a_quote_that_swallows_rows_is_refused() {
    refused(CANVAS.replace("Ada\"", "Ada"), Some("501"), "line 4 of the gradebook");
    refused(BRIGHTSPACE.replace(",Zoë", ",\"Zoë"), None, "line 3 of the gradebook");
}

/// Gives the reason why `path` cannot be the export for a download from Canvas.
fn error(path: &std::path::Path) -> GradebookError {
    Roster::read(path)
        .and_then(|roster| Gradebook::new(roster, None, Some(Site::Canvas)))
        .unwrap_err()
}

#[test]
fn a_folder_a_missing_file_and_another_sites_export_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("export.csv");
    assert!(matches!(error(folder.path()), GradebookError::NotAFile));
    assert!(matches!(error(&path), GradebookError::Unreadable(_)));
    std::fs::write(&path, MOODLE).unwrap();
    assert_eq!(
        error(&path).to_string(),
        "the gradebook is from Moodle, but the submissions are from Canvas; give the export from \
         Canvas"
    );
}
