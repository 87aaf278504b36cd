//! Checking a JavaScript program's syntax, and giving it its packages.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{env, fs};

use lab_process::{Launch, Runner};
use lab_text::last_line;

use crate::error::BuildError;
use crate::files::{copy_folder, leads_out_of};
use crate::note::Note;
use crate::project::{Project, second_try};
use crate::sources::Source;
use crate::tools::{ask_once, find, launch};
use crate::version::note_on_javascript;

/// Checks the syntax of `main`, and makes the command that runs it with `node`.
pub(crate) fn build(
    project: &Project<'_>,
    main: &Source,
    notes: &mut Vec<Note>,
) -> Result<Launch, BuildError> {
    let node = find_node(project.runner)?;
    let folder = &project.contents.folder;
    let mut entry = main.argument();
    let mut outcome = check_syntax(project, &node, &entry);
    // Only a recent Node sees for itself that a file with `import` is a module.
    if matches!(outcome, Err(BuildError::Rejected(_))) {
        entry.add_extension("mjs");
        fs::write(folder.join(&entry), main.text())?;
        outcome = second_try(outcome, check_syntax(project, &node, &entry));
    }
    if let Err(BuildError::Rejected(rejection)) = &outcome {
        notes.extend(note_on_javascript(
            version(&node, project.runner)?,
            &main.code,
            &rejection.reason,
        ));
    }
    outcome?;
    copy_packages(project, main)?;
    Ok(launch(&node, ["--no-warnings".as_ref(), entry.as_path()], folder))
}

/// Checks the syntax of the student's `module` and of `driver`, and makes the driver's command.
pub(crate) fn build_driver(
    project: &Project<'_>,
    driver: &Source,
    module: Option<&Source>,
    notes: &mut Vec<Note>,
) -> Result<Launch, BuildError> {
    if let Some(module) = module {
        build(project, module, notes)?;
    }
    build(project, driver, notes)
}

/// Has `node` read `file` without running it.
fn check_syntax(project: &Project<'_>, node: &Path, file: &Path) -> Result<(), BuildError> {
    project.compile(node, &[vec!["--check".into(), file.into()]])
}

/// Asks `node` for the first number of its version.
fn version(node: &Path, runner: &Runner) -> Result<u32, BuildError> {
    static VERSION: OnceLock<String> = OnceLock::new();
    let answer = ask_once(&VERSION, node, ["--print", "process.versions.node"], runner)?;
    Ok(last_line(answer).split('.').find_map(|number| number.parse().ok()).unwrap_or_default())
}

/// Finds `node`. A confined `runner` gets the real one, since a launcher needs the home folder.
fn find_node(runner: &Runner) -> Result<PathBuf, BuildError> {
    static REAL: OnceLock<String> = OnceLock::new();
    let Some(access) = runner.access() else { return find("node") };
    let answer = ask_once(&REAL, "node", ["--print", "process.execPath"], runner)?;
    let node = PathBuf::from(last_line(answer));
    access.allow_toolchain_of(&node);
    let packages = env::var_os("NODE_PATH").unwrap_or_default();
    for folder in env::split_paths(&packages).filter(|folder| folder.is_absolute()) {
        access.allow_reading(&folder);
    }
    Ok(node)
}

/// Copies the `node_modules` nearest to `main`, if one was handed in.
///
/// Node looks for packages in every folder above a program, so one copy serves all the runs.
fn copy_packages(project: &Project<'_>, main: &Source) -> Result<(), BuildError> {
    for folder in main.path.ancestors().skip(1) {
        let packages = project.original.join(folder).join("node_modules");
        let is_forbidden =
            project.runner.access().is_some() && leads_out_of(project.original, &packages);
        if packages.is_dir() && !is_forbidden {
            return copy_folder(&packages, &project.runner.folder().join("node_modules"));
        }
    }
    Ok(())
}
