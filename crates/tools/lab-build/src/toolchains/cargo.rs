//! Building a Cargo project from its copy, with its dependencies from a cache.

mod cache;
mod downloads;
mod manifest;
mod output;

use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use lab_code::Language;
use lab_process::{Launch, check_interrupt};
use lab_text::escape_lines;

use self::cache::Cache;
pub(crate) use self::manifest::MANIFEST;
use self::output::{Binary, BuildStatus, Metadata};
use crate::confined;
use crate::error::BuildError;
use crate::files::copy_executable;
use crate::note::Note;
use crate::project::Project;
use crate::sources::{Source, is_called, note_choice, prefer, several};
use crate::toolchains::rust::find_tool;
use crate::tools::{compiler_says, excerpt, launch, options};

/// Debugging information and incremental state would only fill the cache.
const BUILD: &str = "build --message-format=json --ignore-rust-version \
    --config profile.dev.debug=false --config build.incremental=false";

/// How many time limits a build may use. Each goes on from the dependencies that the last compiled.
const ROUNDS: usize = 5;

/// Finds the folder, within the submission, of the Cargo package that `source` belongs to.
pub(crate) fn package_of<'a>(project: &Project<'_>, source: &'a Source) -> Option<&'a Path> {
    if source.language() != Language::Rust {
        return None;
    }
    source.path.ancestors().find(|folder| project.original.join(folder).join(MANIFEST).is_file())
}

/// Finds the folder of the project whose `Cargo.toml` or `src/main.rs` is at `path`.
pub(crate) fn project_named_by(path: &Path) -> Option<&Path> {
    let folder = if path.ends_with(MANIFEST) {
        path.parent()?
    } else if path.ends_with("src/main.rs") {
        path.parent()?.parent()?
    } else {
        return None;
    };
    let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
    if folder.join(MANIFEST).is_file() { Some(folder) } else { None }
}

/// Builds the project whose manifest is in the folder `root` of the submission.
pub(crate) fn build(
    project: &Project<'_>,
    root: &Path,
    notes: &mut Vec<Note>,
) -> Result<Launch, BuildError> {
    relocate_manifests(project, root)?;
    let metadata = read_metadata(project, root)?;
    let binary = choose_binary(&metadata.binaries, project.recipe.file_names, notes)?;

    // One submission could put its own code in a shared cache, under a dependency's name.
    let is_confined = project.runner.access().is_some();
    let cache =
        if is_confined { Cache::own(&project.output) } else { Cache::lock(&project.output)? };
    mark_as_changed(project)?;
    let executable = compile(project, &metadata, binary, &cache)?;
    copy_executable(&executable, &project.executable())?;
    let roots = [binary.root.clone(), binary.manifest.with_file_name("src").join("lib.rs")];
    let within = roots.iter().flat_map(|root| root.strip_prefix(&project.contents.folder));
    project.built_files.set(within.map(Path::to_owned).collect());
    project.launch_executable()
}

/// Adapts every manifest in the copy to its new place.
fn relocate_manifests(project: &Project<'_>, root: &Path) -> Result<(), BuildError> {
    let submission = dunce::canonicalize(project.original)?;
    for path in &project.contents.others {
        check_interrupt()?;
        if path.ends_with(MANIFEST)
            && let Some(folder) = path.parent()
        {
            let copy = project.contents.folder.join(folder);
            manifest::relocate(&copy, &submission.join(folder), &submission, folder == root)?;
        }
    }
    Ok(())
}

/// Asks Cargo what the project holds. That needs no network, so a failure is the project's.
fn read_metadata(project: &Project<'_>, root: &Path) -> Result<Metadata, BuildError> {
    let manifest = project.contents.folder.join(root).join(MANIFEST);
    let question = cargo(project, &manifest, options("metadata --no-deps --format-version=1"))?;
    let answer = project.runner.run_tool(&question)?;
    let Some(metadata) = output::metadata(&answer.text) else {
        // Cargo is run from the folder above our copy.
        return Err(compiler_says(&answer.text.replace("--> source/", "--> ")).into());
    };
    if let Some(name) = metadata.missing.first() {
        let detail = format!("The dependency `{name}` is not at the path that {MANIFEST} gives.");
        return Err(BuildError::rejected(detail));
    }
    Ok(metadata)
}

