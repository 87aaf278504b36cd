//! The usual causes of faults in reading input, in the terms of the program's language.

use lab_build::Language;
use lab_process::{CauseKind, State};

use crate::findings::Failure;
use crate::transcript::Transcript;

/// Says why a program takes an empty line that nobody typed, where its language has such a trap.
pub fn leftover_line(language: Option<Language>) -> Option<&'static str> {
    match language? {
        Language::Java => Some(
            "nextInt() and next() leave the end of their line, which nextLine() then reads as \"\".",
        ),
        Language::C => Some("scanf leaves the end of its line, which fgets then reads."),
        Language::CPlusPlus => Some("cin >> leaves the end of its line, which getline then reads."),
        _ => None,
    }
}

/// Says why a program finds no line equal to its word, where its language has such a trap.
pub fn never_equal(language: Option<Language>) -> Option<&'static str> {
    match language? {
        Language::Java => Some("Compare strings with equals(): == asks if they are one object."),
        Language::C => Some("Compare strings with strcmp, not ==, and remove fgets's newline."),
        Language::Rust => Some("read_line keeps the end of the line: trim() it off."),
        _ => None,
    }
}

/// Says why a program crashed while reading a number, if that has a usual cause.
pub fn of_crash(transcript: &Transcript) -> Option<&'static str> {
    match transcript.cause_of_crash()?.kind {
        CauseKind::EmptyNumber => leftover_line(Some(Language::Java)),
        CauseKind::InvalidInteger => Some("Call int() inside try, and catch the ValueError."),
        CauseKind::InputMismatch => Some("Ask hasNextInt() before each nextInt()."),
        _ => None,
    }
}

/// Says why a program crashed or never stopped after a bad answer, if that has a usual cause.
pub fn after_bad_answer(
    transcript: &Transcript,
    language: Option<Language>,
) -> Option<&'static str> {
    if !matches!(transcript.state(), State::Flooded | State::Hung(_)) {
        return of_crash(transcript);
    }
    match language? {
        Language::Java => Some("hasNextInt() leaves what is not an integer unread: call next()."),
        Language::C => Some("scanf leaves what is not an integer unread: read past it."),
        Language::CPlusPlus => Some("When cin >> fails, call cin.clear() and cin.ignore()."),
        _ => None,
    }
}

/// Adds `cause` to a failure, if there is one.
pub fn explain(failure: Failure, cause: Option<&str>) -> Failure {
    match cause {
        Some(cause) => failure.and(cause),
        None => failure,
    }
}
