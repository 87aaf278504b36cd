//! The formats and the errors, as the binary writes them.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Output};

use insta_cmd::assert_cmd_snapshot;

use crate::support::programs;

/// Aliased arrays, a clashing name, a side effect in a test, and output that needs escaping.
const AWKWARD: &str = r#"int[] a = {1, 2}, b = a;
int line = 0;
while (b[line++]++ < 2) {
	String s = "=A1|*x*";
	System.out.print(s + "  \033[2J\n-5\n");
	System.out.println();
}
System.out.println(-a[line]);"#;

fn trace(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_loop-trace"));
    command.args(arguments.split(' '));
    command
}

/// The command for a stored program, with its input if it has any.
fn trace_stored(program: &Path, arguments: &str) -> Command {
    let mut command = trace(arguments);
    command.arg(program);
    let input = program.with_extension("in");
    if input.exists() {
        command.arg("--input").arg(input);
    }
    command
}

#[test]
fn text() {
    assert_cmd_snapshot!(trace("- --conditions").pass_stdin(AWKWARD));
}

#[test]
fn markdown() {
    assert_cmd_snapshot!(trace("- --format markdown").pass_stdin(AWKWARD));
}

#[test]
fn csv() {
    assert_cmd_snapshot!(trace("- --format csv --all-values").pass_stdin(AWKWARD));
}

#[test]
fn json() {
    let source = "char c = 'a';\nSystem.out.println(c++);";
    assert_cmd_snapshot!(trace("- --format json").pass_stdin(source));
}

#[test]
fn a_missing_semicolon() {
    assert_cmd_snapshot!(trace("-").pass_stdin("int é = 1;\n\té++\nSystem.out.println(é);"));
}

#[test]
fn too_many_steps() {
    assert_cmd_snapshot!(trace("--sample 3 --max-steps 5 --format csv"));
}

/// Runs `command` with `source` as its standard input.
fn run_on(source: &str, command: &mut Command) -> Output {
    let (reader, mut writer) = std::io::pipe().unwrap();
    writer.write_all(source.as_bytes()).unwrap();
    drop(writer);
    command.stdin(reader).output().unwrap()
}

/// What `command` writes to stdout.
fn stdout(command: &mut Command) -> String {
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

#[test]
fn our_own_tables_always_pass_even_as_utf16() {
    std::thread::scope(|scope| {
        scope.spawn(|| check_own_tables("--format csv"));
        scope.spawn(|| check_own_tables("--format csv --code --conditions --all-values"));
        scope.spawn(|| check_own_tables("--screen --conditions"));
        scope.spawn(|| check_own_tables("--format markdown --code"));
    });
}

/// Checks that the table that these `options` give is marked right, for every stored program.
fn check_own_tables(options: &str) {
    let folder = tempfile::tempdir().unwrap();
    let awkward = folder.path().join("awkward.java");
    let table = folder.path().join("table");
    std::fs::write(&awkward, AWKWARD).unwrap();
    for program in programs().into_iter().chain([awkward]) {
        let text = format!("\u{feff}{}", stdout(&mut trace_stored(&program, options)));
        let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        std::fs::write(&table, bytes).unwrap();
        let verdict =
            stdout(trace_stored(&program, "--max-steps 100000").arg("--check").arg(&table));
        let is_right = verdict.starts_with("The table is right.");
        assert!(is_right && !verdict.contains("In row"), "{program:?} {options}: {verdict}");
    }
}

const CALLS: &str = r#"static int twice(int call) {
    System.out.print("Number?\t");
    return call * new Scanner(System.in).nextInt();
}
System.out.println(twice(args[0].length()));"#;

#[test]
fn calls_and_the_screen() {
    let mut command = trace("- --screen --input tests/programs/catching.in");
    assert_cmd_snapshot!(command.args(["--args", "'a #' b"]).pass_stdin(CALLS));
}

#[test]
fn calls_in_json() {
    let source = "static int one() { return 1; }\nint a = one();";
    assert_cmd_snapshot!(trace("- --format json").pass_stdin(source));
}

