//! A typing tutor. The task is in task.md.

mod input;

// TODO: Choose a word of your own.
const WORD: &str = "maple";
const REQUIRED: u32 = 3;

/// Prints a heading in capitals, then a line with one ~ for each character, then a blank line.
fn print_heading(heading: &str) {
    // TODO: Print the three lines. `heading.to_uppercase()` and `heading.chars()` will help.
}

/// Asks for a word until it has been right often enough, and returns the number of attempts.
fn run_tutorial(word: &str, required: u32) -> u32 {
    // TODO: Ask with `input::read_line(&format!("..."))`, and reply to each attempt.
    0
}

fn main() {
    print_heading("Typing tutor");
    println!("Type the word '{WORD}' correctly {REQUIRED} times.");
    let attempts = run_tutorial(WORD, REQUIRED);
    println!("That took {attempts} attempts.");
    print_heading("See you next time");
}
