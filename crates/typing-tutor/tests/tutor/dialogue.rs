//! Lessons over a scripted console, with a clock that the test sets.

use std::time::{Duration, Instant};

use insta::assert_snapshot;
use typing_tutor::{Console, Lesson, LessonError, Report, heading, run_lesson};

/// Runs a lesson that takes this many milliseconds, and returns its transcript and report.
fn lesson(word: &str, times: u64, answers: &str, milliseconds: u64) -> (String, Report) {
    let mut now = Instant::now();
    let clock = || {
        now += Duration::from_millis(milliseconds);
        now
    };
    let mut console = Console::scripted(format!("\n{answers}"));
    let report = run_lesson(&mut console, &Lesson::new(word, times).unwrap(), clock).unwrap();
    (console.transcript(), report)
}

#[test]
fn a_timed_lesson() {
    // 3 × (4 + 1) characters are 3 words, and 6 seconds are a tenth of a minute.
    let (transcript, report) = lesson("Fred", 3, "Fred\nfred\nFred\n\nFred\n", 6000);
    assert_eq!(report.words_per_minute(), Some(30.0));
    assert_snapshot!(transcript);
}

#[test]
fn a_phrase_typed_once() {
    assert_snapshot!(lesson(" red fox ", 1, "red fox\n", 2000).0);
}

#[test]
fn speed_is_measured_from_20_ms_a_character() {
    for (milliseconds, speed) in [(0, None), (99, None), (100, Some(600.0))] {
        let (_, report) = lesson("Fred", 1, "Fred\n", milliseconds);
        assert_eq!(report.words_per_minute().map(f64::round), speed);
    }
}

#[test]
fn an_accent_is_one_character_however_it_is_written() {
    let (_, report) = lesson("cafe\u{301}", 2, "café\ncafe\u{301}\n", 60_000);
    assert_eq!((report.attempts, report.words_per_minute()), (2, Some(2.0)));
    assert_eq!(heading("cafe\u{301}"), "CAFE\u{301}\n~~~~");
}

#[test]
fn impossible_lessons_are_refused() {
    assert_eq!(Lesson::new("", 1), Err(LessonError::EmptyWord));
    assert_eq!(Lesson::new(" \u{a0}", 1), Err(LessonError::EmptyWord));
    assert_eq!(Lesson::new("a\tb", 1), Err(LessonError::ControlCharacter("a\tb".into())));
    assert_eq!(Lesson::new("Fred\n", 3).unwrap(), Lesson::new("Fred", 3).unwrap());
    assert_eq!(Lesson::new("a", 0), Err(LessonError::ZeroTimes));
}

#[test]
fn main_prints_an_error_as_a_sentence() {
    let error = Lesson::new("a", 0).unwrap_err();
    assert_eq!(format!("{error:?}"), "the word must be typed at least once, not 0 times");
}

/// The root package tests the same command line in depth.
#[cfg(feature = "cli")]
#[test]
fn the_binary_runs_alone() {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_typing-tutor"));
    insta_cmd::assert_cmd_snapshot!(
        command.args(["--word", "Fred", "--echo"]).pass_stdin("\nFred\n")
    );
}
