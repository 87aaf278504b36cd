//! The classic game. Each of the handout's four loops has a function of its own.

use std::io::{BufRead, Write};

use io_prompt::{Console, PromptError, whole_number};

use crate::{Game, Hint, Secrets};

/// Plays the classic game until the player has had enough: the handout's primary loop.
///
/// ```
/// use guess_game::{Console, Generator, Secrets, play_classic};
///
/// let mut secrets = Secrets::new(1..=100, Generator::new())?.starting_with([33])?;
/// let mut console = Console::scripted("50\n33\nn\n");
/// play_classic(&mut console, &mut secrets)?;
/// assert!(console.transcript().contains("You guessed it in 2 tries!"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn play_classic(
    console: &mut Console<impl BufRead, impl Write>,
    secrets: &mut Secrets,
) -> Result<(), PromptError> {
    let (min, max) = secrets.range().into_inner();
    loop {
        console.say(format!(
            "This program is a guessing game.\n\
             The computer will generate a random integer between {min} and {max}. \
             The user will try to guess the number.\n\
             Let's get started!\n\n\
             I'm thinking of a number between {min} and {max}."
        ))?;
        play_one_game(console, Game::new(secrets.draw()))?;
        if !ask_play_again(console)? {
            return Ok(());
        }
        console.say("\n")?;
    }
}

/// Takes guesses until one is right: the handout's game loop.
fn play_one_game(
    console: &mut Console<impl BufRead, impl Write>,
    mut game: Game,
) -> Result<(), PromptError> {
    loop {
        match take_guess(console, &mut game)? {
            Hint::TooLow => console.say("Your guess is too low. Try again.\n")?,
            Hint::TooHigh => console.say("Your guess is too high. Try again.\n")?,
            Hint::Correct => break,
        }
    }
    let tries = game.tries();
    let unit = if tries == 1 { "try" } else { "tries" };
    console.say(format!("CORRECT! You guessed it in {tries} {unit}!\n"))
}

/// Asks for a guess and tries it. `ask` runs the handout's numeric validation loop.
fn take_guess(
    console: &mut Console<impl BufRead, impl Write>,
    game: &mut Game,
) -> Result<Hint, PromptError> {
    let number = console.ask("What is your guess? ", |answer| {
        whole_number(answer).ok_or("Error: Please enter a whole number.\n")
    })?;
    Ok(game.guess(number))
}

/// Asks whether to play again: the handout's non-numeric validation loop.
///
/// The handout allows single letters only, unlike `ask_yes_no`. The end of the input means no.
fn ask_play_again(console: &mut Console<impl BufRead, impl Write>) -> Result<bool, PromptError> {
    let again = console.ask("Would you like to play again? ", |answer| match answer {
        "Y" | "y" => Ok(true),
        "N" | "n" => Ok(false),
        _ => Err("Error: Please answer with a 'Y' or 'N'.\n"),
    });
    match again {
        Err(PromptError::EndOfInput) => Ok(false),
        other => other,
    }
}
