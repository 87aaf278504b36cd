//! Finding Python, and checking a program's syntax.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use lab_process::{Launch, Runner};
use lab_text::{last_line, regex};

use crate::error::BuildError;
use crate::project::Project;
use crate::sources::{Language, Source};
use crate::tools::{ask_once, broken, find, launch, options};

/// The commands that may start Python 3, each with the options that it needs for that.
const COMMANDS: [(&str, &str); 2] =
    if cfg!(windows) { [("py", "-3"), ("python", "")] } else { [("python3", ""), ("python", "")] };

/// Reports a syntax error as Python itself would, without running or writing anything.
const COMPILE: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

/// Prints where Python is installed, even under a virtualenv, and where it looks for modules.
const LIST_FOLDERS: &str = r"import sys; print(sys.base_prefix, *sys.path, sep='\n')";

/// Checks the syntax of `main`, and makes the command that runs it.
pub(crate) fn build(project: &Project<'_>, main: &Source) -> Result<Launch, BuildError> {
    let python = interpreter(project.runner)?;
    permit(&python, project.runner)?;
    let mut check = options("-I -S -c");
    check.extend([COMPILE.into(), main.argument().into()]);
    project.compile(&python, &[check])?;

    let mut modules = project.contents.sources.iter();
    let is_needed = modules.any(|file| file.language == Language::Python && needs_site(&file.text));
    let mut arguments = options(if is_needed { "" } else { "-S" });
    if let Some(source) = project.harness_for(main)? {
        let script = project.output.join("labs_harness.py");
        fs::write(&script, source)?;
        arguments.push(script.into());
    }
    arguments.push(main.argument().into());
    Ok(launch(&python, arguments, &project.contents.folder))
}

/// Whether a file might use what Python's module `site` sets up, which can be most of its start-up.
///
/// That is installed packages, and a few functions such as `exit`. Any doubt counts as a use.
fn needs_site(text: &str) -> bool {
    let doubtful =
        regex!(r"import|builtins|\b(exit|quit|help|copyright|credits|license|eval|exec|modules)\b");
    let harmless = regex!(
        r"(?m)\bsys\.exit\b|^(import (math|random|sys|time)|from (math|random|time) import [\w, *]+)$"
    );
    doubtful.is_match(&harmless.replace_all(text, ""))
}

/// Finds the interpreter itself. What is on the PATH is often a launcher, which is slow.
fn interpreter(runner: &Runner) -> Result<PathBuf, BuildError> {
    static FOUND: OnceLock<PathBuf> = OnceLock::new();
    if let Some(python) = FOUND.get() {
        return Ok(python.clone());
    }
    let mut failure = None;
    for (name, version) in COMMANDS {
        let Ok(program) = find(name) else { continue };
        // Python 2 has no `-X`, and the stand-ins that Windows and macOS ship run nothing.
        let mut arguments = options(&format!("{version} -S -X utf8 -c"));
        arguments.push("import sys; print(sys.executable)".into());
        let question = Launch { program, arguments, folder: None };
        let answer = runner.run_trusted(&question)?;
        if answer.succeeded {
            return Ok(FOUND.get_or_init(|| last_line(&answer.text).into()).clone());
        }
        failure.get_or_insert(broken(&question.program, &answer.text));
    }
    let [(usual, _), _] = COMMANDS;
    Err(failure.unwrap_or(BuildError::NotInstalled(usual.to_owned())))
}

/// Lets a confined `runner` use `python`, and every folder that it imports from.
fn permit(python: &Path, runner: &Runner) -> Result<(), BuildError> {
    static FOLDERS: OnceLock<String> = OnceLock::new();
    let Some(access) = runner.access() else { return Ok(()) };
    let folders = ask_once(&FOLDERS, python, ["-c", LIST_FOLDERS], runner)?;
    access.allow_toolchain_of(python);
    for folder in folders.lines().map(Path::new).filter(|folder| folder.is_absolute()) {
        access.allow_toolchain_at(folder);
    }
    Ok(())
}

#[test]
fn site_is_skipped_only_where_nothing_could_miss_it() {
    assert!(!needs_site("import random\nfrom time import time\nimport sys\nsys.exit(0)\n"));
    for text in ["exit()", "import numpy", "import random, numpy", "if x: import time; quit()"] {
        assert!(needs_site(text), "{text}");
    }
}
