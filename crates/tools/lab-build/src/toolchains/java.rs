//! Building Java, from any layout of folders and under any file names.

mod layout;
mod outline;

use std::env::join_paths;
use std::path::{Path, PathBuf};
use std::{fs, io};

use lab_process::Launch;
use lab_text::regex;

use self::layout::Layout;
use self::outline::Outline;
use crate::error::BuildError;
use crate::note::Note;
use crate::project::{Project, with_parts_or_alone};
use crate::sources::{Language, Source};
use crate::toolchains::jdk::{CLASSES, Jdk, SOURCES};
use crate::tools::{launch, options};

/// Inline concatenation spares each launch the JVM's slow way of setting `+` up.
const JAVAC_OPTIONS: &str = "-encoding UTF-8 -nowarn -proc:none -XDstringConcat=inline \
    -sourcepath . -cp ../classes -d ../classes";

/// The class that a harness must declare.
const HARNESS_CLASS: &str = "LabsHarness";

/// Compiles the program that starts in `main`, and makes the command that runs it.
pub(crate) fn build(
    project: &Project<'_>,
    main: &Source,
    notes: &mut Vec<Note>,
) -> Result<Launch, BuildError> {
    let jdk = Jdk::find(project.runner)?;
    let outline = Outline::of(main);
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
    let harness = project.harness_for(main)?;
    let harness_file = format!("{HARNESS_CLASS}.java");
    if let Some(source) = &harness {
        fs::write(folder.join(&harness_file), source)?;
    }

    let places = layout.places();
    let mut parts = project.parts(main);
    parts.retain(|part| places.contains_key(part.path.as_path()));
    with_parts_or_alone(main, &parts, notes, |files| {
        let mut arguments = options(JAVAC_OPTIONS);
        for place in files.iter().filter_map(|file| places.get(file.path.as_path())) {
            arguments.push(Path::new(".").join(place).into());
        }
        if harness.is_some() {
            arguments.extend(["-parameters".into(), harness_file.clone().into()]);
        }
        if let Some(warm_javac) = project.recipe.warm_javac
            && warm_javac.compile(&jdk, &folder, &arguments, &classes)
        {
            return Ok(());
        }
        let arguments = [Jdk::javac_options(), arguments].concat();
        let output = project.runner.run_tool(&launch(&jdk.javac, arguments, &folder))?;
        if output.succeeded { Ok(()) } else { Err(layout.reject(&output.text).into()) }
    })?;

    let class_path = join_paths([vec![classes], resource_folders(main)].concat());
    let mut arguments = jdk.java_arguments;
    arguments.extend(["-cp".into(), class_path.map_err(io::Error::other)?]);
    if harness.is_some() {
        arguments.push(HARNESS_CLASS.into());
    }
    arguments.push(outline.class_to_run().into());
    project.launch_compiled(&jdk.java, arguments)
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

/// Whether `main` is a compact file on purpose. A `static` one has more likely lost its class.
pub(crate) fn needs_jdk_25(main: &Source) -> bool {
    main.language == Language::Java
        && !regex!(r"\bstatic\s+(\w+\s+)*main\b").is_match(&main.code())
        && Outline::of(main).is_compact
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
