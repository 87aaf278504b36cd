//! Menus, choices, ranges and defaults.

use std::ops::Bound::{Excluded, Unbounded};

use io_prompt::{Console, PromptError};

/// Lists the complaints in a transcript.
fn complaints(transcript: &str) -> Vec<&str> {
    transcript.lines().filter_map(|line| line.strip_prefix("Error: ")).collect()
}

#[test]
fn a_menu_is_shown_once_and_takes_a_number_or_a_name() {
    let mut console = Console::scripted("0\n3\n\nmilk\n2\nTEA\n");
    assert_eq!(console.ask_menu("? ", ["Tea", "Coffee"]).unwrap(), 1);
    assert_eq!(complaints(&console.transcript()), ["Please enter a number from 1 to 2."; 4]);
    assert_eq!(console.transcript().matches("1. Tea\n2. Coffee\n").count(), 1);
    assert_eq!(console.ask_menu("? ", vec!["Tea".to_owned(), "Coffee".to_owned()]).unwrap(), 0);
}

#[test]
fn in_a_menu_of_numbers_only_the_menus_own_count() {
    let mut console = Console::scripted("20\n2\n");
    assert_eq!(console.ask_menu("? ", [2, 10, 20]).unwrap(), 1);
    assert_eq!(complaints(&console.transcript()), ["Please enter a number from 1 to 3."]);
}

#[test]
fn a_long_menu_lines_up() {
    let mut console = Console::scripted("10\n");
    assert_eq!(console.ask_menu("? ", 'a'..='j').unwrap(), 9);
    assert!(console.transcript().ends_with(" 9. i\n10. j\n? 10\n"));
}

#[test]
fn a_choice_ignores_case_unless_that_tells_two_apart() {
    let mut console = Console::scripted("ro\nÉTÉ\nM\nm\n");
    assert_eq!(console.ask_choice("? ", ["rock", "été"]).unwrap(), "été");
    assert_eq!(complaints(&console.transcript()), ["Please answer rock or été."]);
    assert_eq!(console.ask_choice("? ", ['m', 'M']).unwrap(), 'M');
    assert_eq!(console.ask_choice("? ", ['m', 'M']).unwrap(), 'm');
}

#[test]
fn a_decimal_is_finite_and_in_its_range() {
    let mut console = Console::scripted("NaN\ninf\n1e999\n\n1,5\n−2.5\n-0\n1.01\n1\n");
    assert_eq!(console.ask_decimal("? ", ..).unwrap(), -2.5);
    assert_eq!(console.ask_decimal("? ", 0.0..=1.0).unwrap().to_string(), "0");
    assert_eq!(console.ask_decimal("? ", 0.0..=1.0).unwrap(), 1.0);

    let mut expected = vec!["Please enter a number."; 4];
    expected.push("Please use a decimal point and no commas, as in 1250.75.");
    expected.push("Please enter a number from 0 to 1.");
    assert_eq!(complaints(&console.transcript()), expected);
}

#[test]
fn a_limit_that_was_worked_out_is_shown_and_accepted_as_it_was_meant() {
    let balance = 20.0 - 19.8;
    let cost = 1.1 * 3.0;
    let mut console = Console::scripted("0.21\n0.20\n\n0\n1e-300\n");
    assert_eq!(console.ask_decimal("? ", 0.01..=balance).unwrap(), balance);
    assert_eq!(console.ask_decimal_or("? ", cost.., cost).unwrap(), cost);
    assert!(console.transcript().ends_with("from 0.01 to 0.2.\n? 0.20\n? [3.3] \n"));
    // A limit that is itself tiny is no error of arithmetic.
    assert_eq!(console.ask_decimal("? ", f64::MIN_POSITIVE..).unwrap(), 1e-300);
}

