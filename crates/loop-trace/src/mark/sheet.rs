//! Reading a table as people and spreadsheets save it.

use crate::Table;
use crate::table::{CONDITION, LINE, OUTPUT, heading};

pub(super) struct Sheet {
    pub(super) rows: Vec<SheetRow>,
    /// The number of the last row that is not empty, the header included.
    pub(super) last_row: usize,
    pub(super) notes: Vec<String>,
}

#[derive(Default)]
pub(super) struct SheetRow {
    /// As a spreadsheet numbers it.
    pub(super) number: usize,
    pub(super) line: String,
    pub(super) condition: String,
    pub(super) output: String,
    /// Each cell that is not empty, after its variable's column in the real table.
    pub(super) values: Vec<(usize, String)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Line,
    Condition,
    Output,
    Variable(usize),
}

impl Sheet {
    /// The error is for the student.
    pub(super) fn read(text: &str, real: &Table) -> Result<Self, String> {
        let text = lab_text::decode(text.as_bytes());
        let known = |columns: &[Option<Column>]| columns.iter().flatten().count();
        // The header is the row, by whichever separator, that names the most columns.
        let headers = [b'\t', b';', b','].into_iter().flat_map(|separator| {
            records(&text, separator)
                .take(50)
                .map(move |(number, cells)| (separator, number, identify(&cells, real), cells))
        });
        let header = headers
            .filter(|header| header.2.contains(&Some(Column::Line)))
            .min_by_key(|header| std::cmp::Reverse(known(&header.2)));
        let Some((separator, header_row, columns, names)) = header else {
            let mut wanted = vec![LINE.to_owned()];
            wanted
                .extend(real.variables.iter().map(|name| heading(name)).chain([OUTPUT.to_owned()]));
            return Err(format!(
                "There is no header row with a Line column.\nExpected a CSV file that starts: {}",
                wanted.join(",")
            ));
        };

        let variables = real
            .variables
            .iter()
            .enumerate()
            .map(|(index, name)| (Column::Variable(index), heading(name)));
        let output = (!real.output.trim().is_empty()).then(|| (Column::Output, OUTPUT.to_owned()));
        if let Some((_, name)) =
            variables.chain(output).find(|(column, _)| !columns.contains(&Some(*column)))
        {
            return Err(format!("The header, in row {header_row}, has no column {name}."));
        }
        let unknown = names
            .iter()
            .zip(&columns)
            .filter(|(name, column)| column.is_none() && !name.is_empty());
        let notes = unknown
            .map(|(name, _)| {
                format!("The column {name:?} is not one of this table's, and was not marked.")
            })
            .collect();

        let mut rows = Vec::new();
        for (number, cells) in records(&text, separator).filter(|(number, cells)| {
            *number > header_row && cells.iter().any(|cell| !cell.is_empty())
        }) {
            if cells.iter().skip(columns.len()).any(|cell| !cell.is_empty()) {
                let separator = char::from(separator);
                return Err(format!(
                    "Row {number} has more cells than the header. A cell with {separator:?} in it needs double quotes round it."
                ));
            }
            rows.push(SheetRow::new(number, &columns, cells));
        }
        Ok(Self { last_row: rows.last().map_or(header_row, |row| row.number), rows, notes })
    }
}

impl SheetRow {
    fn new(number: usize, columns: &[Option<Column>], cells: Vec<String>) -> Self {
        let mut row = Self { number, ..Self::default() };
        for (column, cell) in columns.iter().zip(cells).filter(|(_, cell)| !cell.is_empty()) {
            match *column {
                Some(Column::Line) => row.line = cell,
                Some(Column::Condition) => row.condition = cell,
                Some(Column::Output) => row.output = cell,
                Some(Column::Variable(index)) => row.values.push((index, cell)),
                None => {}
            }
        }
        row
    }
}

/// Each record's row number and trimmed cells.
fn records(text: &str, separator: u8) -> impl Iterator<Item = (usize, Vec<String>)> {
    let mut builder = csv::ReaderBuilder::new();
    let reader =
        builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    reader.into_records().map_while(Result::ok).scan(0, move |number, record| {
        // The reader passes over empty lines, which a spreadsheet numbers.
        let start = record.position().map_or(0, |position| position.byte() as usize);
        *number += 1 + text.bytes().skip(start).take_while(|&byte| byte == b'\n').count();
        Some((*number, rejoin(&record, separator.into())))
    })
}

/// In `1, "a, b"` the space hides the quote from the reader, which then splits the cell.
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

/// What each cell of a header names. Closer matches claim their columns first.
fn identify(names: &[String], real: &Table) -> Vec<Option<Column>> {
    let variables =
        || real.variables.iter().enumerate().map(|(index, name)| (Column::Variable(index), name));
    let fixed = [(Column::Line, LINE), (Column::Condition, CONDITION), (Column::Output, OUTPUT)];
    let headings: Vec<(Column, String)> = fixed
        .map(|(column, name)| (column, name.to_owned()))
        .into_iter()
        .chain(variables().map(|(column, name)| (column, heading(name))))
        .collect();
    let mut other_names: Vec<(Column, String)> =
        variables().map(|(column, name)| (column, name.clone())).collect();
    other_names.extend(
        ["line number", "line no", "line num", "line nr"]
            .map(|name| (Column::Line, name.to_owned())),
    );

    // A variable named `output` has first claim on that word, unless the word is needed for Line.
    let is_line = |name: &String| name.to_lowercase().starts_with("line");
    let mut own_names = other_names.clone();
    own_names.retain(|(_, name)| {
        !is_line(name) || names.iter().filter(|name| is_line(name)).count() > 1
    });
    let passes = [(&headings, true), (&own_names, true), (&headings, false), (&other_names, false)];
    let mut columns = vec![None; names.len()];
    for (candidates, is_exact) in passes {
        let loose =
            |name: &str| name.to_lowercase().replace([' ', '\u{a0}', '#', '.', ':', '_', '-'], "");
        let spelling = |name: &str| if is_exact { name.to_owned() } else { loose(name) };
        let names: Vec<String> = names.iter().map(|name| spelling(name)).collect();
        for (column, candidate) in candidates {
            let candidate = spelling(candidate);
            let place = (0..names.len())
                .find(|&place| columns[place].is_none() && names[place] == candidate);
            if let Some(place) = place.filter(|_| !columns.contains(&Some(*column))) {
                columns[place] = Some(*column);
            }
        }
    }
    columns
}
