//! Times `labs trace` beside that of an earlier revision, and on programs that never end.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::ensure;
use java_interp::Limit;
use xshell::{Shell, cmd};

use crate::check_speed::{build_revision, median};

const ROUNDS: usize = 51;
const COUNTING: &str = "int i = 0; while (true) { i++; System.out.println(i); }";
const LONG_STRING: &str = r#"String s = "x".repeat(100000);"#;

/// What each program does, and its code. `s` is the [`LONG_STRING`].
#[rustfmt::skip]
const ENDLESS: [(&str, &str); 16] = [
    ("counts", COUNTING),
    ("grows a string", r#"s = ""; while (true) s += "x";"#),
    ("doubles a string", "while (true) s += s;"),
    ("prints", "while (true) System.out.print(s);"),
    ("changes a grid", "int[][] a = new int[300][300]; while (true) a[0][0]++;"),
    ("grows a list", "var l = new ArrayList<Integer>(); while (true) l.add(1);"),
    ("grows a ring", "class N { N a, b; } N f = new N(), n = f; while (true) { n.a = new N(); n.a.b = n; n = n.a; }"),
    ("doubles a tree", "class N { N a, b; } N n = null; while (true) { N m = new N(); m.a = m.b = n; n = m; }"),
    ("recurses", "static int f(int n) { return 1 + f(n + 1); } f(0);"),
    ("recurses, with arrays", "static void f(int[] a) { f(new int[100000]); } f(null);"),
    ("prints a cycle", "List<Object> a = new ArrayList<>(); a.add(List.of(a)); System.out.print(a);"),
    ("searches", r#"while (true) s.contains("y");"#),
    ("matches", r#"while (true) s.matches("(x|y)*z");"#),
    ("changes case", r#"s = "é".repeat(100000); while (true) s.toUpperCase();"#),
    ("formats", r#"String f = "%.2f".repeat(99); Object[] a = new Object[99]; Arrays.fill(a, 1 / 3e-9); while (true) f.formatted(a);"#),
    ("multiplies", "var b = BigInteger.TWO; while (true) b = b.multiply(b);"),
];

/// Statements that take much memory for their length. Each is repeated to fill the largest source allowed.
const DENSE: [&str; 5] = [";", "{;}", "i=i;", "f(i);", "s=s+i+i+i+i;"];

pub(crate) fn run(shell: &Shell, revision: &str) -> anyhow::Result<()> {
    let old = build_revision(shell, revision)?;
    cmd!(shell, "cargo build --release --locked --bin labs").run()?;
    let new = crate::target_folder(shell).join("release/labs");
    let scratch = shell.create_temp_dir()?;
    let source = scratch.path().join("Endless.java");

    let listing =
        cmd!(shell, "git ls-tree --name-only {revision} crates/tools/loop-trace/tests/programs/")
            .read()?;
    let stored = listing
        .lines()
        .filter(|path| path.ends_with(".java"))
        .map(|path| shell.current_dir().join(path));
    let stored: Vec<PathBuf> = stored.collect();
    shell.write_file(&source, COUNTING)?;
    println!(
        "Medians of {ROUNDS} rounds, in milliseconds.\n\n| | {revision} | now | ratio |\n|---|---:|---:|---:|"
    );
    let commands = [old.as_path(), new.as_path()];
    let count = stored.len();
    let whole = medians(commands, |labs| time_traces(labs, &stored))?;
    let launches = medians(commands, |labs| time_launches(labs, count))?;
    print_row(&format!("the {count} stored programs"), whole);
    print_row(&format!("{count} launches of `labs --version`"), launches);
    print_row("the difference: tracing alone", [whole[0] - launches[0], whole[1] - launches[1]]);
    let counting = medians(commands, |labs| time_traces(labs, std::slice::from_ref(&source)))?;
    print_row("a loop that counts and prints", counting);

    println!(
        "\nSeconds under a cap of 512 MiB.\n\n| a program that for ever | text | csv | json | message |\n|---|---:|---:|---:|---|"
    );
    let endless = ENDLESS.map(|(name, code)| (name.to_owned(), code.to_owned()));
    let dense = DENSE.map(|statement| (format!("runs 1 MiB of `{statement}`"), fill(statement)));
    for (name, code) in endless.into_iter().chain(dense) {
        shell.write_file(&source, format!("{LONG_STRING} {code}"))?;
        let mut message = String::new();
        print!("| {name} |");
        for format in ["text", "csv", "json"] {
            let capped = ["-c", r#"ulimit -v 524288 && exec "$@""#, "sh"];
            let start = Instant::now();
            let output = Command::new("sh")
                .args(capped)
                .arg(&new)
                .arg("trace")
                .arg(&source)
                .args(["--format", format])
                .stdout(Stdio::null())
                .output()?;
            print!(" {:.2} |", start.elapsed().as_secs_f64());
            message = String::from_utf8_lossy(&output.stderr)
                .lines()
                .next()
                .unwrap_or_default()
                .to_owned();
            let was_cut_short = ["still running", "StackOverflowError", "past the limit"]
                .iter()
                .any(|words| message.contains(words));
            ensure!(
                output.status.code() == Some(1) && was_cut_short,
                "{}: {message}",
                output.status
            );
        }
        println!(" {message} |");
    }
    Ok(())
}

/// An endless loop, with as many copies of `statement` in it as a source has room for.
fn fill(statement: &str) -> String {
    const ROOM_FOR_THE_REST: usize = 200;
    let copies = (Limit::Source.most() - ROOM_FOR_THE_REST) / statement.len();
    let body = statement.repeat(copies);
    format!("static void f(int n) {{}} int i = 0; while (true) {{ i++; {body} }}")
}

/// The milliseconds that the old command and the new take. They run in turns, so that a change in the machine's load falls on both.
fn medians(
    [old, new]: [&Path; 2],
    time: impl Fn(&Path) -> anyhow::Result<Duration>,
) -> anyhow::Result<[f64; 2]> {
    let (mut old_times, mut new_times) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        old_times.push(time(old)?);
        new_times.push(time(new)?);
    }
    Ok([median(old_times)?, median(new_times)?].map(|time| time.as_secs_f64() * 1e3))
}

fn print_row(name: &str, [old, new]: [f64; 2]) {
    println!("| {name} | {old:.0} | {new:.0} | {:.2} |", new / old);
}

/// Times `count` runs that do nothing but start.
fn time_launches(labs: &Path, count: usize) -> anyhow::Result<Duration> {
    let start = Instant::now();
    for _ in 0..count {
        let status = Command::new(labs).arg("--version").output()?.status;
        ensure!(status.success(), "{} did not start: {status}", labs.display());
    }
    Ok(start.elapsed())
}

/// Times a trace of each program, in CSV, which has every row.
fn time_traces(labs: &Path, programs: &[PathBuf]) -> anyhow::Result<Duration> {
    let start = Instant::now();
    for program in programs {
        let mut command = Command::new(labs);
        command.arg("trace").arg(program).args(["--format", "csv"]);
        let input = program.with_extension("in");
        if input.exists() {
            command.arg("--input").arg(input);
        }
        ensure!(
            !command.output()?.stdout.is_empty(),
            "{} gave no table for {program:?}",
            labs.display()
        );
    }
    Ok(start.elapsed())
}
