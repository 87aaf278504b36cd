//! The state of a live lesson: the text, and every key that was pressed for it.

use std::ops::Range;
use std::time::{Duration, Instant};

use unicode_normalization::UnicodeNormalization;

use crate::cli::keys;

/// A text to type, and how far that has come.
///
/// A wrong key moves on as a right one does, and adds its phrase to the end of the text, once.
pub(super) struct Exercise {
    text: Vec<String>,
    /// Where in `text` the phrases are that have not been missed. Repeats are not among them.
    clean_phrases: Vec<Range<usize>>,
    /// Every key that was pressed, erased ones included.
    strokes: Vec<Stroke>,
    /// The strokes that were not erased, as indexes into `strokes`: one for each key typed so far.
    standing: Vec<usize>,
    /// Whether the last thing done was to erase.
    has_just_erased: bool,
    /// Whether a key was pressed after the last one of the text.
    has_run_over: bool,
}

/// One key that was pressed, with any accents that followed it.
pub(super) struct Stroke {
    pub(super) wanted: String,
    typed: String,
    /// When its last part was pressed.
    pub(super) time: Instant,
    pub(super) preceding: Preceding,
}

/// What came just before a stroke.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Preceding {
    /// A right key, at this time.
    RightKey(Instant),
    /// A wrong key that still stands, so the typist may be out of step with the text.
    WrongKey,
    /// Nothing, or erasing.
    Nothing,
}

/// Whether one key of the text has been typed yet, and if so, how well.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum KeyState {
    Waiting,
    Right,
    Wrong,
    /// The letter is right, and its accent may be next.
    Unfinished,
}

impl Stroke {
    /// Whether it was the key that was wanted.
    pub(super) fn is_right(&self) -> bool {
        keys::plain(&self.typed) == self.wanted
    }

    /// Whether it is only the first part of the key that was wanted.
    fn is_unfinished(&self) -> bool {
        let wanted: String = self.wanted.nfd().collect();
        let typed: String = self.typed.nfd().collect();
        wanted.starts_with(&typed) && wanted != typed
    }
}

impl Exercise {
    /// Starts on `phrases`, with a space between each and the next.
    pub(super) fn new(phrases: &[String]) -> Self {
        let mut text = Vec::new();
        let mut clean_phrases = Vec::new();
        for phrase in phrases {
            if !text.is_empty() {
                text.push(" ".to_owned());
            }
            let start = text.len();
            text.extend(keys::split(phrase).into_iter().map(str::to_owned));
            clean_phrases.push(start..text.len());
        }
        Self {
            text,
            clean_phrases,
            strokes: Vec::new(),
            standing: Vec::new(),
            has_just_erased: false,
            has_run_over: false,
        }
    }

    /// The keys to type.
    pub(super) fn text(&self) -> &[String] {
        &self.text
    }

    /// Every key that was pressed, in order.
    pub(super) fn strokes(&self) -> &[Stroke] {
        &self.strokes
    }

    /// How many keys of the text have been typed, rightly or not.
    pub(super) fn position(&self) -> usize {
        self.standing.len()
    }

    /// Gives the state of the key at `key_index` in the text.
    pub(super) fn key_state(&self, key_index: usize) -> KeyState {
        let Some(&index) = self.standing.get(key_index) else { return KeyState::Waiting };
        let stroke = &self.strokes[index];
        if stroke.is_right() {
            KeyState::Right
        } else if key_index + 1 == self.position() && stroke.is_unfinished() {
            KeyState::Unfinished
        } else {
            KeyState::Wrong
        }
    }

    /// The time from the first stroke to the last.
    pub(super) fn elapsed(&self) -> Duration {
        match (self.strokes.first(), self.strokes.last()) {
            (Some(first), Some(last)) => last.time - first.time,
            _ => Duration::ZERO,
        }
    }

    /// Whether the lesson is over. After a wrong last key it waits, so that this can be mended.
    pub(super) fn is_finished(&self) -> bool {
        self.has_run_over || (self.position() == self.text.len() && !self.is_last_wrong())
    }

    /// Takes a character from the keyboard.
    pub(super) fn press(&mut self, character: char, time: Instant) {
        if self.join_to_last(character, time) {
            return;
        }
        self.repeat_phrase_if_missed();
        let Some(wanted) = self.text.get(self.position()).cloned() else {
            self.has_run_over = true;
            return;
        };
        let preceding = match self.last() {
            Some(last) if !last.is_right() => Preceding::WrongKey,
            Some(last) if !self.has_just_erased => Preceding::RightKey(last.time),
            _ => Preceding::Nothing,
        };
        self.standing.push(self.strokes.len());
        self.strokes.push(Stroke { wanted, typed: character.to_string(), time, preceding });
        self.has_just_erased = false;
    }

