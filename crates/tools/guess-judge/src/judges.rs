//! The two labs' judges: their settings, titles and messages.

use lab_dialogue::{CheckId, Judge, JudgeOptions, Variant, texts};

use crate::judging::{
    BAD_ANSWER, BAD_GUESS, HINTS, INTRO, LIMIT, QUIT, RANDOM, RANGE, REPLAY, TRIES, judge_classic,
    judge_simple,
};
use crate::odds::Span;
use crate::play::Rules;
use crate::validate::validate;

const CLASSIC_RANGE: Span = Span { low: 1, high: 100 };
const SIMPLE_RANGE: Span = Span { low: -50, high: 50 };

/// The game that counts tries, refuses junk and offers another game.
pub const CLASSIC: Judge = Judge {
    name: "guess",
    keys: &["range", "tries", "yes", "no", "too-high", "too-low"],
    validate: |variant| validate(variant, CLASSIC_RANGE),
    checks: classic_checks,
    messages: classic_messages,
    judge: |subject, options| judge_classic(subject, &rules(options, CLASSIC_RANGE)),
};

/// The game that only gives hints, and ends at the right guess.
pub const SIMPLE: Judge = Judge {
    name: "guess-simple",
    keys: &["range", "tries", "too-high", "too-low"],
    validate: |variant| validate(variant, SIMPLE_RANGE),
    checks: simple_checks,
    messages: simple_messages,
    judge: |subject, options| judge_simple(subject, &rules(options, SIMPLE_RANGE)),
};

/// Makes the rules for one check of a lab whose own range is `range`.
fn rules(options: JudgeOptions<'_>, range: Span) -> Rules {
    Rules { thorough: options.thorough, ..Rules::new(options.variant, range) }
}

/// Lists the checks of the classic game.
fn classic_checks(variant: &Variant) -> Vec<(CheckId, String)> {
    let mut checks = texts(&[(INTRO, "starts by describing the game")]);
    checks.extend(shared_checks(variant, CLASSIC_RANGE));
    checks.extend(match variant.tries {
        Some(tries) => texts(&[
            (TRIES, "reports the number of tries"),
            (LIMIT, &format!("allows exactly {tries} guesses in a game")),
        ]),
        None => texts(&[(TRIES, "reports the number of tries, and sets no limit on them")]),
    });
    let yes = variant.yes.as_deref().map_or("Y or y".to_owned(), any_of);
    let no = variant.no.as_deref().map_or("N or n".to_owned(), any_of);
    let proper = any_of(&proper_answers(variant));
    checks.extend(texts(&[
        (BAD_GUESS, "asks again after a guess that is not a whole number"),
        (BAD_ANSWER, &format!("asks again after an answer that is not {proper}")),
        (REPLAY, &format!("plays a new game after {yes}")),
        (QUIT, &format!("ends after {no}")),
    ]));
    checks
}

/// Lists the checks of the simple game.
fn simple_checks(variant: &Variant) -> Vec<(CheckId, String)> {
    let mut checks = shared_checks(variant, SIMPLE_RANGE);
    checks.extend(match variant.tries {
        Some(tries) => texts(&[
            (LIMIT, &format!("allows exactly {tries} guesses, and then ends")),
            (QUIT, "ends after the right guess"),
        ]),
        None => texts(&[(QUIT, "ends after the right guess, and not before")]),
    });
    checks
}

/// Lists the checks that both games have, for a lab whose own range is `range`.
fn shared_checks(variant: &Variant, range: Span) -> Vec<(CheckId, String)> {
    let range = Rules::new(variant, range).range;
    texts(&[
        (HINTS, "says too high, too low or correct, truthfully"),
        (RANGE, &format!("picks secrets {range}")),
        (RANDOM, "picks a new secret on each run"),
    ])
}

/// Lists the messages of the classic game.
fn classic_messages(variant: &Variant) -> Vec<(CheckId, String)> {
    let Span { low, high } = Rules::new(variant, CLASSIC_RANGE).range;
    let mut messages = texts(&[
        (INTRO, "This program is a guessing game."),
        (INTRO, &format!("The computer will generate a random integer between {low} and {high}.")),
        (INTRO, "The user will try to guess the number."),
        (INTRO, "Let's get started!"),
        (HINTS, &format!("I'm thinking of a number between {low} and {high}.")),
        (HINTS, "What is your guess?"),
    ]);
    messages.extend(hint(variant.too_high.as_deref(), "Your guess is too high. Try again."));
    messages.extend(hint(variant.too_low.as_deref(), "Your guess is too low. Try again."));
    if are_wins_sure(variant, CLASSIC_RANGE) {
        messages.push((TRIES, "CORRECT! You guessed it in 3 tries!".to_owned()));
    }
    let yes = variant.yes.iter().flatten().next().map_or("Y", String::as_str);
    let no = variant.no.iter().flatten().next().map_or("N", String::as_str);
    messages.extend(texts(&[
        (BAD_GUESS, "Error: Please enter a whole number."),
        (QUIT, "Would you like to play again?"),
        (BAD_ANSWER, &format!("Error: Please answer with a '{yes}' or '{no}'.")),
    ]));
    messages
}

/// Lists the messages of the simple game.
fn simple_messages(variant: &Variant) -> Vec<(CheckId, String)> {
    let mut messages = texts(&[(HINTS, "Enter your guess:")]);
    messages.extend(hint(variant.too_high.as_deref(), "Your guess is too high!"));
    messages.extend(hint(variant.too_low.as_deref(), "Your guess is too low!"));
    if are_wins_sure(variant, SIMPLE_RANGE) {
        messages.push((HINTS, "YOU GOT IT!".to_owned()));
    }
    messages
}

/// Gives the message for one hint: the lab's own if it gives just one, or the `usual` if none.
fn hint(given: Option<&[String]>, usual: &str) -> Option<(CheckId, String)> {
    match given {
        None => Some((HINTS, usual.to_owned())),
        Some([only]) => Some((HINTS, only.clone())),
        Some(_) => None,
    }
}

/// Whether the tries are enough to win any game. If not, the message for a win may go unheard.
fn are_wins_sure(variant: &Variant, range: Span) -> bool {
    let rules = Rules::new(variant, range);
    rules.tries.is_none_or(|tries| rules.range.is_searched_in(tries))
}

/// Lists every yes and every no, leaving out those that differ from another only in case.
fn proper_answers(variant: &Variant) -> Vec<String> {
    let yes = variant.yes.clone().unwrap_or(vec!["Y".to_owned()]);
    let no = variant.no.clone().unwrap_or(vec!["N".to_owned()]);
    let mut answers: Vec<String> = Vec::new();
    for word in yes.into_iter().chain(no) {
        if answers.iter().all(|listed| listed.to_lowercase() != word.to_lowercase()) {
            answers.push(word);
        }
    }
    answers
}

/// Joins words as in "a, b or c".
fn any_of(words: &[String]) -> String {
    match words.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => words.concat(),
    }
}
