//! The built-in words.

/// A built-in list of words.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub(super) enum WordList {
    /// Everyday words, in lower case
    English,
    /// Keywords, calls and punctuation from Java, Python, Rust and C
    Code,
}

impl WordList {
    /// Lists its words.
    pub(super) fn words(self) -> Vec<String> {
        let text = match self {
            Self::English => include_str!("word_lists/english.txt"),
            Self::Code => include_str!("word_lists/code.txt"),
        };
        text.split_whitespace().map(str::to_owned).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn no_word_comes_twice() {
        for list in [WordList::English, WordList::Code] {
            let mut seen = HashSet::new();
            for word in list.words() {
                assert!(word.is_ascii() && seen.insert(word.clone()), "{word}");
            }
        }
    }

    #[test]
    fn english_has_every_letter_and_code_has_every_digit_and_symbol() {
        let english = WordList::English.words().concat();
        let code = WordList::Code.words().concat();
        for key in '!'..='~' {
            match key {
                'a'..='z' => assert!(english.matches(key).count() >= 5, "{key}"),
                'A'..='Z' => {}
                _ => assert!(code.contains(key), "{key}"),
            }
        }
    }
}
