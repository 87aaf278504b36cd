//! Patterns and names.

use lab_code::Language::{C, CPlusPlus, Java, Python, Rust};
use lab_code::rules::{BadTarget, LANGUAGES, Rule, Ruling, Target};

use crate::support::{count, forbids, in_main, needs, ruling};

#[test]
fn a_call_is_found_in_every_language_and_only_in_code() {
    for language in LANGUAGES {
        let found = in_main(language, "sum(a);\nf(sum(), sum(a, b));");
        assert_eq!(count("sum($$$)", language, &found), Some(3), "{found}");
        assert_eq!(count("sum($_)", language, &found), Some(1), "{found}");
        assert_eq!(count("`sum`", language, &found), Some(3), "{found}");

        let comment = if language == Python { "#" } else { "//" };
        let hidden = in_main(language, &format!("my_sum(\"sum(a)\"); {comment} sum(a)"));
        for target in ["sum($$$)", "`sum`"] {
            assert_eq!(count(target, language, &hidden), Some(0), "{hidden}");
        }
    }
}

#[test]
fn a_pattern_may_be_a_value_a_statement_a_type_or_a_declaration() {
    for (pattern, language, text, expected) in [
        ("$_.containsAll($$$)", Java, "b = a.get(0).containsAll(c);", 1),
        ("`containsAll`", Java, "all.anyMatch(a::containsAll);", 1),
        ("while (true) { $$$ }", Java, "while (true) { f(); g(); } while (a) { f(); }", 1),
        ("ArrayList<$_>", Java, "ArrayList<String> a = null; List<String> b;", 1),
        ("System.exit($_);", Java, "if (a) System.exit(0);", 1),
        ("import java.util.Arrays;", Java, "import java.util.Arrays; import java.util.List;", 1),
        (
            "static int f($$$) { $$$ }",
            Java,
            "class A { static int f(int a, int b) { return 1; } }",
            1,
        ),
        ("$A = $A + 1", Python, "a = a + 1\nb = a + 1", 1),
        ("import math", Python, "import math\nimport os", 1),
        ("while True: $$$", Python, "while True:\n  f()\n  g()\nwhile a: f()", 1),
        ("$_[::-1]", Python, "print(f'{a[::-1]}', a[1:])", 1),
        ("`string.h`", C, "#include <string.h>\n#include <stdio.h>\n", 1),
        ("$A * $B", C, "int f() { return a * b; }", 1),
        ("#include <string.h>", C, "#include <string.h>\n#include <stdio.h>\n", 1),
        ("sort($$$)", CPlusPlus, "void f() { std::sort(a, b); sort(a, b); }", 2),
        ("std::vector<$_>", CPlusPlus, "void f() { std::vector<int> a; vector<char> b; }", 2),
        ("$_.unwrap()", Rust, "fn f() { println!(\"{}\", a.unwrap()); }", 1),
        ("vec![$$$]", Rust, "fn f() { g(vec![1, 2], [3], vec(4)); }", 1),
        ("`println`", Rust, "fn f() { println!(); }", 1),
    ] {
        assert_eq!(count(pattern, language, text), Some(expected), "{pattern} in {text}");
    }
}

#[test]
fn code_may_have_what_a_pattern_does_not_mention() {
    for (pattern, language, text, expected) in [
        ("sum($$$)", Python, "sum(n for n in sum(a) if n)", 2),
        ("$_.join($_)", Python, "''.join(c\n  for c in a)", 1),
        ("def f($_): $$$", Python, "def f(n: int) -> int:\n  return n", 1),
        ("def f($_) -> int: $$$", Python, "def f(n: int):\n  return n", 0),
        ("class Dog: $$$", Python, "class Dog(Animal):\n  pass", 1),
        (
            "import math",
            Python,
            "import os, math\nimport math as m\nfrom math import pi\nimport mathx",
            3,
        ),
        (
            "import java.util",
            Java,
            "import java.util.*; import java.util.List; import java.io.File;",
            2,
        ),
        ("Arrays.sort($$$)", Java, "java.util.Arrays.sort(a); Arrays.sort(a); Mine.sort(a);", 2),
        (
            "`Arrays.sort`",
            Java,
            "Arrays.sort(a); f(Arrays::sort); Arrays.fill(a); b = Arrays + sort;",
            2,
        ),
        (
            "new ArrayList<>()",
            Java,
            "f(new ArrayList<String>(), new ArrayList<>(), new ArrayList());",
            3,
        ),
        ("new ArrayList<String>()", Java, "f(new ArrayList<String>(), new ArrayList<Die>());", 1),
        (
            "static int f(int $_) { $$$ }",
            Java,
            "class A { public static int f(final int n) throws B { return n; } }",
            1,
        ),
        ("public int $_;", Java, "class A { public final int a; private int b; int c; }", 1),
        (
            "class Dog { $$$ }",
            Java,
            "public class Dog extends Animal implements Pet { int age; }",
            1,
        ),
        (
            "int f($$$) { $$$ }",
            CPlusPlus,
            "int f(int n) { g(); return n; } int g() { return 1; }",
            1,
        ),
        ("while (1) { $$$ }", C, "void f() { while (1) // for ever\n{ g(); } }", 1),
        ("$_->$_", C, "void f() { p.x = q->y; }", 1),
        ("let mut $_ = $_;", Rust, "fn f() { let mut a: Vec<u8> = g(); }", 1),
        ("IntStream.range($$$)", Java, "java.util.stream.IntStream.range(1, 2);", 1),
        ("import java.util.Scanner", Java, "import java.util.*; class A { Scanner in; }", 1),
        ("import java.util.Arrays", Java, "import java.util.*; class A { Scanner in; }", 0),
        ("$_.sort()", CPlusPlus, "void f() { p->sort(); q.sort(); }", 2),
        ("max($$$)", CPlusPlus, "int n = std::max<int>(1, 2);", 1),
        ("$_.sum()", Rust, "fn f() { a.iter().sum::<i32>(); }", 1),
        ("fn f($$$) { $$$ }", Rust, "pub fn f(n: u8) -> u8 { n }", 1),
    ] {
        assert_eq!(count(pattern, language, text), Some(expected), "{pattern} in {text}");
    }
}

