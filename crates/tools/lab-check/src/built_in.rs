//! The labs that are compiled in. Each is a lab file, and has a judge of its own.

use lab_dialogue::Judge;

/// One of the labs that are compiled in.
pub(crate) struct BuiltIn {
    pub(crate) judge: &'static Judge,
    /// The lab file that sets its task.
    pub(crate) file: &'static str,
    /// What is written and what that practises, in a few words.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) summary: &'static str,
}

/// The labs, in the order to do them.
pub(crate) const BUILT_IN: [BuiltIn; 6] = [
    BuiltIn {
        judge: &guess_judge::SIMPLE,
        file: include_str!("../labs/guess-simple.md"),
        summary: "higher or lower: if and else, and a first function",
    },
    BuiltIn {
        judge: &lab_judges::TYPING,
        file: include_str!("../labs/typing.md"),
        summary: "a typing tutor: for and while loops, and tracing them",
    },
    BuiltIn {
        judge: &guess_judge::CLASSIC,
        file: include_str!("../labs/guess.md"),
        summary: "a whole guessing game: do-while loops, and bad input",
    },
    BuiltIn {
        judge: &lab_judges::SQUARES,
        file: include_str!("../labs/squares.md"),
        summary: "squares of digits: nested loops",
    },
    BuiltIn {
        judge: &lab_judges::TWISTY,
        file: include_str!("../labs/twisty.md"),
        summary: "two twisted strands: nested loops, and remainders",
    },
    BuiltIn {
        judge: &lab_judges::YAHTZEE,
        file: include_str!("../labs/yahtzee.md"),
        summary: "the odds of five dice: lists, methods and a simulation",
    },
];

/// Lists the labs' names.
pub(crate) fn names() -> [&'static str; 6] {
    BUILT_IN.map(|lab| lab.judge.name)
}

/// Finds the index of the lab with this `name`.
pub(crate) fn position(name: &str) -> Option<usize> {
    BUILT_IN.iter().position(|lab| lab.judge.name == name)
}
