//! The file that the site imports. A cell that is not in it cannot be changed by it.

use std::io::{self, Write};

use csv::{QuoteStyle, WriterBuilder};

use crate::download::Site;
use crate::gradebook::file::BYTE_ORDER_MARK;
use crate::gradebook::number::DecimalMark;

/// What stands for 0 in a Moodle worksheet. Its newest importer skips a grade that is exactly 0,
/// and it keeps five decimals of any other.
const MOODLE_ZERO: &str = "0.000001";

/// One column of grades, beside what the site needs to find each student.
#[derive(Debug)]
pub(crate) struct Upload {
    site: Site,
    /// Whether the file starts with a byte order mark, which it does if the export did.
    has_byte_order_mark: bool,
    decimal_mark: DecimalMark,
    header: Vec<String>,
    rows: Vec<Vec<String>>,
}

impl Upload {
    /// Starts one with no rows. The last of `titles` is that of the grades.
    pub(crate) fn new(
        site: Site,
        titles: Vec<String>,
        exports_mark: DecimalMark,
        has_byte_order_mark: bool,
    ) -> Self {
        let decimal_mark = match site {
            // These read a point in every language, while Moodle reads a comma only in some.
            Site::Canvas | Site::Moodle => DecimalMark::Point,
            Site::Blackboard | Site::Brightspace => exports_mark,
        };
        let mut header = titles;
        if site == Site::Brightspace {
            header.push("End-of-Line Indicator".to_owned());
        }
        Self { site, has_byte_order_mark, decimal_mark, header, rows: Vec::new() }
    }

    /// Adds the row of the student whom the site finds by `keys`.
    pub(crate) fn add(&mut self, keys: &[String], grade: f64) {
        let mut row = keys.to_vec();
        if self.site == Site::Moodle && grade == 0.0 {
            row.push(MOODLE_ZERO.to_owned());
        } else {
            row.push(self.decimal_mark.write(grade));
        }
        if self.site == Site::Brightspace {
            row.push("#".to_owned());
        }
        self.rows.push(row);
    }

    /// Counts the students in it.
    pub(crate) fn count(&self) -> usize {
        self.rows.len()
    }

    /// Writes it in UTF-8 with commas, which every site takes, however the export was saved.
    pub(crate) fn write(&self, file: &mut impl Write) -> io::Result<()> {
        if self.has_byte_order_mark {
            file.write_all(BYTE_ORDER_MARK.as_bytes())?;
        }
        let quotes =
            if self.site == Site::Blackboard { QuoteStyle::Always } else { QuoteStyle::Necessary };
        let mut writer = WriterBuilder::new().quote_style(quotes).from_writer(file);
        writer.write_record(&self.header)?;
        for row in &self.rows {
            writer.write_record(row)?;
        }
        writer.flush()
    }
}
