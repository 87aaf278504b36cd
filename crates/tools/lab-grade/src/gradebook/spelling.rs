//! Telling whether two spellings are of one name.

use unicode_normalization::UnicodeNormalization;

use crate::gradebook::number::plain_id;

/// Gives one spelling to names and ids that differ only in case, spacing, how accents and
/// apostrophes are encoded, or how a spreadsheet showed a number.
pub(crate) fn key(text: &str) -> String {
    let lowercase: String = text.to_lowercase().replace('’', "'").nfc().collect();
    let words: Vec<_> = lowercase.split_whitespace().collect();
    plain_id(text.trim()).unwrap_or_else(|| words.join(" "))
}

/// Keeps what is left of a name once a site has put it in the name of a file or folder.
pub(crate) fn letters_and_digits(name: &str) -> String {
    key(name).replace(|character: char| !character.is_alphanumeric(), "")
}

/// Gives the letters of `name` in order, once for each way in which it may have been spoilt.
pub(crate) fn sorted_letters(name: &str) -> Vec<String> {
    let mut spellings = Vec::new();
    for simplify in simplifiers(name) {
        let mut letters: Vec<char> = simplify(name).chars().collect();
        letters.sort_unstable();
        spellings.push(String::from_iter(letters));
    }
    spellings
}

/// Whether two names have the same letters, as `lovelaceada` and `Ada Lovelace` do.
pub(crate) fn has_same_letters(name: &str, other: &str) -> bool {
    let mut pairs = sorted_letters(name).into_iter().zip(sorted_letters(other));
    pairs.any(|(letters, others)| !letters.is_empty() && letters == others)
}

/// Whether every word of `name` is also a word of `text`. A name with no words is in no text.
pub(crate) fn has_every_word(text: &str, name: &str) -> bool {
    for simplify in simplifiers(name) {
        let found = words(text, simplify);
        let wanted = words(name, simplify);
        if !wanted.is_empty() && wanted.iter().all(|word| found.contains(word)) {
            return true;
        }
    }
    false
}

/// Lists the ways in which `name` may have been spoilt, each undone by spoiling both names alike.
fn simplifiers(name: &str) -> Vec<fn(&str) -> String> {
    // Too little is left of a name in another alphabet to know it by.
    if only_ascii(name).len() * 2 > without_accents(name).chars().count() {
        vec![without_accents, only_ascii]
    } else {
        vec![without_accents]
    }
}

/// Lists the words of `name`, as `simplify` spells them.
fn words(name: &str, simplify: fn(&str) -> String) -> Vec<String> {
    let pieces = name.split(|letter: char| letter.is_whitespace() || ",-_".contains(letter));
    pieces.map(simplify).filter(|word| !word.is_empty()).collect()
}

/// Keeps the letters and digits of `name`, and takes off their accents: `Zoë` gives `zoe`.
fn without_accents(name: &str) -> String {
    key(name).nfkd().filter(|character| character.is_alphanumeric()).collect()
}

/// Keeps the letters and digits that any encoding preserves: `Zoë`, `Zo?` and `ZoÃ«` give `zo`.
fn only_ascii(name: &str) -> String {
    key(name).chars().filter(char::is_ascii_alphanumeric).collect()
}