    /// Takes back the last key, accents and all.
    pub(super) fn erase_key(&mut self) {
        self.repeat_phrase_if_missed();
        self.standing.pop();
        self.has_just_erased = true;
    }

    /// Goes back to the start of a word of the text.
    pub(super) fn erase_word(&mut self) {
        self.erase_key();
        while self.position() > 0 && self.text[self.position() - 1] != " " {
            self.erase_key();
        }
    }

    /// The last stroke that has not been erased.
    fn last(&self) -> Option<&Stroke> {
        self.standing.last().map(|&index| &self.strokes[index])
    }

    /// Whether the last stroke that has not been erased was a wrong key.
    fn is_last_wrong(&self) -> bool {
        self.last().is_some_and(|stroke| !stroke.is_right())
    }

    /// Joins `character` to the last key if it is part of it, like an accent, and says if it did.
    fn join_to_last(&mut self, character: char, time: Instant) -> bool {
        let Some(&index) = self.standing.last() else { return false };
        let last = &mut self.strokes[index];
        let joined = format!("{}{character}", last.typed);
        let is_one_key = keys::split(&joined).len() == 1;
        if is_one_key {
            last.typed = joined;
            last.time = time;
        }
        is_one_key
    }

    /// Adds the last key's phrase to the text if that key was wrong. No accent can mend it by now.
    fn repeat_phrase_if_missed(&mut self) {
        if !self.is_last_wrong() {
            return;
        }
        let key_index = self.position() - 1;
        if let Some(index) =
            self.clean_phrases.iter().position(|phrase| phrase.contains(&key_index))
        {
            let phrase = self.clean_phrases.remove(index);
            self.text.push(" ".to_owned());
            self.text.extend_from_within(phrase);
        }
    }
}

#[cfg(test)]
impl Exercise {
    /// Types `script` at 200 ms a key. In it `<` erases a key, and `~` waits 200 ms more.
    pub(super) fn after(phrases: &[&str], script: &str) -> Self {
        let phrases: Vec<String> = phrases.iter().map(|phrase| phrase.to_string()).collect();
        let mut exercise = Self::new(&phrases);
        let mut time = Instant::now();
        for character in script.chars() {
            time += Duration::from_millis(200);
            match character {
                '<' => exercise.erase_key(),
                '~' => {}
                _ => exercise.press(character, time),
            }
        }
        exercise
    }
}

#[cfg(test)]
mod tests {
    use super::KeyState::*;
    use super::*;

    #[track_caller]
    fn check(phrase: &str, script: &str, expected: &[KeyState]) {
        let exercise = Exercise::after(&[phrase], script);
        let states: Vec<KeyState> =
            (0..expected.len()).map(|key_index| exercise.key_state(key_index)).collect();
        assert_eq!(states, expected);
    }

    #[test]
    fn keys_are_marked_and_can_be_erased() {
        check("cats", "cu", &[Right, Wrong, Waiting]);
        check("cats", "cut<<a", &[Right, Right, Waiting]);
        check("cats", "<<c", &[Right, Waiting]);
    }

    #[test]
    fn an_accent_may_come_with_its_letter_or_after_it() {
        check("été", "ét", &[Right, Right, Waiting]);
        check("été", "e", &[Unfinished, Waiting]);
        check("été", "e\u{301}t", &[Right, Right, Waiting]);
        check("été", "et", &[Wrong, Right, Waiting]);
        check("été", "e\u{300}", &[Wrong, Waiting]);
        check("été", "e\u{301}<", &[Waiting]);
        check("eat", "e\u{301}", &[Wrong, Waiting]);
        check("eat", "\u{301}", &[Wrong, Waiting]);
    }

    #[test]
    fn a_word_is_erased_with_the_space_after_it() {
        for (script, position) in [("one tw", 4), ("one ", 0), ("", 0)] {
            let mut exercise = Exercise::after(&["one", "two"], script);
            exercise.erase_word();
            assert_eq!(exercise.position(), position);
        }
    }

    #[test]
    fn a_missed_phrase_comes_back_once() {
        for (script, text) in
            [("ne\u{301} a", "né a b"), ("xx<<né axb", "né a b né a b"), ("xé a b xx", "né a b né")]
        {
            assert_eq!(Exercise::after(&["né", "a b"], script).text().concat(), text);
        }
    }

    #[test]
    fn it_ends_on_a_right_last_key_or_one_key_after_a_wrong_one() {
        for script in ["né", "ne\u{301}", "nx nx "] {
            assert!(Exercise::after(&["né"], script).is_finished(), "{script}");
        }
        for script in ["ne", "nx<é", "nx nx"] {
            assert!(!Exercise::after(&["né"], script).is_finished(), "{script}");
        }
    }
}
