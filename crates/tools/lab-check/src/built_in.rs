//! The labs that are compiled in. Each is a lab file, and has a judge of its own.

use lab_dialogue::Judge;

/// Each judge, with the lab file that sets its task.
pub(crate) const BUILT_IN: [(&Judge, &str); 6] = [
    (&guess_judge::CLASSIC, include_str!("../labs/guess.md")),
    (&guess_judge::SIMPLE, include_str!("../labs/guess-simple.md")),
    (&lab_judges::YAHTZEE, include_str!("../labs/yahtzee.md")),
    (&lab_judges::TYPING, include_str!("../labs/typing.md")),
    (&lab_judges::TWISTY, include_str!("../labs/twisty.md")),
    (&lab_judges::SQUARES, include_str!("../labs/squares.md")),
];

/// Lists the labs' names.
pub(crate) fn names() -> [&'static str; 6] {
    BUILT_IN.map(|(judge, _)| judge.name)
}
