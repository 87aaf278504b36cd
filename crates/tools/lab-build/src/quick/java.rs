//! A JVM that stays, for a Java program that only computes, reads its input and prints.

use std::ffi::OsString;

use super::class_file::{ClassFile, Member};
use super::classes::Classes;
use super::{jdk_use, resident};
use crate::project::Project;
use crate::toolchains::jdk::{CLASSES, Jdk};
use crate::tools::options;

/// A small heap is soon used again, and so costs few new pages. It is under any fresh run's.
const HEAP_OPTIONS: &str = "-Xms16m -Xmx128m";

/// Writes the classes that the JVM needs among the project's output, and gives its last arguments.
///
/// There are none if the program, which starts in `main_class`, is not one that can share a JVM.
pub(crate) fn prepare(project: &Project<'_>, jdk: &Jdk, main_class: &str) -> Option<Vec<OsString>> {
    let program = project.output.join("program");
    let helper = project.output.join("helper");
    adapt(Classes::read(&project.output.join(CLASSES))?)?.write(&program).ok()?;
    resident::classes(jdk, project.runner)?.write(&helper).ok()?;

    let mut arguments = options(HEAP_OPTIONS);
    arguments.extend(["-cp".into(), helper.into(), resident::CLASS.replace('/', ".").into()]);
    arguments.extend([program.into(), main_class.into()]);
    Some(arguments)
}

/// Has a program's `own` classes call the helper for `System.exit`, unless they use more than is safe.
fn adapt(mut own: Classes) -> Option<Classes> {
    own.0.retain(|name, _| !name.starts_with(resident::PACKAGE));
    let mut adapted = Classes::default();
    let mut used = Vec::new();
    for (name, bytes) in &own.0 {
        let class = ClassFile::read(bytes)?;
        // The JVM calls a method `finalize` at any time, on a thread of its own.
        if class.has_text("finalize") {
            return None;
        }
        let members = class.members()?;
        let bytes = match members.iter().find(|member| is_exit(member)) {
            Some(exit) => class.with_owner(exit, resident::CLASS)?,
            None => bytes.clone(),
        };
        adapted.0.insert(name.clone(), bytes);
        used.extend(members);
    }
    if jdk_use::is_safe(&used, &own) { Some(adapted) } else { None }
}

/// Whether `member` is `System.exit`.
fn is_exit(member: &Member) -> bool {
    member.owner == "java/lang/System" && member.name == "exit"
}
