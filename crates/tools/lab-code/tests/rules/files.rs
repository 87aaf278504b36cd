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
        ("main.c", "#include \"dice.h\"\nint main() { return roll() + total; }"),
        ("dice.h", "int roll(void); extern int total;"),
        ("dice.c", "int roll(void) { return 4; }"),
        ("data.c", "int total = 0;"),
        ("draft.c", "int roll(void) { return 1; } int main() {}"),
        ("spare.h", ""),
    ];
    assert_eq!(used(C, &c), "data.c dice.c dice.h main.c");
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
    let files = [("a.py", "import b\ndef f(): b.g()"), ("b.py", "import a\ndef g(): a.f()")];
    assert_eq!(
        judge(&[&needs("recursion", 2)], Some(&program(Python, &files)), &Given::default()),
        [Ruling::Kept]
    );
}
