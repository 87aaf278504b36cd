//! What the starter gave.

use lab_code::Language::{Java, Python};
use lab_code::rules::{Ruling, Style};

use crate::support::{forbids, needs, ruling_from, style};

const STARTER: &str =
    "score = 0\ndef play(n):\n  pass\ndef main():\n  while True:\n    if play(1): break";

#[test]
fn what_was_given_counts_neither_way_though_it_was_filled_in() {
    let work = STARTER.replace("pass", "return n > score").replace("True:", "True:\n    print(1)");
    for construct in ["loop", "break", "function", "global", "if", "play($$$)", "`play`"] {
        assert_eq!(
            ruling_from(STARTER, &forbids(construct), Python, &work),
            Ruling::Kept,
            "{construct}"
        );
        let need = ruling_from(STARTER, &needs(construct, 1), Python, &work);
        assert!(
            matches!(&need, Ruling::Broken(it) if it.contains("starter")),
            "{construct}: {need:?}"
        );
    }
}

#[test]
fn the_starter_alone_earns_nothing() {
    assert_eq!(ruling_from(STARTER, &forbids("recursion"), Python, STARTER), Ruling::NotBegun);
}

#[test]
fn a_copy_of_what_was_given_is_the_students() {
    let work = STARTER.replace("pass", "while True:\n    break");
    assert_eq!(ruling_from(STARTER, &needs("loop", 1), Python, &work), Ruling::Kept);
    let ban = ruling_from(STARTER, &forbids("break"), Python, &work);
    assert!(matches!(&ban, Ruling::Broken(it) if it.ends_with("line 4:\n| break")), "{ban:?}");
}

#[test]
fn a_given_line_that_is_repeated_is_the_students() {
    let starter = "for n in a:\n  pass";
    let twice = format!("{starter}\n{starter}");
    assert_eq!(ruling_from(starter, &needs("loop", 1), Python, &twice), Ruling::Kept);
}

#[test]
fn a_given_loop_that_is_changed_or_moved_asks_for_a_look() {
    for work in
        [STARTER.replace("while True", "while score < 3"), STARTER.replace("def main", "def f")]
    {
        for rule in [needs("loop", 1), forbids("loop")] {
            let found = ruling_from(STARTER, &rule, Python, &work);
            assert!(
                matches!(&found, Ruling::NeedsALook(it) if it.contains("starter")),
                "{found:?}"
            );
        }
    }
}

#[test]
fn the_starters_style_is_not_the_students() {
    let starter = "class lab {\n    static int Total=0;\n    void f() {\n        // TODO\n    }\n}";
    let rule = style(&Style::ALL);
    for own in [
        "\t\twhile (a)\n\t\t{\n\t\t\tTotal++;\n\t\t}",
        "      while (a) {\n        Total++;\n      }",
    ] {
        let work = starter.replace("        // TODO", own);
        assert_eq!(ruling_from(starter, &rule, Java, &work), Ruling::Kept, "{work}");
    }
    let work = starter.replace("// TODO", "int n=0;");
    let slip = ruling_from(starter, &rule, Java, &work);
    assert!(matches!(&slip, Ruling::Broken(it) if it.ends_with("| int n=0;")), "{slip:?}");
}
