//! The marks that are proposed for solutions that are closures. A reply that ends its last line ends one.

use std::hash::{DefaultHasher, Hash, Hasher};

use lab_dialogue::{Fake, Program, Verdict};
use lab_file::Handout;

use crate::judging::{BuiltProgram, judge};
use crate::recording::recorded_launch::Typist;
use crate::recording::{Draft, Header, Recorder, draw_inputs};

fn header() -> Header<'static> {
    Header { reference: "a.py".as_ref(), with: &[], timeout: None }
}

/// Records a run for each of the `inputs`, whose lines are parted by `/`.
fn draft(program: &dyn Program, inputs: &[&str]) -> Draft {
    let mut recorder = Recorder::new(program);
    for input in inputs {
        let lines: Vec<String> = input.split_terminator('/').map(str::to_owned).collect();
        recorder.add_lines(&lines).unwrap();
    }
    recorder.finish(&header()).unwrap()
}

/// Gives the lines inside the proposed blocks, after checking that the lab is a sound one.
#[track_caller]
fn record_program(program: &dyn Program, inputs: &[&str]) -> Vec<String> {
    let Draft { text, warnings } = draft(program, inputs);
    assert!(warnings.iter().all(|warning| warning.contains("guess")), "{text}{warnings:?}");
    let lab = Handout::read(&text).unwrap();
    let programs = [BuiltProgram { driver: None, program: Ok(program) }];
    let judged = judge(&lab, &programs, false).unwrap();
    assert!(judged.checks.iter().all(|check| check.verdict == Verdict::Pass), "{text}{judged:?}");
    let blocks = text.split("```run").skip(1);
    blocks.map(|block| block.split("```").next().unwrap().trim().to_owned()).collect()
}

/// Records a solution whose reply is a function of the lines so far and of a random number.
#[track_caller]
fn record(inputs: &[&str], reply: fn(&[String], u64) -> String) -> Vec<String> {
    let start = |launch: u64, _| {
        let mut hasher = DefaultHasher::new();
        launch.hash(&mut hasher);
        let mut lines = Vec::new();
        move |line: Option<&str>| {
            lines.extend(line.map(str::to_owned));
            reply(&lines, hasher.finish())
        }
    };
    record_program(&Fake::new(start), inputs)
}

/// Gives what is proposed for each answer of a solution that knows these `pairs` of line and answer.
#[track_caller]
fn record_answers(pairs: &'static [(&str, &str)]) -> Vec<String> {
    let reply = |line: Option<&str>| match pairs.iter().find(|(typed, _)| Some(*typed) == line) {
        Some((_, answer)) => format!("{answer}\n"),
        None => "Enter 1 line: ".to_owned(),
    };
    let inputs: Vec<&str> = pairs.iter().map(|(typed, _)| *typed).collect();
    let runs = record_program(&Fake::new(|_, _| reply), &inputs);
    runs.iter().map(|run| run.split_once("»\n").unwrap().1.to_owned()).collect()
}

#[test]
fn numbers_that_differ_are_marked_and_echoes_and_constants_are_not() {
    assert_eq!(
        record_answers(&[
            ("2 8 6", "Of the 3 numbers 2, 8 and 6: 6"),
            ("3 1 9", "Of the 3 numbers 3, 1 and 9: 3")
        ]),
        ["Of the 3 numbers 2, 8 and 6: {6}", "Of the 3 numbers 3, 1 and 9: {3}"]
    );
    assert_eq!(
        record_answers(&[
            ("2", "1. 2 x 1 = 2\n2. 2 x 2 = 4"),
            ("7", "1. 7 x 1 = 7\n2. 7 x 2 = 14")
        ]),
        ["1. 2 x 1 = {2}\n2. 2 x 2 = {4}", "1. 7 x 1 = {7}\n2. 7 x 2 = {14}"]
    );
}

#[test]
fn a_number_with_all_its_digits_is_rounded() {
    assert_eq!(
        record_answers(&[("3", "33.333333333336"), ("8", "12.5"), ("9000", "0.011111111")]),
        ["{33.33}", "{12.5}", "{0.011}"]
    );
}

