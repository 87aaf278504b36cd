//! Reads a student's file into rows of cells, and knows nothing of what the cells mean.
//!
//! The file may be CSV, Markdown or columns of text, and with the feature `cli`, `.xlsx` or `.ods`.
//! Text can often be split in several ways. Each way is offered as a [`RowSource`], and the
//! caller picks the one that has the header that it expects.

mod aligned;
mod piped;
mod record;
mod separated;
#[cfg(feature = "cli")]
mod workbook;

#[cfg(feature = "cli")]
pub(crate) use aligned::{SCREEN_HEADING, WIDEST_COLUMN};
pub(crate) use record::Record;

/// One way of getting rows from a file.
pub(crate) enum RowSource<'a> {
    /// A part of the file, which starts at `first_line`.
    Text { text: &'a str, first_line: usize, layout: Layout },
    /// One sheet of a workbook.
    #[cfg(feature = "cli")]
    Sheet(Vec<Record>),
}

/// How the cells of a text are kept apart.
#[derive(Clone, Copy)]
pub(crate) enum Layout {
    Separated(u8),
    /// CSV typed by hand, with no quotes round `[1, 2]`.
    Bracketed,
    Piped,
    Aligned,
}

const LAYOUTS: [Layout; 6] = [
    Layout::Separated(b'\t'),
    Layout::Separated(b';'),
    Layout::Separated(b','),
    Layout::Bracketed,
    Layout::Piped,
    Layout::Aligned,
];
/// Code fences divide a file into parts, until there are this many.
const MOST_PARTS: usize = 200;

/// Each way of reading `text`, whose lines end in `\n`. A code fence divides it into parts.
pub(crate) fn read_text(text: &str) -> Vec<RowSource<'_>> {
    let mut sources = Vec::new();
    let mut part = 0..0;
    let mut first_line = 1;
    for (line, number) in text.split_inclusive('\n').zip(1..) {
        if line.trim_start().starts_with("```") && sources.len() < MOST_PARTS * LAYOUTS.len() {
            sources.extend(in_each_layout(&text[part.clone()], first_line));
            part.start = part.end + line.len();
            first_line = number + 1;
        }
        part.end += line.len();
    }
    sources.extend(in_each_layout(&text[part], first_line));
    sources
}

fn in_each_layout(text: &str, first_line: usize) -> [RowSource<'_>; LAYOUTS.len()] {
    LAYOUTS.map(|layout| RowSource::Text { text, first_line, layout })
}

/// Each sheet of an `.xlsx` or `.ods` file. The error says what is wrong with the file.
#[cfg(feature = "cli")]
pub(crate) fn read_workbook(bytes: &[u8]) -> Result<Vec<RowSource<'static>>, String> {
    Ok(workbook::sheets(bytes)?.into_iter().map(RowSource::Sheet).collect())
}

impl RowSource<'_> {
    /// The rows that might be a header, from the top: all of them, unless they are lined up with spaces.
    pub(crate) fn headers(&self) -> Box<dyn Iterator<Item = Record> + '_> {
        match *self {
            Self::Text { text, first_line, layout } => match layout {
                Layout::Separated(sign) => Box::new(separated::records(text, first_line, sign)),
                Layout::Bracketed => Box::new(
                    separated::records(text, first_line, b',').map(separated::rejoin_brackets),
                ),
                Layout::Piped => Box::new(piped::records(text, first_line)),
                Layout::Aligned => Box::new(aligned::headers(text, first_line)),
            },
            #[cfg(feature = "cli")]
            Self::Sheet(ref records) => Box::new(records.iter().cloned()),
        }
    }

    /// The rows under `header`, which is one of its [`headers`](Self::headers).
    pub(crate) fn records_under(&self, header: &Record) -> Box<dyn Iterator<Item = Record> + '_> {
        let header = header.number;
        match *self {
            Self::Text { text, first_line, layout: Layout::Aligned } => {
                Box::new(aligned::records_under(header, text, first_line))
            }
            // In the other layouts a row is split alike, whether or not it is the header.
            _ => Box::new(self.headers().skip_while(move |record| record.number <= header)),
        }
    }

    /// What to do about a row with more cells than the header, if a sign in a cell can cause that.
    pub(crate) fn advice_on_extra_cells(&self) -> Option<String> {
        let separator = match *self {
            Self::Text { layout: Layout::Separated(separator), .. } => char::from(separator),
            Self::Text { layout: Layout::Bracketed, .. } => ',',
            Self::Text { layout: Layout::Piped, .. } => {
                return Some("A `|` in a cell is written `\\|`.".to_owned());
            }
            _ => return None,
        };
        Some(format!("A cell with {separator:?} in it needs double quotes round it."))
    }
}
