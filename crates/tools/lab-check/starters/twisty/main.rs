//! Two strands wound round each other. The task is in task.md.

mod input;

/// Prints the picture: as many rows as the width, each as long as the length.
fn draw(length: i32, width: i32) {
    // TODO: Loop over the rows, and inside that over the columns.
}

fn main() {
    // TODO: Ask for the length and then the width, until each is valid. Then call draw.
    // `input::read_line("...").parse::<i32>()` gives `Ok(number)` or an `Err`.
}
