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
fn what_could_never_be_found_or_always_would_be_is_refused() {
    for misspelt in
        ["brake", "Loop", "nested loop", "do_while", "global variable", "if/else", "", "sorted"]
    {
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
        assert!(matches!(read, Err(BadTarget::Unusable(_))), "{unusable}: {read:?}");
    }
    assert!(Target::read("new int[$_]", &[Java]).is_ok());
    assert!(Target::read("new int[$_]", &[Python]).is_err());
}

#[test]
fn a_pattern_of_another_language_asks_for_a_look() {
    let look = Ruling::NeedsALook("Python has no use of `new int[…]`, so check by eye".to_owned());
    for rule in [needs("new int[$_]", 1), forbids("new int[$_]")] {
        assert_eq!(ruling(&rule, Python, "f()"), look);
    }
    let rule = Rule { languages: vec![Java, C], ..needs("`containsAll`", 1) };
    let remark = Ruling::OtherLanguage("this rule is only for Java and C".to_owned());
    assert_eq!(ruling(&rule, Python, "f()"), remark);
}
