use lab_dialogue::testing::{check_opening_questions, judge};
use patterns::Squares;

use super::JUDGE;

/// A program that puts `caption` over its picture, and says `error` for a negative size.
fn squares(caption: &'static str, error: &'static str) -> impl FnMut(Option<&str>) -> String {
    move |line| match line.map(str::parse::<isize>) {
        Some(Ok(size @ 1..=9)) => format!("{caption}\n{}\n", Squares::new(size as usize).unwrap()),
        Some(Ok(..=-1)) => format!("{error}\n"),
        Some(_) => "ERROR\nSize: ".to_owned(),
        None => "Size: ".to_owned(),
    }
}

#[test]
fn opening_questions_are_answered() {
    check_opening_questions(&JUDGE, |_| squares("", "ERROR"));
}

#[test]
fn a_negative_size_needs_a_message_that_a_drawn_one_does_not_get() {
    judge(&JUDGE, |_, _| squares("Size 3:", "Size -3:")).is("!negative", "print ERROR");
    judge(&JUDGE, |_, _| squares("Size 3:", "Size -3:\nZu klein")).is("", "");
    judge(&JUDGE, |_, _| squares("A negative size gives ERROR.", "ERROR")).is("", "");
}

#[test]
fn blank_lines_inside_the_picture_are_wrong() {
    let judged = judge(&JUDGE, |_, _| {
        let mut run = squares("", "ERROR");
        move |line: Option<&str>| run(line).replace('\n', "\n\n")
    });
    judged.is("!draws", "blank lines inside");
}

#[test]
fn copying_the_handouts_example_is_not_enough() {
    let judged = judge(&JUDGE, |_, _| {
        |line: Option<&str>| {
            line.map_or("Size: ", |_| "33333\n32223\n32123\n32223\n33333\n").to_owned()
        }
    });
    judged.is("!draws !bad-integer !out-of-range !negative", "");
}
