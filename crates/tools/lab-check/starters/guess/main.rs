//! A guessing game. The task is in task.md.

mod input;
mod random;

/// Plays one game.
fn play(secret: i32) {
    // TODO: Ask for guesses until one is right.
    // `input::read_line("...").parse::<i32>()` gives `Ok(number)` or an `Err`.

    // TODO: Say how many tries it took.
}

fn main() {
    // TODO: Print the introduction.
    play(random::between(1, 100));
    // TODO: Offer another game.
}
