//! Lines that must be printed exactly.

use std::collections::{HashMap, HashSet};

use lab_file::Line;
use lab_text::{line_spans, shorten};

/// A terminal's tab stops are this far apart.
const TAB_WIDTH: usize = 8;
/// The most rows of the right picture that a failure shows.
const ROWS_SHOWN: usize = 24;
/// The most characters of a row that it shows.
const COLUMNS_SHOWN: usize = 160;
/// The most by which the next row of a picture is likely to be wider or narrower.
const WIDEST_STEP: usize = 6;

/// Exact lines in a row. The first and the last are not blank.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Picture {
    pub(crate) rows: Vec<String>,
}

/// All the pictures of a lab, by their first rows.
pub(crate) type Pictures = HashMap<String, HashSet<Picture>>;

impl Picture {
    /// Makes a picture of the exact ones among `lines`, if any of those has something on it.
    pub(crate) fn new(lines: &[Line]) -> Option<Self> {
        let exact = lines.iter().filter(|line| line.is_exact());
        let rows: Vec<String> = exact.map(|line| as_shown(&line.to_string())).collect();
        let first = rows.iter().position(|row| !row.is_empty())?;
        let last = rows.iter().rposition(|row| !row.is_empty())?;
        Some(Self { rows: rows[first..=last].to_vec() })
    }

    /// Finds the picture in `text` after the byte `start`, and returns the byte at which it ends.
    ///
    /// `sample` is the text of the sample that has it. If that `is_open_ended`, `...` follows it.
    pub(crate) fn find(
        &self,
        text: &str,
        start: usize,
        sample: &str,
        is_open_ended: bool,
        pictures: &Pictures,
    ) -> Result<usize, String> {
        let may_go_on = is_open_ended && sample.trim_end().ends_with(self.edges()[1]);
        let sample: Vec<String> = sample.lines().map(as_shown).collect();
        let rows: Vec<String> = text.lines().map(as_shown).collect();
        let spans = line_spans(text);
        let first = spans.partition_point(|span| span.end <= start);
        let mut first_fault = None;
        for top in (first..rows.len()).filter(|&top| rows[top..].starts_with(&self.rows)) {
            let bottom = top + self.rows.len();
            let judged = if may_go_on { &rows[..bottom] } else { &rows[..] };
            if let Some(fault) = self.extra_row(judged, top, &sample) {
                first_fault.get_or_insert(fault);
                continue;
            }
            return match self.rival(judged, top, &sample, pictures) {
                Some(fault) => Err(self.explain(&fault)),
                None => Ok(spans[bottom - 1].end),
            };
        }
        let fault = first_fault.unwrap_or_else(|| self.first_difference(&rows[first..]));
        Err(self.explain(&fault))
    }

    /// Describes a row that carries on the picture at `top`, and that the `sample` does not have.
    fn extra_row(&self, rows: &[String], top: usize, sample: &[String]) -> Option<String> {
        let in_sample = (0..sample.len()).find(|&at| sample[at..].starts_with(&self.rows))?;
        let printed = self.neighbours(rows, top);
        let shown = self.neighbours(sample, in_sample);
        for (index, side) in ["above", "below"].into_iter().enumerate() {
            let Some(row) = printed[index] else { continue };
            // A rule that is much wider than the picture's edge is a border.
            let is_in_step = row.trim().len().abs_diff(self.edges()[index].len()) <= WIDEST_STEP;
            if Some(row) != shown[index] && is_in_step && self.could_have(row) {
                return Some(format!("It printed one more row {side} that: {}", quote(row)));
            }
        }
        None
    }

