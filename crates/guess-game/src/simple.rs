//! The simple game, built round the handout's `guess` function.

use std::io::{BufRead, Write};

use io_prompt::{Console, PromptError, whole_number};

use crate::{Game, Hint};

/// Asks for guesses until one is `secret`.
///
/// ```
/// let mut console = guess_game::Console::scripted("-16\n");
/// guess_game::play_simple(&mut console, -16)?;
/// assert_eq!(console.transcript(), "Enter your guess: -16\nYOU GOT IT!\n");
/// # Ok::<(), guess_game::PromptError>(())
/// ```
pub fn play_simple(
    console: &mut Console<impl BufRead, impl Write>,
    secret: i64,
) -> Result<(), PromptError> {
    loop {
        let user_guess = console.ask("Enter your guess: ", |answer| {
            whole_number(answer).ok_or("Error: Please enter a whole number.")
        })?;
        if guess(console, user_guess, secret)? {
            return Ok(());
        }
    }
}

/// Tells the player how their guess was, and returns whether it won.
///
/// ```
/// let mut console = guess_game::Console::scripted("5\n");
/// let user_guess: i64 = console.ask_integer("Guess: ")?;
/// assert!(!guess_game::guess(&mut console, user_guess, -16)?);
/// assert_eq!(console.transcript(), "Guess: 5\nYour guess is too high!\n");
/// # Ok::<(), guess_game::PromptError>(())
/// ```
pub fn guess(
    console: &mut Console<impl BufRead, impl Write>,
    user_guess: impl Into<i128>,
    correct_num: i64,
) -> Result<bool, PromptError> {
    let hint = Game::new(correct_num).guess(user_guess);
    console.say(match hint {
        Hint::TooLow => "Your guess is too low!",
        Hint::TooHigh => "Your guess is too high!",
        Hint::Correct => "YOU GOT IT!",
    })?;
    Ok(hint == Hint::Correct)
}
