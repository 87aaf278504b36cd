//! Finding a picture among a program's other output, and saying where it differs.

use crate::conversation::{Conversation, Failure};

/// Rows, without trailing spaces or blank lines.
pub(super) type Picture = Vec<String>;

pub(super) fn rows(picture: impl ToString) -> Picture {
    picture.to_string().lines().map(|row| row.trim_end().to_owned()).collect()
}

/// The lines of `text` that have some `ink` and no words.
pub(super) fn find(text: &str, ink: fn(char) -> bool) -> Picture {
    let is_word = |c: char| c.is_alphanumeric() && !ink(c);
    let mut picture = Picture::new();
    let mut follows_a_row = false;
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        let row = &line[..line.find(is_word).unwrap_or(line.len())];
        // A last row that does not end its line has the goodbye stuck to it.
        let is_stuck = match picture.first() {
            Some(first) => follows_a_row && first.len().abs_diff(row.len()) < row.len() / 2,
            None => row.ends_with(ink) && line[row.len()..].starts_with(char::is_uppercase),
        };
        follows_a_row = row.contains(ink) && (row == line || is_stuck);
        if follows_a_row {
            picture.push(row.trim_end().to_owned());
        }
    }
    picture
}

/// Fails unless `found`, which `conversation` has just drawn, is `expected`.
pub(super) fn compare(
    conversation: &Conversation<'_>,
    found: &Picture,
    expected: &Picture,
) -> Result<(), Failure> {
    conversation.check_healthy()?;
    let wanted = format!("\nThe picture should be:\n{}", expected.join("\n"));
    if found.is_empty() {
        let mut failure = conversation.unexpected("draw the picture");
        failure.detail += &wanted;
        return Err(failure);
    }
    difference(found, expected)
        .map_or(Ok(()), |difference| Err(conversation.failure(difference + &wanted)))
}

fn difference(found: &Picture, expected: &Picture) -> Option<String> {
    let count = (found.len() != expected.len()).then(|| {
        format!("The number of rows is {}, and should be {}.", found.len(), expected.len())
    });
    let Some((index, (found, expected))) =
        found.iter().zip(expected).enumerate().find(|(_, (a, b))| a != b)
    else {
        return count;
    };
    let column = found.chars().zip(expected.chars()).take_while(|(a, b)| a == b).count();
    Some(format!(
        "{}Row {}, column {} (counting from 1) is the first that differs; · stands for a space:\n  \
         expected  {}\n  got       {}\n            {:column$}^",
        count.map_or(String::new(), |count| count + "\n"),
        index + 1,
        column + 1,
        visible(expected),
        visible(&lab_text::shorten(found, 100)),
        "",
    ))
}

fn visible(row: &str) -> String {
    let show = |character: char| match character {
        ' ' => "·".to_owned(),
        _ if character.is_ascii_graphic() => character.to_string(),
        _ => character.escape_default().to_string(),
    };
    row.chars().map(show).collect()
}

#[test]
fn a_picture_is_found_among_words_and_rules() {
    let text = "3 it is:\n=====\n333 \n\n313\n333Bye!\n1 more?";
    assert_eq!(find(text, |c| c.is_ascii_digit()), ["333", "313", "333"]);
}

#[test]
fn an_invisible_difference_is_shown() {
    let shown = difference(&rows("# /\n\t#"), &rows("# /\n # \n/ #")).unwrap();
    insta::assert_snapshot!(shown, @r"
    The number of rows is 2, and should be 3.
    Row 2, column 1 (counting from 1) is the first that differs; · stands for a space:
      expected  ·#
      got       \t#
                ^
    ");
}
