use lab_dialogue::testing::{check_opening_questions, judge};
use patterns::Twisty;

use super::JUDGE;

/// A program that takes sizes within these limits, and prints what `draw` makes of them.
fn twisty(
    longest: usize,
    narrowest: usize,
    draw: fn(Twisty) -> String,
) -> impl FnMut(Option<&str>) -> String {
    let mut length = None;
    move |line| {
        let number = line.and_then(|line| line.parse::<usize>().ok());
        match (length, number) {
            (None, Some(number)) if number <= longest => length = Some(number),
            (Some(length), Some(width)) if (narrowest..=length).contains(&width) => {
                return draw(Twisty::new(length, width).unwrap()) + "\n";
            }
            _ => {}
        }
        if length.is_none() { "Length: " } else { "Width: " }.to_owned()
    }
}

fn rightly(twisty: Twisty) -> String {
    twisty.to_string()
}

#[test]
fn opening_questions_are_answered() {
    check_opening_questions(&JUDGE, |_| twisty(80, 1, rightly));
}

#[test]
fn a_refused_edge_is_named() {
    judge(&JUDGE, |_, _| twisty(79, 1, rightly)).is("!edges", "Length 80 was refused");
    judge(&JUDGE, |_, _| twisty(80, 2, rightly)).is("!edges", "Width 1 was refused");
}

#[test]
fn the_narrowest_picture_is_drawn_at_full_length() {
    let cut = |twisty: Twisty| match twisty.width() {
        1 => rightly(twisty).chars().take(40).collect(),
        _ => rightly(twisty),
    };
    judge(&JUDGE, |_, _| twisty(80, 1, cut)).is("!edges", "Row 1, column 41");
}

#[test]
fn blank_lines_inside_every_picture_are_one_fault() {
    let spaced = |twisty| rightly(twisty).replace('\n', "\n\n");
    judge(&JUDGE, |_, _| twisty(80, 1, spaced)).is("!odd-width even-width edges", "blank lines");
}

#[test]
fn wrong_pictures_do_not_pass_the_edges() {
    let block = |twisty| rightly(twisty).replace([' ', '\\'], "/");
    judge(&JUDGE, |_, _| twisty(80, 1, block)).is("!odd-width !even-width edges", "Row 1");
}

#[test]
fn a_program_that_does_nothing_passes_nothing() {
    judge(&JUDGE, |_, _| |_: Option<&str>| "\n".to_owned())
        .is("!odd-width even-width edges bad-integer too-long too-wide", "");
}
