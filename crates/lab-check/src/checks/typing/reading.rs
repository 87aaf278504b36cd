//! What a tutor's prompts, replies and report mean.

use lab_text::{regex, whole_numbers};

/// What may be the word to type, and the candidate to fall back on if no reply tells them apart.
pub(super) fn words<'a>(prompt: &'a str, opening: &'a str) -> (Vec<&'a str>, Option<&'a str>) {
    let key = regex!(r"(?i),? (and|then|and then) (press|hit)\b").find(prompt);
    let prompt = &prompt[..key.map_or(prompt.len(), |key| key.start())];
    let quoted = regex!(r#"(?:^|\W|Type)['"‘“`<\[](.+)['"’”`>\]](?:\W|$)"#);
    let bare = regex!(
        r"(?i)\b(?:type|enter|write)\b(?: in)?(?: the)?(?: word| phrase)?:? +(\S.*?)[\s:>.!]*$"
    );
    let between =
        |pattern: &regex_lite::Regex, line| Some(pattern.captures(line)?.get(1)?.as_str().trim());
    let first = between(quoted, prompt)
        .or_else(|| opening.lines().rev().find_map(|line| between(quoted, line)));
    let bare = between(bare, prompt);
    // A guessing game, too, answers the 50 in its prompt in a way of its own.
    let last =
        prompt.split_whitespace().rev().take(3).filter(|word| word.contains(char::is_alphabetic));
    (first.into_iter().chain(bare).chain(last).collect(), first.or(bare))
}

/// Whether the reply to one attempt at `word` reads as praise, if it can be read at all.
pub(super) fn is_praise(reply: &str, word: &str) -> Option<bool> {
    let line = reply.lines().next()?.replace(&format!("'{word}'"), "");
    let line = regex!(r"(?i)(nice|good|great) (try|effort|attempt)").replace(&line, "");
    let praise =
        regex!(r"(?i)correct|right|good|well done|great|nice|yes|perfect|excellent").find(&line);
    let blame = regex!(
        r"(?i)try (it |that )?again|incorrect|wrong|\bnot?\b|n't|nope|oops|miss(ed|\W*$)|sorry|typo"
    );
    // "Correct! No mistakes" opens with praise, and "Not correct" does not.
    match praise.map(|praise| &line[..praise.start()]) {
        Some(_) if line.contains(" but ") && blame.is_match(&line) => Some(false),
        Some(before) if !before.contains(char::is_alphanumeric) => Some(true),
        _ if blame.is_match(&line) => Some(false),
        // "Again, and get it right" could be either.
        _ => (praise.is_some() && !regex!("(?i)again").is_match(&line)).then_some(true),
    }
}

/// Whether a report that lacks the number of attempts may be giving it in another form.
pub(super) fn may_imply_attempts(report: &str) -> bool {
    let names_them = regex!(r"(?i)attempt|\btries|\d\s*(try|goes)\b");
    let mut figures = report.lines().filter(|line| !whole_numbers(line).is_empty());
    report.contains(|c: char| c.is_ascii_digit()) && !figures.any(|line| names_them.is_match(line))
}

#[test]
fn praise_is_told_from_blame() {
    for reply in ["Nice! Type it again.", "Correct! No mistakes.", "That is right"] {
        assert_eq!(is_praise(reply, "Fred"), Some(true), "{reply}");
    }
    for reply in
        ["Nice try, but no.", "Good speed, but wrong", "Incorrect", "Not right", "Try again"]
    {
        assert_eq!(is_praise(reply, "Fred"), Some(false), "{reply}");
    }
}

#[test]
fn neither_a_key_nor_a_limit_is_the_word() {
    assert_eq!(words("Type Fred and press Enter:", "").1, Some("Fred"));
    assert!(!words("Enter a number from 1 to 50:", "").0.contains(&"50:"));
}

#[test]
fn a_wrong_or_missing_count_implies_nothing() {
    for report in ["Number of attempts made: 17", "Your number of attempts was 0", "Goodbye"] {
        assert!(!may_imply_attempts(report), "{report}");
    }
    assert!(may_imply_attempts("You made 13 mistakes."));
}
