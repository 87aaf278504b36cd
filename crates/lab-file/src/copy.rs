//! Writing the students' copy.

use std::ops::Range;

use crate::checks::Check;
use crate::markdown::{Block, Excerpt, Section};
use crate::run::{Run, Sample};

/// Writes `body` with each run as plain text, and without the hidden ones.
///
/// A hidden check takes its heading and its prose with it, unless that heading is the lab's title.
pub(crate) fn write(body: Excerpt<'_>, sections: &[Section<'_>], checks: &[Check]) -> String {
    let mut edits: Vec<(Range<usize>, String)> = Vec::new();
    let with_runs = sections.iter().enumerate().filter(|(_, section)| !section.blocks.is_empty());
    for ((index, section), check) in with_runs.zip(checks) {
        if check.is_hidden() && index > 0 {
            let end = sections.get(index + 1).map_or(body.span().end, |next| next.heading.start);
            edits.push((section.heading.start..end, String::new()));
            continue;
        }
        for (block, run) in section.blocks.iter().zip(&check.runs) {
            let text = if run.is_hidden { String::new() } else { plain_block(body, block, run) };
            edits.push((block.whole.span(), text));
        }
    }

    let mut copy = String::new();
    let mut copied_to = 0;
    for (span, text) in edits {
        copy += &body.text[copied_to..span.start - body.start];
        if text.is_empty() {
            // The blank line after what is cut then stands alone.
            copy.truncate(copy.trim_end().len());
        }
        copy += &text;
        copied_to = span.end - body.start;
        if text.is_empty() && body.text[..copied_to].ends_with('\n') {
            copy += "\n\n";
        }
    }
    copy += &body.text[copied_to..];
    format!("{}\n", copy.trim())
}

/// Writes a run as a `text` block, set in as far as the `run` block was.
fn plain_block(body: Excerpt<'_>, block: &Block<'_>, run: &Run) -> String {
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
fn screen(run: &Run) -> String {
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
    let mut text: String = sample.lines.iter().map(|line| format!("{line}\n")).collect();
    if sample.ends_in_prompt {
        text.pop();
    }
    text
}
