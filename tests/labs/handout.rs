use std::fs;
use std::path::Path;

use crate::desk::Desk;
use crate::support::{check_refused, finish, labs, run};
use crate::tools::lacks_tool_for;

/// Makes a desk with `double.py` and these other files, unless Python is missing.
fn desk_with(files: [(&str, &str); 2]) -> Option<Desk> {
    let desk = Desk::with_tool_for("py")?;
    desk.write("double.py", "print('Twice:', 2 * int(input('Number: ')))");
    for (name, text) in files {
        desk.write(name, text);
    }
    Some(desk)
}

#[test]
fn every_example_verifies() {
    for (name, language) in [
        ("temperature", "py"),
        ("parking-meter", "c"),
        ("diamond", "java"),
        ("rock-paper-scissors", "py"),
    ] {
        if !lacks_tool_for(language) {
            let example = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples").join(name);
            let wrong = fs::read_dir(example.join("wrong")).unwrap().count();
            let summary = format!("\n{} passed, 0 failed.\n", wrong + 3);
            let run = finish(labs("handout verify").arg(&example));
            assert!(run.status == Some(0) && run.stdout.ends_with(&summary), "{run:?}");
        }
    }
}

#[test]
fn a_built_in_lab_is_a_lab_file() {
    let desk = Desk::new();
    desk.write("empty/notes.txt", "");
    for lab in ["guess", "guess-simple", "yahtzee", "typing", "twisty", "squares"] {
        let copy = run(&format!("handout show {lab}"), "").stdout;
        let source = run(&format!("handout show {lab} --source"), "").stdout;
        let (task, _rules) = copy.split_once("\n## Rules for your code\n").unwrap();
        assert!(task.starts_with("# ") && source.starts_with("+++\n") && source.ends_with(task));

        desk.write(&format!("{lab}.md"), source);
        let report = |lab: &str| desk.run(&format!("check {lab} empty --format json"));
        assert_eq!(report(lab), report(&format!("{lab}.md")));
    }
    check_refused("handout show gues", "guess-simple");
}

#[test]
fn every_way_of_recording_gives_a_lab_that_verifies() {
    let Some(desk) = desk_with([("1.in", "\u{feff}4\r\n"), ("2.in", "-7")]) else { return };
    let from_files = desk.run("handout record double.py --input 1.in 2.in");
    assert!(
        from_files.stdout.ends_with("## Run 2\n\n```run\nNumber: «-7»\nTwice: {-14}\n```\n"),
        "{from_files:?}"
    );

    assert!(from_files.stderr.contains("\n3 passed, 0 failed.\n"), "{from_files:?}");

    desk.write("keys", "4\nx\n-7\n");
    let keyboard = fs::File::open(desk.path("keys"));
    let from_keys = finish(desk.command("handout record double.py").stdin(keyboard.unwrap()));
    assert_eq!(from_keys.stdout, from_files.stdout);
    assert!(from_keys.stderr.contains("--- Run 2 ---\nNumber: -7\nTwice: -14\n"), "{from_keys:?}");
    assert!(from_keys.stderr.contains("This run is left out"), "{from_keys:?}");

    let drawn = desk.run("handout record double.py --type {1..99} --runs 3 --seed 7");
    assert_eq!(drawn.stdout.matches("Twice: {").count(), 3);
    assert_eq!(drawn, desk.run("handout record double.py --type {1..99} --runs 3 --seed 7"));
    for recorded in [from_files, drawn] {
        desk.write("double.md", recorded.stdout);
        assert_eq!(desk.run("handout verify double.md").status, Some(0));
    }
}

#[test]
fn a_solution_that_cannot_be_recorded_is_refused() {
    let Some(desk) = desk_with([("broken.py", "def"), ("mute.py", "input()")]) else { return };
    for (arguments, cause) in [
        ("gone.py", "could not read \"gone.py\""),
        ("double.py --input gone.in", "could not read \"gone.in\""),
        ("broken.py", "does not build"),
        ("double.py --type x", "crashed: ValueError"),
        ("double.py --type “1”", "cannot type a curly quote"),
        ("double.py --type {9..1}", "a range goes up"),
        ("double.py --type {1-9}", "write a range as"),
        ("double.py", "nothing was typed"),
        ("mute.py --type 1", "no answer"),
        ("double.py --runs 3", "--type"),
    ] {
        let run = desk.run(&format!("handout record {arguments}"));
        run.expect_error(2, cause);
        assert_eq!(run.stdout, "");
    }
}

