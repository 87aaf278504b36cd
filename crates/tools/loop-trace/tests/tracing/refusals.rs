//! What is not traced, and how that is explained.

use loop_trace::{Options, trace};

use crate::support::{check_refused as check, traced};

#[test]
fn what_is_outside_the_subset_is_named() {
    check("int a = 1;\nclass B extends A {}", "line 2: not supported: inheritance");
    check("class B implements Comparable<B> {}", "interfaces");
    check("interface Shape {}", "interfaces");
    check("class Box<T> {}", "generics of your own");
    check("enum Suit { HEARTS }", "enums");
    check("record Point(int x) {}", "records");
    check("Object f = () -> 1;", "lambdas");
    check("var ages = new HashMap<String, Integer>();", "the class `HashMap`");
    check("new Scanner(new File(\"a\"));", "the class `File`");
    check("Thread t;", "the class `Thread`");
    check("ArrayList list;", "without the type of its elements");
    check("Locale.setDefault(Locale.US);", "`Locale.setDefault`");
    check("\"a\".chars();", "`String.chars()`");
    check("int[] a = {1}; System.out.println(\"\" + a);", "printing an array");
    check("class A {} A[] a = {}; Arrays.sort(a);", "putting `A` in order");
    check("if (false) System.out.printf(\"%tY\", 1);", "the format `%t`");
    check("System.out.printf(\"%.2d\", 1);", "the format `%.2d`");
}

#[test]
fn what_depends_on_the_java_at_hand_is_refused_when_it_happens() {
    check("String s = \"a\"; boolean b = s + \"b\" == \"ab\";", "`==` on strings");
    check("Integer a = 1000, b = 1000; boolean same = a == b;", "use `equals`");
    check("class A {} System.out.println(new A());", "has no `toString`");
    check("try { \"\".charAt(0); } catch (Exception e) { e.getMessage(); }", "the message of this");
    check("\"a\".matches(\"(?=a)a\");", "the regular expression");
    check("\"1+1\".split(\"+\");", "the regular expression");
}

#[test]
fn another_language_is_told_so() {
    check("def f(n):\n    return n\nprint(f(1))", "Python, and only Java is traced");
    check("#include <stdio.h>\nint main() { return 0; }", "C or C++, and only Java is traced");
}

#[test]
fn methods_and_classes_are_checked() {
    check("int a = twice(2);", "no method named `twice`");
    check("static int f(int n) { if (n > 0) return 1; }\nf(1);", "line 1: `f` can end here");
    check("static void f(int n) {}\nf(1.5);", "there is no `f(double)`, only `f(int)`");
    check(
        "static void f(int a, long b) {} static void f(long a, int b) {} f(1, 1);",
        "more than one",
    );
    check("static void f() { return 1; } f();", "is `void`");
    check("static void f(); {} f();", "stray `;`");
    check("class A { int n; public static void main(String[] a) { n++; } }", "`n` is not static");
    check(
        "class A { class B {} public static void main(String[] a) { new B(); } }",
        "a `static` class",
    );
    check("class A { private int n; } class B { void main() { new A().n++; } }", "is private");
    check("class A { String toString() { return \"\"; } } new A();", "must be `public String`");
    check(
        "class A { @Override public String tostring() { return \"\"; } } new A();",
        "overrides nothing",
    );
    check(
        "class A { final int n; A(int m) { if (m > 0) n = m; } } new A(1);",
        "may not have been given",
    );
    check("class A { final int n = 1; void f() { n = 2; } } new A();", "is final");
    check("class A { int a = b, b = 1; } new A();", "before its declaration");
    check("class A { A() { this(1); } A(int n) { this(); } } new A();", "calling itself");
    check(
        "class A { public static void Main(String[] a) {} }",
        "starts at `public static void main",
    );
    check("static void f() {}", "nothing calls this code");
    check("List<int> a;", "write `Integer`");
}

#[test]
fn exceptions_and_switch_expressions_are_checked() {
    check("static void f() { Thread.sleep(1); } f();", "add `throws InterruptedException`");
    check("try {} catch (InterruptedException e) {}", "nothing in this `try` can throw");
    check("try {} catch (Exception e) {} catch (RuntimeException e) {}", "caught already");
    check("int a; try { a = 1; } catch (Exception e) {} a++;", "`a` may not");
    check("final int a; try { a = 1; } catch (Exception e) { a = 2; }", "may already have");
    check("int a = switch (1) { case 1 -> 2; };", "needs a `default`");
    check("int a = switch (1) { default -> { if (true) yield 1; } };", "without a `yield`");
    for allowed in [
        "int a; try { a = 1; } finally { } a++;",
        "int a; while (true) try { break; } finally { a = 1; } a++;",
        "static int f() { try { return 1; } finally { } } f();",
        "static void f() { try { f(); } catch (Exception e) { throw e; } } int a;",
    ] {
        traced(allowed);
    }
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
        traced(allowed);
    }
}

#[test]
fn pasted_characters_are_named_or_forgiven() {
    check("System.out.println(“hi”);", "`“` (U+201C) is a curly quote");
    check("String s = \"hi”;", "`”` (U+201D)");
    check("int a = 1;\na = a – 1;", "line 2: `–` (U+2013) is an en dash");
    let pasted =
        "\u{feff}int\u{a0}a\t= 1; // “fine” – here\r\nSystem.out.print(\"“\u{a0}\");\ra++;";
    let table = traced(pasted);
    assert_eq!((table.output.as_str(), table.rows[2].line), ("“\u{a0}", 3));
}

#[test]
fn an_error_that_ends_main_is_a_sentence() {
    let error = trace("int x = y;", &Options::default()).unwrap_err();
    assert!(format!("{error:?}").starts_with("line 1: "));
}

/// `javac` compiles each of these.
#[test]
fn correct_java_is_never_called_mistaken() {
    for source in [
        "class A { boolean same(Object o) { return getClass() == o.getClass(); } } new A();",
        "class A {} new A().hashCode();",
        "List<Object> all = Arrays.asList(\"a\", \"b\");",
        "static void f(List<Object> all) {} f(List.of(1));",
        "Object o = \"a\"; o += \"b\";",
        "final int x; while (args.length > 0) { x = 1; break; }",
        "switch (\"a\") { case null -> {} default -> {} }",
        "class A { class N {} } class B { class N {} } new A();",
    ] {
        check(source, "not supported");
    }
    let bare =
        "class A { boolean same(A a) { return equals(a); } } System.out.print(new A().same(null));";
    assert_eq!(traced(bare).output, "false");
}

#[test]
fn slips_with_classes_and_the_library_say_what_to_do() {
    check("public class A { void main() {} }\npublic class B {}", "line 2: only one class");
    check("class A { static f() {} }", "needs `void`");
    check("int a = 1; { public int b; }", "`public` cannot stand here");
    check("int a = (int) \"1\";", "use `Integer.parseInt`");
    check("int a = 1; Object b = (Integer) --a;", "needs brackets");
    check("Math.pow(2);", "check its arguments against `Math.pow(double, double)`");
}