#[test]
fn the_words_that_tell_answers_apart_are_marked() {
    assert_eq!(
        record_answers(&[("7", "7 is prime.\nBye"), ("8", "8 is not prime.\nBye")]),
        ["7 is {prime|yes|true}.\nBye", "8 is {not prime|no|false}.\nBye"]
    );
    assert_eq!(
        record_answers(&[
            ("95", "You have an A grade"),
            ("85", "You have a B grade"),
            ("5", "You have failed the course")
        ]),
        ["You have an {\"A\"} grade", "You have a {\"B\"} grade", "You have {failed} the course"]
    );
    assert_eq!(
        record_answers(&[
            ("4", "Root: 2"),
            ("9", "Root: 3"),
            ("-1", "Invalid input. Try again later.")
        ]),
        ["Root: {2}", "Root: {3}", "{Invalid|error|cannot|can't} input. Try again later."]
    );
}

#[test]
fn a_yes_or_a_no_before_the_answer_is_wording() {
    assert_eq!(
        record_answers(&[
            ("12", "Yes, it is a palindrome."),
            ("13", "No, it is not a palindrome.")
        ]),
        ["Yes, it is a {palindrome|yes|true}.", "No, it is {not a palindrome|no|false}."]
    );
}

#[test]
fn every_item_of_a_list_is_marked_and_a_pyramid_is_drawn() {
    assert_eq!(
        record_answers(&[("4", "1\n2\nFizz\n4"), ("2", "1\n2"), ("7", "1\n2\nFizz\n4\n5")])[0],
        "{1}\n{2}\n{Fizz}\n{4}"
    );
    assert_eq!(record_answers(&[("2", "1\n1 2"), ("3", "1\n1 2\n1 2 3")])[0], "| 1\n| 1 2");
}

#[test]
fn text_that_is_made_from_the_input_is_exact() {
    assert_eq!(
        record_answers(&[
            ("hello you", "Reversed: uoy olleh"),
            ("level", "Reversed: level"),
            ("abc", "Reversed: cba")
        ]),
        ["Reversed: {\"uoy olleh\"}", "Reversed: {level}", "Reversed: {\"cba\"}"]
    );
}

#[test]
fn a_drawing_becomes_exact_lines_and_a_border_does_not() {
    assert_eq!(
        record_answers(&[("1", "=====\nTree\n*"), ("2", "=====\nTree\n * \n***")]),
        ["=====\nTree\n| *", "=====\nTree\n|  *\n| ***"]
    );
}

#[test]
fn a_lone_run_or_a_constant_answer_is_still_marked() {
    assert_eq!(record_answers(&[("2 8 6", "6 is the median")]), ["{6} is the median"]);
    assert_eq!(
        record_answers(&[("Al", "Hello, Al!"), ("Bo", "Hello, Bo!")]),
        ["{Hello, Al}!", "{Hello, Bo}!"]
    );
    assert_eq!(record(&[""], |_, _| "Hello, world!\n".to_owned()), ["{Hello, world}!"]);
}

#[test]
fn printed_text_is_never_taken_for_markup() {
    let runs = record_answers(&[
        ("1", "a {b} «c»\n...\n--- or ---\n| d e | fg\n<<h>>\nIs 5"),
        ("2", "a {b} «c»\n...\n--- or ---\n| d e | fg\n<<h>>\nIs 6"),
    ]);
    assert!(runs[0].starts_with("a {{b}} ") && runs[0].ends_with("Is {5}"), "{}", runs[0]);
}

#[test]
fn a_run_ends_with_the_input_or_is_cut_short() {
    let count = |lines: &[String], _| match lines.last().map(String::as_str) {
        Some("^D") => format!("{} lines\n", lines.len() - 1),
        _ => String::new(),
    };
    assert_eq!(record(&["a/b", "c"], count), ["«a»\n«b»\n«^D»\n{2} lines", "«c»\n«^D»\n{1} lines"]);
    let endless = |lines: &[String], _| {
        format!("Length {}\nWord {}: ", lines.concat().len(), lines.len() + 1)
    };
    assert_eq!(
        record(&["ab", "abc"], endless)[0],
        "Length 0\nWord 1: «ab»\nLength {2}\nWord 2:\n..."
    );
}

