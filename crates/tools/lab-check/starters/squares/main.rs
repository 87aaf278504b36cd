//! Squares of digits, one inside another. The task is in task.md.

mod input;

/// Prints the picture, whose outer ring is made of the size.
fn draw(size: i32) {
    // TODO: Loop over the rows, and inside that over the columns.
}

fn main() {
    // TODO: Ask for the size until it is valid. Then call draw, or print ERROR.
    // `input::read_line("...").parse::<i32>()` gives `Ok(number)` or an `Err`.
}
