//! A variant of one's own: the player has only seven tries.

use std::io::{BufRead, Write};

use guess_game::{Console, Game, Generator, Hint, PromptError};

const HIGHEST: i64 = 100;
const MOST_TRIES: u64 = 7;

fn play(
    console: &mut Console<impl BufRead, impl Write>,
    mut game: Game,
) -> Result<(), PromptError> {
    while game.tries() < MOST_TRIES {
        let guess = console.ask_number(format!("Your guess, 1 to {HIGHEST}? "), 1..=HIGHEST)?;
        match game.guess(guess) {
            Hint::TooLow => console.say("Higher.")?,
            Hint::TooHigh => console.say("Lower.")?,
            Hint::Correct => return console.say(format!("Right, on try {}!", game.tries())),
        }
    }
    console.say(format!("No tries are left. It was {}.", game.secret()))
}

fn main() -> Result<(), PromptError> {
    let secret = Generator::new().between(1, HIGHEST);
    play(&mut Console::stdio(), Game::new(secret))
}

#[test]
fn the_seventh_miss_loses() -> Result<(), PromptError> {
    let mut console = Console::scripted("1\n2\n3\nfour\n4\n5\n6\n7\n");
    play(&mut console, Game::new(33))?;
    assert!(console.transcript().ends_with("7\nHigher.\nNo tries are left. It was 33.\n"));
    Ok(())
}
