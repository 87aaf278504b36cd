//! From a submission to a command that runs it.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use lab_code::{Language, Program, is_source};
use lab_process::{Connection, Launch, QuickLaunch, Runner};
use lab_text::escape_lines;

use crate::error::BuildError;
use crate::files::{copy_executable, write};
use crate::luck::Luck;
use crate::note::Note;
use crate::probe::Probe;
use crate::project::Project;
use crate::recipe::Recipe;
use crate::rejection::Rejection;
use crate::sources::{Contents, Origin, Source, choose_main, locate_executable, no_source};
use crate::toolchains::{c, cargo, java, javascript, python, rust};
use crate::tools::{excerpt, find};
use crate::warnings::Warnings;
use crate::{confined, console};

/// A submission that is ready to run.
#[derive(Debug)]
pub struct Built {
    /// The command that runs it.
    pub launch: Launch,
    /// The command of the helper that runs it quickly, if it can have one.
    pub quick: Option<QuickLaunch>,
    /// What its author should know about how it was built.
    pub notes: Vec<Note>,
    /// What it leaves to luck.
    pub luck: Luck,
    /// What its compiler can say of a failure.
    pub warnings: Option<Warnings>,
    /// Its source, unless it came as an executable or a command.
    pub program: Option<Program>,
}

impl Built {
    /// Describes the `program` that `project` has been built into, with no notes yet.
    pub(crate) fn of(project: &Project<'_>, launch: Launch, program: Program) -> Self {
        Self {
            program: Some(program),
            quick: project.quick.get().cloned(),
            luck: project.luck.take(),
            warnings: project.warnings.take(),
            ..Self::without_source(launch)
        }
    }

    /// Says what it is written in, unless it came as an executable or a command.
    pub fn language(&self) -> Option<Language> {
        Some(self.program.as_ref()?.language)
    }

    /// Describes a program of which only the command is known.
    fn without_source(launch: Launch) -> Self {
        Self {
            launch,
            quick: None,
            notes: Vec::new(),
            luck: Luck::default(),
            warnings: None,
            program: None,
        }
    }
}

/// What is to be built.
#[derive(Clone, Copy)]
enum Target<'a> {
    /// The Cargo project that the whole submission is.
    Cargo,
    /// The program that starts in this file.
    File(&'a Source),
}

/// Finds `program`, to be run as it is in the current folder.
pub fn command(program: &OsStr, arguments: &[OsString]) -> Result<Built, BuildError> {
    let launch = Launch { program: find(program)?, arguments: arguments.to_vec(), folder: None };
    Ok(Built::without_source(launch))
}

/// Builds the file or folder at `path` in the runner's folder.
pub fn build(path: &Path, recipe: Recipe<'_>, runner: &Runner) -> Result<Built, BuildError> {
    let cargo_project = cargo::project_named_by(path);
    let path = match cargo_project {
        Some(folder) if path.ends_with(cargo::MANIFEST) => folder,
        _ => path,
    };
    if path.is_file() && !is_source(path) {
        return prepare_executable(path, recipe, runner);
    }

    let mut notes = Vec::new();
    let mut outcome = build_source(path, recipe, runner, &mut notes);
    // A `src/main.rs` that was named alone may need the modules and dependencies of its project.
    if let (Err(BuildError::Rejected(_)), Some(folder)) = (&outcome, cargo_project)
        && folder != path
    {
        notes = vec![Note::remark(format!("The Cargo project in {} was built.", folder.display()))];
        outcome = build_source(folder, Recipe { file_names: &[], ..recipe }, runner, &mut notes);
    }
    with_notes(outcome, notes)
}

/// Makes the command for a submission that is an executable, to run among the instructor's files.
fn prepare_executable(
    path: &Path,
    recipe: Recipe<'_>,
    runner: &Runner,
) -> Result<Built, BuildError> {
    let mut program = locate_executable(path)?;
    // A confined run cannot read the place where it was handed in.
    if runner.access().is_some() {
        let copy = runner.new_folder("program")?.join(path.file_name().unwrap_or_default());
        copy_executable(&program, &copy)?;
        program = copy;
    }
    let mut notes = Vec::new();
    let mut contents = Contents::new(runner.folder().join("data"))?;
    for path in recipe.with {
        contents.add(path, Origin::Instructor, &mut notes)?;
    }
    let launch = Launch { program, arguments: Vec::new(), folder: Some(contents.folder) };
    Ok(Built { notes, ..Built::without_source(confined::help_executable(launch, runner)?) })
}

/// Adds `notes` to a program that was built, or to the reason why it was rejected.
pub(crate) fn with_notes(
    outcome: Result<Built, BuildError>,
    notes: Vec<Note>,
) -> Result<Built, BuildError> {
    match outcome {
        Ok(built) => Ok(Built { notes, ..built }),
        Err(BuildError::Rejected(rejection)) => Err(Rejection { notes, ..*rejection }.into()),
        Err(error) => Err(error),
    }
}

