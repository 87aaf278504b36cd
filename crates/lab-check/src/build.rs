//! From a submission to a command that runs it. Nothing is ever written beside the submission.

mod java;
mod native;
mod python;
mod sources;

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};

use crate::process::{Launch, Runner};
use crate::text::shorten;
use crate::{CheckError, Submission};
use sources::{Language, Source};

pub(crate) enum BuildError {
    /// The submission's own fault, explained for its author.
    Rejected(String),
    Unjudged(CheckError),
}

impl<E: Into<CheckError>> From<E> for BuildError {
    fn from(error: E) -> Self {
        Self::Unjudged(error.into())
    }
}

/// The files of one submission, with the one that starts the program picked out.
struct Project<'a> {
    main: &'a Source,
    sources: &'a [Source],
    folder: PathBuf,
    runner: &'a Runner,
}

/// `file_names` are what the handout calls the program, which settles a choice between several.
pub(crate) fn prepare(
    submission: &Submission,
    file_names: &[&str],
    with: &[PathBuf],
    runner: &Runner,
) -> Result<Launch, BuildError> {
    let path = match submission {
        Submission::Path(path) => path,
        Submission::Command(program, arguments) => {
            return Ok(Launch {
                program: find(&[program])?,
                arguments: arguments.clone(),
                folder: None,
            });
        }
    };
    let folder = runner.folder().join("build");
    std::fs::create_dir(&folder)?;
    let sources = sources::copy(path, with, &folder)?;
    if path.is_file() && Language::of(path).is_none() {
        return match which::which(std::path::absolute(path)?) {
            Ok(program) if is_program(&program)? => {
                Ok(Launch { program, arguments: Vec::new(), folder: Some(folder) })
            }
            Err(_) if cfg!(unix) && is_program(path)? => Err(BuildError::Rejected(format!(
                "This file is not marked as executable. Mark it with: chmod +x {path:?}"
            ))),
            _ => Err(BuildError::Rejected(format!(
                "This file is neither an executable nor {}.\n{}",
                sources::KINDS,
                sources::OTHER_LANGUAGES
            ))),
        };
    }

    let main = sources::choose_main(&sources, file_names)?;
    let project = Project { main, sources: &sources, folder, runner };
    match main.language {
        Language::Java => java::build(&project),
        Language::Python => python::build(&project),
        Language::C | Language::CPlusPlus => native::build_c(&project),
        Language::Rust => native::build_rust(&project),
    }
}

impl Project<'_> {
    /// The main file, and those in its language that are not programs of their own.
    fn files_to_compile(&self) -> impl Iterator<Item = &Source> {
        let is_part = |source: &&Source| source.language == self.main.language && !source.has_main;
        std::iter::once(self.main).chain(self.sources.iter().filter(is_part))
    }

    fn launch(
        &self,
        program: impl Into<PathBuf>,
        arguments: impl IntoIterator<Item: Into<OsString>>,
    ) -> Launch {
        let arguments = arguments.into_iter().map(Into::into).collect();
        Launch { program: program.into(), arguments, folder: Some(self.folder.clone()) }
    }

    /// Returns what the compiler printed.
    fn compile(
        &self,
        compiler: &Path,
        arguments: impl IntoIterator<Item: Into<OsString>>,
    ) -> Result<String, BuildError> {
        self.runner.run_tool(&self.launch(compiler, arguments))?.map_err(|words| {
            let start: Vec<String> =
                words.lines().take(30).map(|line| shorten(&line.replace('\t', " "), 200)).collect();
            BuildError::Rejected(format!("The compiler says:\n{}", start.join("\n")))
        })
    }
}

/// The first of `names` that is installed.
fn find(names: &[impl AsRef<OsStr>]) -> Result<PathBuf, CheckError> {
    let found = names.iter().find_map(|name| which::which(name).ok());
    found.ok_or_else(|| CheckError::NotInstalled(names[0].as_ref().to_string_lossy().into_owned()))
}

/// Whether the file starts as a script or a binary does. On a memory stick every file is
/// "executable", and the system would hand a student's notes to the shell.
fn is_program(path: &Path) -> io::Result<bool> {
    let mut start = Vec::new();
    io::Read::read_to_end(&mut io::Read::take(std::fs::File::open(path)?, 4), &mut start)?;
    let marks: [&[u8]; 4] = [b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
    Ok(cfg!(windows) || marks.iter().any(|mark| start.starts_with(mark)))
}
