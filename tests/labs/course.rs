//! Finding the way through the labs: their list, what comes next, and the typing lab's worksheets.

use crate::desk::Desk;
use crate::student::Student;
use crate::support::{finish, labs, run};

#[test]
fn each_finished_lab_leads_to_the_next_on_the_list() {
    let list = run("list", "").stdout;
    assert!(list.lines().all(|line| line.len() < 80));
    let rows = list.lines().take_while(|line| !line.is_empty());
    let names: Vec<&str> = rows.map(|line| line.split_whitespace().nth(1).unwrap()).collect();
    assert_eq!(names, ["guess-simple", "typing", "guess", "squares", "twisty", "yahtzee"]);

    for (lab, ending) in [
        ("typing", "\n  cd ..\n  labs new guess --language python\n"),
        ("twisty", "\n  cd ..\n  labs new yahtzee --language python\n"),
    ] {
        let Some(student) = Student::solve(lab, "python") else { return };
        let report = student.check("").stdout;
        assert!(report.ends_with(ending), "{report}");
        let by_name = finish(
            labs(&format!("check {lab}")).arg(&student.program).current_dir(&student.folder),
        );
        assert!(by_name.stdout.ends_with(ending));
    }
}

#[test]
fn the_last_lab_says_that_it_is() {
    let mut check = labs("check yahtzee --");
    finish(check.args([crate::support::LABS, "yahtzee"])).expect(0, &["the last of the labs"]);
}

#[test]
fn nothing_comes_next_until_the_whole_of_our_own_task_passes() {
    let Some(student) = Student::solve("squares", "python") else { return };
    let is_advised = |options| student.check(options).stdout.contains("labs new");
    assert!(is_advised("") && is_advised("squares squares.py"));
    assert!(!is_advised("--only shape") && !is_advised("--skip shape"));
    assert!(!is_advised("--format json") && !is_advised("--format csv"));

    let lab_file = student.folder.join("lab.md");
    let ours = std::fs::read_to_string(&lab_file).unwrap();
    std::fs::write(&lab_file, ours.replace('\n', "\r\n")).unwrap();
    assert!(is_advised(""));
    std::fs::write(&lab_file, ours.replace("# Squares", "# Week 6")).unwrap();
    assert!(student.check("").status == Some(0) && !is_advised(""));

    student.edit(&[("ERROR", "")]);
    assert!(!is_advised("squares squares.py"));
}

#[cfg(feature = "trace")]
#[test]
fn the_typing_lab_has_worksheets_that_its_task_says_how_to_mark() {
    let desk = Desk::new();
    desk.run("new typing --language c").expect(0, &["table3.txt          a tracing table"]);
    let task = desk.read("typing/task.md");
    let commands: Vec<&str> = task.lines().filter_map(|line| line.strip_prefix("labs ")).collect();
    assert_eq!(commands.len(), 3);
    for number in 1..=3 {
        let blank = run(&format!("trace --sample {number} --blank"), "").stdout;
        assert_eq!(desk.read(&format!("typing/table{number}.txt")).replace("\r\n", "\n"), blank);
    }

    // In the second sample the loop never runs.
    let mut sheet = desk.read("typing/table2.txt");
    let empty_row = sheet.lines().last().unwrap().to_owned();
    let mark = || desk.command(commands[1]);
    for row in ["| 1 | 9 | |", "| 2 | | Message 0 |", "| 7 | | Message 2 |"] {
        assert_eq!(finish(mark().current_dir(desk.path("typing"))).status, Some(1));
        sheet = sheet.replacen(&empty_row, row, 1);
        desk.write("typing/table2.txt", &sheet);
    }
    assert_eq!(finish(mark().current_dir(desk.path("typing"))).status, Some(0));
}

#[test]
fn an_instructors_typing_lab_gets_only_the_worksheets_that_it_names() {
    let desk = Desk::new();
    desk.write("drill.md", "+++\njudge = \"typing\"\n+++\n# Drill\n\nFill in table2.txt.\n");
    desk.run("new drill.md").expect(0, &[]);
    assert_eq!(desk.list("drill"), ["TypingTutor.java", "lab.md", "table2.txt", "task.md"]);
}
