//! Runs every command once, as a user would, wherever the binaries have been put.

use std::path::PathBuf;

use anyhow::ensure;
use xshell::{Cmd, Shell, cmd};

use crate::LABS;

/// A subcommand, its arguments, its input, and some of what it must print.
const RUNS: [(&str, &str, &str, &str); 14] = [
    ("guess", "--secret 5", "5\nn\n", "in 1 try!"),
    ("yahtzee", "--seed 7", "", "Full house: 3.8666%"),
    ("yahtzee", "--seed 7 --method sliced", "", "Three of a kind: 21.3948%"),
    ("yahtzee", "classify 22333", "", "Full house"),
    ("yahtzee", "odds --throws 3", "", "347897/7558272"),
    ("typing", "--word a --times 1", "\na\n", "Accuracy: 100%"),
    ("typing", "--words words.txt", "\nreceive\n", "Accuracy: 100%"),
    ("patterns", "twisty", "4\n1\n", r"#\#\"),
    ("patterns", "squares --size 2", "", "212"),
    ("trace", "--sample 2 --format csv", "", "7,,Message 2"),
    ("trace", "--sample 2 --blank", "", "| Line  | counter "),
    ("trace", "--sample 2 --check table.csv --format csv", "", "table.csv,true,3,3"),
    ("handout", "show twisty", "", "Input your desired length"),
    ("completions", "bash", "", "--five-is-full-house"),
];

/// The files that those runs read.
const FILES: [(&str, &str); 2] = [
    ("words.txt", "receive\n"),
    ("table.csv", "Line,counter,Output\n1,9,\n2,,Message 0\n7,,Message 2\n"),
];

/// A program that doubles a number.
struct DoublingProgram {
    language: &'static str,
    file: &'static str,
    text: &'static str,
}

const RUST: DoublingProgram = DoublingProgram {
    language: "rust",
    file: "double.rs",
    text: r#"fn main() {
        println!("Number:");
        let line = std::io::stdin().lines().next().unwrap().unwrap();
        println!("Twice that is {}.", 2 * line.parse::<i32>().unwrap());
    }"#,
};

const C: DoublingProgram = DoublingProgram {
    language: "c",
    file: "double.c",
    text: r#"#include <stdio.h>
        int main(void) { int n; puts("Number:"); scanf("%d", &n); printf("Twice that is %d.\n", 2 * n); }"#,
};

/// A folder that has `labs` and every lab's own binary.
pub(crate) struct Binaries {
    pub(crate) folder: PathBuf,
    /// Whether they were built for Windows on Linux, and so need Wine.
    pub(crate) need_wine: bool,
}

impl Binaries {
    /// Gives the file of the binary `name`.
    pub(crate) fn file(&self, name: &str) -> PathBuf {
        self.folder.join(name).with_extension(if self.are_for_windows() { "exe" } else { "" })
    }

    /// Whether they are for Windows, wherever they were built.
    pub(crate) fn are_for_windows(&self) -> bool {
        self.need_wine || cfg!(windows)
    }

    /// Makes the command that runs the binary `name`.
    pub(crate) fn command<'a>(&self, shell: &'a Shell, name: &str) -> Cmd<'a> {
        let file = self.file(name);
        if self.need_wine { cmd!(shell, "wine {file}") } else { shell.cmd(file) }
    }

    /// Fails unless every command does its job, in an empty folder outside the checkout.
    pub(crate) fn try_all(&self, shell: &Shell) -> anyhow::Result<()> {
        let desk = tempfile::tempdir()?;
        let _there = shell.push_dir(desk.path());
        for (name, text) in FILES {
            shell.write_file(name, text)?;
        }
        for (subcommand, arguments, input, expected) in RUNS {
            for command in self.ways_to_run(shell, subcommand) {
                expect(command.args(arguments.split(' ')).stdin(input), expected)?;
            }
        }
        self.try_a_course(shell)?;
        println!("Every command runs in {}.", self.folder.display());
        Ok(())
    }

    /// Makes a lab from a solution, hands it out, and checks and grades that solution and a starter.
    fn try_a_course(&self, shell: &Shell) -> anyhow::Result<()> {
        // Whoever built them has Rust, but Wine has not.
        let DoublingProgram { language, file, text } = if self.need_wine { C } else { RUST };
        shell.write_file(file, text)?;
        let record = ["handout", "record", file, "--type={1..99}", "--runs=3", "--seed=1"];
        shell.write_file("double.md", self.command(shell, "labs").args(record).read()? + "\n")?;
        expect(self.command(shell, "labs").args(["handout", "verify", "double.md"]), "0 failed")?;
        for check in self.ways_to_run(shell, "check") {
            expect(check.args(["double.md", file]), "3 passed")?;
        }

        let class = shell.create_dir("class")?;
        shell.copy_file(file, &class)?;
        let new = self.command(shell, "labs").args(["new", "double.md", "--language", language]);
        expect(new, "fill this in")?;
        std::fs::rename(shell.current_dir().join("double"), class.join("starter"))?;
        for grade in self.ways_to_run(shell, "grade") {
            // The programs are our own, and not every system can confine them.
            let arguments = ["double.md", "class", "--out=results", "--force", "--unconfined"];
            expect(grade.args(arguments), "Graded 2 of 2")?;
            let sheet = shell.read_file("results/grades.csv")?;
            let is_right = sheet.contains("graded,3,3,") && sheet.contains("graded,0,3,");
            ensure!(is_right, "the solution's and the starter's grades are:\n{sheet}");
        }
        Ok(())
    }

    /// Makes `labs SUBCOMMAND`, and the command of its own binary if it has one.
    fn ways_to_run<'a>(&self, shell: &'a Shell, subcommand: &str) -> Vec<Cmd<'a>> {
        let mut ways = vec![self.command(shell, "labs").arg(subcommand)];
        if let Some((name, _)) = LABS.iter().find(|(_, own)| *own == subcommand) {
            ways.push(self.command(shell, name));
        }
        ways
    }
}

/// Fails unless `command` succeeds, and prints `text`.
fn expect(command: Cmd<'_>, text: &str) -> anyhow::Result<()> {
    let output = command.read()?;
    ensure!(output.contains(text), "`{command}` printed:\n{output}");
    Ok(())
}
