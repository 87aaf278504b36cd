use std::fmt::{self, Display, Write};

/// A picture given by a rule: which character stands at each row and column, counted from 0.
///
/// It prints with trailing spaces, and with no line break after the last row.
///
/// ```
/// use patterns::Grid;
///
/// fn board(size: usize, dark: char) -> Grid {
///     Grid::from_fn(size, size, |row, column| if (row + column) % 2 == 0 { dark } else { '.' })
/// }
///
/// assert_eq!(board(3, '#').to_string(), "#.#\n.#.\n#.#");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Grid<F = Vec<char>> {
    rows: usize,
    columns: usize,
    /// The rule, or the characters that it gave, row after row.
    cell: F,
}

impl Grid {
    /// Draws a picture whose characters are `cell(row, column)`, and keeps them.
    ///
    /// Its type is plain `Grid`, so a function can return it and a `Vec` can hold several.
    ///
    /// The rule gives a `char`, in single quotes. For a digit, use `char::from_digit`:
    ///
    /// ```
    /// let sums = patterns::Grid::from_fn(2, 3, |row, column| {
    ///     char::from_digit((row + column) as u32, 10).unwrap_or('?')
    /// });
    /// assert_eq!(sums.to_string(), "012\n123");
    /// ```
    pub fn from_fn(
        rows: usize,
        columns: usize,
        mut cell: impl FnMut(usize, usize) -> char,
    ) -> Self {
        let mut characters = Vec::new();
        for row in 0..rows {
            for column in 0..columns {
                characters.push(cell(row, column));
            }
        }
        Self { rows, columns, cell: characters }
    }
}

impl Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Grid::new(self.rows, self.columns, |row, column| self.cell[row * self.columns + column])
            .fmt(f)
    }
}

impl<F: Fn(usize, usize) -> char> Grid<F> {
    /// Makes a picture that stores no characters, and calls `cell(row, column)` as it is printed.
    ///
    /// The closure is part of its type. To return a grid from a function, use [`Grid::from_fn`].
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

/// Puts a `|` at both ends of each line of `picture`.
///
/// Snapshot this instead of the bare picture: insta ignores white space at the end of a snapshot,
/// and nobody can see it in a review. Any text will do, such as a `String` from your own loops. If
/// that ends in a line break, the empty line after it shows as `||`.
///
/// ```
/// assert_eq!(patterns::framed("* \n *"), "|* |\n| *|");
/// ```
pub fn framed(picture: impl Display) -> String {
    format!("|{}|", picture.to_string().replace('\n', "|\n|"))
}
