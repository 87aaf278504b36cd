//! What every language's build starts from, and ends with.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use lab_process::{Launch, Runner};
use lab_text::shorten;

use crate::error::BuildError;
use crate::sources::{Language, Source};

/// A submission that is ready to run.
#[derive(Debug)]
pub struct Built {
    /// The command that runs it.
    pub launch: Launch,
    /// What it is written in, unless it came as an executable or a command.
    pub language: Option<Language>,
    /// What its author should know about how it was built.
    pub notes: Vec<String>,
}

/// The files of one submission, with the one that starts the program picked out.
pub(crate) struct Project<'a> {
    pub(crate) main: &'a Source,
    pub(crate) sources: &'a [Source],
    pub(crate) folder: PathBuf,
    pub(crate) runner: &'a Runner,
}

impl Project<'_> {
    /// The main file, and those in its language that are not programs of their own.
    pub(crate) fn files_to_compile(&self) -> impl Iterator<Item = &Source> {
        let is_part = |source: &&Source| source.language == self.main.language && !source.has_main;
        std::iter::once(self.main).chain(self.sources.iter().filter(is_part))
    }

    pub(crate) fn launch(
        &self,
        program: impl Into<PathBuf>,
        arguments: impl IntoIterator<Item: Into<OsString>>,
    ) -> Launch {
        let arguments = arguments.into_iter().map(Into::into).collect();
        Launch { program: program.into(), arguments, folder: Some(self.folder.clone()) }
    }

    /// Returns what the compiler printed.
    pub(crate) fn compile(
        &self,
        compiler: &Path,
        arguments: impl IntoIterator<Item: Into<OsString>>,
    ) -> Result<String, BuildError> {
        let output = self.runner.run_tool(&self.launch(compiler, arguments))?;
        if output.succeeded {
            return Ok(output.text);
        }
        let lines = output.text.lines().take(30);
        let start: Vec<String> = lines.map(|line| shorten(&line.replace('\t', " "), 200)).collect();
        Err(BuildError::Rejected(format!("The compiler says:\n{}", start.join("\n"))))
    }
}

/// The first of `names` that is installed.
pub(crate) fn find(names: &[impl AsRef<OsStr>]) -> Result<PathBuf, BuildError> {
    let found = names.iter().find_map(|name| which::which(name).ok());
    found.ok_or_else(|| BuildError::NotInstalled(names[0].as_ref().to_string_lossy().into_owned()))
}
