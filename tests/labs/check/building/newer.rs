//! Correct programs that were written for a newer compiler than this machine's, or for another.

use crate::desk::Desk;
use crate::report::{check_fails, check_notes, check_passes, check_prints, has_note};
use crate::tools::{PYTHON, major_version, skip};

const DOUBLE: &str = "# Double\n## Doubles\n```run\nNumber: «4»\n{8}\n```\n";
const DOUBT: &str = "it may need a newer";

/// Whether the version of Python is at least 3.`minor`.
fn has_python_3(desk: &Desk, minor: u32) -> bool {
    let question = format!("import sys; sys.exit(sys.version_info[1] < {minor})");
    desk.command_for(PYTHON, "-c").arg(question).output().unwrap().status.success()
}

#[test]
fn a_renamed_java_file_with_no_class_runs() {
    let Some(desk) = Desk::with_tool_for("java") else { return };
    let program = "// Doubles.\nimport java.util.Map;\nclass Cell { int row; }\n\
        void main() { List<String> all = new ArrayList<>(); new AtomicInteger();\n\
        all.add(IO.readln(\"Number: \")); IO.println(2 * Integer.parseInt(all.get(0))); }";
    desk.write("double.md", DOUBLE);
    for name in ["double-1.java", "Double (1).java", "Double.java"] {
        desk.write(name, program);
        check_passes(&desk.report(desk.command("check double.md").arg(name)));
    }
}

#[test]
fn an_error_in_a_file_with_no_class_quotes_only_the_students_line() {
    let Some(desk) = Desk::with_tool_for("java") else { return };
    desk.write("A.java", "void main() { typo++; }");
    let report = desk.judge("squares A.java");
    check_fails(&report, "builds", "symbol\nvoid main() { typo++; }\n              ^\n");
    assert!(!has_note(&report, DOUBT), "{report:#}");
}

#[test]
fn java_with_no_static_main_and_with_patterns_in_a_switch_runs() {
    let Some(desk) = Desk::with_tool_for("java") else { return };
    if major_version("javac", "-version") < Some(17) {
        return skip("the JDK has no patterns in a switch");
    }
    let program = "package lab; class A { void main(String[] words) { Object it = words.length;\n\
        IO.println(switch (it) { case Integer n -> \"built \" + n; default -> \"\"; }); } }";
    desk.write("A.java", program);
    check_prints(&desk.judge("squares A.java"), "built 0");
}

#[test]
fn a_method_that_this_jdk_lacks_is_named() {
    let Some(desk) = Desk::with_tool_for("java") else { return };
    let program = "import java.util.*; class A { public static void main(String[] a) {\n\
        System.out.println(new ArrayList<>(Arrays.asList(\"built\")).getLast()); } }";
    desk.write("A.java", program);
    let report = desk.judge("squares A.java");
    if major_version("javac", "-version") >= Some(21) {
        return check_prints(&report, "built");
    }
    check_fails(&report, "builds", "cannot find symbol");
    check_notes(&report, "up to JDK 21");
    check_notes(&report, "cannot find symbol (getLast)");
}

#[test]
fn an_f_string_may_hold_its_own_quotes() {
    let Some(desk) = Desk::with_tool_for("py") else { return };
    desk.write("work/main.py", "import words\nprint(f\"{words.ALL[\"first\"]}\")");
    desk.write("work/words.py", "ALL = {'first': f'{'built'}'}");
    check_prints(&desk.judge("squares work"), "built");
}

#[test]
fn python_that_is_too_new_is_told_from_python_that_is_wrong() {
    let Some(desk) = Desk::with_tool_for("py") else { return };
    if has_python_3(&desk, 12) {
        return skip("Python is too new");
    }
    desk.write("alone.py", "type Row = list[int]\nprint('built')");
    desk.write("work/main.py", "import rows");
    desk.write("work/rows.py", "def first[T](all: list[T]): pass");
    desk.write("library.py", "from itertools import batched");
    desk.write("wrong.py", "if True\n    print('built')");
    for (path, is_doubted) in
        [("alone.py", true), ("work", true), ("library.py", true), ("wrong.py", false)]
    {
        let report = desk.judge(&format!("squares {path}"));
        assert_eq!(has_note(&report, DOUBT), is_doubted, "{report:#}");
    }
}

#[test]
fn the_main_of_visual_c_plus_plus_may_return_nothing() {
    let Some(desk) = Desk::with_tool_for("cpp") else { return };
    for parameters in ["", "int count, char *words[]"] {
        let program =
            format!("#include <stdio.h>\nvoid main({parameters}) {{ puts(\"built\"); return; }}");
        desk.write("a.cpp", program);
        check_prints(&desk.judge("squares a.cpp"), "built");
    }
}

#[test]
fn c_plus_plus_may_count_on_the_headers_that_others_bring_in() {
    let Some(desk) = Desk::with_tool_for("cpp") else { return };
    desk.write("a.cpp", "#include <stdio.h>\nint main() { if (sqrt(INT_MAX)) puts(\"built\"); }");
    check_prints(&desk.judge("squares a.cpp"), "built");
}
