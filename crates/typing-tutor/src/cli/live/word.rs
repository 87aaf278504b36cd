//! One word of a live lesson, and what was typed for it.

use std::time::Instant;

use unicode_width::UnicodeWidthStr;

use super::stroke::Stroke;
use crate::cli::keys;

/// A word to type. Its strokes are held against it alone, so a wrong letter cannot spoil the next word.
pub(super) struct Word {
    pub(super) keys: Vec<String>,
    /// Which of the lesson's phrases it belongs to.
    pub(super) phrase: usize,
    /// The strokes that stand, in order. There may be more of them than there are keys.
    pub(super) typed: Vec<Stroke>,
    /// The space that ended it, if the typist has moved on.
    pub(super) space: Option<Stroke>,
    erased: Vec<Stroke>,
}

/// One key as the screen shows it.
pub(super) struct ShownKey<'a> {
    pub(super) text: &'a str,
    /// Its word and its index there, unless it is the space between two words.
    place: Option<(&'a Word, usize)>,
}

impl ShownKey<'_> {
    /// The space between two words.
    pub(super) const SPACE: Self = Self { text: " ", place: None };

    /// Works out how well it was typed. That takes time, so ask only of keys that are in sight.
    pub(super) fn state(&self) -> KeyState {
        match self.place {
            Some((word, index)) => word.key_state(index),
            None => KeyState::Waiting,
        }
    }
}

/// Whether one key of the text has been typed yet, and if so, how well.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum KeyState {
    Waiting,
    Right,
    /// It was mistyped or skipped, or is one too many.
    Wrong,
    /// The letter is right, and its accent may be next.
    Unfinished,
}

impl Word {
    /// Makes a word of this `phrase` that has not been begun.
    pub(super) fn new(text: &str, phrase: usize) -> Self {
        let keys = keys::split(text).into_iter().map(str::to_owned).collect();
        Self { keys, phrase, typed: Vec::new(), space: None, erased: Vec::new() }
    }

    /// The key to type next, which is a space once the word is long enough.
    pub(super) fn wanted(&self) -> &str {
        self.keys.get(self.typed.len()).map_or(" ", String::as_str)
    }

    /// Whether what stands is exactly the word.
    pub(super) fn is_right(&self) -> bool {
        self.typed.len() == self.keys.len() && self.typed.iter().all(Stroke::is_right)
    }

    /// Whether any stroke for it was wrong, even one that has been mended.
    pub(super) fn was_missed(&self) -> bool {
        !self.all_strokes().all(Stroke::is_right)
    }

    /// The strokes that were not erased.
    pub(super) fn standing_strokes(&self) -> impl Iterator<Item = &Stroke> {
        self.typed.iter().chain(&self.space)
    }

    /// Every stroke that was made for it.
    pub(super) fn all_strokes(&self) -> impl Iterator<Item = &Stroke> {
        self.standing_strokes().chain(&self.erased)
    }

    /// Joins `character` to the last key if it is part of it, like an accent, and says if it did.
    pub(super) fn join_to_last_key(&mut self, character: char, time: Instant) -> bool {
        let Some(last) = self.typed.last_mut() else { return false };
        let joined = format!("{}{character}", last.typed);
        let is_one_key = keys::split(&joined).len() == 1;
        if is_one_key {
            last.typed = joined;
            last.time = time;
        }
        is_one_key
    }

    /// Forgets the last key, if that is a letter whose accent could still have come.
    pub(super) fn drop_unfinished_key(&mut self) {
        if self.space.is_none() && self.typed.last().is_some_and(Stroke::is_unfinished) {
            self.typed.pop();
        }
    }

    /// Takes back its last stroke, which may be the space.
    pub(super) fn erase_key(&mut self) {
        if let Some(stroke) = self.space.take().or_else(|| self.typed.pop()) {
            self.erased.push(stroke);
        }
    }

    /// Lists the keys wanted, and after them any that were typed beyond its end.
    pub(super) fn shown_keys(&self) -> Vec<ShownKey<'_>> {
        let mut shown = Vec::with_capacity(self.keys.len());
        for (index, key) in self.keys.iter().enumerate() {
            shown.push(ShownKey { text: key, place: Some((self, index)) });
        }
        for (index, extra) in self.typed.iter().enumerate().skip(self.keys.len()) {
            let can_be_seen = extra.typed.width() > 0 && !extra.typed.contains(char::is_control);
            let text = if can_be_seen { &extra.typed } else { "?" };
            shown.push(ShownKey { text, place: Some((self, index)) });
        }
        shown
    }

    /// Gives the state of the key at `index`.
    fn key_state(&self, index: usize) -> KeyState {
        let is_left = self.space.is_some();
        let is_latest = !is_left && index + 1 == self.typed.len();
        match self.typed.get(index) {
            Some(stroke) if stroke.is_right() => KeyState::Right,
            Some(stroke) if is_latest && stroke.is_unfinished() => KeyState::Unfinished,
            None if !is_left => KeyState::Waiting,
            _ => KeyState::Wrong,
        }
    }
}
