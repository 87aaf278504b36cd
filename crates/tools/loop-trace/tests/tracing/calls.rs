//! What the table shows of calls, objects and lists.

use loop_trace::{Options, Table, trace};

use crate::support::{FACT, traced, typing};

/// Each row as its line, call, values, value returned and output.
fn rows(table: &Table) -> Vec<String> {
    let mut lines = Vec::new();
    for row in &table.rows {
        let mut parts = vec![row.line.to_string()];
        parts.extend(row.call.clone());
        for (column, name) in table.variables.iter().enumerate() {
            parts.extend(row.value(column).map(|value| format!("{name}: {value}")));
        }
        parts.extend(row.returns.iter().map(|value| format!("-> {value}")));
        if !row.output.is_empty() {
            parts.push(format!("prints {}", row.output.trim()));
        }
        lines.push(parts.join(" | "));
    }
    lines
}

/// The table of a program, with the options that `set` changes.
fn traced_with(source: &str, set: impl FnOnce(&mut Options)) -> Table {
    let mut options = Options::default();
    set(&mut options);
    trace(source, &options).unwrap()
}

#[track_caller]
fn check(source: &str, expected: &[&str]) {
    assert_eq!(rows(&traced(source)), expected);
}

#[test]
fn entering_and_returning_are_rows() {
    let expected = [
        "1 | fact(2) | n: 2",
        "1 | fact(1) | n: 1",
        "2 | fact(1) | -> 1",
        "3 | fact(2) | -> 2",
        "5 | x: 2",
    ];
    check(FACT, &expected);
}

#[test]
fn all_values_are_those_of_the_present_call() {
    let table = traced_with(FACT, |options| options.all_values = true);
    assert_eq!(rows(&table)[3..], ["3 | fact(2) | n: 2 | -> 2", "5 | x: 2"]);
}

#[test]
fn what_a_line_does_before_a_call_comes_first() {
    let source =
        "static int say(int n) { System.out.print(n); return n; }\nint a = 1, b = say(a++);";
    let expected =
        ["2 | a: 2", "1 | say(1) | n: 1", "1 | say(1) | prints 1", "1 | say(1) | -> 1", "2 | b: 1"];
    check(source, &expected);
}

#[test]
fn a_change_shows_through_every_alias_and_at_any_depth() {
    let source = "class Point { int x = 1; void move(int by) { x += by; } }
Point p = new Point();
List<Point[]> all = new ArrayList<>();
all.add(new Point[] {p, p});
int[] other = {0};
p.move(2);";
    let expected = [
        "1 | new Point() | this: Point{x=1}",
        "2 | p: Point{x=1}",
        "3 | all: []",
        "4 | all: [[Point{x=1}, Point{x=1}]]",
        "5 | other: [0]",
        "1 | move(2) | by: 2",
        "1 | move(2) | this: Point{x=3} | p: Point{x=3} | all: [[Point{x=3}, Point{x=3}]]",
    ];
    check(source, &expected);
}

#[test]
fn a_cycle_is_shown_once() {
    let source = "class Node { Node next; }\nNode a = new Node();\na.next = a;";
    check(source, &["2 | a: Node{next=null}", "3 | a: Node{next=Node{...}}"]);
}

#[test]
fn a_long_argument_or_a_scanner_goes_by_its_name() {
    let source = "static void f(Scanner in, int[] few, int[] many) {}\nf(new Scanner(System.in), new int[2], new int[20]);";
    let table = traced(source);
    assert_eq!(table.rows[0].call.as_deref(), Some("f(in, [0, 0], many)"));
    assert_eq!(table.variables, ["few", "many"]);
}

#[test]
fn static_fields_appear_when_their_class_is_first_used() {
    let source = "class Die { static int rolls; static final int SIDES = 6; }
class Main { static int total; public static void main(String[] args) {
total = Die.SIDES;
Die.rolls++; } }";
    let expected = [
        "2 | total: 0",
        "3 | total: 6",
        "1 | Die.rolls: 0",
        "1 | Die.SIDES: 6",
        "4 | Die.rolls: 1",
    ];
    check(source, &expected);
}

#[test]
fn args_is_shown_only_if_main_mentions_it() {
    let mut options = Options::default();
    options.arguments = vec!["a b".into(), "7".into()];
    let table = trace("int n = args.length;", &options).unwrap();
    assert_eq!(rows(&table), [r#"1 | args: ["a b", "7"]"#, "1 | n: 2"]);
    assert_eq!(rows(&trace("int args = 3;", &options).unwrap()), ["1 | args: 3"]);
}

#[test]
fn only_keeps_the_rows_that_change_a_variable_or_print() {
    let source = format!("{FACT}\nSystem.out.print(x);");
    let table = traced_with(&source, |options| options.only = vec!["x".into()]);
    assert_eq!(rows(&table), ["5 | x: 2", "6 | prints 2"]);
}

/// The numbers are those that Java prints for `new Random(0)` and `new Random(42)`.
#[test]
fn unseeded_numbers_come_from_the_seed() {
    assert_eq!(traced("System.out.print(Math.random());").output, "0.730967787376657");
    let source = r#"System.out.print(new Random().nextInt() + " " + new Random().nextInt());"#;
    assert_eq!(traced_with(source, |options| options.seed = 42).output, "-1170105035 234785527");
}

#[test]
fn the_clock_ticks_once_a_step() {
    let source = "long start = System.currentTimeMillis();\nThread.sleep(500);\nlong end = System.nanoTime();";
    check(source, &["1 | start: 1", "3 | end: 503000000"]);
}

/// Java 25 prints the same.
#[test]
fn main_needs_no_class_and_no_static() {
    let compact = r#"int count = 1;
class Tally { int add() { return ++count; } }
void main() { IO.println(IO.readln("Name? ") + new Tally().add() + IO.readln()); }"#;
    assert_eq!(trace(compact, &typing("Al\n")).unwrap().output, "Name? Al2null\n");
    assert_eq!(traced("class A { int n = 4; void main() { IO.print(n); } }").output, "4");
}
