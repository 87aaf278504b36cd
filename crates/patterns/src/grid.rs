use std::fmt::{self, Display, Write};

/// A picture given by a rule: which character stands at each row and column, counted from 0.
///
/// It prints with trailing spaces, and with no line break after the last row.
///
/// ```
/// let board = patterns::Grid::new(2, 4, |row, column| ['#', '.'][(row + column) % 2]);
/// assert_eq!(board.to_string(), "#.#.\n.#.#");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Grid<F> {
    rows: usize,
    columns: usize,
    cell: F,
}

impl<F: Fn(usize, usize) -> char> Grid<F> {
    /// A picture whose characters are `cell(row, column)`.
    pub fn new(rows: usize, columns: usize, cell: F) -> Self {
        Self { rows, columns, cell }
    }
}

impl<F: Fn(usize, usize) -> char> Display for Grid<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.rows {
            if row > 0 {
                f.write_char('\n')?;
            }
            for column in 0..self.columns {
                f.write_char((self.cell)(row, column))?;
            }
        }
        Ok(())
    }
}

/// `picture` with a `|` at both ends of each line.
///
/// Snapshot this instead of the bare picture: insta ignores white space at the end of a snapshot,
/// and nobody can see it in a review.
///
/// ```
/// assert_eq!(patterns::framed("* \n *"), "|* |\n| *|");
/// ```
pub fn framed(picture: impl Display) -> String {
    format!("|{}|", picture.to_string().replace('\n', "|\n|"))
}
