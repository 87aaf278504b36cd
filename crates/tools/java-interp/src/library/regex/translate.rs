//! Rewrites a Java regular expression for regex-lite, if the two would match alike.

use crate::library::white_space::LINE_ENDS;

/// No pattern may have more characters, or more parts once its repeats are written out.
const LARGEST: usize = 1000;

/// A pattern in regex-lite's syntax.
#[derive(Default)]
pub(super) struct Translation {
    pub(super) source: String,
    /// The number of its parts, once its repeats are written out.
    pub(super) size: usize,
    /// Whether a search may read far beyond the match that it finds.
    pub(super) reads_ahead: bool,
    has_end_anchor: bool,
    has_word_boundary: bool,
}

/// What is known of a part of a pattern.
#[derive(Clone, Copy)]
struct Part {
    size: usize,
    may_be_empty: bool,
}

const ONE_CHARACTER: Part = Part { size: 1, may_be_empty: false };
const ANCHOR: Part = Part { size: 1, may_be_empty: true };

/// What a backslash and the text after it stand for.
enum Escape {
    Character(char),
    /// As it is written between square brackets.
    Class(String),
}

struct Translator<'a> {
    rest: &'a str,
    translation: Translation,
    has_open_repeat: bool,
}

/// Translates `pattern`. `None` if it is mistaken, or uses what Java and regex-lite do differently.
pub(super) fn translate(pattern: &str) -> Option<Translation> {
    if pattern.len() > LARGEST {
        return None;
    }
    let mut translator =
        Translator { rest: pattern, translation: Translation::default(), has_open_repeat: false };
    translator.copy("(?i)");
    let size = translator.alternatives()?.size;
    if !translator.rest.is_empty() || size > LARGEST {
        return None;
    }
    Some(Translation { size, ..translator.translation })
}

/// Reads one of the numbers in a repeat such as `{2,5}`.
fn count(digits: &str) -> Option<usize> {
    digits.parse().ok().filter(|&count| count <= LARGEST && !digits.starts_with('+'))
}

impl Translation {
    /// Whether it matches `text` as in Java, whose `$` also stands before a last line break.
    pub(super) fn suits(&self, text: &str) -> bool {
        !(self.has_end_anchor && text.ends_with(LINE_ENDS))
            && (!self.has_word_boundary || text.is_ascii())
    }
}

impl Translator<'_> {
    /// Passes over `sign`, and says whether it was next.
    fn skip(&mut self, sign: &str) -> bool {
        let Some(rest) = self.rest.strip_prefix(sign) else { return false };
        self.rest = rest;
        true
    }

    /// As [`Self::skip`], and writes it as it is.
    fn copy(&mut self, sign: &str) -> bool {
        let is_next = self.skip(sign);
        if is_next {
            self.write(sign);
        }
        is_next
    }

    fn next(&mut self) -> Option<char> {
        let character = self.rest.chars().next()?;
        self.rest = &self.rest[character.len_utf8()..];
        Some(character)
    }

    fn write(&mut self, text: &str) {
        self.translation.source.push_str(text);
    }

    /// Writes a character by its code, so that it cannot be taken for a sign.
    fn write_literal(&mut self, character: char) {
        self.translation.source.extend(character.escape_unicode());
    }

    /// Reads up to a `)` or the end.
    fn alternatives(&mut self) -> Option<Part> {
        let mut whole = Part { size: 0, may_be_empty: false };
        loop {
            let mut may_be_empty = true;
            while !self.rest.is_empty() && !self.rest.starts_with(['|', ')']) {
                self.translation.reads_ahead |= self.has_open_repeat;
                let atom = self.atom()?;
                let part = self.repeated(atom)?;
                whole.size = whole.size.checked_add(part.size)?;
                may_be_empty &= part.may_be_empty;
            }
            whole.may_be_empty |= may_be_empty;
            if !self.copy("|") {
                return Some(whole);
            }
        }
    }

    fn atom(&mut self) -> Option<Part> {
        if self.copy("(?:") || self.copy("(") {
            let inside = self.alternatives()?;
            let group = Part { size: inside.size + 1, ..inside };
            return if self.copy(")") { Some(group) } else { None };
        } else if self.copy(r"\b") {
            self.translation.has_word_boundary = true;
            return Some(ANCHOR);
        } else if self.copy("$") {
            self.translation.has_end_anchor = true;
            return Some(ANCHOR);
        } else if self.copy("^") {
            return Some(ANCHOR);
        }
        match self.next()? {
            '*' | '+' | '?' | '{' => return None,
            '.' => self.write(r"[^\n\r\x{85}\x{2028}\x{2029}]"),
            '[' => self.class()?,
            '\\' => match self.escape()? {
                Escape::Character(character) => self.write_literal(character),
                Escape::Class(class) => self.write(&format!("[{class}]")),
            },
            character => self.write_literal(character),
        }
        Some(ONE_CHARACTER)
    }

    /// Reads any repeat that follows `atom`.
    fn repeated(&mut self, atom: Part) -> Option<Part> {
        let (least, most) = if self.copy("*") {
            (0, None)
        } else if self.copy("+") {
            (1, None)
        } else if self.copy("?") {
            (0, Some(1))
        } else if self.copy("{") {
            self.counts()?
        } else {
            return Some(atom);
        };
        self.copy("?");
        self.has_open_repeat |= most.is_none();
        // Java and regex-lite differ on a repeat that makes no progress.
        if atom.may_be_empty {
            return None;
        }
        let size = atom.size.checked_mul(most.unwrap_or(least).max(1))?;
        Some(Part { size, may_be_empty: least == 0 })
    }

    /// Reads the rest of `{2}`, `{2,}` or `{2,5}`.
    fn counts(&mut self) -> Option<(usize, Option<usize>)> {
        let (inside, rest) = self.rest.split_once('}')?;
        self.rest = rest;
        self.write(&format!("{inside}}}"));
        match inside.split_once(',') {
            None => Some((count(inside)?, Some(count(inside)?))),
            Some((least, "")) => Some((count(least)?, None)),
            Some((least, most)) => Some((count(least)?, Some(count(most)?))),
        }
    }

    /// Reads the rest of a class in square brackets.
    fn class(&mut self) -> Option<()> {
        self.write("[");
        self.copy("^");
        loop {
            match self.class_member()? {
                Escape::Class(class) => self.write(&class),
                Escape::Character(first) => {
                    self.write_literal(first);
                    if !self.rest.starts_with("-]") && self.copy("-") {
                        let Escape::Character(last) = self.class_member()? else { return None };
                        self.write_literal(last);
                    }
                }
            }
            if self.copy("]") {
                return Some(());
            }
        }
    }

    fn class_member(&mut self) -> Option<Escape> {
        match self.next()? {
            '[' | ']' => None,
            '&' if self.rest.starts_with('&') => None,
            '\\' => self.escape(),
            character => Some(Escape::Character(character)),
        }
    }

    /// Reads what follows a backslash.
    fn escape(&mut self) -> Option<Escape> {
        for name in ["Alpha", "Digit", "Alnum", "Punct", "Space"] {
            if self.skip(&format!("p{{{name}}}")) {
                return Some(Escape::Class(format!("[:{}:]", name.to_lowercase())));
            }
        }
        Some(match self.next()? {
            letter @ ('d' | 'D' | 's' | 'S' | 'w' | 'W') => Escape::Class(format!(r"\{letter}")),
            'n' => Escape::Character('\n'),
            'r' => Escape::Character('\r'),
            't' => Escape::Character('\t'),
            letter if letter.is_ascii_alphanumeric() => return None,
            sign => Escape::Character(sign),
        })
    }
}
