//! Marking a table with no `Line` column, such as one with a row for each turn of a loop.
//!
//! It is right if each column has its values in the right order, in whichever rows.

use std::collections::BTreeSet;

use java_values::Snapshot;

use crate::align::{Alignment, Slip};
use crate::cells::{self, Allowance, is_blank, plain};
use crate::key::Key;
use crate::sheet::Sheet;
use crate::verdict::{Mistake, Verdict, note_on_rewrite};
use trace_steps::Change;
use trace_steps::Column;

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

/// The rows of the key at which each column has an entry that the student has too.
type Matches = BTreeSet<(Column, usize)>;

pub(crate) fn judge(key: &Key, sheet: &Sheet, allowance: Allowance) -> Verdict {
    let (mut mistakes, mut matches) = (Vec::new(), Matches::new());
    for column in key.columns().all() {
        mistakes.extend(judge_column(key, sheet, column, allowance, &mut matches));
    }
    let (shown, unshown): (Vec<usize>, Vec<usize>) =
        key.required.iter().partition(|&&row| is_shown(key, row, &matches));
    let left_out = unshown.first().map(|&row| Mistake {
        row: sheet.end(),
        message: format!("A change is missing.\nExpected somewhere: {}", key.describe(row)),
        as_rewrite: None,
    });
    Verdict {
        mistake: mistakes.into_iter().min_by_key(|mistake| mistake.row).or(left_out),
        score: shown.len(),
    }
}

/// Adds what is right in `column` to `matches`, and gives its first mistake.
fn judge_column(
    key: &Key,
    sheet: &Sheet,
    column: Column,
    allowance: Allowance,
    matches: &mut Matches,
) -> Option<Mistake> {
    let entries = entries(key, column);
    if column == Column::Output && is_whole_output(sheet, key) {
        matches.extend(entries.iter().map(|entry| (column, entry.row)));
        return None;
    }
    let answers = answers(sheet, column, &entries);
    let all: Vec<usize> = (0..entries.len()).collect();
    let required: Vec<usize> =
        all.iter().copied().filter(|&index| entries[index].is_required).collect();
    let fits =
        |entry: usize, answer: usize| entries[entry].content.is(answers[answer].text, allowance);
    // A variable's value may be written again for as long as it stays.
    let repeats = |entry: usize, answer| {
        matches!(column, Column::Variable(_)) && entry > 0 && fits(entry - 1, answer)
    };
    let is_idle =
        |entry: usize, answer: usize| is_blank(answers[answer].text) || repeats(entry, answer);
    let alignment = Alignment {
        real: entries.len(),
        required: &required,
        answers: answers.len(),
        fits: &fits,
        is_idle: &is_idle,
    };

    let stop = alignment.first_stop();
    let mut matched = if stop.is_none() { required.clone() } else { alignment.matched() };
    if required.len() < all.len() {
        let with_optional = Alignment { required: &all, ..alignment }.matched();
        matched.extend(with_optional.into_iter().filter(|&index| !entries[index].is_required));
    }
    matches.extend(matched.into_iter().map(|index| (column, entries[index].row)));

    let stop = stop?;
    let answer = answers.get(stop.answer);
    let row = answer.map_or(sheet.end(), |answer| answer.row);
    let expected =
        alignment.next_required(stop.position).map(|index| entries[index].content.text());
    let as_rewrite = answer
        .zip(expected)
        .map(|(answer, expected)| note_on_rewrite(row, column, &expected, answer.text));
    let heading = key.columns().heading(column);
    Some(Mistake {
        row,
        message: describe(alignment.explain(stop), &heading, answer, &entries, key),
        as_rewrite,
    })
}

/// Whether the student has all that the key's row at `index` does.
fn is_shown(key: &Key, index: usize, matches: &Matches) -> bool {
    let row = &key.rows[index];
    // An assignment that changes nothing is shown by the entry before it, if that had to be written.
    let has_value = |variable: usize| {
        key.origin_of_value(index, variable).is_some_and(|origin| {
            let was_optional =
                origin < index && key.rows[origin].change(variable) != Change::Direct;
            was_optional || matches.contains(&(Column::Variable(variable), origin))
        })
    };
    let changed = |change: Change| {
        row.changes.iter().filter(move |other| other.1 == change).map(|other| other.0)
    };
    let has_changes = match changed(Change::Direct).next() {
        Some(_) => changed(Change::Direct).all(has_value),
        None => {
            changed(Change::Indirect).next().is_none() || changed(Change::Indirect).any(has_value)
        }
    };
    has_changes
        && (row.returns.is_none() || matches.contains(&(Column::Returns, index)))
        && (row.output.trim().is_empty() || matches.contains(&(Column::Output, index)))
}

/// Whether the cells under Output are all that was printed, however they divide it.
fn is_whole_output(sheet: &Sheet, key: &Key) -> bool {
    let printed: String = key.rows.iter().map(|row| squeezed(&row.output)).collect();
    let cells = || sheet.rows.iter().map(|row| row.cell(Column::Output));
    let without_marks =
        |cell: &str| squeezed(&cells::unquoted(&plain(cell)).unwrap_or(cell).replace("\\n", ""));
    cells().map(squeezed).collect::<String>() == printed
        || cells().filter(|cell| !is_blank(cell)).map(without_marks).collect::<String>() == printed
}

/// `text` without its white space, or the marks that stand for that.
fn squeezed(text: &str) -> String {
    plain(text).replace(|sign: char| sign.is_whitespace() || "·↵".contains(sign), "")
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
        match prints {
            Some(prints) => answers.extend(prints.into_iter().map(|text| Answer { row, text })),
            None if cells::is_only_spacing(text) => {}
            None => answers.push(Answer { row, text }),
        }
    }
    answers
}

/// The prints that `cell` is made of, white space apart, if they start at or soon after the first of `entries`.
fn prints_in<'a>(cell: &str, entries: &[Entry<'a>]) -> Option<Vec<&'a str>> {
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
