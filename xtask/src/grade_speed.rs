//! Times `labs grade` beside an earlier revision's `check --each`, and with ten times the class.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use xshell::Shell;

use crate::check_speed::{build_revision, median};
use crate::solutions;

const SOLUTION: &str = "crates/tools/lab-check/tests/solutions/twisty/Twisty.java";
const CLASS: u32 = 100;
const ROUNDS: u32 = 3;
const BETWEEN_SAMPLES: Duration = Duration::from_millis(250);

/// What one command took.
struct Cost {
    time: Duration,
    /// The checker's own peak, in KiB.
    own_memory: u64,
    /// The most that it and all its descendants were seen to hold at once, in KiB.
    all_memory: u64,
}

/// Prints the figures as Markdown.
pub(crate) fn run(shell: &Shell, revision: &str) -> anyhow::Result<()> {
    let scratch = tempfile::tempdir()?;
    let scratch = scratch.path();
    let new = solutions::build_checker(shell, scratch)?;
    let old = build_revision(shell, revision)?;
    let (class, large_class) = (scratch.join("class"), scratch.join("large"));
    write_class(shell, &class, CLASS)?;
    write_class(shell, &large_class, 10 * CLASS)?;

    // In turns, so that a change in the machine's load falls on both.
    let (mut checks, mut grades) = (Vec::new(), Vec::new());
    for round in 1..=ROUNDS {
        eprintln!("round {round} of {ROUNDS}, with {CLASS} students");
        checks.push(measure(Command::new(&old).args(["check", "twisty", "--each"]).arg(&class))?);
        grades.push(grade(&new, &class, CLASS)?);
    }
    let (checked, graded) = (summary(&checks)?, summary(&grades)?);
    eprintln!("one round with {} students", 10 * CLASS);
    let large = grade(&new, &large_class, 10 * CLASS)?;

    println!("| command | students | seconds | own MiB | MiB with all it starts |");
    println!("|---|---:|---:|---:|---:|");
    print_row(&format!("`check --each` at {revision}"), CLASS, &checked);
    print_row("`grade`, confined", CLASS, &graded);
    print_row("`grade`, confined", 10 * CLASS, &large);
    println!("\n`grade` is {:.2} times as fast.", checked.time.div_duration_f64(graded.time));
    println!(
        "Ten times the class takes {:.1} times as long, in {:.2} times the memory.",
        large.time.div_duration_f64(graded.time),
        large.all_memory as f64 / graded.all_memory as f64
    );
    Ok(())
}

/// Writes a folder for each of `count` students. No two programs are the same text.
fn write_class(shell: &Shell, class: &Path, count: u32) -> anyhow::Result<()> {
    let solution = shell.read_file(SOLUTION)?;
    for student in 0..count {
        let program = format!("{solution}\nclass Student{student} {{}}\n");
        shell.write_file(class.join(format!("student{student}/Twisty.java")), program)?;
    }
    Ok(())
}

/// Grades a `class` of `count` students, who must all get full marks.
fn grade(labs: &Path, class: &Path, count: u32) -> anyhow::Result<Cost> {
    let out = tempfile::tempdir()?;
    let mut command = Command::new(labs);
    let cost = measure(command.args(["grade", "twisty"]).arg(class).arg("--out").arg(out.path()))?;
    let full_marks =
        fs::read_to_string(out.path().join("grades.csv"))?.matches(",graded,6,6,").count();
    ensure!(full_marks == count as usize, "only {full_marks} of {count} got full marks");
    Ok(cost)
}

/// Runs `command`, which must succeed.
fn measure(command: &mut Command) -> anyhow::Result<Cost> {
    let start = Instant::now();
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let (mut own_memory, mut all_memory) = (0, 0);
    let status = loop {
        if let Some(status) = child.try_wait()? {
            break status;
        }
        own_memory = own_memory.max(kibibytes(child.id(), "VmHWM:"));
        all_memory = all_memory.max(memory_of_family(child.id()));
        std::thread::sleep(BETWEEN_SAMPLES);
    };
    ensure!(status.success(), "{command:?} ended with {status}");
    let time = start.elapsed();
    eprintln!("    {time:.1?}");
    Ok(Cost { time, own_memory, all_memory })
}

/// Adds up the resident memory of `process` and its descendants.
fn memory_of_family(process: u32) -> u64 {
    let mut total = kibibytes(process, "VmRSS:");
    for thread in fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten() {
        let children = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
        total +=
            children.split_whitespace().flat_map(str::parse).map(memory_of_family).sum::<u64>();
    }
    total
}

/// Reads one `field` of a process's status. A process that has just ended holds nothing.
fn kibibytes(process: u32, field: &str) -> u64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let value = status.lines().find_map(|line| line.strip_prefix(field));
    value.and_then(|value| value.trim_end_matches("kB").trim().parse().ok()).unwrap_or(0)
}

/// Takes the median time of several rounds, and the most memory.
fn summary(rounds: &[Cost]) -> anyhow::Result<Cost> {
    let most = |memory: fn(&Cost) -> u64| rounds.iter().map(memory).max().context("no rounds");
    Ok(Cost {
        time: median(rounds.iter().map(|round| round.time).collect())?,
        own_memory: most(|round| round.own_memory)?,
        all_memory: most(|round| round.all_memory)?,
    })
}

fn print_row(command: &str, students: u32, cost: &Cost) {
    let (seconds, own, all) =
        (cost.time.as_secs_f64(), cost.own_memory >> 10, cost.all_memory >> 10);
    println!("| {command} | {students} | {seconds:.1} | {own} | {all} |");
}
