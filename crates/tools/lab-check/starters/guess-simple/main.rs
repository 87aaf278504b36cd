//! Higher or lower. The task is in task.md.

mod input;
mod random;

/// Prints the reply to one guess, and returns whether the guess was right.
fn guess(user_guess: i32, correct_num: i32) -> bool {
    // TODO: Compare the two numbers, print one of the three replies, and return true or false.
    false
}

fn main() {
    let secret = random::between(-50, 50);
    let mut is_won = false;
    while !is_won {
        match input::read_line("Enter your guess: ").parse() {
            Ok(number) => is_won = guess(number, secret),
            Err(_) => println!("That is not a whole number."),
        }
    }
}
