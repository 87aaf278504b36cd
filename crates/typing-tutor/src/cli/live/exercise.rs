//! The state of a live lesson: its words, and which of them is being typed.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::clock::Clock;
use super::stroke::{Preceding, Stroke};
use super::word::Word;
use crate::cli::missed;

/// A timed lesson always has this many words to go, so a missed one comes back about so much later.
const WORDS_AHEAD: usize = 25;

/// A text to type, and how far that has come.
///
/// A wrong key moves on as a right one does, and adds its phrase to the end of the text, once.
/// Space moves on to the next word, wherever in this one it is pressed.
pub(super) struct Exercise {
    phrases: Vec<String>,
    /// There is at least one.
    words: Vec<Word>,
    /// The index of the word that is being typed.
    current: usize,
    /// How many phrases have been put in the text, repeats aside. A timed lesson goes round again.
    phrases_taken: usize,
    /// The phrases that were missed and have been added again, since they were last taken.
    repeated: HashSet<usize>,
    /// Whether the last thing done was to erase.
    has_just_erased: bool,
    pub(super) clock: Clock,
}

impl Exercise {
    /// Starts on `phrases`, of which there must be some. With a time `limit`, they never run out.
    pub(super) fn new(phrases: Vec<String>, limit: Option<Duration>) -> Self {
        let mut exercise = Self {
            phrases,
            words: Vec::new(),
            current: 0,
            phrases_taken: 0,
            repeated: HashSet::new(),
            has_just_erased: false,
            clock: Clock::new(limit),
        };
        exercise.take_phrases();
        exercise
    }

    /// The words of the text.
    pub(super) fn words(&self) -> &[Word] {
        &self.words
    }

    /// The index of the word that is being typed.
    pub(super) fn current(&self) -> usize {
        self.current
    }

    /// How many keys the text has, with a space between each word and the next.
    pub(super) fn total_keys(&self) -> usize {
        let letters: usize = self.words.iter().map(|word| word.keys.len()).sum();
        letters + self.words.len() - 1
    }

    /// How many keys of the text have been typed, rightly or not. Skipped ones have not.
    pub(super) fn typed_keys(&self) -> usize {
        let spaces = self.current;
        let letters: usize =
            self.words.iter().map(|word| word.typed.len().min(word.keys.len())).sum();
        letters + spaces
    }

    /// Lists each phrase that was ever missed, once.
    pub(super) fn missed_phrases(&self) -> Vec<String> {
        let mut missed = Vec::new();
        for word in &self.words {
            if word.was_missed() {
                missed::add_once(&mut missed, &self.phrases[word.phrase]);
            }
        }
        missed
    }

    /// Whether the lesson is over. After a wrong last word it waits for a space, so that this can
    /// be mended.
    pub(super) fn is_finished(&self) -> bool {
        let word = &self.words[self.current];
        let is_last = self.current + 1 == self.words.len();
        self.clock.is_up() || (is_last && (word.is_right() || word.space.is_some()))
    }

    /// Takes a character from the keyboard. Space does nothing until a word has been begun.
    pub(super) fn press(&mut self, character: char, time: Instant) {
        let word = &mut self.words[self.current];
        let is_space = character.is_whitespace();
        if is_space && word.typed.is_empty() {
            return;
        }
        self.clock.note_key(time);
        let was_an_accent = word.join_to_last_key(character, time);
        if was_an_accent {
            return;
        }
        let wanted = word.wanted().to_owned();
        let preceding = self.preceding();
        let stroke = Stroke { wanted, typed: character.to_string(), time, preceding };
        self.has_just_erased = false;
        if is_space {
            self.end_word(stroke);
        } else {
            self.repeat_phrase_if_missed();
            self.words[self.current].typed.push(stroke);
        }
    }

    /// Takes back the last key, accents and all. At the start of a word, that is the space before it.
    pub(super) fn erase_key(&mut self) {
        self.repeat_phrase_if_missed();
        if self.words[self.current].typed.is_empty() && self.current > 0 {
            self.current -= 1;
        }
        self.words[self.current].erase_key();
        self.has_just_erased = true;
    }

    /// Goes back to the start of this word, or of the one before if it is there already.
    pub(super) fn erase_word(&mut self) {
        self.erase_key();
        while !self.words[self.current].typed.is_empty() {
            self.erase_key();
        }
    }

    /// Ends the lesson where it is. A letter that still waits for its accent is not counted.
    pub(super) fn stop(&mut self) {
        if !self.has_just_erased {
            self.words[self.current].drop_unfinished_key();
        }
    }

    /// Ends the current word with `space`, and moves on to the next if there is one.
    fn end_word(&mut self, space: Stroke) {
        self.words[self.current].space = Some(space);
        self.repeat_phrase_if_missed();
        if self.current + 1 < self.words.len() {
            self.current += 1;
        }
        self.take_phrases();
    }

    /// Says what comes just before the next stroke.
    fn preceding(&self) -> Preceding {
        let Some(last) = self.last_stroke() else { return Preceding::Nothing };
        let is_in_this_word = !self.words[self.current].typed.is_empty();
        if last.is_right() && !self.has_just_erased {
            Preceding::RightKey(last.time)
        } else if !last.is_right() && is_in_this_word {
            Preceding::WrongKey
        } else {
            Preceding::Nothing
        }
    }

    /// The last stroke that stands: a key of this word, or else the space before it.
    fn last_stroke(&self) -> Option<&Stroke> {
        match self.words[self.current].typed.last() {
            Some(stroke) => Some(stroke),
            None if self.current == 0 => None,
            None => self.words[self.current - 1].space.as_ref(),
        }
    }

    /// Adds the current phrase to the end of the text if it was missed. Call this only when no
    /// accent can still mend the last stroke.
    fn repeat_phrase_if_missed(&mut self) {
        let word = &self.words[self.current];
        if word.was_missed() && !self.repeated.contains(&word.phrase) {
            self.repeated.insert(word.phrase);
            self.add_phrase(word.phrase);
        }
    }

    /// Adds new phrases to the text for as long as it needs more.
    fn take_phrases(&mut self) {
        while self.needs_more_text() {
            let phrase = self.phrases_taken % self.phrases.len();
            self.add_phrase(phrase);
            self.repeated.remove(&phrase);
            self.phrases_taken += 1;
        }
    }

    /// A timed lesson needs some words ahead of the typist. Any other needs each phrase once.
    fn needs_more_text(&self) -> bool {
        if self.clock.is_timed() {
            self.words.len() < self.current + WORDS_AHEAD
        } else {
            self.phrases_taken < self.phrases.len()
        }
    }

    /// Adds the words of one `phrase` to the end of the text.
    fn add_phrase(&mut self, phrase: usize) {
        for text in self.phrases[phrase].split(' ') {
            self.words.push(Word::new(text, phrase));
        }
    }
}

#[cfg(test)]
mod tests;
