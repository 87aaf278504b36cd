//! Reads a student's table into rows of cells, whether it is CSV, Markdown,
//! columns of text, or with the feature `cli` an `.xlsx` or `.ods` file. A file can often be read in several ways, so it
//! offers each, and the caller picks the one that has the header it expects. It knows nothing of what the cells mean.

mod aligned;
mod piped;
mod record;
mod separated;
#[cfg(feature = "cli")]
mod workbook;

pub(crate) use aligned::{SCREEN_HEADING, WIDEST_COLUMN};
pub(crate) use record::Record;

/// One way of reading a file, or a part of it.
pub(crate) struct Reading<'a> {
    source: Source<'a>,
}

enum Source<'a> {
    /// With the number of its first line in the file.
    Text { text: &'a str, first_line: usize, layout: Layout },
    #[cfg(feature = "cli")]
    Sheet(Vec<Record>),
}

#[derive(Clone, Copy)]
enum Layout {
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
/// No more parts of a file are looked at, between code fences.
const MOST_PARTS: usize = 200;

/// Each way of reading `text`, whose lines end in `\n`. A code fence divides it into parts.
pub(crate) fn read_text(text: &str) -> Vec<Reading<'_>> {
    let mut readings = Vec::new();
    let mut add = |text, first_line| {
        readings.extend(
            LAYOUTS.map(|layout| Reading { source: Source::Text { text, first_line, layout } }),
        );
    };
    let (mut start, mut end, mut first_line, mut parts) = (0, 0, 1, 0);
    for (line, number) in text.split_inclusive('\n').zip(1..) {
        if line.trim_start().starts_with("```") && parts < MOST_PARTS {
            add(&text[start..end], first_line);
            (start, first_line, parts) = (end + line.len(), number + 1, parts + 1);
        }
        end += line.len();
    }
    add(&text[start..], first_line);
    readings
}

/// Each sheet of an `.xlsx` or `.ods` file. The error says what is wrong with the file.
#[cfg(feature = "cli")]
pub(crate) fn read_workbook(bytes: &[u8]) -> Result<Vec<Reading<'static>>, String> {
    Ok(workbook::sheets(bytes)?
        .into_iter()
        .map(|sheet| Reading { source: Source::Sheet(sheet) })
        .collect())
}

impl Layout {
    /// The rows of `text` that might be a header: all of them, unless it is lined up with spaces.
    fn headers(self, text: &str, first_line: usize) -> Box<dyn Iterator<Item = Record> + '_> {
        match self {
            Self::Separated(separator) => Box::new(separated::records(text, first_line, separator)),
            Self::Bracketed => {
                Box::new(separated::records(text, first_line, b',').map(separated::rejoin_brackets))
            }
            Self::Piped => Box::new(piped::records(text, first_line)),
            Self::Aligned => Box::new(aligned::headers(text, first_line)),
        }
    }
}

impl Reading<'_> {
    /// The rows that might be a header, from the top.
    pub(crate) fn headers(&self) -> Box<dyn Iterator<Item = Record> + '_> {
        match self.source {
            Source::Text { text, first_line, layout } => layout.headers(text, first_line),
            #[cfg(feature = "cli")]
            Source::Sheet(ref records) => Box::new(records.iter().cloned()),
        }
    }

    /// The rows under `header`, which is one of its [`headers`](Self::headers).
    pub(crate) fn records_under(&self, header: &Record) -> Box<dyn Iterator<Item = Record> + '_> {
        let header = header.number;
        match self.source {
            Source::Text { text, first_line, layout: Layout::Aligned } => {
                Box::new(aligned::records_under(header, text, first_line))
            }
            // In the other layouts a row is split alike, whether or not it is the header.
            _ => Box::new(self.headers().skip_while(move |record| record.number <= header)),
        }
    }

    /// What to do about a row with more cells than the header, if a sign in a cell can cause that.
    pub(crate) fn advice_on_extra_cells(&self) -> Option<String> {
        match self.source {
            Source::Text { layout: Layout::Separated(separator), .. } => Some(format!(
                "A cell with {:?} in it needs double quotes round it.",
                char::from(separator)
            )),
            Source::Text { layout: Layout::Bracketed, .. } => {
                Some("A cell with ',' in it needs double quotes round it.".to_owned())
            }
            Source::Text { layout: Layout::Piped, .. } => {
                Some("A `|` in a cell is written `\\|`.".to_owned())
            }
            _ => None,
        }
    }
}
