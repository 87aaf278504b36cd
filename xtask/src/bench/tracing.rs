//! Times `labs trace`, on programs that end and on programs that never do.

use std::process::Output;

use java_interp::Limit;
use xshell::cmd;

use super::timer::{Timer, Trial};

/// The loop is timed with this many turns, with ten times as many, and with one.
const TURNS: u64 = 5000;
const LONG_STRING: &str = r#"String s = "x".repeat(100000);"#;

/// What each program does, and its code. `s` is the [`LONG_STRING`].
#[rustfmt::skip]
const ENDLESS: [(&str, &str); 16] = [
    ("counts", "int i = 0; while (true) { i++; System.out.println(i); }"),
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

/// Times a loop that counts and prints: its table, the marking of that, and Java's own run of it.
pub(super) fn trace(timer: &Timer) -> anyhow::Result<()> {
    let has_java = timer.has_peer(&["javac", "-version"]);
    let mut tables = Vec::new();
    let mut markings = Vec::new();
    for turns in [TURNS, 10 * TURNS, 1] {
        let file = format!("Count{turns}.java");
        let body = format!("for (int i = 0; i < {turns}; i++) System.out.println(i);");
        let source = format!("class Count {{ public static void main(String[] a) {{ {body} }} }}");
        timer.desk.write_file(&file, source)?;
        let trace = format!("trace {file} --max-steps 1000000 --format csv");
        tables.push(Trial::new("`labs trace --format csv`", turns, &format!("labs {trace}")));
        if has_java {
            tables.push(Trial::new("`java Count.java`", turns, &format!("java {file}")));
        }

        let labs = &timer.labs;
        let table = cmd!(timer.desk, "{labs}").args(trace.split(' ')).read()?;
        timer.desk.write_file(format!("{turns}.csv"), table)?;
        let command = format!("labs {trace} --check {turns}.csv");
        markings.push(Trial::new("`labs trace --check`", turns, &command));
    }
    timer.compare("Tracing a loop that counts and prints", "turns", &tables)?;
    timer.compare("Marking that loop's table", "turns", &markings)
}

/// Runs each endless program into its limit, in each format, with no more than 512 MiB to use.
pub(super) fn endless(timer: &Timer) -> anyhow::Result<()> {
    let mut programs = ENDLESS.map(|(name, code)| (name.to_owned(), code.to_owned())).to_vec();
    for statement in DENSE {
        programs.push((format!("runs 1 MiB of `{statement}`"), loop_full_of(statement)));
    }
    timer.desk.write_file("capped.sh", r#"ulimit -v 524288 && exec "$@""#)?;
    for format in ["text", "csv", "json"] {
        let mut trials = Vec::new();
        for (number, (name, code)) in programs.iter().enumerate() {
            timer.desk.write_file(format!("{number}.java"), format!("{LONG_STRING} {code}"))?;
            let command = format!("sh capped.sh labs trace {number}.java --format {format}");
            let mut trial = Trial::new(name, 1, &command);
            trial.is_right = Box::new(was_cut_short);
            trials.push(trial);
        }
        timer.compare(
            &format!("Endless programs, with `--format {format}`"),
            "programs",
            &trials,
        )?;
    }
    Ok(())
}

/// Whether the tracer stopped a program and said why, and did not run out of memory itself.
fn was_cut_short(output: &Output) -> bool {
    let errors = String::from_utf8_lossy(&output.stderr);
    let message = errors.lines().next().unwrap_or_default();
    let reasons = ["still running", "StackOverflowError", "past the limit"];
    output.status.code() == Some(1) && reasons.iter().any(|reason| message.contains(reason))
}

/// Writes an endless loop, with as many copies of `statement` in it as a source has room for.
fn loop_full_of(statement: &str) -> String {
    const ROOM_FOR_THE_REST: usize = 200;
    let copies = (Limit::Source.most() - ROOM_FOR_THE_REST) / statement.len();
    let body = statement.repeat(copies);
    format!("static void f(int n) {{}} int i = 0; while (true) {{ i++; {body} }}")
}
