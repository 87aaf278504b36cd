//! Times `labs check` and `labs grade`.

use std::path::Path;

use xshell::Shell;

use super::timer::{Timer, Trial};
use crate::solutions;

/// The students in the smaller class.
const CLASS: u64 = 5;
/// The sample runs in the smallest lab file, and in check50's checks.
const RUNS: u64 = 10;

const MEDIAN_IN_PYTHON: &str = r#"
numbers = sorted(int(word) for word in input("Three numbers: ").split())
print(numbers[1], "is the median")
"#;
const MEDIAN_IN_C: &str = r#"
#include <stdio.h>
int main(void) {
    int a, b, c;
    printf("Three numbers: ");
    if (scanf("%d %d %d", &a, &b, &c) != 3) return 1;
    printf("%d is the median\n", (a < b) == (b < c) ? b : (b < a) == (a < c) ? a : c);
}
"#;

/// Times the verdict on each correct solution, and then on folders of copies of one.
pub(super) fn check(shell: &Shell, timer: &Timer) -> anyhow::Result<()> {
    let mut trials = Vec::new();
    for solution in solutions::all(shell)? {
        let words = ["labs", "check", &solution.lab, &solution.path.to_string_lossy()];
        trials.push(Trial::of_words(format!("`{}`", solution.name), 1, &words));
    }
    timer.compare("Checking a correct solution", "programs", &trials)?;

    let solution = shell.read_file(Path::new(solutions::FOLDER).join("twisty/handout.py"))?;
    let mut trials = Vec::new();
    for count in [CLASS, 10 * CLASS] {
        for student in 0..count {
            timer.desk.write_file(format!("{count}/student{student}.py"), &solution)?;
        }
        let command = format!("labs check twisty --each {count}");
        trials.push(Trial::new("`check --each`", count, &command));
    }
    timer.compare("Checking copies of `twisty/handout.py`", "programs", &trials)
}

/// Times `grade` on correct Java programs, beside a `check --each` that confines nothing.
pub(super) fn grade(shell: &Shell, timer: &Timer) -> anyhow::Result<()> {
    let solution = shell.read_file(Path::new(solutions::FOLDER).join("twisty/Twisty.java"))?;
    let mut trials = Vec::new();
    for count in [CLASS, 10 * CLASS] {
        for student in 0..count {
            // No two programs are the same text.
            let program = format!("{solution}\nclass Student{student} {{}}\n");
            timer.desk.write_file(format!("{count}/student{student}/Twisty.java"), program)?;
        }
        let command = format!("labs grade twisty {count} --out results --force");
        let mut trial = Trial::new("`grade`, confined", count, &command);
        let grades = timer.desk.current_dir().join("results/grades.csv");
        trial.is_right = Box::new(move |output| {
            let grades = std::fs::read_to_string(&grades).unwrap_or_default();
            output.status.success() && grades.matches(",graded,6,6,").count() as u64 == count
        });
        trials.push(trial);
    }
    let unconfined = format!("labs check twisty --each {CLASS} --unconfined");
    trials.push(Trial::new("`check --each`, unconfined", CLASS, &unconfined));
    timer.compare("Grading a class of `twisty/Twisty.java`", "students", &trials)
}

/// Times a lab that asks for a median beside check50, with a solution in Python and one in C.
pub(super) fn lab_file(timer: &Timer) -> anyhow::Result<()> {
    let has_check50 = timer.has_peer(&["check50", "--version"]);
    for (file, source) in [("median.py", MEDIAN_IN_PYTHON), ("median.c", MEDIAN_IN_C)] {
        timer.desk.write_file(file, source)?;
        let mut trials = Vec::new();
        for runs in [RUNS, 10 * RUNS, 100 * RUNS] {
            timer.desk.write_file(format!("../{runs}.md"), median_lab(runs))?;
            let command = format!("labs check ../{runs}.md {file}");
            trials.push(Trial::new("`labs check`", runs, &command));
        }
        if has_check50 {
            timer.desk.write_file("../checks/.cs50.yml", "check50: true\n")?;
            timer.desk.write_file("../checks/__init__.py", check50_checks(file))?;
            trials.push(Trial::new("`check50 --dev`", RUNS, "check50 --dev ../checks"));
        }
        timer.compare(&format!("A lab file, and `{file}`"), "runs", &trials)?;
    }
    Ok(())
}

/// Gives the input and the answer of the run with this `number`.
fn case(number: u64) -> (String, u64) {
    let mut numbers = [number + 5, number, number + 9];
    numbers.rotate_left(number as usize % 3);
    (numbers.map(|number| number.to_string()).join(" "), number + 5)
}

/// Writes a lab file with so many sample runs.
fn median_lab(runs: u64) -> String {
    let mut text = String::new();
    for number in 0..runs {
        let (typed, median) = case(number);
        text += &format!(
            "# Run {number}\n```run\nThree numbers: «{typed}»\n{{{median}}} is the median\n```\n"
        );
    }
    text
}

/// Writes the same cases for check50, as its documentation does: one check builds, and the rest follow.
fn check50_checks(file: &str) -> String {
    let (build, command) = match file.strip_suffix(".c") {
        Some(name) => (format!("check50.c.compile('{file}', cc='gcc')"), format!("./{name}")),
        None => (format!("check50.exists('{file}')"), format!("python3 {file}")),
    };
    let mut text = format!(
        "import check50, check50.c\n@check50.check()\ndef builds():\n    'builds'\n    {build}\n"
    );
    for number in 0..RUNS {
        let (typed, median) = case(number);
        text += &format!(
            "@check50.check(builds)\ndef run_{number}():\n    'run'\n    \
             check50.run('{command}').stdin('{typed}').stdout('{median} is the median').exit()\n"
        );
    }
    text
}
