//! What is not traced, and how that is explained.

use loop_trace::{Options, trace};

/// `cause` is looked for in the message, which starts with the line.
#[track_caller]
fn check(source: &str, cause: &str) {
    let message = trace(source, &Options::default()).map(drop).unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

#[test]
fn what_is_outside_the_subset_is_named() {
    check("int a = 1;\nint twice(int n) { return n; }", "line 2: not supported: methods");
    check("int a = twice(2);", "methods of your own, such as `twice`");
    check("var list = new ArrayList();", "objects, such as `new ArrayList`");
    check("double x = Math.random();", "`Math.random()`");
    check("String s = \"a\"; boolean b = s == \"a\";", "`==` on strings");
    check("int[] a = {1}; System.out.println(\"\" + a);", "printing an array");
    check("char[] a = {'a'}; System.out.println(a);", "printing an array");
    check("float f = 1;", "the type `float`");
    check("int[][] grid;", "arrays of arrays");
    check("try { } finally { }", "try statement");
    check("if (false) System.out.printf(\"%x\", 1);", "the format `%x`");
    check("System.out.printf(\"%.2d\", 1);", "the format `%.2d`");
    check("int a = switch (1) { default -> 2; };", "a `switch` that gives a value");
    check("new Scanner(System.in).hasNext(); new Scanner(System.in).hasNext();", "second Scanner");
}

#[test]
fn syntax_errors_say_what_to_do() {
    check("int a = 1\nint b = 2;", "line 1: expected `;`");
    check("int a = 1;\nSystem.out.println(a) // show\na++;", "line 2: expected `;`");
    check("int a = 1;\nwhile (a < 3) {\n  a = a + 1\n}", "line 3: expected `;`");
    check("while (true) {\n  int a = 1;\n", "`}`");
    check("if (true) {};\nelse a = 1;", "line 2: this `else` has no `if`");
    check("String s = \"open;", "not closed");
    check("", "no code");
    check("int a = 1 // one\n// two\nint b = 2;", "line 1: expected `;`");
    check("if (true); {\n} else {\n}", "line 2: this `else` has no `if`");
    check("int a = 1;\nWhile (a < 3) {\n  a++;\n}", "line 2: Java writes `while`");
    check("if (true) {\n} elseif (false) {\n}", "`else if`");
    check("for (int i = 0, i < 3, i++) {}", "three parts");
    check("for (int i = 0; i < 3; i++ {\n}", "expected `)`");
    check("int i = 1;\nSystem.out.println(\"odd \" i);", "line 2: expected `+`");
    check("system.out.printLn(1);", "Java writes `System.out.println`");
    check("string s;", "Java writes `String`");
}

#[test]
fn what_the_grammar_allows_and_java_does_not() {
    check("int a = 1, b = 2; a = a + b = 3;", "needs brackets");
    check("int a = 1; a + 1;", "not a statement");
    check("if (true) switch (1) {}; else ;", "stray `;`");
    check("if (true) int a = 1;", "needs braces");
    check("int a = 2147483648;", "too large");
    check("int a = 09;", "line 1");
    check("char c = 'ab';", "one character");
    check("String s = \"\\q\";", "escape");
    check("// C:\\users\nint a = 1;", "four hex digits");
    check(
        "class A { public static void main(String[] a) { Scanner s; } }",
        "import java.util.Scanner",
    );
}

#[test]
fn names_and_types_are_checked() {
    check("{ int a = 1; }\na = 2;", "line 2: there is no variable named `a`");
    check("int i = 0; for (int i = 0; ; ) {}", "already a variable named `i`");
    check("int a = 1.5;", "needs a cast");
    check("int a = 1; if (a = 2) {}", "was `==` meant");
    check("char c = 'a'; c = c + 1;", "expected `char`");
    check("final int a = 1; a++;", "is final");
    check("switch (1) { case 1: case 1: }", "already has this case");
    check("break;", "no loop");
}

#[test]
fn paths_are_checked_as_javac_does() {
    check("int a; int b = 1; if (b > 0) a = 1; b = a;", "`a` may not have been given a value");
    check("int a; for (int i = 0; i < 1; i++) a = 1; a++;", "`a` may not");
    check("switch (1) { case 0: int a = 1; case 1: a++; }", "`a` may not");
    check("final int a; a = 1; a = 2;", "may already have a value");
    check("while (true) {}\nint a = 1;", "line 2: this statement can never be reached");
    check("final boolean no = 1 > 2; while (no) {}", "never be reached");
    for allowed in [
        "int a; while (true) { a = 1; break; } a++;",
        "int a; int b = 1; if (b > 0 && (a = b) > 0) b = a;",
        "final int a; if (1 < 2) a = 1; else a = 2;",
        "int a; if (false) a++;",
    ] {
        assert_eq!(trace(allowed, &Options::default()).map(drop), Ok(()));
    }
}

#[test]
fn pasted_characters_are_named_or_forgiven() {
    check("System.out.println(“hi”);", "`“` (U+201C) is a curly quote");
    check("String s = \"hi”;", "`”` (U+201D)");
    check("int a = 1;\na = a – 1;", "line 2: `–` (U+2013) is an en dash");
    let pasted =
        "\u{feff}int\u{a0}a\t= 1; // “fine” – here\r\nSystem.out.print(\"“\u{a0}\");\ra++;";
    let table = trace(pasted, &Options::default()).unwrap();
    assert_eq!((table.output.as_str(), table.rows[2].line), ("“\u{a0}", 3));
}

#[test]
fn each_limit_is_named() {
    check(&" ".repeat((1 << 20) + 1), "1 MiB of source");
    check(&format!("int a = {}1{};", "(".repeat(201), ")".repeat(201)), "200 levels");
    check(&format!("int a = 1{};", " + 1".repeat(5000)), "200 levels");
    check(&format!("{};", "if (true) ".repeat(201)), "200 levels");
    check("int[] a = new int[100001];", "100,000 elements");
    check("String s = \"x\"; while (true) s += s;", "100,000 elements");
    check("System.out.printf(\"%999999999d\", 1);", "100,000 elements");
    check("String s = \"x\".repeat(99999); while (true) System.out.print(s);", "64 MiB of table");
    check("String s = \"x\".repeat(99999); while (!(s + 1).isEmpty()) {}", "limit of work");
}

#[test]
fn nesting_up_to_the_limit_is_traced() {
    let deep = format!(
        "{}a = {}1{};{}",
        "if (a < 1) {".repeat(195),
        "-(".repeat(98),
        ")".repeat(98),
        "}".repeat(195)
    );
    assert_eq!(
        trace(&format!("int a = 0; {deep}"), &Options::default()).unwrap().rows[1].value(0),
        Some("1")
    );
}

#[test]
fn the_loop_that_never_ends_is_the_one_named() {
    for (source, line) in [
        ("while (true)\n  for (int i = 0; i < 50; i++) {}", 1),
        ("for (int i = 0; i < 50; i++)\n  for (;;) {}", 2),
    ] {
        let error = trace(source, &Options::default()).unwrap().error.unwrap();
        assert_eq!(
            error.to_string(),
            format!("line {line}: this loop is still running after 100000 steps")
        );
    }
}

#[test]
fn an_error_that_ends_main_is_a_sentence() {
    let error = loop_trace::trace("int x = y;", &loop_trace::Options::default()).unwrap_err();
    assert!(format!("{error:?}").starts_with("line 1: "));
}
