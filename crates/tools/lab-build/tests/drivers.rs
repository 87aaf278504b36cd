//! Real submissions, built with a driver that prints the area of a 6 by 7 rectangle.

use std::io::Write;
use std::time::Duration;

use lab_build::{BuildError, Recipe, build_with_driver, write};
use lab_process::{Connection, Runner};

/// A file's path and its text.
type File<'a> = (&'a str, &'a str);

const PYTHON: File = ("main.py", "import shapes\nprint(shapes.area(6, 7))");
const C: File = (
    "main.c",
    "#include <stdio.h>\nint area(int, int);\nint twice(int n) { return 2 * n; }\nint main(void) { printf(\"%d\", area(twice(3), 7)); }",
);
const C_PLUS_PLUS: File = (
    "driver.cpp",
    "#include <iostream>\n#include \"shapes.h\"\nint main() { std::cout << area(6, 7); }",
);
const JAVA: File = (
    "Main.java",
    "public class Main { public static void main(String[] a) { System.out.print(Shapes.area(6, 7)); } }",
);
const JAVASCRIPT: File = ("main.js", "console.log(`${require('./shapes').area(6, 7)}`);");
const RUST: File = ("main.rs", "mod shapes;\nfn main() { print!(\"{}\", shapes::area(6, 7)); }");

const PYTHON_AREA: &str = "def area(a, b):\n    return a * b\n";
const C_AREA: &str = "int area(int a, int b) { return a * b; }\n";
const JAVA_AREA: &str = "class Shapes { static int area(int a, int b) { return a * b; } }\n";

/// Builds the folder of `files` with `driver`, and returns what that prints.
///
/// Those under `with/` are the instructor's.
fn drive(driver: File, files: &[File]) -> Result<String, BuildError> {
    let runner = Runner::new(Duration::from_secs(5), Connection::BEST)?;
    let submission = runner.new_folder("submission")?;
    let with = [runner.new_folder("with")?];
    for (name, text) in files {
        let path =
            name.strip_prefix("with/").map_or(submission.join(name), |name| with[0].join(name));
        write(&path, text.as_bytes())?;
    }
    let path = runner.folder().join(driver.0);
    write(&path, driver.1.as_bytes())?;
    let recipe = Recipe { file_names: &["shapes"], with: &with, ..Recipe::default() };
    let built = build_with_driver(&submission, &path, recipe, &runner)?;
    Ok(runner.run_tool(&built.launch)?.text)
}

/// Whether a test is skipped for want of a compiler, which it never is in CI.
fn is_skipped<T>(outcome: &Result<T, BuildError>) -> bool {
    let Err(BuildError::NotInstalled(tool)) = outcome else { return false };
    // `eprintln!` would be hidden, since the test passes.
    let test = std::thread::current();
    let mut stderr = std::io::stderr();
    writeln!(stderr, "skipped {}: {tool} is not installed", test.name().unwrap()).unwrap();
    std::env::var_os("CI").is_none()
}

#[track_caller]
fn assert_driven(driver: File, files: &[File]) {
    let outcome = drive(driver, files);
    if !is_skipped(&outcome) {
        assert_eq!(outcome.unwrap().trim(), "42");
    }
}

#[track_caller]
fn assert_rejected(driver: File, files: &[File], words: &str) {
    match drive(driver, files) {
        Err(BuildError::Rejected(detail)) => {
            assert!(detail.to_string().contains(words), "{detail}")
        }
        outcome => assert!(is_skipped(&outcome), "{outcome:?}"),
    }
}

#[test]
fn python_is_imported_under_any_name() {
    for name in ["shapes.py", "Shapes.py", "alice.py", "shapes (1).py", "main.py", "a/b.py.txt"] {
        assert_driven(PYTHON, &[(name, PYTHON_AREA)]);
    }
    assert_driven(PYTHON, &[("shapes-1.py", PYTHON_AREA), ("main.py", "import shapes\ninput()")]);
    assert_driven(PYTHON, &[("alice.py", "from helper import area"), ("helper.py", PYTHON_AREA)]);
}

#[test]
fn a_python_main_is_not_run() {
    for call in ["main()  # Go!", "if __name__ == '__main__':\n    main()"] {
        let text = format!("{PYTHON_AREA}def main():\n    print('Mine')\n{call}\n");
        assert_driven(PYTHON, &[("shapes.py", &text)]);
    }
}

#[test]
fn a_c_main_does_not_clash() {
    for main in ["", "int main(void) { return 1; }", "int\nmain () { }", "main() { }"] {
        assert_driven(C, &[("main.c", &format!("{C_AREA}{main}"))]);
    }
    let own_main = "int twice(int n) { return n + n; }\nint main(void) { return twice(0); }";
    assert_driven(C, &[("shapes.c", C_AREA), ("main.c", own_main)]);
    assert_driven(C, &[("shapes.c", C_AREA), ("scratch.c", "oops")]);
    let program = format!("{C_AREA}int main(void) {{ }}");
    assert_driven(C, &[("shapes.c", "int other;"), ("main.c", &program)]);
}

#[test]
fn a_c_driver_may_include_the_source() {
    let text =
        "#include <stdio.h>\n#include \"shapes.c\"\nint main(void) { printf(\"%d\", area(6, 7)); }";
    let program = format!("{C_AREA}int main(void) {{ }}");
    assert_driven(("driver.c", text), &[("alice.c", &program)]);
}