/// Copies and builds a submission that is source, and finds whose fault it is if that fails.
fn build_source(
    path: &Path,
    recipe: Recipe<'_>,
    runner: &Runner,
    notes: &mut Vec<Note>,
) -> Result<Built, BuildError> {
    let project = Project::copy(path, recipe, runner, notes)?;
    let target = choose_target(&project, notes)?;
    rust::add_harness(&project)?;
    let outcome = compile(&project, target, notes);
    let launch = assign_blame(outcome, &project, choose_probe(&project, target))?;
    if runner.connection() == Connection::Pipes
        && let Some(note) = console::note(&project.contents.sources)
    {
        notes.push(note);
    }
    notes.extend(confined::note_on_denial(&project.contents.sources, runner));
    let program = match target {
        Target::Cargo => project.program(None, None),
        Target::File(main) => project.program(Some(main), None),
    };
    Ok(Built::of(&project, launch, program))
}

/// Blames the toolchain, and not the submission, if the same tools cannot build and run `probe`.
///
/// That is tried after a rejection, and wherever a program that was built might still fail to run.
pub(crate) fn assign_blame(
    outcome: Result<Launch, BuildError>,
    project: &Project<'_>,
    probe: Probe,
) -> Result<Launch, BuildError> {
    match outcome {
        Err(BuildError::Rejected(rejection)) => {
            check_toolchain(probe, project.runner)?;
            Err(BuildError::Rejected(rejection))
        }
        // Confinement may keep a sound program from a file that its toolchain needs to run it.
        // So may the name of the temporary folder.
        Ok(launch) if project.runner.access().is_some() || has_a_risky_name(project.runner) => {
            check_toolchain(probe, project.runner)?;
            Ok(launch)
        }
        outcome => outcome,
    }
}

/// Whether the runner's folder may have letters that Java and MinGW cannot read on this Windows.
fn has_a_risky_name(runner: &Runner) -> bool {
    cfg!(windows) && !runner.folder().as_os_str().is_ascii()
}

/// Decides whether Cargo builds the submission, and if not, which file starts the program.
fn choose_target<'a>(
    project: &'a Project<'_>,
    notes: &mut Vec<Note>,
) -> Result<Target<'a>, BuildError> {
    let Contents { sources, others, .. } = &project.contents;
    let has_rust = sources.iter().any(|source| source.language() == Language::Rust);
    if has_rust && project.original.join(cargo::MANIFEST).is_file() {
        Ok(Target::Cargo)
    } else if sources.is_empty() {
        Err(no_source(others))
    } else {
        Ok(Target::File(choose_main(sources, project.recipe.file_names, notes)?))
    }
}

/// Hands the project to the toolchain for its language.
fn compile(
    project: &Project<'_>,
    target: Target<'_>,
    notes: &mut Vec<Note>,
) -> Result<Launch, BuildError> {
    let Target::File(main) = target else {
        return cargo::build(project, Path::new(""), notes);
    };
    let launch = match main.language() {
        Language::Java => java::build(project, main, notes),
        Language::Python => python::build(project, main, notes),
        Language::C | Language::CPlusPlus => c::build(project, main, notes),
        Language::JavaScript => javascript::build(project, main, notes),
        // A Cargo project further down the submission may need Cargo, or do as well without.
        Language::Rust => match (rust::build(project, main), cargo::package_of(project, main)) {
            (Err(BuildError::Rejected(_)), Some(package)) => cargo::build(project, package, notes),
            (outcome, _) => outcome,
        },
    };
    project.with_nearby_data(main, launch?)
}

/// Picks the one-line program that needs the same tools as `target`.
fn choose_probe(project: &Project<'_>, target: Target<'_>) -> Probe {
    match target {
        Target::Cargo => Probe::CARGO,
        Target::File(main) if cargo::package_of(project, main).is_some() => Probe::CARGO,
        Target::File(main) => Probe::of(main.language()),
    }
}

/// Fails unless this machine can build and run `probe`. One success holds for a whole class.
fn check_toolchain(probe: Probe, runner: &Runner) -> Result<(), BuildError> {
    static PASSED: Mutex<Vec<Probe>> = Mutex::new(Vec::new());
    let mut passed = PASSED.lock().unwrap_or_else(PoisonError::into_inner);
    if passed.contains(&probe) {
        return Ok(());
    }
    let outcome = build_and_run(probe, runner);
    if outcome.is_ok() {
        passed.push(probe);
    }
    let Err(BuildError::Rejected(rejection)) = outcome else { return outcome };
    let circumstance = if runner.access().is_some() {
        " when confined"
    } else if has_a_risky_name(runner) {
        r" (try setting TMP to a folder with a plain name, such as C:\Temp)"
    } else {
        ""
    };
    Err(BuildError::BrokenToolchain(format!(
        "this machine's {} cannot build and run even a one-line program{circumstance}. {}",
        probe.toolchain,
        escape_lines(&rejection.reason)
    )))
}

/// Treats `probe` as a submission, and runs it once.
fn build_and_run(probe: Probe, runner: &Runner) -> Result<(), BuildError> {
    let original = runner.new_folder("probe")?;
    write(&original.join(probe.file), probe.text.as_bytes())?;
    if let Some(manifest) = probe.manifest {
        fs::write(original.join(cargo::MANIFEST), manifest)?;
    }
    let notes = &mut Vec::new();
    let project = Project::copy(&original, Recipe::default(), runner, notes)?;
    let target = choose_target(&project, notes)?;
    let run = runner.run_tool(&compile(&project, target, notes)?)?;
    if !run.succeeded {
        return Err(BuildError::rejected(format!("The run ends with:\n{}", excerpt(&run.text))));
    }
    Ok(())
}
