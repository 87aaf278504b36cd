//! Finding Python, and checking a program's syntax.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use lab_code::python::{adapt, may_go_through_a_set, needs_site};
use lab_code::{Code, Language};
use lab_process::{Launch, QuickLaunch, Runner};
use lab_text::last_line;
use walkdir::WalkDir;

use crate::error::BuildError;
use crate::luck::Luck;
use crate::note::Note;
use crate::project::Project;
use crate::quick;
use crate::sources::{Origin, Source};
use crate::tools::{ask_once, broken, find, launch, options};
use crate::version::{NEWEST_PYTHON_3, note_on_python};

/// The commands that may start Python 3, each with the options that it needs for that.
const COMMANDS: [(&str, &str); 2] =
    if cfg!(windows) { [("py", "-3"), ("python", "")] } else { [("python3", ""), ("python", "")] };

/// Reports a syntax error as Python itself would, without running or writing anything.
const COMPILE: &str = "import sys; sys.tracebacklimit = 0; \
    [compile(open(file, 'rb').read(), file, 'exec') for file in sys.argv[1:]]";
/// How many of a program's other files are given to it, since a command line has a limit.
const MOST_MODULES: usize = 100;

/// Prints where Python is installed, even under a virtualenv, and where it looks for modules.
const LIST_FOLDERS: &str = r"import sys; print(sys.base_prefix, *sys.path, sep='\n')";

/// Starts a program whose `input` may meet a line without Enter.
const UNENDED_LAUNCHER: &str = include_str!("../../python/labs_unended.py");

/// An interpreter.
struct Python {
    program: PathBuf,
    /// The number after `3.` in its version.
    version: u32,
}

/// Checks the syntax of `main`, and makes the command that runs it.
pub(crate) fn build(
    project: &Project<'_>,
    main: &Source,
    notes: &mut Vec<Note>,
) -> Result<Launch, BuildError> {
    let python = prepare(project, main, notes)?;
    command(project, python, main)
}

/// Checks the syntax of the student's `module` and of `driver`, and makes the driver's command.
pub(crate) fn build_driver(
    project: &Project<'_>,
    driver: &Source,
    module: Option<&Source>,
    notes: &mut Vec<Note>,
) -> Result<Launch, BuildError> {
    let python = prepare(project, module.unwrap_or(driver), notes)?;
    check_syntax(project, python, &[driver], notes)?;
    command(project, python, driver)
}

/// Finds Python, adapts the project's files to it, and checks the syntax of `main`.
fn prepare(
    project: &Project<'_>,
    main: &Source,
    notes: &mut Vec<Note>,
) -> Result<&'static Python, BuildError> {
    let python = interpreter(project.runner)?;
    permit(&python.program, project.runner)?;
    if python.version < NEWEST_PYTHON_3 {
        adapt_files(&project.contents.folder, python.version, notes)?;
    }
    check_syntax(project, python, &[main], notes)?;
    if python.version < NEWEST_PYTHON_3 {
        look_at_modules(project, python, main, notes)?;
    }
    Ok(python)
}

/// Makes the command with which `python` runs `main`.
fn command(project: &Project<'_>, python: &Python, main: &Source) -> Result<Launch, BuildError> {
    let mut is_needed = false;
    let mut has_sets = false;
    for file in project.contents.sources.iter().filter(|file| file.language() == Language::Python) {
        is_needed |= needs_site(&file.code);
        has_sets |= may_go_through_a_set(&file.code);
    }
    project.luck.set(Luck { has_sets, ..Luck::default() });
    let mut arguments = options(if is_needed { "" } else { "-S" });
    if project.recipe.wants_quick_runs
        && !project.recipe.has_unended_input
        && let Some(helper) =
            quick::python::prepare(&project.contents.sources, main, &project.output)
    {
        let helper =
            launch(&python.program, [arguments.clone(), helper].concat(), &project.contents.folder);
        project.quick.get_or_init(|| QuickLaunch::Forks(helper));
    }
    if let Some(source) = project.harness_for(main)? {
        let script = project.output.join("labs_harness.py");
        fs::write(&script, source)?;
        arguments.push(script.into());
    } else if project.recipe.has_unended_input {
        let script = project.output.join("labs_unended.py");
        fs::write(&script, UNENDED_LAUNCHER)?;
        arguments.push(script.into());
    }
    arguments.push(main.argument().into());
    Ok(launch(&python.program, arguments, &project.contents.folder))
}

/// Rewrites each file in `folder` that this `version` of Python 3 could not read as it is.
fn adapt_files(folder: &Path, version: u32, notes: &mut Vec<Note>) -> Result<(), BuildError> {
    // Not only the sources, since a driver may import a copy of one under another name.
    for entry in WalkDir::new(folder).into_iter().flatten() {
        let path = entry.path();
        if Language::of(path) == Some(Language::Python)
            && let Ok(text) = fs::read_to_string(path)
            && let Some(adapted) = adapt(&Code::new(text, Language::Python), version)
        {
            fs::write(path, adapted.text())?;
            let note =
                format!("It needs a newer Python, and was adapted to this Python 3.{version}.");
            notes.push(Note::remark(note));
        }
    }
    Ok(())
}

/// Has `python` read the `files`. If it refuses one that a newer Python may take, a note says so.
fn check_syntax(
    project: &Project<'_>,
    python: &Python,
    files: &[&Source],
    notes: &mut Vec<Note>,
) -> Result<(), BuildError> {
    let mut arguments = options("-I -S -c");
    arguments.push(COMPILE.into());
    arguments.extend(files.iter().map(|file| file.argument().into()));
    let outcome = project.compile(&python.program, &[arguments]);
    if let Err(BuildError::Rejected(rejection)) = &outcome {
        let said = &rejection.reason;
        // An old Python names no file when the fault is in an f-string.
        let named = files.iter().find(|file| said.contains(&*file.argument().to_string_lossy()));
        let refused = named.or(files.first());
        notes.extend(refused.and_then(|file| note_on_python(python.version, &file.code, said)));
    }
    outcome
}

/// Notes if one of the other files needs a newer Python. It fails nothing unless it is imported.
fn look_at_modules(
    project: &Project<'_>,
    python: &Python,
    main: &Source,
    notes: &mut Vec<Note>,
) -> Result<(), BuildError> {
    let mut modules = project.parts(main);
    modules.retain(|module| module.origin != Origin::Instructor);
    modules.truncate(MOST_MODULES);
    if modules.is_empty() {
        return Ok(());
    }
    match check_syntax(project, python, &modules, notes) {
        Err(BuildError::Rejected(_)) => Ok(()),
        outcome => outcome,
    }
}

/// Finds the interpreter itself. What is on the PATH is often a launcher, which is slow.
fn interpreter(runner: &Runner) -> Result<&'static Python, BuildError> {
    static FOUND: OnceLock<Python> = OnceLock::new();
    if let Some(python) = FOUND.get() {
        return Ok(python);
    }
    let mut failure = None;
    for (name, version) in COMMANDS {
        let Ok(program) = find(name) else { continue };
        // Python 2 has no `-X`, and the stand-ins that Windows and macOS ship run nothing.
        let mut arguments = options(&format!("{version} -S -X utf8 -c"));
        arguments.push("import sys; print(sys.version_info[1], sys.executable)".into());
        let question = Launch { program, arguments, folder: None };
        let answer = runner.run_trusted(&question)?;
        if answer.succeeded
            && let Some((version, program)) = last_line(&answer.text).split_once(' ')
            && let Ok(version) = version.parse()
        {
            return Ok(FOUND.get_or_init(|| Python { program: program.into(), version }));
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