#[test]
fn a_run_that_is_cut_short_shows_its_start_and_its_end() {
    let text = stdout(&mut trace("--sample 1"));
    assert!(!text.contains("left out"));
    let output = run_on("int i = 0;\nwhile (true) i++;", &mut trace("-"));
    let text = String::from_utf8(output.stdout).unwrap();
    let rows: Vec<&str> = text.lines().skip(5).collect();
    assert_eq!((rows.len(), rows[39], rows[50]), (51, "2     39", "2     49999"));
    assert_eq!(rows[40], "... 49950 rows are left out; --format csv has them all");
}

#[test]
fn a_worksheet_can_be_filled_in_and_marked() {
    let source = "int a = 1 / 1;\na /= 0;";
    let folder = tempfile::tempdir().unwrap();
    let table = folder.path().join("table");
    for (format, empty_row, row) in [
        ("text", "|       |       |            |", "| 1 | 1 | |"),
        ("markdown", "|  |  |  |", "|1|1|"),
        ("csv", ",,", "1,1,"),
    ] {
        let output = run_on(source, trace("- --blank --format").arg(format));
        assert!(output.status.success() && output.stderr.is_empty());
        let worksheet = String::from_utf8(output.stdout).unwrap();
        assert!(worksheet.contains("a /= 0;"), "{worksheet}");
        assert_eq!(worksheet.matches(empty_row).count(), 5, "{worksheet}");

        for (text, is_right) in [(worksheet.replacen(empty_row, row, 1), true), (worksheet, false)]
        {
            std::fs::write(&table, text).unwrap();
            assert_eq!(run_on(source, trace("- --check").arg(&table)).status.success(), is_right);
        }
    }
}

#[test]
fn a_worksheet_or_a_score_warns_that_the_input_ran_out() {
    let source = "int a = 1;\nint n = new Scanner(System.in).nextInt();";
    for arguments in ["- --blank", "- --check tests/tables"] {
        let output = run_on(source, &mut trace(arguments));
        let warning = String::from_utf8(output.stderr).unwrap();
        assert!(warning.contains("line 2, where the input runs out\nhelp: --input"), "{warning}");
        assert!(!output.stdout.is_empty());
    }
}

/// LibreOffice saved the workbooks. Each has the same table as the CSV of its name, on its second sheet.
#[test]
fn a_folder_gets_a_score_for_each_table() {
    // Windows joins paths with backslashes.
    insta::with_settings!({ filters => [(r"tables\\+", "tables/")] }, {
        assert_cmd_snapshot!(trace("--sample 1 --check tests/tables --format csv"));
    });
}

#[test]
fn a_python_file_is_told_that_only_java_is_traced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("loop.py");
    std::fs::write(&path, "x = 1").unwrap();
    let stderr = trace("--conditions").arg(&path).output().unwrap().stderr;
    assert!(String::from_utf8(stderr).unwrap().contains("is Python, and only Java is traced"));
}

#[test]
fn a_closed_pipe_does_not_hide_a_wrong_table() {
    let folder = tempfile::tempdir().unwrap();
    let table = folder.path().join("table.csv");
    std::fs::write(&table, trace("--sample 2 --format csv").output().unwrap().stdout).unwrap();
    for (sample, status) in [("--sample 2 --check", 0), ("--sample 1 --check", 1)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = trace(sample).arg(&table).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(status), Vec::new()));
    }
}

/// The file holds what the first release wrote for each program, and is never edited.
#[test]
fn released_tables_are_unchanged() {
    let released = format!("\n{}", include_str!("../released_tables.txt"));
    let tables: Vec<&str> = released.trim_end().split("\n## ").skip(1).collect();
    assert!(tables.len() >= 60);
    for entry in tables {
        let (name, table) = entry.split_once('\n').unwrap();
        let program = Path::new("tests/programs").join(name);
        let written = stdout(&mut trace_stored(&program, "--format csv --conditions"));
        assert_eq!(written.trim_end(), table.trim_end(), "{name}");
    }
}
