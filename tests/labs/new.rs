use std::fs;
use std::path::Path;

use crate::desk::Desk;
use crate::report::{check_passes, ids};
use crate::student::Student;
use crate::support::{check_refused, finish, labs, run};
use crate::tools::lacks_tool_for;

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

#[test]
fn the_default_is_the_handouts_language_and_file() {
    for (lab, file) in [
        ("guess", "Lab4d.java"),
        ("guess-simple", "guess.py"),
        ("yahtzee", "Yahtzee.java"),
        ("typing", "TypingTutor.java"),
        ("twisty", "Twisty.java"),
        ("squares", "Squares.java"),
    ] {
        let student = Student::start_with(lab, &[]);
        assert!(student.program.ends_with(Path::new(lab).join(file)));
        let task = fs::read_to_string(student.folder.join("task.md")).unwrap();
        assert_eq!(task, run(&format!("handout show {lab}"), "").stdout);
    }
}

#[test]
fn nothing_is_overwritten() {
    let desk = Desk::new();
    fs::create_dir(desk.path("twisty")).unwrap();
    desk.write("squares", "mine");
    desk.run("new twisty").expect_error(2, "is here already");
    desk.run("new squares").expect_error(2, "is here already");
    assert!(desk.list("twisty").is_empty());
    assert_eq!(desk.read("squares"), "mine");
    check_refused("new twisty --language cobol", "rust, java, python, c, cpp");
}

/// Makes an instructor's folder, whose lab file is `name`.
fn course(name: &str, lab: &str) -> Desk {
    let desk = Desk::new();
    for (name, text) in [
        (name, lab),
        ("SECRET.py", SOLUTION),
        ("start/shop.py", "def double(n): pass\n"),
        ("start/.editorconfig", ""),
        ("start/.git/HEAD", "SECRET"),
        ("start/shop.py~", "SECRET"),
        ("start/shop.py.save", "SECRET"),
        ("start/#shop.py#", "SECRET"),
        ("start/shop - Copy.py", "SECRET"),
        ("start/.history/shop_20240101.py", "SECRET"),
        ("start/.ipynb_checkpoints/shop-checkpoint.py", "SECRET"),
        ("start/.unknown-editor/1", "SECRET"),
        ("data/prices.txt", "7"),
        ("drivers/driver.py", "import shop\nprint(shop.double(int(input())))\n"),
        ("drivers/SECRET_driver.py", "print(1)\n"),
    ] {
        desk.write(name, text);
    }
    desk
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
    let student = Student::start_with(course.path("shop.md"), &[]);
    drop(course);
    let all = everything_in(&student.folder);
    assert!(!all.to_uppercase().contains("SECRET") && all.contains(".editorconfig"), "{all}");
    assert!(student.folder.ends_with("shop") && student.folder.join("prices.txt").is_file());

    if !lacks_tool_for("py") {
        assert_eq!(ids(&student.judge(""), "fail"), ["doubles", "price"]);
        fs::write(&student.program, SOLUTION).unwrap();
        let report = student.check("").stdout;
        assert!(report.ends_with("\n2 passed, 0 failed, 0 skipped. Score: 5 of 5.\n"), "{report}");
    }
}

#[test]
fn every_file_is_listed_and_so_is_what_was_left_out() {
    let said = course("shop.md", LAB).run("new shop.md").stdout.replace('\\', "/");
    let (made, left_out) = said.split_once("Left out").unwrap();
    for name in [".editorconfig", ".lab/prices.txt", ".lab/driver.py", "shop.py"] {
        assert!(made.contains(&format!("\n  {name}")), "{said}");
    }
    for name in ["start/.history", "start/shop.py.save"] {
        assert!(left_out.contains(name), "{said}");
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
        course.run(&format!("new shop.md {options}")).expect_error(2, cause);
        assert!(!course.path("shop").exists());
    }
}

#[cfg(unix)]
#[test]
fn the_next_command_quotes_an_odd_name() {
    let course = course("-it's $x.md", LAB);
    let said = finish(course.command("new").arg("./-it's $x.md")).stdout;
    let cd = said.lines().find(|line| line.starts_with("  cd ")).unwrap();
    let listed = finish(course.command_for("sh", "-c").arg(format!("{cd} && ls shop.py")));
    assert_eq!(listed.stdout, "shop.py\n");
}

#[test]
fn each_example_starts_blank_and_its_reference_passes_the_students_lab() {
    for (example, reference) in [
        ("temperature", "temperature.py"),
        ("parking-meter", "meter.c"),
        ("diamond", "Diamond.java"),
        ("rock-paper-scissors", "game.py"),
    ] {
        let example = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples").join(example);
        let student = Student::start_with(&example, &[]);
        assert!(student.program.ends_with(reference));
        if !lacks_tool_for(reference) {
            let blank = student.judge("");
            assert!(
                ids(&blank, "pass").is_empty() && ids(&blank, "fail")[0] != "builds",
                "{blank:#}"
            );
            fs::copy(example.join(reference), &student.program).unwrap();
            check_passes(&student.judge(""));
        }
    }
}

#[test]
fn a_lab_folder_can_be_checked_from_beside_it() {
    let Some(student) = Student::solve("squares", "python") else { return };
    let beside = student.folder.parent().unwrap();
    finish(labs("check squares").current_dir(beside)).expect(0, &["\n6 passed"]);
    check_refused("check", "there is no lab.md in this folder");
    check_refused("check squares", "a lab and a solution are both required");
    assert!(student.check("squares.py").stderr.contains("leave out \"squares.py\""));
    fs::create_dir(student.folder.join("src")).unwrap();
    finish(labs("check").current_dir(student.folder.join("src"))).expect_error(2, "`cd ..`");
}