#[test]
fn every_kind_of_range_is_kept_to_and_described() {
    let mut console = Console::scripted("3\n2\n0\n300\n255\n-1\n6\n5\n0\n.1\n");
    assert_eq!(console.ask_number("? ", 0..3).unwrap(), 2);
    assert_eq!(console.ask_number::<u8>("? ", 1..).unwrap(), 255);
    assert_eq!(console.ask_number::<u8>("? ", ..=5).unwrap(), 5);
    assert_eq!(console.ask_decimal("? ", (Excluded(0.0), Unbounded)).unwrap(), 0.1);
    assert_eq!(
        complaints(&console.transcript()),
        [
            "Please enter a whole number that is at least 0 and less than 3.",
            "Please enter a whole number that is at least 1.",
            "That number is too big.",
            "That number is too small.",
            "Please enter a whole number that is at most 5.",
            "Please enter a number that is over 0.",
        ]
    );
}

#[test]
fn a_default_lasts_for_one_question_however_often_that_is_asked() {
    let mut console = Console::scripted("x\n\n\n4\n");
    assert_eq!(console.ask_number_or("A? ", 1..=9, 3).unwrap(), 3);
    assert_eq!(console.ask_number("B? ", 1..=9).unwrap(), 4);
    let complaint = "Error: Please enter a whole number from 1 to 9.";
    let expected = format!("A? [3] x\n{complaint}\nA? [3] \nB? \n{complaint}\nB? 4\n");
    assert_eq!(console.transcript(), expected);
}

#[test]
fn every_question_can_have_a_default() {
    let mut console = Console::scripted("\n \r\n\n\n\n");
    assert!(!console.ask_yes_no_or("", false).unwrap());
    assert_eq!(console.ask_decimal_or("", .., 0.1 + 0.2).unwrap(), 0.1 + 0.2);
    assert_eq!(console.ask_choice_or("", ["a", "b"], "b").unwrap(), "b");
    assert_eq!(console.ask_menu_or("", ["a", "b"], 1).unwrap(), 1);
    assert_eq!(console.read_line_or("", "Ada").unwrap(), "Ada");
    // The end of the input is not Enter, or a loop with a default would never end.
    assert!(matches!(console.ask_yes_no_or("", true), Err(PromptError::EndOfInput)));
}

#[test]
fn a_default_that_is_no_valid_answer_is_not_offered() {
    let mut console = Console::scripted("\n2\n\n1\n\nb\n");
    assert_eq!(console.ask_number_or("? ", 1..=2, 3).unwrap(), 2);
    assert_eq!(console.ask_menu_or("? ", ["a", "b"], 2).unwrap(), 0);
    assert_eq!(console.ask_choice_or("? ", ["a", "b"], "c").unwrap(), "b");
    assert!(!console.transcript().contains('['));
}

#[test]
fn a_question_with_no_valid_answer_is_not_asked() {
    let nothing: Vec<String> = Vec::new();
    let mut console = Console::scripted("\n");
    for error in [
        console.ask_menu("Which? ", &nothing).unwrap_err(),
        console.ask_choice("Which? ", &nothing).unwrap_err(),
        console.ask_number("Which? ", 1..=nothing.len()).unwrap_err(),
        console.ask_number("Which? ", 0..nothing.len()).unwrap_err(),
        console.ask_decimal_or("Which? ", 0.0..=f64::NAN, 1.0).unwrap_err(),
    ] {
        let expected = "\"Which? \" cannot be answered, since its list or range is empty";
        assert_eq!(error.to_string(), expected);
    }
    assert_eq!(console.transcript(), "");
    assert_eq!(console.read_line("").unwrap(), "");
}

#[test]
fn items_and_defaults_cannot_control_the_terminal() {
    let mut console = Console::scripted("1\n\n");
    console.ask_menu("? ", ["\x1b[2J"]).unwrap();
    assert_eq!(console.read_line_or("? ", "\x1b[2J").unwrap(), "\x1b[2J");
    assert_eq!(console.transcript(), "1. \\u{1b}[2J\n? 1\n? [\\u{1b}[2J] \n");
}