#[test]
fn verify_names_each_weakness() {
    let lab = "+++\nreference = 'double.py'\nwrong = ['double.py', 'broken.py']\n+++\n\
               # Zero\n```run\n«0»\nTwice: {0}\n```\n# Stars\n```run\n«1»\n| **\n```\n";
    let Some(desk) = desk_with([("broken.py", "def"), ("weak.md", lab)]) else { return };
    let findings = [
        "fail  the reference, double.py, passes 1 of 2 checks",
        "fail  broken.py does not compile",
        "note  the input is itself the answer in zero, so an echo earns points",
    ];
    desk.run("handout verify weak.md").expect(1, &findings);
    desk.write("weak.md", lab.split("# Stars").next().unwrap());
    let finding = "fail  zero is passed by a program that only echoes its input";
    desk.run("handout verify weak.md").expect(1, &[finding]);
    desk.write("weak.md", lab.replace("| **", "{2}"));
    desk.run("handout verify weak.md").expect(1, &["fail  double.py is wrong, but fails no check"]);

    desk.write("gone.md", lab.replace("broken", "gone"));
    desk.run("handout verify gone.md").expect_error(2, "gone.md:3:23");
    desk.write("bare.md", "# A\n```run\n{1}\n```");
    desk.run("handout verify bare.md").expect_error(2, "no correct solution");
}

#[test]
fn verify_names_an_answer_that_no_run_marks() {
    let solution = "n = int(input())\nprint('Half:', n // 2)\nprint('Twice:', 2 * n)";
    let lab = "+++\nreference = 'both.py'\n+++\n\
               # A\n```run\n«10»\nHalf: {5}\n```\n# B\n```run\n«14»\nHalf: {7}\n```\n";
    let Some(desk) = desk_with([("both.py", solution), ("weak.md", lab)]) else { return };
    let finding = r#"fail  in a, "20" in "Twice: 20" could be wrong, and no run would notice"#;
    desk.run("handout verify weak.md").expect(1, &[finding]);
}

#[test]
fn pythons_input_keeps_the_last_character_of_a_line_without_enter() {
    let lab = "# Back\n```run\n«pear»«^D»\n{\"raep\"}\n```\n";
    let program = "if __name__ == '__main__':\n    print(input('Text: ')[::-1])";
    let Some(desk) = desk_with([("a.py", program), ("back.md", lab)]) else { return };
    desk.run("check back.md a.py").expect(0, &["1 passed"]);

    let rewrapped = "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\n\
                     sys.stdin = io.TextIOWrapper(sys.stdin.buffer)\nprint(input()[::-1])";
    desk.write("b.py", rewrapped);
    desk.run("check back.md b.py").expect(0, &["1 passed"]);

    desk.write("crash.py", "print(int(input()))");
    let crashed = desk.run("check back.md crash.py");
    crashed.expect(1, &["crash.py\", line 1", "ValueError"]);
    assert!(!crashed.stdout.contains("labs_unended"), "{crashed:?}");

    desk.write("twice.py", "print(2 * int(input('Number: ')))");
    desk.write("3.in", "75");
    let recorded = desk.run("handout record twice.py --input 3.in");
    assert!(recorded.stdout.contains("Number: «75»\n{150}\n"), "{recorded:?}");
}

#[test]
fn input_that_ends_without_enter_reaches_each_language_as_it_is() {
    let reference = "import sys\nprint(len(sys.stdin.read()))";
    let Some(desk) = desk_with([("count.py", reference), ("1.in", "pear")]) else { return };
    desk.write("2.in", "fig\nbanana");
    let recorded = desk.run("handout record count.py --input 1.in 2.in");
    assert!(recorded.stdout.ends_with("«fig»\n«banana»«^D»\n{10}\n```\n"), "{recorded:?}");
    desk.write("count.md", recorded.stdout);

    let c = "#include <stdio.h>\n\
             int main(void) { int n = 0; while (getchar() != EOF) n++; printf(\"%d\\n\", n); }";
    let java = "class Count { public static void main(String[] a) throws Exception { int n = 0; \
                while (System.in.read() >= 0) n++; System.out.println(n); } }";
    for (name, language, source) in
        [("a.py", "py", reference), ("a.c", "c", c), ("Count.java", "java", java)]
    {
        if !lacks_tool_for(language) {
            desk.write(name, source);
            desk.run(&format!("check count.md {name}")).expect(0, &["2 passed"]);
        }
    }
    desk.write("wrong.py", reference.replace("read())", "read()) - 1"));
    desk.run("check count.md wrong.py").expect(1, &["| «pear»«^D»\n      | 3\n"]);
}