    /// Gives the rows just above and just below the picture, which starts at `top` of `rows`.
    fn neighbours<'r>(&self, rows: &'r [String], top: usize) -> [Option<&'r String>; 2] {
        [rows[..top].last(), rows.get(top + self.rows.len())]
    }

    /// Its first and last rows, trimmed.
    fn edges(&self) -> [&str; 2] {
        [self.rows[0].trim(), self.rows[self.rows.len() - 1].trim()]
    }

    /// Whether `row` is drawn with this picture's characters, or is an edge of it made longer.
    fn could_have(&self, row: &str) -> bool {
        let used: HashSet<char> =
            self.rows.iter().flat_map(|row| row.chars()).map(mask_digit).collect();
        let is_of_its_kind =
            row.chars().all(|c| c.is_whitespace() || used.contains(&mask_digit(c)));
        let mut additions =
            self.edges().into_iter().filter_map(|edge| row.trim().strip_prefix(edge));
        let is_longer_edge =
            self.rows.len() > 1 && additions.any(|more| more.trim().chars().count() == 1);
        !row.is_empty() && (is_of_its_kind || is_longer_edge)
    }

    /// Describes another run's picture that stands apart from the one at `top`.
    fn rival(
        &self,
        rows: &[String],
        top: usize,
        sample: &[String],
        pictures: &Pictures,
    ) -> Option<String> {
        for part in [&rows[..top], &rows[top + self.rows.len()..]] {
            for (at, row) in part.iter().enumerate().filter(|(_, row)| !sample.contains(row)) {
                let mut others = pictures.get(row).into_iter().flatten();
                if others.any(|other| part[at..].starts_with(&other.rows)) {
                    let row = quote(row);
                    return Some(format!("It also printed what belongs to another case: {row}"));
                }
            }
        }
        None
    }

    /// Describes the first row that is wrong, where `rows` come closest to the picture.
    fn first_difference(&self, rows: &[String]) -> String {
        let tops = (0..rows.len()).filter(|&top| !rows[top].is_empty());
        let drawn = tops.clone().find(|&top| self.could_have(&rows[top]));
        let Some(top) =
            drawn.or_else(|| tops.rev().max_by_key(|&top| self.count_like(&rows[top..])))
        else {
            return "It printed nothing there.".to_owned();
        };
        for (index, wanted) in self.rows.iter().enumerate() {
            match rows.get(top + index) {
                Some(row) if row == wanted => {}
                Some(row) if self.rows.len() == 1 => return format!("It printed {}.", quote(row)),
                Some(row) => {
                    let difference = format!("should be {}, but is {}", quote(wanted), quote(row));
                    return format!("Row {} {difference}.", index + 1);
                }
                None => return format!("It stopped after row {index}."),
            }
        }
        "It printed that out of order.".to_owned()
    }

    /// Counts how many of the first `rows` are the picture's, apart from their indentation.
    fn count_like(&self, rows: &[String]) -> usize {
        let pairs = rows.iter().zip(&self.rows).take(ROWS_SHOWN);
        pairs.filter(|(row, wanted)| row.trim() == wanted.trim()).count()
    }

    /// Shows the picture, and then the `fault`.
    fn explain(&self, fault: &str) -> String {
        let mut text = "the program should print exactly:".to_owned();
        for row in self.rows.iter().take(ROWS_SHOWN) {
            text += &format!("\n| {}", shorten(row, COLUMNS_SHOWN));
        }
        if self.rows.len() > ROWS_SHOWN {
            text += "\n…";
        }
        format!("{text}\n{fault}")
    }
}

/// Turns tabs into the spaces that they look like, and drops the spaces that end the line.
fn as_shown(line: &str) -> String {
    let mut row = String::new();
    let mut column = 0;
    for character in line.trim_end().chars() {
        let (shown, width) = match character {
            '\t' => (' ', TAB_WIDTH - column % TAB_WIDTH),
            other => (other, 1),
        };
        row.extend(std::iter::repeat_n(shown, width));
        column += width;
    }
    row
}

/// Turns any digit into `0`, since a picture that has one digit may have any.
fn mask_digit(c: char) -> char {
    if c.is_ascii_digit() { '0' } else { c }
}

fn quote(row: &str) -> String {
    format!("\"{}\"", shorten(row, COLUMNS_SHOWN))
}
