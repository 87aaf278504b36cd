//! Splits CSV into cells that remember where they are.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

/// One cell of a [`Record`].
#[derive(Debug)]
struct Cell {
    /// What it says, without quotes or the space around it.
    text: String,
    /// The part of the text that it covers, quotes included.
    span: Range<usize>,
}

/// One row of the file, which may take several lines.
#[derive(Debug, Default)]
pub(crate) struct Record {
    cells: Vec<Cell>,
}

impl Record {
    /// Counts the cells.
    pub(crate) fn width(&self) -> usize {
        self.cells.len()
    }

    /// Gives the text in `column`. Spreadsheets drop empty cells from a row's end, so those are empty.
    pub(crate) fn get(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.text)
    }

    /// Lists the text of each cell.
    pub(crate) fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.text.as_str())
    }

    /// Finds the column that says `name`, in any case.
    pub(crate) fn find(&self, name: &str) -> Option<usize> {
        self.texts().position(|text| text.eq_ignore_ascii_case(name))
    }

    /// Whether some cell says `name`, in any case.
    pub(crate) fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    /// Gives the text under the cell of `header` that says `name`, or nothing if there is none.
    pub(crate) fn under(&self, header: &Record, name: &str) -> &str {
        header.find(name).map_or("", |column| self.get(column))
    }

    /// Copies the text in each of `columns`.
    pub(crate) fn copy(&self, columns: &[usize]) -> Vec<String> {
        columns.iter().map(|&column| self.get(column).to_owned()).collect()
    }

    /// Finds the line of a cell whose quotes do not pair up. It may have swallowed other rows.
    pub(crate) fn stray_quote(&self, text: &str) -> Option<usize> {
        for cell in &self.cells {
            let Some(inside) = text[cell.span.clone()].trim_end().strip_prefix('"') else {
                continue;
            };
            let is_closed = inside.ends_with('"');
            let lone_quotes = inside.replace("\"\"", "").matches('"').count();
            if !is_closed || lone_quotes != 1 {
                let up_to_it = lab_text::decode(&text.as_bytes()[..=cell.span.start]);
                return Some(up_to_it.lines().count());
            }
        }
        None
    }
}

/// Lists the records of `text` that are not blank.
pub(crate) fn parse(text: &str, separator: u8) -> Vec<Record> {
    // Ctrl-Z is how DOS ended a file.
    let text = text.strip_suffix('\x1a').unwrap_or(text).as_bytes();
    let mut reader = ReaderBuilder::new().delimiter(separator).build();
    let mut buffer = vec![0; text.len() + 1];
    let mut records = Vec::new();
    let mut record = Record::default();
    let mut position = 0;
    loop {
        let (result, read, written) = reader.read_field(&text[position..], &mut buffer);
        let mut span = position..position + read;
        position = span.end;
        let ends_record = match result {
            ReadFieldResult::Field { record_end } => record_end,
            // The buffer holds any cell, so each of these is the end of the text.
            ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull | ReadFieldResult::End => {
                true
            }
        };
        // The reader also took what ends the cell, and any line breaks before it.
        let has_terminator = matches!(result, ReadFieldResult::Field { .. }) && read > 0;
        span.end -= usize::from(has_terminator);
        span.start += text[span.clone()].iter().take_while(|b| b"\r\n".contains(b)).count();
        // The cell is UTF-8 already, so this only tidies its line endings.
        let cell_text = lab_text::decode(&buffer[..written]).trim().to_owned();
        record.cells.push(Cell { text: cell_text, span });
        if ends_record {
            let finished = std::mem::take(&mut record);
            if finished.texts().any(|text| !text.is_empty()) {
                records.push(finished);
            }
            if position == text.len() {
                return records;
            }
        }
    }
}
