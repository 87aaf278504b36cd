//! Building Java, from any layout of folders and under any file names.

mod backport;
mod javac;
mod layout;

use std::env::join_paths;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use lab_code::java::Outline;
use lab_process::{Launch, QuickLaunch};

use self::backport::LAUNCHER_CLASS;
pub(crate) use self::backport::{LAUNCHER, LAUNCHER_FILE};
use self::javac::{Javac, PREVIEW};
use self::layout::Layout;
use crate::error::BuildError;
use crate::files::write;
use crate::note::Note;
use crate::project::{Project, with_parts_or_alone};
use crate::quick;
use crate::sources::Source;
use crate::toolchains::jdk::{CLASSES, Jdk, SOURCES};
use crate::tools::options;
use crate::version::NEWEST_JAVA;

/// Inline concatenation spares each launch the JVM's slow way of setting `+` up.
const JAVAC_OPTIONS: &str = "-encoding UTF-8 -nowarn -proc:none -XDstringConcat=inline \
    -sourcepath . -cp ../classes -d ../classes";

/// The class that a harness must declare.
const HARNESS_CLASS: &str = "LabsHarness";
const HARNESS_FILE: &str = "LabsHarness.java";

/// Compiles the program that starts in `main`, and makes the command that runs it.
pub(crate) fn build(
    project: &Project<'_>,
    main: &Source,
    notes: &mut Vec<Note>,
) -> Result<Launch, BuildError> {
    let jdk = Jdk::find(project.runner)?;
    let outline = Outline::of(&main.code, &main.stem());
    if !outline.is_compact && outline.public_class.as_ref().is_some_and(|name| *name != main.stem())
    {
        let note = "The file is not named after its public class, so it was renamed to compile it.";
        notes.push(Note::remark(note));
    }

    let folder = project.output.join(SOURCES);
    let classes = project.output.join(CLASSES);
    let layout = Layout::new(&project.contents.sources, main, notes)?;
    layout.write_to(&folder)?;
    fs::create_dir(&classes)?;

    let mut has_launcher = false;
    if jdk.version < NEWEST_JAVA {
        has_launcher = backport::needs_launcher(main);
        if backport::adapt_files(&layout, &folder, jdk.version)? || has_launcher {
            let note = format!("It needs Java 25, and was adapted to this JDK {}.", jdk.version);
            notes.push(Note::remark(note));
        }
    }
    // A launcher or a harness is started in the program's place, and is told the program's class.
    let mut starter_class = if has_launcher { Some(LAUNCHER_CLASS) } else { None };
    let mut common = options(JAVAC_OPTIONS);
    if has_launcher {
        write(&folder.join(LAUNCHER_FILE), LAUNCHER.as_bytes())?;
        common.push(LAUNCHER_FILE.into());
    }
    if let Some(source) = project.harness_for(main)? {
        fs::write(folder.join(HARNESS_FILE), source)?;
        common.extend(["-parameters".into(), HARNESS_FILE.into()]);
        starter_class = Some(HARNESS_CLASS);
    }

    let places = layout.places();
    let mut parts = project.parts(main);
    parts.retain(|part| places.contains_key(part.path.as_path()));
    let mut javac = Javac { project, jdk: &jdk, layout: &layout, uses_preview: false };
    let outcome = with_parts_or_alone(main, &parts, notes, |files| {
        let mut arguments = common.clone();
        for place in files.iter().filter_map(|file| places.get(file.path.as_path())) {
            arguments.push(Path::new(".").join(place).into());
        }
        javac.compile(arguments)
    });
    if let Err(BuildError::Rejected(rejection)) = &outcome {
        notes.extend(javac.note_on_version(&rejection.reason));
    }
    outcome?;

    let mut jvm_options = jdk.java_arguments.clone();
    if javac.uses_preview {
        jvm_options.push(PREVIEW.into());
    }
    let main_class = outline.class_to_run();
    let class_path = join_paths([vec![classes], resource_folders(main)].concat());
    let mut arguments = jvm_options.clone();
    arguments.extend(["-cp".into(), class_path.map_err(io::Error::other)?]);
    arguments.extend(starter_class.map(OsString::from));
    arguments.push(main_class.clone().into());
    let launch = project.launch_compiled(&jdk.java, arguments)?;

    if project.recipe.wants_quick_runs
        && let Some(helper) = quick::java::prepare(project, &jdk, &main_class)
    {
        let arguments = [jvm_options, helper].concat();
        project.quick.get_or_init(|| QuickLaunch::Jvm(Launch { arguments, ..launch.clone() }));
    }
    Ok(launch)
}

/// Lists where `getResource` is to look: in each folder above `main`, and in Maven's `resources`.
fn resource_folders(main: &Source) -> Vec<PathBuf> {
    let mut folders = Vec::new();
    for folder in main.argument().ancestors().skip(1) {
        // A name with the class path's own separator in it cannot be listed there.
        if folder.as_os_str().is_empty() || join_paths([folder]).is_err() {
            continue;
        }
        folders.push(folder.to_owned());
        if folder.ends_with("src/main") {
            folders.push(folder.join("resources"));
        }
    }
    folders
}

#[test]
fn resources_are_found_however_deep_the_project_lies() {
    let main = Source::sample("lab/src/main/java/Game.java", "");
    let folders = [
        "./lab/src/main/java",
        "./lab/src/main",
        "./lab/src/main/resources",
        "./lab/src",
        "./lab",
        ".",
    ];
    assert_eq!(resource_folders(&main), folders.map(PathBuf::from));
}
