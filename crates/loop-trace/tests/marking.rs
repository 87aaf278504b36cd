//! Marking students' tables.

use loop_trace::{Options, mark};

const SOURCE: &str = "double x = 1.5;
boolean go = true;
while (go) {
    x += 0.5;
    System.out.println(x);
    System.out.println();
    go = x < 2.5;
}
String s = \"a, b\";";

const HEADER: &str = "Line,x,go,s,Output";
const ROWS: [&str; 9] = [
    "1,1.5,,,",
    "2,,true,,",
    "4,2.0,,,",
    "5,,,,2.0",
    "7,,true,,",
    "4,2.5,,,",
    "5,,,,2.5",
    "7,,false,,",
    "9,,,\"a, b\",",
];

fn table(rows: &[&str]) -> String {
    format!("{HEADER}\n{}\n", rows.join("\n"))
}

fn verdict(source: &str, table: &str) -> String {
    mark(source, table, &Options::default()).unwrap().to_string()
}

#[track_caller]
fn check_right(source: &str, table: &str) {
    assert_eq!(verdict(source, table), "The table is right.", "{table}");
}

#[test]
fn every_spelling_is_accepted() {
    let plain = table(&ROWS);
    let with =
        |separator: &str| plain.replace(',', separator).replace(&format!("a{separator} b"), "a, b");
    for spelling in [
        plain.clone(),
        with(";"),
        with("\t"),
        with(" , "),
        with(";").replace("1.5", "1,5").replace("4;2.5", "4;2,5"),
        plain.replace("1.5", "\"1,5\""),
        plain.replace("Line", "line #").replace("Output", "OUTPUT").replace("go", "Go"),
        plain.replace("Line", "Line number"),
        format!("\u{feff}Task 4.2, sample one\n\n{}", plain.replace('\n', "\r\n,,,,\r\n\r\n")),
        plain.replace("true", "TRUE").replace("false", "FALSE"),
        plain.replace("4,2.0", "4,2"),
        plain.replace("\"a, b\"", "\"\"\"a, b\"\"\""),
        plain.replace("\"a, b\"", "\"“a, b”\""),
    ] {
        check_right(SOURCE, &spelling);
    }
    check_right("int a = 1;\nSystem.out.print(a);", "Output,a,Line\n,1,1\n1,,2");
}

#[test]
fn values_may_be_repeated_and_optional_rows_may_be_there() {
    let rows = [
        "1,1.5,,,",
        "2,1.5,true,,",
        "3,1.5,true,,",
        "4,2.0,true,,",
        "5,2.0,true,,2.0",
        "6,,,,",
        "7,,,,",
        "4,2.5,,,",
        "5,,,,2.5",
        "7,2.5,false,,",
        "3,,,,",
        "9,2.5,false,\"a, b\",",
    ];
    check_right(SOURCE, &table(&rows));
}

#[test]
fn a_row_that_could_be_a_condition_is_tried_both_ways() {
    let source = "int a = 0;\nif (a == 0) a = 0;";
    check_right(source, "Line,a\n1,0\n2,0");
    check_right(source, "Line,a\n1,0\n2,0\n2,0");
    assert!(verdict(source, "Line,a\n1,0\n2,0\n2,0\n2,0").starts_with("Row 5 is extra"));
}

#[test]
fn exact_case_wins_between_columns() {
    let source = "int n = 1, N = 2, line = 3;";
    check_right(source, "N,n,line (variable),line\n2,1,3,1");
    check_right(source, "line,Line,n,N\n3,1,1,2");
    assert!(verdict(source, "Line,N,n,line\n1,1,2,3").contains("n should be 1, not 2"));
}

#[test]
fn what_editors_and_habits_do_to_a_cell() {
    check_right("String output = \"\";", "Line,output\n1,-");
    check_right("double third = 10.0 / 3;", "Line,third\n1,3.33333333333333");
    check_right(
        "System.out.println();\nSystem.out.print(\"it's é\");",
        "Line,Output\n1,-\n2,it’s\u{a0}e\u{301}",
    );
    check_right("if (1 > 2 == false // always\n) {}", "Line,Condition\n1,1>2==false");
}

#[test]
fn arrays_and_characters() {
    let source = "double[] a = {1, 2.5};\nchar c = '\\\\';\nString[] s = {\"x, y\", \"\"};";
    check_right(source, "Line;a;c;s\n1;[1.0, 2.5]\n2;;\\\n3;;;[\"x, y\", \"\"]");
    check_right(source, "Line;a;c;s\n1;{1 2,5}\n2;;'\\\\'\n3;;;{'x, y', ''}");
    assert!(verdict(source, "Line;a;c;s\n1;[2.5, 1.0]").starts_with("Row 2 is wrong"));
}

#[test]
fn a_number_rewritten_in_the_output_gets_a_note() {
    let verdict = verdict(SOURCE, &table(&ROWS).replace(",,,,2.0", ",,,,2"));
    assert!(verdict.starts_with("The table is right.\nNote: In row 5 Java prints 2.0, not 2."));
}

#[test]
fn each_wrong_missing_or_extra_row_is_named() {
    for index in 0..ROWS.len() {
        let number = index + 2;
        let marked = |replacement: &[&str]| {
            let rows = [&ROWS[..index], replacement, &ROWS[index + 1..]].concat();
            let marking = mark(SOURCE, &table(&rows), &Options::default()).unwrap();
            assert!(!marking.is_right() && marking.row() == Some(number), "{number}: {marking}");
            marking.to_string()
        };
        let expected = format!("Expected there: line {}", &ROWS[index][..1]);
        let wrong = marked(&[&format!("{},9.9,,,", &ROWS[index][..1])]);
        assert!(wrong.contains("is wrong") && wrong.contains(&expected), "{wrong}");
        let missing = marked(&[]);
        assert!(missing.contains("is missing") && missing.contains(&expected), "{missing}");
        assert!(marked(&["8,,,,hello", ROWS[index]]).contains("is extra"));
    }
    let one_too_many = table(&[&ROWS[..], &["4,3.0,,,"]].concat());
    assert!(
        verdict(SOURCE, &one_too_many).starts_with("Row 11 is extra.\nExpected there: nothing")
    );
}

#[test]
fn near_misses_are_wrong() {
    for (source, table, cause) in [
        ("long a = 9007199254740993L;", "Line,a\n1,9007199254740992", "a should be"),
        ("int a = 7 / 2;", "Title\n\nLine,a\n\n1,3.5", "Row 5 is wrong"),
        ("String s = \"a\";", "Line,s\n1,A", "s should be \"a\", not A"),
        ("int a = 1;", "Line,a\n1,", "not empty"),
        ("int a = 7 / 2;", "Line,a\n1,3.0", "a should be 3, not 3.0"),
        ("double a = 0.1 + 0.2;", "Line,a\n1,0.3", "0.30000000000000004"),
        ("int a = 1;\nif (a > 1) {}", "Line,a\n1,1\n2,2", "Row 3 is wrong: a should be 1"),
        ("if (1 < 2) {}", "Line,Condition\n1,false (1 < 2)", "is true"),
        ("if (1 > 2) {}", "Line,Condition\n1,TRUE", "the condition should be 1 > 2 is false"),
        ("int a = 1;", "Line,b\n1,1", "no column a"),
        ("int a = 1;", "", "starts: Line,a,Output"),
    ] {
        let verdict = verdict(source, table);
        assert!(verdict.contains(cause), "{verdict}");
    }
}
