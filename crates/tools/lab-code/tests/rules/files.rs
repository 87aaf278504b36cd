//! Which files a rule is about.

use lab_code::Language::{self, C, Java, Python, Rust};
use lab_code::rules::{Given, Ruling, Style, judge};

use crate::support::{forbids, needs, program, style};

/// Names the `files` that a program in `language` uses. It starts in the first.
fn used(language: Language, files: &[(&str, &str)]) -> String {
    let program = program(language, files);
    let mut names: Vec<&str> = program.used_files().iter().map(|file| file.name.as_str()).collect();
    names.sort_unstable();
    names.join(" ")
}

#[test]
fn only_the_files_that_the_program_leads_to_count() {
    let java = [
        ("Game.java", "class Game { Cup cup; /* Old */ }"),
        ("Game (1).java", "class Game { Old old; }"),
        ("Cup.java", "class Cup { Die die; Game game; }"),
        ("Die.java", "class Die { void main() {} }"),
        ("old/Die.java", "class Die {}"),
        ("Old.java", "class Old {}"),
    ];
    assert_eq!(used(Java, &java), "Cup.java Die.java Game.java");
    let python = [
        ("game.py", "from kit import dice\ndef main(): old = 'old'"),
        ("kit/__init__.py", ""),
        ("kit/dice.py", "import kit.cup"),
        ("kit/cup.py", ""),
        ("old.py", "def main(): pass"),
    ];
    assert_eq!(used(Python, &python), "game.py kit/__init__.py kit/cup.py kit/dice.py");
    let c = [
        ("main.c", "#include \"dice.h\""),
        ("dice.h", "#include <cup.h>"),
        ("cup.h", ""),
        ("spare.h", ""),
    ];
    assert_eq!(used(C, &c), "cup.h dice.h main.c");
    let rust = [
        ("src/main.rs", "mod dice; #[cfg(test)] mod tests; fn main() { my_kit::f() }"),
        ("src/dice/mod.rs", ""),
        ("src/tests.rs", ""),
        ("my-kit/src/lib.rs", ""),
        ("build.rs", "fn main() {}"),
    ];
    assert_eq!(used(Rust, &rust), "my-kit/src/lib.rs src/dice/mod.rs src/main.rs");
}

#[test]
fn the_instructors_files_count_neither_way_and_choose_their_names() {
    let files =
        [("driver.py", "import tank\nfor n in a: tank.Fill(n)"), ("tank.py", "def Fill(n): pass")];
    let mut program = program(Python, &files);
    program.files[0].is_instructors = true;
    let rules =
        [&forbids("loop"), &style(&[Style::Names]), &needs("function", 1), &needs("loop", 1)];
    let rulings = judge(&rules, Some(&program), &Given::default());
    assert!(
        matches!(rulings[..], [Ruling::Kept, Ruling::Kept, Ruling::Kept, Ruling::Broken(_)]),
        "{rulings:?}"
    );
}

#[test]
fn recursion_is_followed_from_file_to_file() {
    let files = [("a.py", "import b\ndef f(): b.g()\nf()"), ("b.py", "import a\ndef g(): a.f()")];
    assert_eq!(
        judge(&[&needs("recursion", 2)], Some(&program(Python, &files)), &Given::default()),
        [Ruling::Kept]
    );
}

#[test]
fn a_variable_of_another_python_file_is_global() {
    for text in [
        "import kit\ndef f(): kit.scores.append(1)",
        "from kit import scores\ndef f(): scores.append(1)",
        "from kit import *\ndef f(): scores.append(1)",
        "import kit as k\ndef f(): k.scores.append(1)",
    ] {
        let program = program(Python, &[("a.py", text), ("kit.py", "scores = []\nspare = 1")]);
        let rulings = judge(&[&forbids("global")], Some(&program), &Given::default());
        assert!(
            matches!(&rulings[0], Ruling::Broken(it) if it.ends_with("| scores = []")),
            "{rulings:?}"
        );
    }
}

#[test]
fn a_students_own_test_that_a_driver_never_runs_fails_nobody() {
    let python = [
        ("driver.py", "import tank"),
        ("tank.py", "if __name__ == '__main__':\n  for n in a: pass"),
    ];
    let java = [
        ("Driver.java", "class Driver { void main() { Tank t; } }"),
        ("Tank.java", "class Tank { static void main() { for (;;) {} } }"),
    ];
    for mut program in [program(Python, &python), program(Java, &java)] {
        program.files[0].is_instructors = true;
        let rulings = judge(&[&forbids("loop")], Some(&program), &Given::default());
        assert!(
            matches!(&rulings[0], Ruling::NeedsALook(it) if it.contains("nothing runs it")),
            "{rulings:?}"
        );
    }
}
