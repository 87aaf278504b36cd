//! The computer plays every possible game, halving the range at each guess.

use guess_game::{Game, Hint};

fn main() {
    let tries: Vec<u64> = (1..=100).map(tries_to_find).collect();
    let most = tries.iter().max().unwrap_or(&0);
    let mean = tries.iter().sum::<u64>() as f64 / tries.len() as f64;
    println!("Halving takes {mean} tries on average, and never more than {most}.");
}

/// Plays one game, and returns how many tries it took.
fn tries_to_find(secret: i64) -> u64 {
    let mut game = Game::new(secret);
    let mut low = 1;
    let mut high = 100;
    loop {
        let middle = i64::midpoint(low, high);
        match game.guess(middle) {
            Hint::TooLow => low = middle + 1,
            Hint::TooHigh => high = middle - 1,
            Hint::Correct => return game.tries(),
        }
    }
}
