//! CSV, with any separator.

use crate::sheet::record::Record;

/// The records of `text`, which starts at `first_line` of its file.
pub(crate) fn records(
    text: &str,
    first_line: usize,
    separator: u8,
) -> impl Iterator<Item = Record> {
    let mut builder = csv::ReaderBuilder::new();
    let reader =
        builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut number = first_line - 1;
    reader.into_records().map_while(Result::ok).map(move |record| {
        // The reader passes over empty lines, which a spreadsheet numbers.
        let start = record.position().map_or(0, |position| position.byte() as usize);
        number += 1 + text.bytes().skip(start).take_while(|&byte| byte == b'\n').count();
        Record { number, cells: rejoin(&record, separator.into()) }
    })
}

/// The trimmed cells. In `1, "a, b"` the space hides the quote from the reader, which then splits the cell.
fn rejoin(record: &csv::StringRecord, separator: char) -> Vec<String> {
    let mut pieces = record.iter();
    let mut cells = Vec::new();
    while let Some(piece) = pieces.next() {
        let mut cell = piece.to_owned();
        if piece.starts_with(' ') && piece.trim_start().starts_with('"') {
            let mut is_open = piece.matches('"').count() % 2 == 1;
            while is_open && let Some(more) = pieces.next() {
                cell.push(separator);
                cell.push_str(more);
                is_open = more.matches('"').count() % 2 == 0;
            }
            if let Some(inner) =
                cell.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'))
            {
                cell = inner.replace("\"\"", "\"");
            }
        }
        cells.push(cell.trim().to_owned());
    }
    cells
}

/// Joins up the cells that a comma between brackets has split.
pub(crate) fn rejoin_brackets(record: Record) -> Record {
    let mut cells: Vec<String> = Vec::new();
    let mut depth = 0_usize;
    for piece in record.cells {
        let is_inside = depth > 0;
        depth = (depth + piece.matches(['[', '{', '(']).count())
            .saturating_sub(piece.matches([']', '}', ')']).count());
        match cells.last_mut() {
            Some(cell) if is_inside => cell.extend([", ", &piece]),
            _ => cells.push(piece),
        }
    }
    Record { cells, ..record }
}
