//! Marking a table with no `Line` column, such as one with a row for each turn of a loop.
//!
//! It is right if each column has its values in the right order, in whichever rows.

use std::collections::BTreeSet;

use java_interp::Snapshot;

use crate::marking::align::{Alignment, Slip, Stop};
use crate::marking::cells::{self, Allowance, is_blank, plain};
use crate::marking::key::Key;
use crate::marking::sheet::Sheet;
use crate::marking::verdict::{Mistake, Verdict, note_on_rewrite};
use crate::steps::{Change, Column};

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

/// Holds what a student wrote in one column against what belongs there.
struct Comparer<'a> {
    key: &'a Key,
    sheet: &'a Sheet,
    column: Column,
    allowance: Allowance,
    entries: Vec<Entry<'a>>,
    answers: Vec<Answer<'a>>,
}

struct ColumnVerdict {
    /// The rows of the key whose entries the student has.
    matched_rows: Vec<usize>,
    /// The first.
    mistake: Option<Mistake>,
}

pub(crate) fn judge(key: &Key, sheet: &Sheet, allowance: Allowance) -> Verdict {
    let (mut mistakes, mut matches) = (Vec::new(), Matches::new());
    for column in key.columns().all() {
        let comparer = Comparer::new(key, sheet, column, allowance);
        let ColumnVerdict { matched_rows, mistake } = comparer.judge();
        matches.extend(matched_rows.into_iter().map(|row| (column, row)));
        mistakes.extend(mistake);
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

impl<'a> Comparer<'a> {
    fn new(key: &'a Key, sheet: &'a Sheet, column: Column, allowance: Allowance) -> Self {
        let entries = entries(key, column);
        let answers = answers(sheet, column, &entries);
        Self { key, sheet, column, allowance, entries, answers }
    }

    fn judge(&self) -> ColumnVerdict {
        if self.column == Column::Output && is_whole_output(self.sheet, self.key) {
            let matched_rows = self.entries.iter().map(|entry| entry.row).collect();
            return ColumnVerdict { matched_rows, mistake: None };
        }
        let required: Vec<usize> =
            (0..self.entries.len()).filter(|&entry| self.entries[entry].is_required).collect();
        let alignment = Alignment {
            real: self.entries.len(),
            required: &required,
            answers: self.answers.len(),
            fits: &|entry, answer| self.fits(entry, answer),
            is_idle: &|entry, answer| self.is_idle(entry, answer),
        };
        let stop = alignment.first_stop();
        let mut matched = if stop.is_none() { required.clone() } else { alignment.matched() };
        matched.extend(self.matched_optional(&alignment));
        ColumnVerdict {
            matched_rows: matched.into_iter().map(|entry| self.entries[entry].row).collect(),
            mistake: stop.map(|stop| self.mistake(&alignment, stop)),
        }
    }

    /// Whether the entry and the answer at these indices say the same.
    fn fits(&self, entry: usize, answer: usize) -> bool {
        let text = self.answers[answer].text;
        match self.entries[entry].content {
            Content::Value(value) => cells::is_value(text, value, self.allowance),
            Content::Output(output) => {
                cells::is_output(text, output, self.allowance)
                    || self.key.is_prompt_and_answer(text, output)
            }
        }
    }

    /// Whether, just before `entry`, an answer says nothing new.
    fn is_idle(&self, entry: usize, answer: usize) -> bool {
        let text = self.answers[answer].text;
        match self.column {
            _ if is_blank(text) => true,
            Column::Output => self.key.typed.contains(text),
            // A variable's value may be written again for as long as it stays.
            Column::Variable(_) if entry > 0 => self.fits(entry - 1, answer),
            Column::Variable(variable) => {
                self.key.is_unrecorded(0, variable) && !self.fits(entry, answer)
            }
            Column::Line | Column::Call | Column::Condition | Column::Returns => false,
        }
    }

    /// The entries that the student has, though they could have been left out.
    fn matched_optional(&self, alignment: &Alignment<'_>) -> Vec<usize> {
        if self.entries.iter().all(|entry| entry.is_required) {
            return Vec::new();
        }
        let all: Vec<usize> = (0..self.entries.len()).collect();
        let mut matched = Alignment { required: &all, ..*alignment }.matched();
        matched.retain(|&entry| !self.entries[entry].is_required);
        matched
    }

    /// The mistake at `stop`.
    fn mistake(&self, alignment: &Alignment<'_>, stop: Stop) -> Mistake {
        let answer = self.answers.get(stop.answer);
        let row = answer.map_or(self.sheet.end(), |answer| answer.row);
        let expected =
            alignment.next_required(stop.position).map(|entry| self.entries[entry].content.text());
        let as_rewrite = answer
            .zip(expected)
            .map(|(answer, expected)| note_on_rewrite(row, self.column, &expected, answer.text));
        let heading = self.key.columns().heading(self.column);
        let message = describe(alignment.explain(stop), &heading, answer, &self.entries, self.key);
        Mistake { row, message, as_rewrite }
    }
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

/// Whether the cells under Output are all that was printed, or all that was on the screen, however they divide it.
fn is_whole_output(sheet: &Sheet, key: &Key) -> bool {
    let cells = || sheet.rows.iter().map(|row| row.cell(Column::Output));
    let without_marks =
        |cell: &str| squeezed(&cells::unquoted(&plain(cell)).unwrap_or(cell).replace("\\n", ""));
    let as_written: String = cells().map(squeezed).collect();
    let unmarked: String = cells().filter(|cell| !is_blank(cell)).map(without_marks).collect();
    [squeezed(&key.output()), squeezed(&key.screen)]
        .iter()
        .any(|real| *real == as_written || *real == unmarked)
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
    fn text(&self) -> String {
        match self {
            Self::Value(value) => value.to_string(),
            Self::Output(output) => output.trim().to_owned(),
        }
    }
}
