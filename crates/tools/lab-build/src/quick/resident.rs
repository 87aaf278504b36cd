//! The compiled classes of the JVM that stays. They are made once for each JDK, and then kept.
//!
//! They are never compiled together with a submission, which could then change them for the next.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::{fs, io};

use lab_process::Runner;
use tempfile::TempDir;

use super::classes::Classes;
use crate::files::{user_cache, write};
use crate::toolchains::java::{LAUNCHER, LAUNCHER_FILE};
use crate::toolchains::jdk::{CLASSES, Jdk};
use crate::tools::{launch, options};

/// The package of our own classes. Being in one keeps them from a student's class called `System`.
pub(super) const PACKAGE: &str = "labs_helpers/";
pub(super) const CLASS: &str = "labs_helpers/Resident";
const SOURCES: [(&str, &str); 2] = [
    ("labs_helpers/Resident.java", include_str!("../../java/Resident.java")),
    (LAUNCHER_FILE, LAUNCHER),
];

/// Gives the classes, unless this `jdk` cannot compile them.
pub(super) fn classes(jdk: &Jdk, runner: &Runner) -> Option<Classes> {
    static BY_VERSION: Mutex<BTreeMap<u32, Classes>> = Mutex::new(BTreeMap::new());
    let mut known = BY_VERSION.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(classes) = known.get(&jdk.version) {
        return Some(classes.clone());
    }
    let cache = user_cache().map(|folder| folder.join(name_in_cache(jdk)));
    let cached = cache.as_deref().and_then(Classes::read).filter(|classes| classes.has(CLASS));
    let classes = match cached {
        Some(classes) => classes,
        None => {
            let classes = compile(jdk, runner)?;
            // Without a cache, the next check compiles them again.
            let _ = cache.map(|folder| store(&classes, &folder));
            classes
        }
    };
    known.insert(jdk.version, classes.clone());
    Some(classes)
}

/// Names a folder after the version of Java and of the source.
fn name_in_cache(jdk: &Jdk) -> String {
    let mut hasher = DefaultHasher::new();
    SOURCES.hash(&mut hasher);
    format!("java-{}-{:x}", jdk.version, hasher.finish())
}

/// Compiles the source in a new folder of the runner's.
fn compile(jdk: &Jdk, runner: &Runner) -> Option<Classes> {
    let folder = runner.new_folder("resident").ok()?;
    fs::create_dir(folder.join(CLASSES)).ok()?;
    let mut arguments = Jdk::javac_options();
    arguments.extend(options(&format!("-proc:none -XDstringConcat=inline -cp . -d {CLASSES}")));
    for (path, text) in SOURCES {
        write(&folder.join(path), text.as_bytes()).ok()?;
        arguments.push(path.into());
    }
    let output = runner.run_tool(&launch(&jdk.javac, arguments, &folder)).ok()?;
    if output.succeeded { Classes::read(&folder.join(CLASSES)) } else { None }
}

/// Makes `folder` with all the `classes` at once, so that another check never finds only some.
fn store(classes: &Classes, folder: &Path) -> io::Result<()> {
    let parent = folder.parent().unwrap_or(folder);
    fs::create_dir_all(parent)?;
    let draft = TempDir::new_in(parent)?;
    classes.write(draft.path())?;
    fs::rename(&draft, folder)
}