#[test]
fn c_plus_plus_may_have_a_header_or_be_one() {
    let program = format!("{C_AREA}\nmain() {{ }}");
    let header = ("include/shapes.h", "int area(int, int);");
    assert_driven(C_PLUS_PLUS, &[("src/alice.cpp", &program), header]);
    assert_driven(C_PLUS_PLUS, &[("lab/shapes.h", C_AREA)]);
}

#[test]
fn java_may_have_a_main_and_a_package() {
    assert_driven(JAVA, &[("Main.java", JAVA_AREA)]);
    let own = format!(
        "package cs.lab;\n{JAVA_AREA}public class Alice {{ public static void main(String[] a) {{}} }}"
    );
    assert_driven(JAVA, &[("src/cs/lab/Alice.java", &own)]);
    assert_driven(JAVA, &[("Shapes.java", JAVA_AREA), ("Main.java", &JAVA.1.replace('6', "1"))]);
}

#[test]
fn javascript_is_required_or_imported() {
    let text = "exports.area = (a, b) => a * b;\nfunction main() { console.log('Mine'); }\nmain();";
    assert_driven(JAVASCRIPT, &[("main.js", text)]);
    let importer =
        ("driver.mjs", "import { area } from './shapes.mjs';\nconsole.log(`${area(6, 7)}`);");
    assert_driven(importer, &[("alice.js", "export const area = (a, b) => a * b;")]);
}

#[test]
fn a_rust_crate_becomes_a_module() {
    assert_driven(RUST, &[("alice.rs", "pub fn area(a: i32, b: i32) -> i32 { a * b }")]);
    let root =
        "mod sums;\nfn area(a: i32, b: i32) -> i32 { crate::sums::times(a, b) }\nfn main() {}";
    let sums = ("src/sums.rs", "pub fn times(a: i32, b: i32) -> i32 { a * b }");
    assert_driven(RUST, &[("Cargo.toml", ""), ("src/main.rs", root), sums]);
}

#[test]
fn a_driver_finds_the_instructors_other_files_wherever_the_students_are() {
    let python = ("driver.py", "import shapes, sides\nprint(shapes.area(sides.A, 7))");
    assert_driven(python, &[("lab/alice.py", PYTHON_AREA), ("with/sides.py", "A = 6")]);
    let java = JAVA.1.replace('6', "Sides.A");
    let area = format!("package lab; {JAVA_AREA}");
    let sides = ("with/Sides.java", "class Sides { static int A = 6; }");
    assert_driven((JAVA.0, &java), &[("lab/Shapes.java", &area), sides]);
    let c = format!("#include \"sides.c\"\n{}", C.1.replace('7', "B"));
    assert_driven((C.0, &c), &[("lab/alice.c", C_AREA), ("with/sides.c", "int B = 7;")]);
}

#[test]
fn a_missing_function_or_bad_syntax_is_told_in_the_compilers_words() {
    assert_rejected(C, &[("shapes.c", "int main(void) { }")], "area");
    assert_rejected(JAVA, &[("Shapes.java", "class Shapes {}")], "cannot find symbol");
    assert_rejected(RUST, &[("shapes.rs", "fn main() {}")], "cannot find function `area`");
    assert_rejected(PYTHON, &[("alice.py", "def area(")], "SyntaxError");
}

#[test]
fn another_language_is_rejected() {
    let words = "The submission is in Python, but its functions are called from C++.";
    assert_rejected(C_PLUS_PLUS, &[("shapes.py", PYTHON_AREA)], words);
    assert_rejected(PYTHON, &[("shapes.pdf", "")], "shapes.pdf is a document");
}

#[test]
fn files_that_nothing_tells_apart_are_not_judged() {
    let outcome = drive(PYTHON, &[("shapes (1).py", PYTHON_AREA), ("shapes (2).py", PYTHON_AREA)]);
    assert!(matches!(outcome, Err(BuildError::SeveralPrograms(_))), "{outcome:?}");
}

#[test]
fn one_runner_builds_several_drivers_but_not_for_an_executable() {
    let runner = Runner::new(Duration::from_secs(5), Connection::BEST).unwrap();
    let student = runner.folder().join("alice.py");
    let driver = runner.folder().join("driver.py");
    write(&student, PYTHON_AREA.as_bytes()).unwrap();
    let mut launches = Vec::new();
    for side in [2, 3] {
        write(&driver, format!("import shapes\nprint(shapes.area({side}, 1))").as_bytes()).unwrap();
        let recipe = Recipe { file_names: &["shapes"], ..Recipe::default() };
        let outcome = build_with_driver(&student, &driver, recipe, &runner);
        if is_skipped(&outcome) {
            return;
        }
        launches.push(outcome.unwrap().launch);
    }
    assert_eq!(runner.run_tool(&launches[0]).unwrap().text, "2\n");
    assert_eq!(runner.run_tool(&launches[1]).unwrap().text, "3\n");

    let executable = std::env::current_exe().unwrap();
    let outcome = build_with_driver(&executable, &driver, Recipe::default(), &runner);
    assert!(
        matches!(outcome, Err(BuildError::Rejected(why)) if why.reason.contains("is an executable"))
    );
}
