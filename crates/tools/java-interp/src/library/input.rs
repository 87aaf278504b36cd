//! Standard input as a keyboard gives it: a line at a time, to whichever reader asks.

use std::ops::Range;

use crate::library::white_space::{LINE_ENDS, is_space};

/// The keyboard, and each `Scanner` of a run.
pub(crate) struct Input {
    pub(crate) keyboard: Keyboard,
    pub(crate) scanners: Vec<ScannerBuffer>,
}

/// All that will be typed, and how much of it has been.
pub(crate) struct Keyboard {
    text: String,
    typed: usize,
    /// How much of what was typed has been reported.
    reported: usize,
    pub(crate) is_closed: bool,
}

/// The text that one `Scanner` has taken in. What it has not used is lost to any other.
pub(crate) struct ScannerBuffer {
    buffer: String,
    position: usize,
    pub(crate) reads_keyboard: bool,
    pub(crate) is_closed: bool,
}

impl Input {
    pub(crate) fn new(text: &str) -> Self {
        let keyboard = Keyboard { text: text.to_owned(), typed: 0, reported: 0, is_closed: false };
        Self { keyboard, scanners: Vec::new() }
    }

    /// The lines that have been typed since this was last asked.
    pub(crate) fn take_typed(&mut self) -> String {
        let Keyboard { text, typed, reported, .. } = &mut self.keyboard;
        text[std::mem::replace(reported, *typed)..*typed].to_owned()
    }
}

impl Keyboard {
    /// Types the next line, and gives it with its line break.
    pub(crate) fn next_line(&mut self) -> Option<&str> {
        if self.is_closed {
            return None;
        }
        let line = self.text[self.typed..].split_inclusive('\n').next()?;
        self.typed += line.len();
        Some(line)
    }
}

impl ScannerBuffer {
    /// Starts to read `text`, or the keyboard if there is no text.
    pub(crate) fn new(text: Option<String>) -> Self {
        let reads_keyboard = text.is_none();
        Self { buffer: text.unwrap_or_default(), position: 0, reads_keyboard, is_closed: false }
    }

    /// Takes in another line, and says whether there was one.
    fn fill(&mut self, keyboard: &mut Keyboard) -> bool {
        if self.reads_keyboard
            && let Some(line) = keyboard.next_line()
        {
            self.buffer.push_str(line);
            return true;
        }
        false
    }

    /// The text that has not been used yet.
    pub(crate) fn unused(&self) -> &str {
        &self.buffer[self.position..]
    }

    /// Uses up so many bytes.
    pub(crate) fn advance(&mut self, bytes: usize) {
        self.position += bytes;
    }

    /// Where the next token is in the [unused](Self::unused) text. At the end of the input it is empty.
    pub(crate) fn find_token(&mut self, keyboard: &mut Keyboard) -> Range<usize> {
        let mut start = 0;
        loop {
            let rest = self.unused()[start..].trim_start_matches(is_space);
            start = self.unused().len() - rest.len();
            let length = rest.find(is_space).unwrap_or(rest.len());
            if length > 0 || !self.fill(keyboard) {
                return start..start + length;
            }
        }
    }

    /// Whether there is another line, or what is left of one.
    pub(crate) fn has_line(&mut self, keyboard: &mut Keyboard) -> bool {
        !self.unused().is_empty() || self.fill(keyboard)
    }

    /// Uses up the rest of the line, and gives it without its line break.
    pub(crate) fn take_line(&mut self) -> String {
        let unused = self.unused();
        let (line, rest) = unused.split_at(unused.find(LINE_ENDS).unwrap_or(unused.len()));
        let rest = rest.strip_prefix("\r\n").or(rest.strip_prefix(LINE_ENDS)).unwrap_or(rest);
        let line = line.to_owned();
        self.advance(unused.len() - rest.len());
        line
    }
}
