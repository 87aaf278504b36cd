//! The limits: each is named, and is where the manual says.

use crate::support::{check_refused, traced};

/// The program gives a table so far, and then a message that starts so.
#[track_caller]
fn check_cut_short(source: &str, start: &str) {
    let table = traced(source);
    let message = table.error.unwrap().to_string();
    assert!(!table.rows.is_empty() && message.starts_with(start), "{message}");
}

#[test]
fn a_limit_that_is_passed_at_one_stroke_is_a_refusal() {
    check_refused(&" ".repeat((1 << 20) + 1), "1 MiB of source");
    check_refused(&format!("int a = {}1{};", "(".repeat(201), ")".repeat(201)), "200 levels");
    check_refused(&format!("int a = 1{};", " + 1".repeat(5000)), "200 levels");
    check_refused(&format!("{};", "if (true) ".repeat(201)), "200 levels");
    check_refused(&format!("int{} a;", "[]".repeat(201)), "200 levels");
    check_refused(&(0..1001).map(|n| format!("int v{n};")).collect::<String>(), "1,000 variables");
    check_refused("int[] a = new int[100001];", "100,000 elements");
    check_refused("System.out.printf(\"%999999999d\", 1);", "100,000 elements");
    check_refused("int[][] a = new int[100000][100000];", "limit of work");
    check_refused("BigInteger.TEN.pow(3001);", "3,000 digits");
}

#[test]
fn what_is_just_inside_a_limit_is_traced() {
    let value = format!("{}1{}", "-(".repeat(98), ")".repeat(98));
    let deep = format!("{}a = {value};{}", "if (a < 1) {".repeat(195), "}".repeat(195));
    assert_eq!(traced(&format!("int a = 0; {deep}")).rows[1].value(0), Some("1"));
    let wide: String = (0..1000).map(|n| format!("int v{n} = 0;")).collect();
    assert_eq!(traced(&wide).variables.len(), 1000);
    assert_eq!(traced("int[] a = new int[100000]; BigInteger.TEN.pow(2999);").error, None);
}

#[test]
fn the_loop_that_never_ends_is_the_one_named() {
    for (source, line) in [
        ("while (true)\n  for (int i = 0; i < 50; i++) {}", 1),
        ("for (int i = 0; i < 50; i++)\n  for (;;) {}", 2),
        ("static void f() { for (int i = 0; i < 50; i++) {} }\nwhile (true) f();", 2),
    ] {
        let message = format!("line {line}: this loop is still running after 100000 steps");
        check_cut_short(source, &message);
    }
}

#[test]
fn a_loop_that_runs_into_any_limit_keeps_its_table() {
    for (body, limit) in [
        ("s += s;", "100,000 elements"),
        ("System.out.print(s.repeat(99999));", "64 MiB of table"),
        ("s.repeat(99999);", "work"),
    ] {
        let source = format!("String s = \"x\";\nwhile (true)\n  {body}");
        let message = format!("line 2: this loop is still running, past the limit of {limit}");
        check_cut_short(&source, &message);
    }
}

/// A String of 100,000 characters is 200 kB, so 1,000 copies or searches of it are 200 MB.
/// Copying is by far the quickest, so it uses up most of the allowance.
#[test]
fn the_work_allowed_is_200_megabytes() {
    for call in ["s.contains(\"y\")", "s.lastIndexOf('y')", "s.substring(1)"] {
        let start =
            "String s = \"x\".repeat(100000); for (int i = 0; i < 970; i++) s.substring(1);";
        assert_eq!(traced(&format!("{start} for (int i = 0; i < 26; i++) {call};")).error, None);
        check_cut_short(
            &format!("{start} for (int i = 0; i < 32; i++) {call};"),
            "line 1: this loop is still running, past the limit of work",
        );
    }
}

#[test]
fn recursion_goes_12000_calls_deep() {
    let source =
        "static int f(int n) { return n == 1 ? 1 : 1 + f(n - 1); }\nSystem.out.print(f(12000));";
    assert_eq!(traced(source).output, "12000");
    check_cut_short(&source.replace("12000", "12001"), "line 1: StackOverflowError");
}

#[test]
fn endless_recursion_overflows_however_it_comes_about() {
    let nested =
        format!("static int f() {{ return {}f(){}; }}\nf();", "-(".repeat(90), ")".repeat(90));
    for (source, line) in [
        (nested.as_str(), 1),
        ("class A { A a = new A(); A() {} }\nint n = 0; new A();", 1),
        ("List<Object> a = new ArrayList<>();\na.add(List.of(a));\nString s = \"\" + a;", 3),
        ("static void f() { try { f(); } finally { f(); } }\nf();", 1),
    ] {
        check_cut_short(source, &format!("line {line}: StackOverflowError"));
    }
}

#[test]
fn a_recursion_that_only_takes_long_is_named() {
    let source =
        "int a = 1;\nstatic int f(int n) { return n < 2 ? n : f(n - 1) + f(n - 2); }\nf(50);";
    check_cut_short(source, "line 2: this recursion is still running after 100000 steps");
}

#[test]
fn a_long_chain_and_a_web_of_cycles_can_be_shown() {
    let node = "class Node { Node next; Node[] all; }";
    let chain = "static Node chain() { Node head = null; for (int i = 0; i < 150; i++) { Node n = new Node(); n.next = head; head = n; } return head; }";
    let table = traced(&format!("{node} {chain} chain();"));
    let returned = table.rows.last().unwrap().returns.as_ref().unwrap();
    assert_eq!(returned.matches("Node{next").count(), 100);

    let web = "Node[] web = new Node[30]; for (int i = 0; i < 30; i++) { web[i] = new Node(); web[i].all = web.clone(); } for (Node n : web) n.all = web;";
    assert_eq!(traced(&format!("{node} {web}")).error, None);
}
