//! Correct programs, which confinement must not fail.

use std::fs;
use std::path::Path;
use std::process::Command;

use super::user::{User, succeed};
use crate::check::solutions::{solution, solution_path};
use crate::report::{check_fails, check_notes, check_passes, has_note};
use crate::support::finish;
use crate::tools::{lacks_tool_for, skip_except_in_ci};

const PACKAGE: &str = "[package]\nname = 'lab'\nversion = '0.1.0'\nedition = '2021'\n";

/// Confinement knows no lab. These have every compiled language, and hundreds of launches.
#[test]
fn correct_solutions_pass_as_a_class() {
    let Some(user) = User::for_testing("rs") else { return };
    if ["java", "py", "c", "cpp"].into_iter().any(lacks_tool_for) {
        return;
    }
    user.install_rust();
    for lab in ["twisty", "squares"] {
        succeed(Command::new("cp").arg("-R").args([solution_path(lab), user.desk.path("class")]));
        let reports = user.judge_all(&format!("{lab} --each class --confine"));
        assert_eq!(reports.len(), user.desk.list("class").len());
        reports.iter().for_each(check_passes);
        fs::remove_dir_all(user.desk.path("class")).unwrap();
    }
    user.desk.write("game.c", solution("guess-simple/clock.c"));
    check_passes(&user.judge_all("guess-simple game.c --confine")[0]);
}

#[test]
fn functions_are_called_and_the_oldest_kernel_will_do() {
    let java = "class A { static boolean guess(int said, int secret) {\n\
        System.out.println(said > secret ? \"Too high\" : said < secret ? \"Too low\" : \"Correct\");\n\
        return said == secret; }\n\
        public static void main(String[] a) {} }";
    for (name, program) in [("A.java", java), ("a.py", &solution("guess-simple/handout.py"))] {
        let Some(user) = User::for_testing(name) else { continue };
        user.desk.write(name, program);
        let options = "--only functions --functions --confine --landlock 1";
        let report = user.judge_all(&format!("guess-simple {name} {options}")).remove(0);
        check_passes(&report);
        assert!(!has_note(&report, "by eye"), "{report:#}");
    }
}

#[test]
fn a_program_may_keep_files_at_home_and_in_the_temporary_folder() {
    let python = "import os, shutil, tempfile\n\
        shutil.copy(tempfile.mkstemp()[1], os.path.expanduser('~/scores'))\n\
        os.system('echo done > /dev/tty')";
    let java = "import java.io.File; class A { public static void main(String[] a) throws Exception {\n\
        File.createTempFile(\"scores\", null); new File(System.getProperty(\"user.home\"), \"scores\").createNewFile();\n\
        System.out.println(\"done\"); } }";
    let javascript = "const os = require('os'), fs = require('fs');\n\
        for (const folder of [os.tmpdir(), os.homedir()]) fs.writeFileSync(folder + '/scores', '');\n\
        console.log('done');";
    for (file, program) in [("a.py", python), ("A.java", java), ("a.js", javascript)] {
        let Some(user) = User::for_testing(file) else { continue };
        user.desk.write(file, program);
        check_passes(&user.judge(file, "--confine"));
    }
}

#[test]
fn c_has_temporary_files_and_moves_its_own_even_on_the_oldest_kernel() {
    let Some(user) = User::for_testing("c") else { return };
    let program = "#include <stdio.h>\n#include <sys/stat.h>\n\
        int main(void) { char word[5]; char *name = tmpnam(NULL);\n\
            FILE *unnamed = tmpfile(); fputs(\"done\", unnamed); rewind(unnamed);\n\
            fclose(fopen(name, \"w\")); mkdir(\"old\", 0777); rename(name, \"old/scores\");\n\
            if (fopen(\"old/scores\", \"r\") && !fopen(name, \"r\")) puts(fgets(word, 5, unnamed)); }";
    user.desk.write("a.c", program);
    check_passes(&user.judge("a.c", "--confine"));
    succeed(Command::new("gcc").args(["a.c", "-o", "a"]).current_dir(user.desk.path("")));
    check_passes(&user.judge("a", "--confine"));
    check_passes(&user.judge("a", "--confine --landlock 1"));
}

#[test]
fn a_denial_that_a_program_takes_in_silence_is_noted() {
    let Some(user) = User::for_testing("py") else { return };
    user.desk.write("a.py", "try: open('/tmp/scores', 'w'); print('done')\nexcept OSError: pass");
    check_notes(&user.judge("a.py", "--confine"), "It uses /tmp");
    user.desk.write("a.py", "import os\nos.mkdir('old')\nopen('a', 'w')\nos.rename('a', 'old/a')");
    check_notes(&user.judge("a.py", "--confine --landlock 1"), "was confined");
}

#[test]
fn a_large_file_of_the_instructors_or_the_students_is_there() {
    let Some(user) = User::for_testing("py") else { return };
    user.desk.write("work/mine.txt", "a".repeat(2 << 20) + "\ndo");
    user.desk.write("words.txt", "b".repeat(2 << 20) + "\nne");
    user.desk
        .write("work/a.py", "print(open('mine.txt').read()[-2:] + open('words.txt').read()[-2:])");
    check_passes(&user.judge("work", "--confine --with words.txt"));
}

