//! Running javac on the files of one submission.

use std::ffi::OsString;

use super::backport::without_our_additions;
use super::layout::Layout;
use crate::error::BuildError;
use crate::note::Note;
use crate::project::Project;
use crate::toolchains::jdk::{CLASSES, Jdk, SOURCES};
use crate::tools::{launch, options};
use crate::version::note_on_java;

/// The option with which a JDK offers early what a later one has, such as patterns in a `switch`.
pub(super) const PREVIEW: &str = "--enable-preview";

/// The compiler of one submission, whose files have been written as its `layout` says.
pub(super) struct Javac<'a> {
    pub(super) project: &'a Project<'a>,
    pub(super) jdk: &'a Jdk,
    pub(super) layout: &'a Layout<'a>,
    /// Whether the program has been found to need [`PREVIEW`].
    pub(super) uses_preview: bool,
}

impl Javac<'_> {
    /// Compiles with these `arguments`, and with [`PREVIEW`] too if javac asks for that.
    pub(super) fn compile(&mut self, mut arguments: Vec<OsString>) -> Result<(), BuildError> {
        let Self { project, jdk, layout, .. } = *self;
        if self.uses_preview {
            arguments.extend(options(&format!("{PREVIEW} -source {}", jdk.version)));
        }
        let folder = project.output.join(SOURCES);
        if let Some(warm_javac) = project.recipe.warm_javac
            && warm_javac.compile(jdk, &folder, &arguments, &project.output.join(CLASSES))
        {
            return Ok(());
        }
        let command =
            launch(&jdk.javac, [Jdk::javac_options(), arguments.clone()].concat(), &folder);
        let output = project.runner.run_tool(&command)?;
        if output.succeeded {
            Ok(())
        } else if output.text.contains(PREVIEW) && !self.uses_preview {
            self.uses_preview = true;
            self.compile(arguments)
        } else {
            Err(layout.reject(&without_our_additions(&output.text)).into())
        }
    }

    /// Makes a note if javac's `messages` may show only that it is too old for the program.
    pub(super) fn note_on_version(&self, messages: &str) -> Option<Note> {
        let (before_error, _) = messages.split_once(": error: ")?;
        let (name, _line) = before_error.lines().next_back()?.rsplit_once(':')?;
        let (refused, _) = self.layout.files().find(|(source, _)| source.name() == name)?;
        note_on_java(self.jdk.version, &refused.code, messages)
    }
}
