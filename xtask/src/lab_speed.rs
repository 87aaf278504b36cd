//! Times a lab file beside check50 and with ten times the runs, and prints the results as Markdown.

use std::time::{Duration, Instant};

use anyhow::Context;
use xshell::{Cmd, Shell, cmd};

use crate::check_speed::median;
use crate::solutions;

const ROUNDS: usize = 5;
const PYTHON: &str = r#"
numbers = sorted(int(word) for word in input("Three numbers: ").split())
print(numbers[1], "is the median")
"#;
const C: &str = r#"
#include <stdio.h>
int main(void) {
    int a, b, c;
    printf("Three numbers: ");
    if (scanf("%d %d %d", &a, &b, &c) != 3) return 1;
    printf("%d is the median\n", (a < b) == (b < c) ? b : (b < a) == (a < c) ? a : c);
}
"#;

/// Times both checkers on a lab that asks for a median, with a solution in Python and one in C.
pub(crate) fn run(shell: &Shell) -> anyhow::Result<()> {
    cmd!(shell, "check50 --version").run().context("this needs `pip install check50`")?;
    let scratch = shell.create_temp_dir()?;
    let labs = solutions::build_checker(shell, scratch.path())?;
    let _inside = shell.push_dir(scratch.path());
    for runs in [10, 100, 1000] {
        shell.write_file(format!("{runs}.md"), lab_file(runs))?;
    }

    println!("Medians of {ROUNDS} rounds, in seconds.\n");
    println!("| solution | check50, 10 runs | 10 runs | times as fast | 100 runs | 1,000 runs |");
    println!("|---|---:|---:|---:|---:|---:|");
    for (file, source) in [("median.py", PYTHON), ("median.c", C)] {
        shell.write_file(format!("student/{file}"), source)?;
        shell.write_file("checks/.cs50.yml", "check50: true\n")?;
        shell.write_file("checks/__init__.py", check50_checks(file, 10))?;
        let _inside = shell.push_dir("student");
        let [theirs, ten, hundred, thousand] = time_in_turns([
            cmd!(shell, "check50 --dev ../checks"),
            cmd!(shell, "{labs} check ../10.md {file}"),
            cmd!(shell, "{labs} check ../100.md {file}"),
            cmd!(shell, "{labs} check ../1000.md {file}"),
        ])?;
        let ratio = theirs / ten;
        println!("| {file} | {theirs:.2} | {ten:.3} | {ratio:.1} | {hundred:.2} | {thousand:.2} |");
    }
    Ok(())
}

/// Gives the input and the answer of the run with this `number`.
fn case(number: usize) -> (String, usize) {
    let mut numbers = [number + 5, number, number + 9];
    numbers.rotate_left(number % 3);
    (numbers.map(|number| number.to_string()).join(" "), number + 5)
}

fn lab_file(runs: usize) -> String {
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
fn check50_checks(file: &str, runs: usize) -> String {
    let (build, command) = match file.strip_suffix(".c") {
        Some(name) => (format!("check50.c.compile('{file}', cc='gcc')"), format!("./{name}")),
        None => (format!("check50.exists('{file}')"), format!("python3 {file}")),
    };
    let mut text = format!(
        "import check50, check50.c\n@check50.check()\ndef builds():\n    'builds'\n    {build}\n"
    );
    for number in 0..runs {
        let (typed, median) = case(number);
        text += &format!(
            "@check50.check(builds)\ndef run_{number}():\n    'run'\n    \
             check50.run('{command}').stdin('{typed}').stdout('{median} is the median').exit()\n"
        );
    }
    text
}

/// Gives the median seconds of each of the `commands`, which must succeed.
///
/// They take turns, so that a change in the machine's load falls on all.
fn time_in_turns<const COUNT: usize>(commands: [Cmd<'_>; COUNT]) -> anyhow::Result<[f64; COUNT]> {
    let commands = commands.map(Cmd::quiet);
    let mut times: [Vec<Duration>; COUNT] = std::array::from_fn(|_| Vec::new());
    for _ in 0..ROUNDS {
        for (command, times) in commands.iter().zip(&mut times) {
            let start = Instant::now();
            command.output()?;
            times.push(start.elapsed());
        }
    }
    let mut medians = [0.0; COUNT];
    for (seconds, times) in medians.iter_mut().zip(times) {
        *seconds = median(times)?.as_secs_f64();
    }
    Ok(medians)
}
