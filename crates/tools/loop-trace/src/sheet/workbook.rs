//! Excel's and LibreOffice's own files.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{Cursor, Read};

use calamine::{Data, Ods, Reader, SheetType, Xlsx};

use crate::sheet::record::Record;

/// The most bytes that a workbook may unpack to, and the most that its cells may hold.
const MOST_BYTES: u64 = 64 << 20;
/// The bytes that a cell counts for, beyond its text.
const BYTES_PER_CELL: u64 = 32;
/// About how many bytes of an `.ods` cell's XML there are for each byte of its text.
const XML_PER_BYTE: u64 = 4;
const TOO_LARGE: &str = "it is past the limit of 64 MiB, unpacked and with its empty cells";

/// The rows of each sheet.
pub(crate) fn sheets(bytes: &[u8]) -> Result<Vec<Vec<Record>>, String> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut room = MOST_BYTES;
    let mut open_document = None;
    for index in 0..archive.len() {
        let mut contents = Vec::new();
        let mut file = archive.by_index(index).map_err(damaged)?;
        file.by_ref().take(room + 1).read_to_end(&mut contents).map_err(damaged)?;
        room = room.checked_sub(contents.len() as u64).ok_or(TOO_LARGE)?;
        if file.name_raw() == b"content.xml" {
            open_document = Some(String::from_utf8_lossy(&contents).into_owned());
        }
    }
    match open_document {
        Some(content) if spread_out_size(&content) > MOST_BYTES => Err(TOO_LARGE.to_owned()),
        Some(content) if content.contains(":spreadsheet") => ods_sheets(bytes),
        None if archive.index_for_name("xl/workbook.xml").is_some() => xlsx_sheets(bytes),
        _ => Err("it is a document or an archive, not a spreadsheet; save the table as CSV, .xlsx or .ods".to_owned()),
    }
}

fn damaged(error: impl Display) -> String {
    format!("it is damaged: {error}")
}

/// Reads a cell at a time, so that a stray one far away costs nothing.
fn xlsx_sheets(bytes: &[u8]) -> Result<Vec<Vec<Record>>, String> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut gatherer = Gatherer::default();
    let sheets = workbook.sheets_metadata().to_vec();
    for sheet in sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet) {
        let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            gatherer.add(row as usize, column as usize, &cell.get_value().clone().into())?;
        }
        gatherer.end_sheet();
    }
    Ok(gatherer.sheets)
}

fn ods_sheets(bytes: &[u8]) -> Result<Vec<Vec<Record>>, String> {
    let mut gatherer = Gatherer::default();
    for (_, range) in Ods::new(Cursor::new(bytes)).map_err(damaged)?.worksheets() {
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            gatherer.add(top as usize + row, left as usize + column, value)?;
        }
        gatherer.end_sheet();
    }
    Ok(gatherer.sheets)
}

/// About how many bytes the sheets of an `.ods` file take once each repeated row and cell is written out.
fn spread_out_size(content: &str) -> u64 {
    let mut size: u64 = 0;
    for sheet in content.split("<table:table ") {
        let mut rows = 0_u64;
        let mut height = 0;
        let mut width = 0;
        for row in sheet.split("<table:table-row").skip(1) {
            let copies = repeats(row, "rows-repeated").unwrap_or(1);
            let mut columns = 0_u64;
            rows = rows.saturating_add(copies);
            for cell in row.split("table-cell").filter(|cell| !cell.starts_with('>')).skip(1) {
                let across = repeats(cell, "columns-repeated").unwrap_or(1);
                columns = columns.saturating_add(across);
                if cell.contains("value") {
                    height = rows;
                    width = columns.max(width);
                    let bytes = cell.len() as u64 / XML_PER_BYTE;
                    size = size.saturating_add(copies.saturating_mul(across).saturating_mul(bytes));
                }
            }
        }
        size = size.saturating_add(height.saturating_mul(width).saturating_mul(BYTES_PER_CELL));
    }
    size
}

/// The number in an `attribute` of the tag that `element` starts with.
fn repeats(element: &str, attribute: &str) -> Option<u64> {
    let (_, rest) = element.split('>').next()?.split_once(attribute)?;
    rest.split(['"', '\'']).nth(1)?.parse().ok()
}

/// Gathers cells into rows, and rows into sheets.
#[derive(Default)]
struct Gatherer {
    sheets: Vec<Vec<Record>>,
    rows: BTreeMap<usize, Vec<String>>,
    /// The bytes that all the cells so far count for.
    size: u64,
}

impl Gatherer {
    fn add(&mut self, row: usize, column: usize, value: &Data) -> Result<(), &'static str> {
        let text = as_text(value);
        if text.is_empty() {
            return Ok(());
        }
        let cells = self.rows.entry(row).or_default();
        let added = (column + 1).saturating_sub(cells.len());
        self.size += added as u64 * BYTES_PER_CELL + text.len() as u64;
        if self.size > MOST_BYTES {
            return Err(TOO_LARGE);
        }
        cells.resize(cells.len() + added, String::new());
        cells[column] = text;
        Ok(())
    }

    fn end_sheet(&mut self) {
        let rows = std::mem::take(&mut self.rows).into_iter();
        self.sheets.push(rows.map(|(index, cells)| Record { number: index + 1, cells }).collect());
    }
}

/// A cell as a spreadsheet would write it in CSV, with all the 15 digits that it keeps.
fn as_text(value: &Data) -> String {
    match value {
        Data::Float(number) => match format!("{number:.14e}").parse::<f64>().unwrap_or(*number) {
            kept if kept == 0.0 || (1e-9..1e20).contains(&kept.abs()) => kept.to_string(),
            kept => format!("{kept:E}"),
        },
        Data::DateTime(moment) => {
            let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
        }
        // Such as `PT12H30M00S`.
        Data::DurationIso(time) => time.replace(['H', 'M'], ":").replace(['P', 'T', 'S'], ""),
        Data::DateTimeIso(moment) => moment.replace('T', " "),
        Data::Int(_) | Data::String(_) | Data::Bool(_) | Data::Error(_) | Data::Empty => {
            value.to_string().trim().replace("\r\n", "\n")
        }
    }
}
