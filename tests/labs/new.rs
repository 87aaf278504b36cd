use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::student::Student;
use crate::support::{Ended, PYTHON, check_refused, finish, labs, lacks_tool, run};

/// Each lab, with what its starter is told first, whether or not its functions are called.
const FIRST_MESSAGES: [(&str, [&str; 2]); 6] = [
    ("guess", ["It should ask for a guess"; 2]),
    ("guess-simple", ["guess(25, -25) printed nothing", "is empty"]),
    ("yahtzee", ["For the dice 1 1 1 1 1, is", "It should print six lines"]),
    ("typing", ["eading(\"soMe HeAdiNg\") printed nothing", "no text with a line of ~"]),
    ("twisty", ["It should ask how large the picture is to be"; 2]),
    ("squares", ["It should ask how large the picture is to be"; 2]),
];

/// A lab with every kind of thing that a student must not get. Each has `SECRET` in it.
const LAB: &str = r#"+++
# SECRET remark
reference = "SECRET.py"
wrong = ["start"]
starter = "start"
with = ["data/prices.txt"]
skip = ["secret-check"]
file-names = ["shop"]
[points]
secret-check = 4
doubles = 2
+++
# Shop
<!-- SECRET hint -->
## Doubles
```run main=drivers/driver.py
«4»
{8}
```
## Prices
```run hidden id=price points=3
«SECRET»
{9}
```
```run
«tea»
{7}
```
## Secret check
SECRET prose
```run hidden main=drivers/SECRET_driver.py
{1}
```
"#;
const SOLUTION: &str = "def double(n): return 2 * n\n\
    if __name__ == '__main__': input(); print(open('prices.txt').read())\n";

fn check_starters(language: &str) {
    for (lab, [with_functions, without]) in FIRST_MESSAGES {
        let Some(student) = Student::start(lab, language) else { return };
        let verdict = student.verdict("");
        let expected = if language.starts_with('c') { without } else { with_functions };
        assert!(verdict.details[0].contains(expected), "{lab}: {verdict:#?}");
        assert!(verdict.passed.is_empty() && verdict.notes == "[]", "{lab}: {verdict:#?}");
    }
}

fn check_filled_in(language: &str) {
    for (lab, _) in FIRST_MESSAGES {
        let Some(student) = Student::solve(lab, language) else { return };
        let verdict = student.verdict("--functions");
        verdict.is_a_full_pass();
        let names_functions = ["guess-simple", "yahtzee", "typing"].contains(&lab);
        assert_eq!(verdict.passed[0] == "functions", names_functions);
        assert_eq!(verdict.notes.contains("--functions adds nothing"), !names_functions);
    }
}

#[test]
fn every_starter_builds_and_is_told_what_to_do_first() {
    for language in ["java", "python", "rust", "c", "cpp"] {
        check_starters(language);
    }
}

#[test]
fn filled_in_java_passes() {
    check_filled_in("java");
}

#[test]
fn filled_in_python_passes() {
    check_filled_in("python");
}

#[test]
fn filled_in_rust_passes() {
    check_filled_in("rust");
}

#[test]
fn the_default_is_the_handouts_language_and_file() {
    let files = [
        "Lab4d.java",
        "guess.py",
        "Yahtzee.java",
        "TypingTutor.java",
        "Twisty.java",
        "Squares.java",
    ];
    for ((lab, _), file) in FIRST_MESSAGES.into_iter().zip(files) {
        let student = Student::start_with(lab, &[]);
        assert!(student.program.ends_with(Path::new(lab).join(file)));
        let task = fs::read_to_string(student.folder.join("task.md")).unwrap();
        assert_eq!(task, run(&format!("handout show {lab}"), "").stdout);
    }
}

#[test]
fn nothing_is_overwritten() {
    let parent = tempfile::tempdir().unwrap();
    fs::create_dir(parent.path().join("twisty")).unwrap();
    fs::write(parent.path().join("squares"), "mine").unwrap();
    for lab in ["twisty", "squares"] {
        let run = finish(labs("new").arg(lab).current_dir(&parent));
        assert!(run.status == Some(2) && run.stderr.contains("is here already"), "{run:?}");
    }
    assert_eq!(fs::read_dir(parent.path().join("twisty")).unwrap().count(), 0);
    assert_eq!(fs::read_to_string(parent.path().join("squares")).unwrap(), "mine");
    check_refused("new twisty --language cobol", "rust, java, python, c, cpp");
}

