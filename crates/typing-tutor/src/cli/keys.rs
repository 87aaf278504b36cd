//! Text as a typist sees it: a row of keys, each of them one letter with all its accents.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Splits `text` into keys.
pub(super) fn split(text: &str) -> Vec<&str> {
    text.graphemes(true).collect()
}

/// Spells `text` in one standard way, so that what looks the same compares as equal.
///
/// What cannot be seen is dropped, accents join their letters, and a word processor's quotes,
/// dashes and spaces become those of the keyboard.
pub(super) fn plain(text: &str) -> String {
    let mut plain = String::new();
    for key in split(text) {
        if key.width() == 0 {
            continue;
        }
        for character in key.chars() {
            match character {
                '‘' | '’' | '‚' => plain.push('\''),
                '“' | '”' | '„' => plain.push('"'),
                '‐' | '‑' | '–' | '—' | '−' => plain.push('-'),
                '…' => plain.push_str("..."),
                _ if character.is_whitespace() => plain.push(' '),
                _ => plain.push(character),
            }
        }
    }
    plain.nfc().collect()
}

/// Names a key, or a few of them, in a sentence.
pub(super) fn name(keys: &str) -> String {
    if keys == " " { "space".to_owned() } else { format!("'{}'", lab_text::escape(keys)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_processors_text_can_be_typed() {
        assert_eq!(plain("“don’t”\u{a0}–\twait…"), "\"don't\" - wait...");
    }

    #[test]
    fn what_cannot_be_seen_is_dropped() {
        assert_eq!(plain("\u{301}a\u{200b}b\u{ad}c\u{feff}\u{202e}d\u{2066}"), "abcd");
    }

    #[test]
    fn accents_and_joiners_stay_with_their_letters() {
        assert_eq!(
            split(&plain("e\u{301}q\u{301}👩\u{200d}🔬")),
            ["é", "q\u{301}", "👩\u{200d}🔬"]
        );
    }
}
