//! Finding a picture among a program's other output, and saying where it differs.

use lab_dialogue::{Failure, ProcessError, Transcript, causes};
use lab_text::shorten;
use patterns::SizeError;

/// Rows without their trailing spaces. The first and the last are not blank.
pub(crate) type Picture = Vec<String>;

/// What a program drew when it was asked for one picture.
pub(crate) struct Drawing {
    pub(crate) transcript: Transcript,
    pub(crate) found: Picture,
    pub(crate) expected: Picture,
}

impl Drawing {
    /// Fails unless the picture is the one expected.
    pub(crate) fn check(&self) -> Result<(), Failure> {
        if let Err(failure) = self.transcript.check_healthy() {
            return Err(causes::explain(failure, causes::of_crash(&self.transcript)));
        }
        if self.found.is_empty() && self.transcript.never_asked() {
            let expected = "ask how large the picture is to be, and then draw it";
            return Err(self.transcript.unexpected(expected));
        }
        let failure = if self.found.is_empty() {
            self.transcript.unexpected("draw the picture")
        } else if self.has_only_stray_blank_lines() {
            self.transcript.failure("There are blank lines inside the picture. End each row once.")
        } else if let Some(difference) = difference(&self.found, &self.expected) {
            self.transcript.failure(difference)
        } else {
            return Ok(());
        };
        Err(failure.and("The picture should be:").and(self.expected.join("\n")))
    }

    /// Whether the picture is wrong by having too many blank lines, and in no other way.
    pub(crate) fn has_only_stray_blank_lines(&self) -> bool {
        self.found.len() > self.expected.len() && inked(&self.found) == inked(&self.expected)
    }
}

/// Takes the rows of the right picture. A size that has none is the checker's error.
pub(crate) fn expected(picture: Result<impl ToString, SizeError>) -> Result<Picture, ProcessError> {
    let picture = picture.map_err(std::io::Error::other)?;
    Ok(picture.to_string().lines().map(|row| row.trim_end().to_owned()).collect())
}

/// Lists the rows that are not blank.
pub(crate) fn inked(picture: &Picture) -> Vec<&String> {
    picture.iter().filter(|row| !row.is_empty()).collect()
}

/// Finds the lines of `text` that have some ink and no words, and the blank lines between them.
pub(crate) fn find(text: &str, is_ink: fn(char) -> bool) -> Picture {
    let mut picture = Picture::new();
    let mut follows_a_row = false;
    let mut blank_lines = 0;
    for line in text.lines() {
        if line.trim().is_empty() {
            blank_lines += 1;
            continue;
        }
        let first_word = line.find(|c: char| c.is_alphanumeric() && !is_ink(c));
        let (row, words) = line.split_at(first_word.unwrap_or(line.len()));
        // A last row that does not end its line has the goodbye stuck to it.
        let is_stuck = match picture.first() {
            Some(first) => follows_a_row && first.len().abs_diff(row.len()) < row.len() / 2,
            None => row.ends_with(is_ink) && words.starts_with(char::is_uppercase),
        };
        let is_row = row.contains(is_ink) && (words.is_empty() || is_stuck);
        if is_row && follows_a_row {
            picture.resize(picture.len() + blank_lines, String::new());
        }
        if is_row {
            picture.push(row.trim_end().to_owned());
        }
        follows_a_row = is_row;
        blank_lines = 0;
    }
    picture
}

/// Describes the first way in which two pictures differ.
fn difference(found: &Picture, expected: &Picture) -> Option<String> {
    let mut lines = Vec::new();
    if found.len() != expected.len() {
        let rows = found.len();
        lines.push(format!("The number of rows is {rows}, and should be {}.", expected.len()));
    }
    if let Some(row) = found.iter().zip(expected).position(|(a, b)| a != b) {
        let found = &found[row];
        let expected = &expected[row];
        let column = found.chars().zip(expected.chars()).take_while(|(a, b)| a == b).count();
        lines.push(format!(
            "Row {}, column {} (counting from 1) is the first that differs; · stands for a space:",
            row + 1,
            column + 1
        ));
        lines.push(format!("  expected  {}", visible(expected)));
        let shown = shorten(found, 100.max(column + 20));
        lines.push(format!("  got       {}", visible(&shown)));
        lines.push(format!("            {:column$}^", ""));
    }
    if lines.is_empty() { None } else { Some(lines.join("\n")) }
}

/// Writes a row so that its spaces and tabs can be seen.
fn visible(row: &str) -> String {
    let mut shown = String::new();
    for character in row.chars() {
        match character {
            ' ' => shown.push('·'),
            _ if character.is_ascii_graphic() => shown.push(character),
            _ => shown.extend(character.escape_default()),
        }
    }
    shown
}

#[test]
fn a_picture_is_found_among_words_and_rules() {
    let text = "3 it is:\n=====\n\n333 \n\n313\n333Bye!\n1 more?";
    assert_eq!(find(text, |c| c.is_ascii_digit()), ["333", "", "313", "333"]);
}

#[test]
fn an_invisible_difference_is_shown() {
    let found = expected(Ok("# /\n\t#")).unwrap();
    let shown = difference(&found, &expected(Ok("# /\n # \n/ #")).unwrap()).unwrap();
    let lines = [
        "The number of rows is 2, and should be 3.",
        "Row 2, column 1 (counting from 1) is the first that differs; · stands for a space:",
        "  expected  ·#",
        r"  got       \t#",
        "            ^",
    ];
    assert_eq!(shown, lines.join("\n"));
}
