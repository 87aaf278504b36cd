//! Times `labs check` and `labs grade`.

use std::path::Path;

use anyhow::Context;
use xshell::Shell;

use super::programs::{MEDIANS, case, median_lab, own_twisty};
use super::timer::{Timer, Trial};
use crate::solutions;

/// The students in the smaller class.
const CLASS: u64 = 10;
/// The sample runs in the smallest lab file, and in check50's checks.
const RUNS: u64 = 10;
/// Ways to spoil the tests' Java Twisty: a wrong picture, a wrong limit, and a crash on bad input.
const MISTAKES: [(&str, &str); 3] = [
    ("% 2 == 0", "% 2 == 1"),
    ("length > 80", "length >= 80"),
    ("!in.hasNextInt()", "!in.hasNext()"),
];

/// Times the verdict on each correct solution, on a game that plays once, and on folders of copies.
pub(super) fn check(shell: &Shell, timer: &Timer) -> anyhow::Result<()> {
    let mut trials = Vec::new();
    for solution in solutions::all(shell)? {
        let words = ["labs", "check", &solution.lab, &solution.path.to_string_lossy()];
        trials.push(Trial::of_words(format!("`{}`", solution.name), 1, &words));
    }
    timer.compare("Checking a correct solution", "programs", &trials)?;

    let game = shell.read_file(Path::new(solutions::FOLDER).join("guess/Lab4d.java"))?;
    let (once, _) =
        game.split_once("answer = ask(").context("the game never asks to play again")?;
    timer.desk.write_file("Lab4d.java", format!("{once} }} while (false); }} }}"))?;
    let mut trial = Trial::new("`guess/Lab4d.java`, cut short", 1, "labs check guess Lab4d.java");
    trial.is_right =
        Box::new(|output| String::from_utf8_lossy(&output.stdout).contains("6 passed, 1 failed"));
    timer.compare("Checking a game that plays once", "programs", &[trial])?;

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

/// Times `grade` on classes of Java programs. In the last, every third student has a mistake.
pub(super) fn grade(shell: &Shell, timer: &Timer) -> anyhow::Result<()> {
    let solution = shell.read_file(Path::new(solutions::FOLDER).join("twisty/Twisty.java"))?;
    let mut trials = Vec::new();
    for (name, count, wrong) in
        [("correct", CLASS, 0), ("correct", 10 * CLASS, 0), ("mixed", 3 * CLASS, CLASS)]
    {
        for student in 0..count {
            let mut program = own_twisty(&solution, student);
            if student < wrong {
                let (right, mistaken) = MISTAKES[student as usize % MISTAKES.len()];
                program = program.replace(right, mistaken);
            }
            timer.desk.write_file(format!("{count}/student{student}/Twisty.java"), program)?;
        }
        let command = format!("labs grade twisty {count} --out results --force");
        let mut trial = Trial::new(name, count, &command);
        let grades = timer.desk.current_dir().join("results/grades.csv");
        trial.is_right = Box::new(move |output| {
            let grades = std::fs::read_to_string(&grades).unwrap_or_default();
            output.status.success()
                && grades.matches(",graded,6,6,").count() as u64 == count - wrong
        });
        trials.push(trial);
    }
    timer.compare("Grading a class of Twisty in Java, confined", "students", &trials)
}

/// Times a lab that asks for a median beside check50, with a solution in each language.
pub(super) fn lab_file(timer: &Timer) -> anyhow::Result<()> {
    let has_check50 = timer.has_peer(&["check50", "--version"]);
    for (file, source) in MEDIANS {
        timer.desk.write_file(file, source)?;
        let mut trials = Vec::new();
        for runs in [RUNS, 10 * RUNS, 100 * RUNS] {
            timer.desk.write_file(format!("../{runs}.md"), median_lab(runs))?;
            let command = format!("labs check ../{runs}.md {file}");
            trials.push(Trial::new("`labs check`", runs, &command));
        }
        if has_check50 && !file.ends_with(".java") {
            timer.desk.write_file("../checks/.cs50.yml", "check50: true\n")?;
            timer.desk.write_file("../checks/__init__.py", check50_checks(file))?;
            trials.push(Trial::new("`check50 --dev`", RUNS, "check50 --dev ../checks"));
        }
        timer.compare(&format!("A lab file, and `{file}`"), "runs", &trials)?;
    }
    Ok(())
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
