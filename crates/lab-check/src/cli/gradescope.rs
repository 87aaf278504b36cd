//! The report that Gradescope shows to a student.

use serde_json::{Value, json};

use super::results::{Entry, Results, score_value};
use super::text;
use crate::error::CheckError;
use crate::report::{Check, Status};

/// What marks advice for whoever runs the checker. A student there has no command line.
const FOR_STAFF: [&str; 8] =
    ["--jobs", "--skip", "--strict", "--thorough", "--timeout", "--with", ": -- ", "by eye"];

/// Writes Gradescope's `results.json`. All output is marked as text, so none is taken for HTML.
pub(super) fn render(results: &Results) -> anyhow::Result<String> {
    let [entry] = &results.entries[..] else { anyhow::bail!("Gradescope takes one submission") };
    let results = json!({
        "output": remarks(entry),
        "output_format": "text",
        "test_output_format": "text",
        "tests": entry.report.checks.iter().map(test).collect::<Value>(),
    });
    Ok(format!("{results:#}\n"))
}

/// What stands above the tests. Staff find the cause of an error on stderr.
fn remarks(entry: &Entry) -> String {
    match &entry.error {
        None => for_students(&entry.report.notes.join("\n")),
        Some(CheckError::SeveralPrograms(files)) => {
            format!(
                "Not judged: there are several programs here: {}. Hand in one.",
                files.join(", ")
            )
        }
        Some(_) => {
            "Not judged, through no fault of yours. Please tell the course staff.".to_owned()
        }
    }
}

fn test(check: &Check) -> Value {
    let output = if check.is_detail_hidden && check.status == Status::Fail {
        "A hidden run failed.".to_owned()
    } else {
        text::evidence(&for_students(&check.detail), &check.transcript)
    };
    let mut test = json!({
        "name": format!("{}: {}", check.id, check.title),
        "score": score_value(check.points()),
        "max_score": score_value(check.max_points()),
        "status": if check.status == Status::Pass { "passed" } else { "failed" },
        "output": output,
    });
    if check.is_hidden {
        test["visibility"] = "after_published".into();
    }
    test
}

/// Cuts each line short at the first sentence, clause or aside that is meant for staff.
fn for_students(text: &str) -> String {
    let mut lines = Vec::new();
    for line in text.lines() {
        let mark = FOR_STAFF.iter().filter_map(|mark| line.find(mark)).min();
        let Some(mark) = mark.filter(|_| !line.starts_with(sample_judge::ARGUMENTS_LEAD)) else {
            lines.push(line.to_owned());
            continue;
        };
        let before = &line[..mark];
        if let Some(end) = [". ", "; ", " ("].iter().filter_map(|gap| before.rfind(gap)).max() {
            lines.push(format!("{}.", &line[..end]));
        }
    }
    lines.join("\n")
}

#[test]
fn advice_for_staff_is_left_out() {
    for (text, shown) in [
        ("range: 1 never came up. Try --thorough.", "range: 1 never came up."),
        ("range: 1 never came up; --thorough goes on. It is slow.", "range: 1 never came up."),
        ("range: 1 never came up (--thorough goes on)", "range: 1 never came up."),
        ("No source.\nFor another language, give the command: -- ruby a.rb", "No source."),
        ("hints: check by eye which way round they are.\nwording: fine", "wording: fine"),
        (
            "It said 3.\nIts arguments were: --timeout 5",
            "It said 3.\nIts arguments were: --timeout 5",
        ),
        ("a.c:3: error; in --tries\n\n  ^", "a.c:3: error; in --tries\n\n  ^"),
    ] {
        assert_eq!(for_students(text), shown);
    }
}