/// Picks the binary with the handout's name, or else the one that `cargo run` would.
fn choose_binary<'a>(
    binaries: &'a [Binary],
    file_names: &[&str],
    notes: &mut Vec<Note>,
) -> Result<&'a Binary, BuildError> {
    let mut best: Vec<&Binary> = binaries.iter().collect();
    for name in file_names {
        prefer(&mut best, |binary| is_called(&binary.name, name));
    }
    prefer(&mut best, |binary| binary.is_default);
    prefer(&mut best, |binary| binary.root.ends_with("src/main.rs"));
    match best[..] {
        [] => Err(BuildError::rejected("This Cargo project has no binary to run.")),
        [chosen] => {
            let mut others: Vec<String> = binaries.iter().map(|other| other.name.clone()).collect();
            others.retain(|name| *name != chosen.name);
            note_choice(&format!("The binary {}", chosen.name), others, notes);
            Ok(chosen)
        }
        _ => Err(several(best.iter().map(|binary| binary.name.clone()))),
    }
}

/// Makes the sources newer than anything in the cache, which has grown since they were copied.
///
/// This is for crates that are handed in and yet are no members, such as those under `[patch]`.
fn mark_as_changed(project: &Project<'_>) -> Result<(), BuildError> {
    for source in &project.contents.sources {
        let file = File::options().write(true).open(project.contents.folder.join(&source.path))?;
        file.set_modified(SystemTime::now())?;
    }
    Ok(())
}

/// Compiles `binary`, and returns where in the cache it is.
fn compile(
    project: &Project<'_>,
    metadata: &Metadata,
    binary: &Binary,
    cache: &Cache,
) -> Result<PathBuf, BuildError> {
    let online = ["--target-dir".into(), cache.target.clone().into()];
    let offline = [&options("--offline"), &online[..]].concat();

    // If it stops twice, the first cause says more than that Cargo was kept offline.
    let first_cause = match project.runner.access() {
        Some(_) => downloads::fetch(project, &binary.manifest)?,
        None => match clean_and_build(project, metadata, binary, &online)? {
            BuildStatus::Built(executable) => return Ok(executable),
            BuildStatus::Errors(errors) => return Err(compiler_says(&errors).into()),
            BuildStatus::Stopped(cause) => Some(cause),
        },
    };
    // Without a network, what was downloaded before may be enough.
    match clean_and_build(project, metadata, binary, &offline)? {
        BuildStatus::Built(executable) => Ok(executable),
        BuildStatus::Errors(errors) => Err(compiler_says(&errors).into()),
        BuildStatus::Stopped(cause) => Err(BuildError::BrokenToolchain(format!(
            "Cargo could not download or build this project's dependencies. It says:\n{}",
            escape_lines(&excerpt(&first_cause.unwrap_or(cause)))
        ))),
    }
}

/// Builds the project's own packages anew, on whatever dependencies the cache has.
///
/// Cargo knows a package by its name and its files' times, so it would take another student's
/// package of the same name for this one.
fn clean_and_build(
    project: &Project<'_>,
    metadata: &Metadata,
    binary: &Binary,
    common: &[OsString],
) -> Result<BuildStatus, BuildError> {
    let mut clean = [&options("clean"), common].concat();
    for package in &metadata.packages {
        clean.push(format!("--package={package}").into());
    }
    let cleaned = project.runner.run_tool(&cargo(project, &binary.manifest, clean)?)?;
    if !cleaned.succeeded {
        return Ok(BuildStatus::Stopped(cleaned.text));
    }

    let mut build = [&options(BUILD), common].concat();
    build.push(format!("--bin={}", binary.name).into());
    // rustc makes each library in a folder of its own, and then moves it out.
    let build = confined::help_to_move(cargo(project, &binary.manifest, build)?, project.runner)?;
    for _ in 0..ROUNDS {
        let built = project.runner.run_tool(&build)?;
        if !built.timed_out {
            return Ok(output::build_status(&built.text));
        }
    }
    Err(BuildError::BrokenToolchain(format!("Cargo was not done after {ROUNDS} time limits")))
}

/// Makes a command that runs Cargo outside the project, where no `rust-toolchain.toml` starts a download.
fn cargo(
    project: &Project<'_>,
    manifest: &Path,
    mut arguments: Vec<OsString>,
) -> Result<Launch, BuildError> {
    arguments.extend(options("--quiet --color=never --manifest-path"));
    arguments.push(manifest.into());
    if let Some(access) = project.runner.access() {
        downloads::permit(access)?;
        // Neither rustup nor a wrapper such as sccache could do its work.
        let rustc = find_tool("rustc", project.runner)?;
        let rustc = toml::Value::from(rustc.to_string_lossy().as_ref());
        arguments.push(format!("--config=build.rustc={rustc}").into());
        arguments.push("--config=build.rustc-wrapper=''".into());
    }
    Ok(launch(&find_tool("cargo", project.runner)?, arguments, &project.output))
}