#[test]
fn a_ban_spares_the_students_own_variable_and_doubts_their_own_function() {
    for (target, language, text, expected) in [
        ("`sum`", Python, "sum = 0\nsum += 1", "kept"),
        ("`sum`", Python, "class A:\n  def f(self): self.sum = 0", "kept"),
        ("`max`", CPlusPlus, "int main() { int max(0); }", "kept"),
        ("`max`", Java, "class Tank { int max; int f(Tank other) { return other.max; } }", "look"),
        ("`sum`", Python, "sum = sum([1])", "broken"),
        ("`max`", Java, "int max = Math.max(1, 2);", "broken"),
        ("sum($$$)", Python, "def sum(all): pass\nsum([1])", "look"),
        ("`sum`", C, "int sum(int n); int sum(int n) { return n; } int main() { sum(1); }", "look"),
        ("sum($$$)", Python, "def f(sum): pass\nsum([1])", "broken"),
        ("$_.sort($$$)", Python, "def sort(a): a.sort()\nsort([])", "broken"),
        (
            "`sort`",
            Java,
            "class A { static void sort(int[] a) { Arrays.sort(a); } void main() { sort(b); } }",
            "broken",
        ),
    ] {
        let verdict = match ruling(&forbids(target), language, text) {
            Ruling::Kept => "kept",
            Ruling::Broken(_) => "broken",
            _ => "look",
        };
        assert_eq!(verdict, expected, "{text}");
    }
}

#[test]
fn what_could_never_be_found_or_always_would_be_is_refused() {
    for misspelt in [
        "brake",
        "Loop",
        "nested loop",
        "do_while",
        "global variable",
        "if/else",
        "",
        "sorted",
        "Math.max",
    ] {
        assert_eq!(
            Target::read(misspelt, &LANGUAGES),
            Err(BadTarget::UnknownConstruct),
            "{misspelt}"
        );
    }
    for unusable in [
        "sum(",
        "sum($$$",
        "sum(...)",
        "sum($x)",
        "$A",
        "$$$",
        "f(); g();",
        "/* TODO */",
        "`a b`",
        "``",
        "do..while",
    ] {
        let read = Target::read(unusable, &LANGUAGES);
        assert!(matches!(read, Err(BadTarget::NoCode | BadTarget::NoName)), "{unusable}: {read:?}");
    }
    assert!(Target::read("for ($$$) { $$$ }", &[Java]).is_err());
    assert!(Target::read("goto", &[Java]).is_err());
    assert!(Target::read("new int[$_]", &[Java]).is_ok());
    assert!(Target::read("new int[$_]", &[Python]).is_err());
}

#[test]
fn a_pattern_of_another_language_asks_for_a_look() {
    let look = Ruling::NeedsALook("Python has no `new int[_]`, so check by eye".to_owned());
    for rule in [needs("new int[$_]", 1), forbids("new int[$_]")] {
        assert_eq!(ruling(&rule, Python, "f()"), look);
    }
    let rule = Rule { languages: vec![Java, C], ..needs("`containsAll`", 1) };
    let remark = Ruling::OtherLanguage("this rule is only for Java and C".to_owned());
    assert_eq!(ruling(&rule, Python, "f()"), remark);
}
