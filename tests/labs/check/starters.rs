//! What `labs new` makes for each built-in lab, as it stands and once it is filled in.

use std::fs;

use crate::report::{check_passes, checks, has_note, ids};
use crate::student::Student;

/// Each lab, with what its starter is told first, whether or not its functions are called.
const FIRST_MESSAGES: [(&str, [&str; 2]); 6] = [
    ("guess", ["It should ask for a guess"; 2]),
    ("guess-simple", ["guess(25, -25) printed nothing", "is empty"]),
    ("yahtzee", ["For the dice 1 1 1 1 1, is", "It should print six lines"]),
    ("typing", ["eading(\"soMe HeAdiNg\") printed nothing", "no text with a line of ~"]),
    ("twisty", ["It should ask how large the picture is to be"; 2]),
    ("squares", ["It should ask how large the picture is to be"; 2]),
];

#[test]
fn every_starter_builds_and_is_told_what_to_do_first() {
    for language in ["java", "python", "rust", "c", "cpp"] {
        for (lab, [with_functions, without]) in FIRST_MESSAGES {
            let Some(student) = Student::start(lab, language) else { break };
            let report = student.judge("");
            let expected = if language.starts_with('c') { without } else { with_functions };
            let first_failure = checks(&report, "fail")[0]["detail"].as_str().unwrap();
            assert!(first_failure.contains(expected), "{lab}: {report:#}");
            assert!(
                ids(&report, "pass").is_empty() && report["notes"] == serde_json::json!([]),
                "{report:#}"
            );
        }
    }
}

/// Narrows the range of a game, where Java or Python would take seconds to show all its secrets.
///
/// Returns the setting that the lab then needs.
fn narrow_the_range(student: &Student, lab: &str, language: &str) -> &'static str {
    let (setting, edit) = match (lab, language) {
        // Once it is changed the line is the student's, so it must be indented as their loop is.
        ("guess", "java") => (
            "range = [1, 20]",
            (
                "int secret = (int) (Math.random() * 100)",
                "    int secret = (int) (Math.random() * 20)",
            ),
        ),
        ("guess", "python") => ("range = [1, 20]", ("(1, 100)", "(1, 20)")),
        ("guess-simple", "java") => ("range = [-10, 10]", ("* 101) - 50;", "* 21) - 10;")),
        ("guess-simple", "python") => ("range = [-10, 10]", ("(-50, 50)", "(-10, 10)")),
        _ => return "",
    };
    student.edit(&[edit]);
    setting
}

/// Their functions have tests of their own.
#[test]
fn every_starter_in_java_or_python_passes_once_it_is_filled_in() {
    for language in ["java", "python"] {
        for (lab, _) in FIRST_MESSAGES {
            let Some(student) = Student::solve(lab, language) else { break };
            let range = narrow_the_range(&student, lab, language);
            let settings = format!("+++\njudge = '{lab}'\ncode = true\n{range}\n+++\n");
            fs::write(student.folder.join("lab.md"), settings).unwrap();
            check_passes(&student.judge(""));
        }
    }
}

#[test]
fn every_starter_in_rust_passes_once_it_is_filled_in_and_has_its_functions_called() {
    for (lab, _) in FIRST_MESSAGES {
        let Some(student) = Student::solve(lab, "rust") else { return };
        let report = student.judge("--functions");
        check_passes(&report);
        let names_functions = ["guess-simple", "yahtzee", "typing"].contains(&lab);
        assert_eq!(ids(&report, "pass")[0] == "functions", names_functions);
        assert_eq!(has_note(&report, "--functions adds nothing"), !names_functions);
    }
}
