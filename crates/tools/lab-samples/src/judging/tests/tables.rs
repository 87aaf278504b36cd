use crate::judging::SampleVerdicts;
use crate::testing::{check_replies, detail, judge, judge_answers, marks, numbers};

/// Judges a program that prints a `row` for each number up to the typed one, under a `heading`.
fn squares(heading: &'static str, row: fn(i64) -> String) -> SampleVerdicts {
    let runs = ["«3»\n{1}\n{4}\n{9}", "«1»\n{1}", "«4»\n{1}\n{4}\n{9}\n{16}"];
    judge_answers(&runs, move |line| {
        let rows: Vec<String> = (1..=numbers(line)[0]).map(row).collect();
        format!("{heading}{}", rows.join("\n"))
    })
}

#[test]
fn a_list_may_be_one_column_of_a_table() {
    for heading in ["", "n square\n", "Squares:\n", "| n | n * n |\n-----\n"] {
        assert_eq!(marks(&squares(heading, |n| format!("{n} {}", n * n))), "+++", "{heading}");
    }
    assert_eq!(marks(&squares("", |n| format!("{n}\t{}\t{}", n * n, n * n * n))), "+++");
}

#[test]
fn a_wrong_column_is_told_its_first_wrong_item() {
    let judged = squares("", |n| format!("{} {}", n + 10, 3 * n - 2));
    assert_eq!(marks(&judged), "-+-");
    assert!(detail(&judged).ends_with("That is answer 3 of 3. It said 7 there."));
}

#[test]
fn a_list_in_rows_has_no_item_too_many() {
    let passing = ["2 3\n5 7\n11"];
    let failing = ["2 3\n5 7\n11 13", "2 3\n5 7\n9 11", "1 2\n3 5\n7 11", "2 3\n5 7\n11 13 17"];
    check_replies("«x»\n{2} {3} {5} {7} {11}", &passing, &failing);
    check_replies("«x»\n{2} {3} {5}\n...", &["2 3\n5 7\n11 13"], &[]);
}

#[test]
fn an_answer_may_share_its_line_with_values_that_have_names() {
    check_replies(
        "«4 6»\nAverage: {5}",
        &[
            "Count Sum Average\n2 10 5.0",
            "How many    Their sum    Average\n=======\n2  10  5.0",
            "Average and sum: 5, 10",
            "Count, sum, and average are 2 10 5",
            "Average: 5, 2 numbers read",
        ],
        &[
            "It is one of:\n2 10 5",
            "Average\n5 10",
            "Average: 5, 10",
            "So 5, 10 is it",
            "4 6\n5 10",
        ],
    );
}

#[test]
fn a_table_may_start_from_what_was_typed() {
    check_replies(
        "«1000 2»\nYear 1: {1050}\nYear 2: {1102.50}",
        &[
            "Year 0: 1000.00\nYear 1: 1050.00\nYear 2: 1102.50",
            "Year Interest Balance\n0 0.00 1000.00\n1 50.00 1050.00\n2 52.50 1102.50",
        ],
        &[
            "Year 0: 1000.00\nYear 1: 1050.00",
            "Year 0: 950.00\nYear 1: 1050.00\nYear 2: 1102.50",
            "Year 1: 1000.00\nYear 2: 1050.00\nYear 3: 1102.50",
        ],
    );
}

#[test]
fn a_list_may_stand_under_an_echo() {
    let runs = ["«12»\n{2} {2} {3}", "«7»\n{7}"];
    let factors = |of_seven: &'static str| {
        let reply = move |line: &str| if line == "12" { "12\n2,2,3" } else { of_seven }.to_owned();
        marks(&judge_answers(&runs, reply))
    };
    assert_eq!(factors("7\n7"), "++");
    assert_eq!(factors("7\n1"), "+-");
}

#[test]
fn a_running_total_is_replaced_by_the_next() {
    let runs = ["«7»\n«1»\n«2»\nSum: {10}\n...", "«4»\n«4»\n«1»\nSum: {9}\n..."];
    let totals = |line: fn(i64) -> String| {
        marks(&judge(&runs, move |lines| match lines {
            [] => "> ".to_owned(),
            _ => line(numbers(&lines.join(" ")).iter().sum()) + "\n> ",
        }))
    };
    assert_eq!(totals(|sum| format!("Sum: {sum}")), "++");
    assert_eq!(totals(|sum| format!("Sum: {}", sum + 2)), "--");
    assert_eq!(totals(|sum| format!("Sum: {}\nSum: {sum}", sum + 1)), "--");
}

#[test]
fn an_echo_of_each_line_is_no_running_total() {
    let runs = ["«2»\n«8»\n«6»\nMedian: {6}\n...", "«3»\n«1»\n«9»\nMedian: {3}\n..."];
    let echo =
        |lines: &[String]| lines.last().map_or("> ".into(), |line| format!("Got {line}\n> "));
    assert_eq!(marks(&judge(&runs, echo)), "--");
}
