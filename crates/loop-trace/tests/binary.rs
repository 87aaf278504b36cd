//! The formats and the errors, as the binary writes them.

use std::path::Path;
use std::process::Command;

use insta_cmd::assert_cmd_snapshot;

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
    assert_cmd_snapshot!(
        trace("- --format json").pass_stdin("char c = 'a';\nSystem.out.println(c++);")
    );
}

#[test]
fn a_missing_semicolon() {
    assert_cmd_snapshot!(trace("-").pass_stdin("int é = 1;\n\té++\nSystem.out.println(é);"));
}

#[test]
fn too_many_steps() {
    assert_cmd_snapshot!(trace("--sample 3 --max-steps 5 --format csv"));
}

#[test]
fn our_own_csv_always_passes_even_as_utf16() {
    let folder = tempfile::tempdir().unwrap();
    let (awkward, table) = (folder.path().join("awkward.java"), folder.path().join("table.csv"));
    std::fs::write(&awkward, AWKWARD).unwrap();
    let programs = std::fs::read_dir("tests/programs").unwrap().map(|entry| entry.unwrap().path());
    for program in programs.filter(|path| path.extension().unwrap() == "java").chain([awkward]) {
        let input = program.with_extension("in");
        let run = |command: &mut Command| {
            command
                .arg(&program)
                .args(input.exists().then(|| format!("--input={}", input.display())));
            String::from_utf8(command.output().unwrap().stdout).unwrap()
        };
        for options in ["--format csv", "--format csv --conditions --all-values"] {
            let csv = format!("\u{feff}{}", run(&mut trace(options)));
            std::fs::write(
                &table,
                csv.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
            )
            .unwrap();
            let verdict = run(trace("--check").arg(&table));
            assert!(
                verdict.starts_with("The table is right.") && !verdict.contains("Java prints"),
                "{program:?}: {verdict}"
            );
        }
    }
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
    let released = format!("\n{}", include_str!("released_tables.txt"));
    let tables: Vec<&str> = released.trim_end().split("\n## ").skip(1).collect();
    assert!(tables.len() >= 60);
    for entry in tables {
        let (name, table) = entry.split_once('\n').unwrap();
        let program = Path::new("tests/programs").join(name);
        let written = trace_stored(&program, "--format csv --conditions").output().unwrap().stdout;
        assert_eq!(String::from_utf8(written).unwrap().trim_end(), table.trim_end(), "{name}");
    }
}