/// Makes an instructor's folder, whose lab file is `name`.
fn course(name: &str, lab: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        (name, lab),
        ("SECRET.py", SOLUTION),
        ("start/shop.py", "def double(n): pass\n"),
        ("start/.editorconfig", ""),
        ("start/.git/HEAD", "SECRET"),
        ("start/shop.py~", "SECRET"),
        ("data/prices.txt", "7"),
        ("drivers/driver.py", "import shop\nprint(shop.double(int(input())))\n"),
        ("drivers/SECRET_driver.py", "print(1)\n"),
    ] {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// Lists the names and the texts of all the files under `folder`.
fn everything_in(folder: &Path) -> String {
    let mut all = String::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        all += &format!("{}\n", path.file_name().unwrap().display());
        all +=
            &if path.is_dir() { everything_in(&path) } else { fs::read_to_string(path).unwrap() };
    }
    all
}

#[test]
fn a_student_gets_a_lab_that_works_alone_and_no_secret() {
    let course = course("shop.md", LAB);
    let student = Student::start_with(course.path().join("shop.md"), &[]);
    drop(course);
    let all = everything_in(&student.folder);
    assert!(!all.to_uppercase().contains("SECRET") && all.contains(".editorconfig"), "{all}");
    assert!(student.folder.ends_with("shop") && student.folder.join("prices.txt").is_file());

    if !lacks_tool(PYTHON) {
        assert_eq!(student.verdict("").failed, ["doubles", "price"]);
        fs::write(&student.program, SOLUTION).unwrap();
        let report = student.check("").stdout;
        assert!(report.ends_with("\n2 passed, 0 failed, 0 skipped. Score: 5 of 5.\n"), "{report}");
    }
}

#[test]
fn a_lab_that_cannot_be_handed_out_makes_no_folder() {
    let all_hidden =
        LAB.replace("```run\n", "```run hidden\n").replace("run main", "run hidden main");
    for (lab, options, cause) in [
        (LAB.replace("starter = \"start\"", "starter = \".\""), "", "to the students"),
        (LAB.replace("data/prices.txt", "SECRET.py"), "", "to the students"),
        (
            LAB.replace("starter = \"start\"", "starter = \"begin\""),
            "",
            "could not read the lab's \"begin\"",
        ),
        (LAB.replace("data/prices.txt", "drivers"), "", "to the students"),
        (LAB.to_owned(), "--language java", "leave out --language"),
        (all_hidden, "", "every run is hidden"),
    ] {
        let course = course("shop.md", &lab);
        let Ended { status, stderr, .. } =
            finish(labs(&format!("new shop.md {options}")).current_dir(&course));
        assert!(status == Some(2) && stderr.contains(cause), "{stderr}");
        assert!(!course.path().join("shop").exists());
    }
}

#[cfg(unix)]
#[test]
fn the_next_command_quotes_an_odd_name() {
    let course = course("-it's $x.md", LAB);
    let said = finish(labs("new").arg("./-it's $x.md").current_dir(&course)).stdout;
    let cd = said.lines().find(|line| line.starts_with("  cd ")).unwrap();
    let mut shell = std::process::Command::new("sh");
    assert_eq!(
        finish(shell.arg("-c").arg(format!("{cd} && ls shop.py")).current_dir(&course)).stdout,
        "shop.py\n"
    );
}

#[test]
fn each_example_starts_blank_and_its_reference_passes_the_students_lab() {
    for (example, tool, reference) in [
        ("temperature", PYTHON, "temperature.py"),
        ("parking-meter", "gcc", "meter.c"),
        ("diamond", "javac", "Diamond.java"),
        ("rock-paper-scissors", PYTHON, "game.py"),
    ] {
        let example = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples").join(example);
        let student = Student::start_with(&example, &[]);
        assert!(student.program.ends_with(reference));
        if !lacks_tool(tool) {
            let verdict = student.verdict("");
            assert!(verdict.passed.is_empty() && verdict.failed[0] != "builds", "{verdict:#?}");
            fs::copy(example.join(reference), &student.program).unwrap();
            student.verdict("").is_a_full_pass();
        }
    }
}

#[test]
fn a_lab_folder_can_be_checked_from_beside_it() {
    let Some(student) = Student::solve("squares", "python") else { return };
    let run = finish(labs("check squares").current_dir(student.folder.parent().unwrap()));
    assert!(run.status == Some(0) && run.stdout.contains("\n4 passed"), "{run:?}");
    check_refused("check", "there is no lab.md in this folder");
    check_refused("check squares", "a lab and a solution are both required");
    assert!(student.check("squares.py").stderr.contains("leave out \"squares.py\""));
    fs::create_dir(student.folder.join("src")).unwrap();
    assert!(
        finish(labs("check").current_dir(student.folder.join("src"))).stderr.contains("`cd ..`")
    );
}

#[test]
fn a_yahtzee_without_die_is_told_how_to_get_it() {
    let Some(student) = Student::start("yahtzee", "java") else { return };
    student.verdict("yahtzee Yahtzee.java").fails_only("builds", "`labs new yahtzee` makes");
}
