//! The labs that can be checked. Each has a crate of its own that judges it.

use lab_dialogue::Judge;

/// A lab's judge, with what its handout says besides.
pub(crate) struct Handout {
    pub(crate) judge: &'static Judge,
    pub(crate) file_names: &'static [&'static str],
    pub(crate) by_eye: &'static str,
}

pub(crate) const HANDOUTS: &[&Handout] = &[
    &Handout {
        judge: &guess_judge::CLASSIC,
        file_names: &["Lab4d", "GuessingGame", "Guess"],
        by_eye: "the four do-while loops, the class name Lab4d, and style",
    },
    &Handout {
        judge: &guess_judge::SIMPLE,
        file_names: &["Guess", "GuessSimple"],
        by_eye: "the function guess(user_guess, correct_num), and what it returns",
    },
    &Handout {
        judge: &yahtzee_judge::JUDGE,
        file_names: &["Yahtzee"],
        by_eye: "the methods isThreeOfAKind to isLargeStraight, the use of containsAll, and the style rules",
    },
    &Handout {
        judge: &typing_judge::JUDGE,
        file_names: &["TypingTutor", "Typing"],
        by_eye: "the methods printHeading and runTutorial, the for and while loops, a word of your own, \
             the tracing tables, and style",
    },
    &Handout {
        judge: &pattern_judge::TWISTY,
        file_names: &["Twisty"],
        by_eye: "the loops used, the file name Twisty.java, and style",
    },
    &Handout {
        judge: &pattern_judge::SQUARES,
        file_names: &["Squares"],
        by_eye: "the use of nested loops, and style",
    },
];

/// The labs' names, as a list to show.
pub(crate) fn names() -> String {
    let names: Vec<&str> = HANDOUTS.iter().map(|handout| handout.judge.name).collect();
    names.join(", ")
}