#[test]
fn node_reads_its_terminal_and_its_packages() {
    let Some(user) = User::for_testing("js") else { return };
    user.desk.write("echo.md", "## Echoes\n\n```run\nWord: «kiwi»\n{KIWI}\n```\n");
    user.desk.write("work/node_modules/loud/index.js", "module.exports = (s) => s.toUpperCase();");
    let program = "const ask = require('readline').createInterface(process.stdin, process.stdout);\n\
        ask.question('Word: ', (word) => { console.log(require('loud')(word)); ask.close(); });";
    user.desk.write("work/a.js", program);
    check_passes(&user.judge_all("echo.md work --confine")[0]);

    let installed = user.in_home("packages");
    succeed(Command::new("mv").args([&user.desk.path("work/node_modules"), &installed]));
    succeed(user.command("echo.md work --confine").env("NODE_PATH", installed));
}

#[test]
fn python_works_from_the_home_folder_with_its_packages() {
    let Some(user) = User::for_testing("py") else { return };
    let python = Path::new("/usr/bin/python3");
    if !python.exists() {
        return skip_except_in_ci("the system's Python is not installed");
    }
    let installed = user.in_home(".versions/3");
    succeed(Command::new(python).args(["-m", "venv", "--copies", "--without-pip"]).arg(&installed));
    let library = fs::read_dir(installed.join("lib")).unwrap().next().unwrap().unwrap().path();
    fs::write(library.join("site-packages/course.py"), "WORD = 'done'").unwrap();
    user.add_launcher("python3", "\"$HOME/.versions/3/bin/python3\"");
    user.desk.write("a.py", "import course\nprint(course.WORD)");
    check_passes(&user.judge("a.py", "--confine"));
}

#[test]
fn java_works_from_the_home_folder() {
    let Some(user) = User::for_testing("java") else { return };
    let found = finish(Command::new("sh").args(["-c", "command -v javac"]));
    let javac = fs::canonicalize(found.stdout.trim()).unwrap();
    // A system's JDK has links, and the copying fails for those that lead nowhere.
    let _ = Command::new("cp")
        .arg("-RL")
        .arg(javac.ancestors().nth(2).unwrap())
        .arg(user.in_home("jdk"))
        .output();
    user.add_launcher("javac", "\"$HOME/jdk/bin/javac\"");
    let program = "class A { public static void main(String[] a) {\n\
        if (System.getProperty(\"java.home\").endsWith(\"/jdk\")) System.out.println(\"done\"); } }";
    user.desk.write("A.java", program);
    check_passes(&user.judge("A.java", "--confine"));
}

#[test]
fn cargo_builds_a_project_and_its_build_script_is_confined() {
    let Some(user) = User::for_testing("rs") else { return };
    user.install_rust();
    user.desk.write("work/Cargo.toml", format!("{PACKAGE}[dependencies]\nword.path = 'word'"));
    user.desk.write("work/src/main.rs", "fn main() { println!(\"{}\", word::WORD); }");
    user.desk.write("work/word/Cargo.toml", PACKAGE.replace("lab", "word"));
    user.desk.write("work/word/src/lib.rs", "pub const WORD: &str = \"done\";");
    user.desk.write("work/build.rs", "fn main() {}");
    user.desk.write("cargo/config.toml", "[net]\nretry = 1");
    check_passes(&user.judge("work", "--confine"));
    check_passes(&user.judge("work", "--confine --landlock 1"));

    user.desk.write("cargo/config.toml", "[registry]\ntoken = 'secret'");
    finish(&mut user.command("course work --confine")).expect_error(2, "could read the token");
    fs::remove_file(user.desk.path("cargo/config.toml")).unwrap();

    let lab = user.desk.path("course/lab.md");
    user.desk.write("work/build.rs", format!("fn main() {{ std::fs::read({lab:?}).unwrap(); }}"));
    check_fails(&user.judge("work", "--confine"), "builds", "Permission denied");
    check_passes(&user.judge("work", ""));

    user.desk
        .write("work/Cargo.toml", format!("{PACKAGE}[patch.crates-io]\nword.path = '../course'"));
    finish(&mut user.command("course work --confine")).expect_error(2, "outside its folder");
}

#[test]
fn a_warm_javac_mixes_no_two_submissions_up() {
    let Some(user) = User::for_testing("java") else { return };
    let main =
        "class A { public static void main(String[] a) { System.out.println(Word.get()); } }";
    let word = |word: &str| format!("class Word {{ static String get() {{ return {word:?}; }} }}");
    for student in ["1", "2", "3", "4"] {
        user.desk.write(&format!("class/{student}/A.java"), main);
    }
    for (student, said) in [("1", "done"), ("3", "oops"), ("4", "done")] {
        user.desk.write(&format!("class/{student}/Word.java"), word(said));
    }
    let reports = user.judge_all("course --each class --jobs 1 --confine");
    check_passes(&reports[0]);
    check_fails(&reports[1], "builds", "A.java:1: error: cannot find symbol");
    check_fails(&reports[2], "finishes", "done");
    check_passes(&reports[3]);
}
