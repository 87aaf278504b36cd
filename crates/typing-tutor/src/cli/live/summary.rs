//! How a live lesson went, and which keys need practice.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use super::exercise::Exercise;
use super::stroke::{Preceding, Stroke};
use super::word::Word;
use crate::cli::{keys, missed};
use crate::plural::counted;
use crate::report::{accuracy_and_speed, words_per_minute};

const MOST_KEYS_NAMED: usize = 3;
/// A longer wait is a rest, and says nothing about the key after it.
const LONGEST_WAIT: Duration = Duration::from_secs(5);
/// A key needs this many timings to be called slow, since one slow stroke may be chance.
const FEWEST_TIMINGS: usize = 2;

/// Writes the result of `exercise`, finished or not.
pub(super) fn write(exercise: &Exercise) -> String {
    let strokes: Vec<&Stroke> = exercise.words().iter().flat_map(Word::all_strokes).collect();
    if strokes.is_empty() {
        return "You stopped before the first key.".to_owned();
    }
    let right_strokes = strokes.iter().filter(|stroke| stroke.is_right()).count();
    let speed = words_per_minute(keys_for_speed(exercise) as f64, exercise.clock.elapsed());

    let mut lines = vec![
        achievement(exercise),
        accuracy_and_speed(right_strokes as f64 / strokes.len() as f64, speed),
    ];
    let slowest = slowest_keys(&strokes);
    if speed.is_some() && !slowest.is_empty() {
        lines.push(format!("Slowest keys: {}", slowest.join(", ")));
    }
    let most_missed = most_missed_keys(&strokes);
    if !most_missed.is_empty() {
        lines.push(format!("Most missed keys: {}", most_missed.join(", ")));
    }
    let missed = exercise.missed_phrases();
    if !missed.is_empty() {
        lines.push(missed::line(&missed));
    }
    lines.join("\n")
}

/// Says how much was typed, and in what time.
fn achievement(exercise: &Exercise) -> String {
    let typed = exercise.typed_keys() as u64;
    let keys = if exercise.clock.is_timed() {
        counted(typed, "key")
    } else {
        format!("{typed} of {}", counted(exercise.total_keys() as u64, "key"))
    };
    format!("You typed {keys} in {:.1} seconds.", exercise.clock.elapsed().as_secs_f64())
}

/// Counts the right keys that stand. The first key starts the clock, so it took no time and is left out.
fn keys_for_speed(exercise: &Exercise) -> usize {
    let standing = exercise.words().iter().flat_map(Word::standing_strokes);
    standing.skip(1).filter(|stroke| stroke.is_right()).count()
}

/// Names the keys that took longest on average, from one right key to the next.
fn slowest_keys(strokes: &[&Stroke]) -> Vec<String> {
    let mut timings: BTreeMap<&str, Vec<Duration>> = BTreeMap::new();
    for stroke in strokes {
        if let Preceding::RightKey(before) = stroke.preceding
            && stroke.is_right()
            && stroke.time - before <= LONGEST_WAIT
        {
            timings.entry(&stroke.wanted).or_default().push(stroke.time - before);
        }
    }
    let mut averages = BTreeMap::new();
    for (key, times) in timings {
        if times.len() >= FEWEST_TIMINGS {
            let total: Duration = times.iter().sum();
            averages.insert(key, total.as_millis() as u64 / times.len() as u64);
        }
    }
    name_highest(averages, |milliseconds| format!("{milliseconds} ms"))
}

/// Names the keys that were missed most often.
///
/// Only the first miss of a run counts, since one skipped key makes the rest of its word wrong.
fn most_missed_keys(strokes: &[&Stroke]) -> Vec<String> {
    let mut misses: BTreeMap<&str, u64> = BTreeMap::new();
    for stroke in strokes {
        if !stroke.is_right() && stroke.preceding != Preceding::WrongKey {
            *misses.entry(&stroke.wanted).or_default() += 1;
        }
    }
    name_highest(misses, |count| counted(count, "time"))
}

/// Names the few keys with the highest figures, each with its figure as `describe` puts it.
fn name_highest(figures: BTreeMap<&str, u64>, describe: fn(u64) -> String) -> Vec<String> {
    let mut figures = Vec::from_iter(figures);
    figures.sort_by_key(|&(_, figure)| Reverse(figure));
    let mut names = Vec::new();
    for (key, figure) in figures.into_iter().take(MOST_KEYS_NAMED) {
        names.push(format!("{} ({})", keys::name(key), describe(figure)));
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    fn summary(phrases: &[&str], script: &str) -> String {
        write(&Exercise::after(phrases, script))
    }

    #[test]
    fn a_clean_lesson_names_its_slowest_keys() {
        // After the first come 10 keys, which are 2 words, in 15 steps of 200 ms.
        assert_eq!(
            summary(&["aqz", "aqz", "aqz"], "a~qz a~qz a~~~qz"),
            "You typed 11 of 11 keys in 3.0 seconds.\n\
             Accuracy: 100%\n\
             Speed: 40.0 words per minute\n\
             Slowest keys: 'q' (533 ms), space (200 ms), 'a' (200 ms)"
        );
    }

    #[test]
    fn a_mended_slip_still_counts() {
        // 4 of 7 strokes are right. 3 timed keys are 0.6 words, in 9 steps of 200 ms.
        assert_eq!(
            summary(&["abcd"], "ax<x<bx<cd"),
            "You typed 4 of 9 keys in 1.8 seconds.\n\
             Accuracy: 57%\n\
             Speed: 20.0 words per minute\n\
             Most missed keys: 'b' (2 times), 'c' (1 time)\n\
             Missed: 'abcd'"
        );
    }

    #[test]
    fn a_skipped_key_is_one_miss() {
        let ending = "Most missed keys: 'b' (1 time)\nMissed: 'abcdef'";
        assert!(summary(&["abcdef"], "acdef").ends_with(ending));
    }

    #[test]
    fn the_counts_start_afresh_in_each_word() {
        // The `d` stands for the skipped `c`, and the space for the `d`, so 7 of 10 strokes are right.
        // The 6 of those after the first are 1.2 words, in 9 steps of 200 ms.
        assert_eq!(
            summary(&["abcd", "efg", "hij"], "abd efg xi"),
            "You typed 10 of 21 keys in 1.8 seconds.\n\
             Accuracy: 70%\n\
             Speed: 40.0 words per minute\n\
             Most missed keys: 'c' (1 time), 'h' (1 time)\n\
             Missed: 'abcd', 'hij'"
        );
    }

    #[test]
    fn a_timed_lesson_goes_by_its_whole_time() {
        // 5 timed keys are a word, however long the typist then rests.
        let exercise =
            Exercise::timed(&["abc", "def"], Some(6), &format!("abc de{}", "~".repeat(40)));
        assert_eq!(
            write(&exercise),
            "You typed 6 keys in 6.0 seconds.\nAccuracy: 100%\nSpeed: 10.0 words per minute"
        );
    }

    #[test]
    fn an_accent_after_its_letter_is_no_miss() {
        assert!(summary(&["été"], "e\u{301}te\u{301}").contains("Accuracy: 100%"));
    }

    #[test]
    fn a_rest_does_not_make_a_key_slow() {
        let script = format!("abbb{}b", "~".repeat(25));
        assert!(summary(&["abbbb"], &script).ends_with("Slowest keys: 'b' (200 ms)"));
    }

    #[test]
    fn too_little_typing_gives_no_figure() {
        assert_eq!(summary(&["ab"], ""), "You stopped before the first key.");
        assert!(summary(&["ab"], "a").ends_with("Speed: too fast to measure"));
    }
}
