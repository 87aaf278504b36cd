//! Marking a table with no `Line` column, such as one with a row for each turn of a loop.
//!
//! It is right if each column has its values in the right order, in whichever rows.

use std::collections::BTreeSet;

use java_values::Snapshot;

use super::align::{Alignment, Slip};
use super::cells::{self, Allowance, is_blank};
use super::key::Key;
use super::sheet::Sheet;
use super::verdict::{Mistake, Verdict, note_on_rewrite};
use crate::column::Column;
use crate::step::Change;

/// One cell may hold what so many statements printed.
const MOST_PRINTS_IN_A_CELL: usize = 200;

/// Something that belongs in a column.
struct Entry<'a> {
    /// The row of the key that it comes from.
    row: usize,
    content: Content<'a>,
    is_required: bool,
}

enum Content<'a> {
    Value(&'a Snapshot),
    Output(&'a str),
}

/// What a student wrote in a column.
struct Answer<'a> {
    /// As a spreadsheet numbers it.
    row: usize,
    text: &'a str,
}

pub(super) fn judge(key: &Key, sheet: &Sheet, allowance: Allowance) -> Verdict {
    let (mut mistakes, mut lost_rows) = (Vec::new(), BTreeSet::new());
    for column in key.columns().all() {
        let entries = entries(key, column);
        let answers = answers(sheet, column, &entries);
        let required: Vec<usize> =
            (0..entries.len()).filter(|&index| entries[index].is_required).collect();
        let fits = |entry: usize, answer: usize| {
            entries[entry].content.is(answers[answer].text, allowance)
        };
        // A variable's value may be written again for as long as it stays.
        let repeats = |entry: usize, answer: usize| {
            matches!(column, Column::Variable(_)) && entry > 0 && fits(entry - 1, answer)
        };
        let alignment = Alignment {
            real: entries.len(),
            required: &required,
            answers: answers.len(),
            fits: &fits,
            is_idle: &repeats,
        };
        let Some(stop) = alignment.first_stop() else { continue };

        let matched: BTreeSet<usize> = alignment.matched().into_iter().collect();
        lost_rows.extend(
            required
                .iter()
                .filter(|index| !matched.contains(index))
                .map(|&index| entries[index].row),
        );
        let answer = answers.get(stop.answer);
        let row = answer.map_or(sheet.end(), |answer| answer.row);
        let expected = alignment.next_required(stop.position).map(|index| &entries[index]);
        let as_rewrite = answer.zip(expected).map(|(answer, entry)| {
            note_on_rewrite(row, column == Column::Output, &entry.content.text(), answer.text)
        });
        let heading = key.columns().heading(column);
        mistakes.push(Mistake {
            row,
            message: describe(alignment.explain(stop), &heading, answer, &entries, key),
            as_rewrite,
        });
    }
    Verdict {
        mistake: mistakes.into_iter().min_by_key(|mistake| mistake.row),
        score: key.required.len() - lost_rows.len(),
    }
}

/// What belongs in `column`, in order.
fn entries(key: &Key, column: Column) -> Vec<Entry<'_>> {
    let rows = key.rows.iter().enumerate();
    let required = |row, content| Entry { row, content, is_required: true };
    match column {
        Column::Line | Column::Call | Column::Condition => Vec::new(),
        Column::Variable(variable) => {
            let is_assigned = |row: usize| key.rows[row].change(variable) == Change::Direct;
            let history = key.history(variable).iter();
            history
                .map(|(row, value)| Entry {
                    row: *row,
                    content: Content::Value(value),
                    is_required: is_assigned(*row),
                })
                .collect()
        }
        Column::Returns => rows
            .filter_map(|(index, row)| Some(required(index, Content::Value(row.returns.as_ref()?))))
            .collect(),
        Column::Output => {
            let printing = rows.filter(|(_, row)| !row.output.trim().is_empty());
            printing.map(|(index, row)| required(index, Content::Output(&row.output))).collect()
        }
    }
}

/// What is written in `column`, in order. A cell that holds several prints gives an answer for each.
fn answers<'a>(sheet: &'a Sheet, column: Column, entries: &[Entry<'a>]) -> Vec<Answer<'a>> {
    let mut answers = Vec::new();
    if matches!(column, Column::Call | Column::Condition) {
        return answers;
    }
    for sheet_row in &sheet.rows {
        let (row, text) = (sheet_row.number, sheet_row.cell(column));
        let ahead = entries.get(answers.len()..).unwrap_or_default();
        let prints = if column == Column::Output { prints_in(text, ahead) } else { None };
        let is_a_sign = || {
            !text.is_empty()
                && ahead.first().is_some_and(|entry| entry.content.is(text, Allowance::Spellings))
        };
        match prints {
            Some(prints) => answers.extend(prints.into_iter().map(|text| Answer { row, text })),
            None if cells::is_only_spacing(text) || (is_blank(text) && !is_a_sign()) => {}
            None => answers.push(Answer { row, text }),
        }
    }
    answers
}

/// The prints that `cell` is made of, white space apart, if they start at or soon after the first of `entries`.
fn prints_in<'a>(cell: &str, entries: &[Entry<'a>]) -> Option<Vec<&'a str>> {
    let squeezed =
        |text: &str| text.replace(|sign: char| sign.is_whitespace() || "·↵".contains(sign), "");
    let cell = squeezed(cell);
    let outputs =
        entries.iter().take(2 * MOST_PRINTS_IN_A_CELL).filter_map(|entry| match entry.content {
            Content::Output(output) => Some(output.trim()),
            Content::Value(_) => None,
        });
    let outputs: Vec<&str> = outputs.collect();
    (0..outputs.len().min(MOST_PRINTS_IN_A_CELL)).find_map(|start| {
        let mut rest = cell.as_str();
        for (count, output) in (1..).zip(&outputs[start..]) {
            rest = rest.strip_prefix(&squeezed(output))?;
            if rest.is_empty() {
                // A single print is left to be compared with its spaces.
                return (count > 1).then(|| outputs[start..start + count].to_vec());
            }
        }
        None
    })
}

fn describe(
    slip: Slip,
    heading: &str,
    answer: Option<&Answer<'_>>,
    entries: &[Entry<'_>],
    key: &Key,
) -> String {
    let wanted = |index: usize| {
        format!(
            "{}, from line {}",
            entries[index].content.text(),
            key.rows[entries[index].row].line
        )
    };
    match (slip, answer) {
        (Slip::Wrong(index), Some(Answer { row, text })) => {
            format!("Row {row} is wrong: next under {heading} comes {}, not {text}.", wanted(index))
        }
        (Slip::Missing(index), Some(Answer { row, .. })) => {
            format!("Before row {row}, {heading} is missing {}.", wanted(index))
        }
        (Slip::Wrong(index) | Slip::Missing(index), None) => {
            format!("At the end, {heading} is missing {}.", wanted(index))
        }
        (Slip::Extra(_), Some(Answer { row, text })) => {
            format!("Row {row} has {text} under {heading}, which is extra.")
        }
        (Slip::Extra(_), None) => format!("There is something extra under {heading}."),
    }
}

impl Content<'_> {
    fn is(&self, cell: &str, allowance: Allowance) -> bool {
        match self {
            Self::Value(value) => cells::is_value(cell, value, allowance),
            Self::Output(output) => cells::is_output(cell, output, allowance),
        }
    }

    fn text(&self) -> String {
        match self {
            Self::Value(value) => value.to_string(),
            Self::Output(output) => output.trim().to_owned(),
        }
    }
}
