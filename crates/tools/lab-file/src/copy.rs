//! Writing the students' copy.

use std::ops::Range;

use pulldown_cmark::HeadingLevel;

use crate::checks::Check;
use crate::markdown::{Block, Excerpt, Outline, Section};
use crate::sample_run::{Sample, SampleRun};

/// Some bytes of the file, and what students see in their place, if anything.
struct Edit {
    span: Range<usize>,
    replacement: Option<String>,
}

/// Writes `body` without its hidden runs or comments. `write_run` writes each of the other runs.
pub(crate) fn write(
    body: Excerpt<'_>,
    outline: &Outline<'_>,
    checks: &[Check],
    write_run: impl Fn(&Block<'_>, &Check, &SampleRun) -> String,
) -> String {
    let mut edits = list_edits(body, outline, checks, write_run);
    edits.sort_by_key(|edit| edit.span.start);

    let mut copy = String::new();
    let mut copied_to = 0;
    for Edit { span, replacement } in edits {
        // An edit inside a hidden check is skipped, since the whole check has been cut.
        let Some(before) = body.text.get(copied_to..span.start - body.start) else { continue };
        copy += before;
        copied_to = span.end - body.start;
        if let Some(replacement) = replacement {
            copy += &replacement;
        } else {
            // Leave only one blank line where something is cut.
            copy.truncate(copy.trim_end().len());
            if body.text[..copied_to].ends_with('\n') {
                copy += "\n\n";
            }
        }
    }
    copy += &body.text[copied_to..];
    format!("{}\n", copy.trim())
}

/// Lists what is cut or replaced.
///
/// A hidden check takes its heading and its prose with it, unless that heading is the lab's title.
fn list_edits(
    body: Excerpt<'_>,
    outline: &Outline<'_>,
    checks: &[Check],
    write_run: impl Fn(&Block<'_>, &Check, &SampleRun) -> String,
) -> Vec<Edit> {
    let mut edits = Vec::new();
    for comment in &outline.comments {
        edits.push(Edit { span: comment.span(), replacement: None });
    }
    let sections = &outline.sections;
    let with_runs = sections.iter().enumerate().filter(|(_, section)| !section.blocks.is_empty());
    for ((index, section), check) in with_runs.zip(checks) {
        if check.is_hidden() && !(index == 0 && starts_with_a_title(sections)) {
            let mut later = sections[index + 1..].iter();
            let next = later.find(|next| next.level <= section.level || !next.blocks.is_empty());
            let end = next.map_or(body.span().end, |next| next.heading.start);
            edits.push(Edit { span: section.heading.start..end, replacement: None });
            continue;
        }
        for (block, run) in section.blocks.iter().zip(&check.runs) {
            let replacement = if run.is_hidden { None } else { Some(write_run(block, check, run)) };
            edits.push(Edit { span: block.whole.span(), replacement });
        }
    }
    edits
}

/// Whether the first of the `sections` has the top level, or at least outranks the others.
fn starts_with_a_title(sections: &[Section<'_>]) -> bool {
    sections.split_first().is_some_and(|(first, others)| {
        first.level == HeadingLevel::H1 || others.iter().all(|other| other.level > first.level)
    })
}

/// Writes a run as a `text` block, indented as far as the `run` block was.
pub(crate) fn plain_block(body: Excerpt<'_>, block: &Block<'_>, run: &SampleRun) -> String {
    let before = &body.text[..block.whole.start - body.start];
    let margin = before.rsplit('\n').next().unwrap_or_default().replace(|c| c != '>', " ");
    let screen = screen(run);
    let fence = fence_around(&screen);

    let mut text = format!("{fence}text\n");
    for line in screen.trim_end().lines() {
        text += format!("{margin}{line}").trim_end();
        text.push('\n');
    }
    text + &margin + &fence
}

/// Makes a fence of more backticks than `text` has in a row.
pub fn fence_around(text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(longest.max(2) + 1)
}

/// Writes what a run puts on the screen.
fn screen(run: &SampleRun) -> String {
    let mut screen = String::new();
    if !run.arguments.is_empty() {
        screen += &format!("(with the arguments: {})\n", run.command_line());
    }
    for step in &run.steps {
        for input in &step.typed {
            screen += &format!("{input}\n");
        }
        let outcomes: Vec<String> = step.outcomes.iter().map(printed).collect();
        screen += &outcomes.join("--- or ---\n");
    }
    if !run.must_end {
        screen += "...\n";
    }
    screen
}

/// Writes a sample's lines. A prompt's line is left open.
fn printed(sample: &Sample) -> String {
    let mut text = sample.text();
    if sample.ends_in_prompt {
        text.pop();
    }
    text
}
