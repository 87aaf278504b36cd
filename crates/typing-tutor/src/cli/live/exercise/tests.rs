//! What each key does to the text.

use std::time::{Duration, Instant};

use super::super::word::KeyState;
use super::Exercise;

impl Exercise {
    /// Types `script` at 200 ms a key, until the lesson is over. In the script `<` erases a key,
    /// `^` erases a word, and `~` only waits.
    pub(crate) fn after(phrases: &[&str], script: &str) -> Self {
        Self::timed(phrases, None, script)
    }

    /// Does what [`Exercise::after`] does, in a lesson that may be limited to some `seconds`.
    pub(crate) fn timed(phrases: &[&str], seconds: Option<u64>, script: &str) -> Self {
        let phrases = phrases.iter().map(|phrase| phrase.to_string()).collect();
        let mut exercise = Self::new(phrases, seconds.map(Duration::from_secs));
        let mut time = Instant::now();
        for character in script.chars() {
            time += Duration::from_millis(200);
            exercise.clock.advance(time);
            match character {
                _ if exercise.is_finished() => break,
                '<' => exercise.erase_key(),
                '^' => exercise.erase_word(),
                '~' => {}
                _ => exercise.press(character, time),
            }
        }
        exercise
    }
}

/// Checks the start of the text after `script`, with `+` for a right key, `x` for a wrong one, `?`
/// for an unfinished one and `.` for one that waits.
#[track_caller]
fn check(phrase: &str, script: &str, expected: &str) {
    let mut marks = String::new();
    for word in Exercise::after(&[phrase], script).words() {
        for key in word.shown_keys() {
            marks.push(match key.state() {
                KeyState::Right => '+',
                KeyState::Wrong => 'x',
                KeyState::Unfinished => '?',
                KeyState::Waiting => '.',
            });
        }
        marks.push(' ');
    }
    assert!(marks.starts_with(&format!("{expected} ")), "{marks}");
}

fn text_of(exercise: &Exercise) -> String {
    let words: Vec<String> = exercise.words().iter().map(|word| word.keys.concat()).collect();
    words.join(" ")
}

#[test]
fn keys_are_marked_and_can_be_erased() {
    check("cats", "cu", "+x..");
    check("cats", "cut<<a", "++..");
    check("cats", "<<c", "+...");
}

#[test]
fn a_skipped_or_an_extra_key_spoils_only_its_own_word() {
    check("quick red fox", "quck red f", "++xxx +++ +..");
    check("quick red fox", "quiick red f", "+++xxx +++ +..");
    check("quick red fox", "q red f", "+xxxx +++ +..");
}

#[test]
fn space_skips_no_word_that_has_not_been_begun() {
    check("red fox", "  red   f", "+++ +..");
    assert!(!Exercise::after(&["red"], " ").clock.has_started());
}

#[test]
fn backspace_returns_to_where_the_word_before_was_left() {
    check("quick fox", "qu <", "++... ...");
    check("quick fox", "qu <ick f", "+++++ +..");
    check("red fox", "redd <<", "+++ ...");
}

#[test]
fn an_accent_may_come_with_its_letter_or_after_it() {
    check("été", "ét", "++.");
    check("été", "e", "?..");
    check("été", "e\u{301}t", "++.");
    check("été", "et", "x+.");
    check("été", "e\u{300}", "x..");
    check("été", "e\u{301}<", "...");
    check("é a", "e ", "x .");
    check("eat", "e\u{301}", "x..");
    check("eat", "\u{301}", "x..");
}

#[test]
fn a_word_is_erased_with_the_space_after_it() {
    for (script, typed) in [("one tw^", 4), ("one ^", 0), ("^", 0), ("o twoxx^", 2), ("o t^^", 0)] {
        assert_eq!(Exercise::after(&["one", "two"], script).typed_keys(), typed, "{script}");
    }
}

#[test]
fn a_missed_phrase_comes_back_once() {
    for (script, text, missed) in [
        ("ne\u{301} a", "né a b", &[][..]),
        ("xx<<né axb", "né a b né a b", &["né", "a b"]),
        ("xé a b xx", "né a b né", &["né"]),
        ("n ", "né a b né", &["né"]),
    ] {
        let exercise = Exercise::after(&["né", "a b"], script);
        assert_eq!(text_of(&exercise), text);
        assert_eq!(exercise.missed_phrases(), missed);
    }
}

#[test]
fn it_ends_on_a_right_last_word_or_a_space_after_a_wrong_one() {
    for script in ["né", "ne\u{301}", "nx nx ", "n n ", "nx nx<é"] {
        assert!(Exercise::after(&["né"], script).is_finished(), "{script}");
    }
    for script in ["ne", "nx<é", "nx nx", "n ", "nx nxx"] {
        assert!(!Exercise::after(&["né"], script).is_finished(), "{script}");
    }
}

#[test]
fn a_letter_that_still_waits_for_its_accent_at_the_end_is_no_miss() {
    let mut exercise = Exercise::after(&["café"], "cafe");
    exercise.stop();
    assert_eq!((exercise.typed_keys(), exercise.missed_phrases().len()), (3, 0));

    let mut passed_over = Exercise::after(&["café"], "cafe <");
    passed_over.stop();
    assert_eq!(passed_over.missed_phrases(), ["café"]);
}

#[test]
fn in_a_timed_lesson_a_word_can_come_back_on_each_round() {
    let phrases = ["a", "b", "c"];
    let count_of_a =
        |script| text_of(&Exercise::timed(&phrases, Some(60), script)).matches('a').count();
    assert_eq!(count_of_a("a b c a b c x") + 1, count_of_a("a b c a b c xx"));
    assert_eq!(count_of_a("x b c a b c x") + 1, count_of_a("x b c a b c xx"));
}

#[test]
fn a_timed_lesson_goes_round_until_its_time_is_up() {
    let script = "a b ".repeat(100);
    assert!(!Exercise::timed(&["a", "b"], Some(80), &script).is_finished());

    // The clock starts at the first key, and 5 keys come in each second.
    let exercise = Exercise::timed(&["a", "b"], Some(60), &format!("~~~{script}"));
    assert!(exercise.is_finished());
    assert_eq!(exercise.typed_keys(), 300);
    assert_eq!(exercise.missed_phrases(), [""; 0]);
}