#[test]
fn changing_output_becomes_a_range_a_tolerance_or_outcomes() {
    assert_eq!(
        record(&[""], |_, random| format!("You rolled {}\n", 1 + random % 6)),
        ["varies\nYou rolled {1..6}"]
    );
    assert_eq!(
        record(&[""], |_, random| format!("It is {}.\n", ["heads", "tails"][random as usize % 2])),
        ["It is {heads}.\n--- or ---\nIt is {tails}."]
    );
    // The ones among 64 fair bits have a mean of 32 and a standard deviation of 4.
    let [run] = &record(&[""], |_, random| format!("{} heads\n", random.count_ones()))[..] else {
        panic!()
    };
    let (mean, margin) = run.split(['{', '}']).nth(1).unwrap().split_once(" +- ").unwrap();
    assert!(
        (31..=33).contains(&mean.parse().unwrap()) && (21..=29).contains(&margin.parse().unwrap()),
        "{run}"
    );
}

#[test]
fn input_that_is_left_over_is_a_warning() {
    let program = Fake::new(|_, _| |line: Option<&str>| line.map_or("? ", |_| "5\n").to_owned());
    assert_eq!(draft(&program, &["1/2"]).warnings, ["run 1 ended before «2» could be typed"]);
}

#[test]
fn a_run_that_fails_at_the_keyboard_is_left_out() {
    let program = Fake::new(|_, _| |line: Option<&str>| line.map_or("? ", |_| "5\n").to_owned());
    let mut recorder = Recorder::new(&program);
    recorder.add_from(&mut Typist(["\u{7}".to_owned(), "1".to_owned()].iter())).unwrap();
    let text = recorder.finish(&header()).unwrap().text;
    assert!(text.ends_with("## Run 1\n\n```run\n? «1»\n{5}\n```\n"), "{text}");
}

#[test]
fn drawn_inputs_differ_and_keep_to_their_templates() {
    let templates = ["{1..2} {a|b c}".to_owned(), "{{{0.1..0.2}}}".to_owned()];
    let mut inputs = draw_inputs(&templates, 20, Some(1)).unwrap();
    assert_eq!(inputs, draw_inputs(&templates, 20, Some(1)).unwrap());
    inputs.sort();
    let firsts = ["1 a", "1 b c", "2 a", "2 b c"];
    assert_eq!(inputs, firsts.map(|first| [[first, "{0.1}"], [first, "{0.2}"]]).concat());
    assert!(draw_inputs(&["{1..".to_owned()], 1, None).unwrap_err().contains("not closed"));
}

#[test]
fn a_list_is_marked_by_its_items_and_a_code_as_a_whole() {
    assert_eq!(
        record_answers(&[("a", "7,107"), ("b", "387,487,587"), ("c", "1,20")]),
        ["{7},{107}", "{387},{487},{587}", "{1},{20}"]
    );
    assert_eq!(record_answers(&[("a", "7,107"), ("b", "20")]), ["{7107}", "{20}"]);
    assert_eq!(
        record_answers(&[("199", "Hex: c7"), ("31", "Hex: 1f"), ("16", "Hex: 10")]),
        ["Hex: {c7}", "Hex: {1f}", "Hex: {10}"]
    );
    assert_eq!(record_answers(&[("0", "32F"), ("10", "50F")]), ["{32}F", "{50}F"]);
    assert_eq!(
        record_answers(&[("a", "Next: 1.9.18"), ("b", "Next: 2.0.1")]),
        ["Next: {\"1.9.18\"}", "Next: {\"2.0.1\"}"]
    );
}

#[test]
fn a_row_of_letters_is_no_drawing() {
    let answers = record_answers(&[("1", "A B"), ("2", "C D"), ("3", "E F")]);
    assert!(answers.iter().all(|answer| answer.contains('{')), "{answers:?}");
}
