//! What the instructor reads in the terminal once the results are written.

use std::path::Path;

use lab_check::cli::class::earns_nothing;
use lab_text::escape;

use crate::download::Site;
use crate::export::FilledExport;
use crate::folder::{FEEDBACK, FEEDBACK_ZIP, GRADEBOOK, PAGE, Progress, Published, SHEET};
use crate::names::short_list;
use crate::results::{ClassResults, StudentResult};
use crate::statistics;

/// How many remarks or causes one paragraph shows.
const MOST_ITEMS: usize = 12;

/// What is said of a Moodle download that came without its worksheet.
const NO_WORKSHEET: &str = "\
For gradebook.csv and feedback.zip, give the grading worksheet to --gradebook.
The zip is not written without it, since only it tells groups from students.";

/// Writes the summary of `results`, which have been `published`.
pub(crate) fn text(
    results: &ClassResults,
    export: Option<&FilledExport>,
    published: &Published,
    progress: Progress,
) -> String {
    let entries = results.by_name();
    let mut paragraphs = vec![counts(results), cut_short(results.remarks.clone())];
    paragraphs.extend(concerns(&entries));
    if let Some(export) = export {
        paragraphs.push(about_the_export(&entries, export));
    }
    paragraphs.push(files(results, export, &published.folder));
    if let Some(folder) = &published.earlier {
        paragraphs.push(earlier_results(folder, progress));
    }
    paragraphs.retain(|lines| !lines.is_empty());
    paragraphs.iter().map(|lines| lines.join("\n") + "\n").collect::<Vec<_>>().join("\n")
}

/// Names the layout, and counts the students.
fn counts(results: &ClassResults) -> Vec<String> {
    let all = results.entries.len();
    let attention = results.count(StudentResult::needs_attention);
    let graded = all - attention;
    let lab = &results.lab;
    let layout = results.layout();
    let mut lines = vec![format!("Graded {graded} of {all} in the {lab} lab, from {layout}.")];
    let zeros = results.count(|entry| entry.grade().is_some_and(earns_nothing));
    for (count, what) in [
        (results.count(|entry| entry.grade().is_some_and(|it| it.passed())), "passed every check"),
        (zeros, "scored 0"),
        (results.count(|entry| !entry.looks.is_empty()), "with a note that asks for a look"),
        (results.count(|entry| entry.is_late), "late, with no points taken off"),
        (attention, "in need of attention, with no score"),
    ] {
        if count > 0 {
            lines.push(format!("{count:>5} {what}"));
        }
    }
    if zeros > 0 && zeros == graded {
        lines.push("Nobody earned a point. Is this the right lab?".to_owned());
    }
    lines
}

/// Says who needs attention and why, in a paragraph for each thing that is to be done.
fn concerns(entries: &[&StudentResult]) -> Vec<Vec<String>> {
    let mut paragraphs = Vec::new();
    for (remedy, groups) in statistics::concerns(entries) {
        let mut lines = vec![format!("{}\n{}", remedy.heading(), remedy.advice())];
        for group in groups {
            lines.push(format!("  {}\n      {}", list(&group.entries), group.text));
        }
        paragraphs.push(cut_short(lines));
    }
    paragraphs
}

/// Lists the students who are only in the download or the export, and those whose mark changes.
fn about_the_export(entries: &[&StudentResult], export: &FilledExport) -> Vec<String> {
    let without_row: Vec<&StudentResult> =
        entries.iter().copied().filter(|it| it.lacks_row).collect();
    let mut lines = Vec::new();
    if !without_row.is_empty() {
        lines.push(format!("Not in the export, so not in {GRADEBOOK}: {}", list(&without_row)));
    }
    if export.takes_feedback() {
        let mut unplaced = entries.to_vec();
        unplaced.retain(|entry| entry.feedback_folders.is_empty());
        if !unplaced.is_empty() {
            let names = list(&unplaced);
            lines.push(format!("Not known to be anyone's, so not in {FEEDBACK_ZIP}: {names}"));
        }
    }
    if !export.only_in_export.is_empty() {
        let names = short_list(&export.only_in_export);
        lines.push(format!("Not in the download, so left as they were: {names}"));
    }
    if !export.replaced.is_empty() {
        lines.push(format!("Earlier marks that are replaced: {}", short_list(&export.replaced)));
    }
    lines
}

/// Says what was written, and what to do with it.
fn files(results: &ClassResults, export: Option<&FilledExport>, folder: &Path) -> Vec<String> {
    let mut lines = vec![format!("Written in {}:", shown(folder))];
    lines.push(file_line(PAGE, "the class page; open it first"));
    lines.push(file_line(SHEET, "a row for each student"));
    lines.push(file_line(FEEDBACK, "a report for each student"));
    match export {
        Some(export) if export.upload.count() == 0 => {
            lines.push(file_line(GRADEBOOK, "no scores, so there is nothing to import"));
        }
        Some(export) => {
            let FilledExport { site, account, .. } = export;
            lines.push(file_line(GRADEBOOK, account));
            lines.push(file_line("", &format!("import it into {site}")));
            if export.takes_feedback() {
                lines.push(file_line(
                    FEEDBACK_ZIP,
                    "the reports; upload it only after gradebook.csv,",
                ));
                lines.push(file_line("", "or Moodle will skip the marks"));
            }
        }
        None if results.site == Some(Site::Moodle) => lines.push(NO_WORKSHEET.to_owned()),
        None => lines.push("For a file that the site can import, add --gradebook.".to_owned()),
    }
    if let Some(what) = &results.by_eye {
        lines.push(format!("Running cannot show, so check by eye: {what}."));
    }
    lines
}

/// Says why something from before this run was kept, and that it is in `folder`.
fn earlier_results(folder: &Path, progress: Progress) -> Vec<String> {
    let why = match progress {
        Progress::Complete => {
            "Some earlier files were edited, or are not known to be from grading."
        }
        Progress::Hindered => {
            "Not all the work could be judged, so the earlier results were spared."
        }
        Progress::Stopped => "Grading was stopped, so the earlier results were not touched.",
    };
    vec![why.to_owned(), format!("They are kept in {}.", shown(folder))]
}

/// Writes a folder's path so that it is safe to show.
fn shown(folder: &Path) -> String {
    escape(&folder.display().to_string())
}

/// Writes a file's name and what it is for, in two columns.
fn file_line(name: &str, purpose: &str) -> String {
    format!("  {name:13}  {purpose}")
}

/// Leaves all but the first few `items` to the page.
fn cut_short(mut items: Vec<String>) -> Vec<String> {
    if items.len() > MOST_ITEMS {
        items.truncate(MOST_ITEMS);
        items.push(format!("There are more in {PAGE}."));
    }
    items
}

/// Names the first few of `entries`.
fn list(entries: &[&StudentResult]) -> String {
    short_list(&entries.iter().map(ToString::to_string).collect::<Vec<_>>())
}
