//! From a submission to a command that runs it.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};

use lab_process::{Launch, Runner};

use crate::error::BuildError;
use crate::project::{Built, Project, find};
use crate::sources::{self, Language};
use crate::{java, native, python};

/// Finds `program`, to be run as it is in the current folder.
pub fn command(program: &OsStr, arguments: &[OsString]) -> Result<Built, BuildError> {
    let launch = Launch { program: find(&[program])?, arguments: arguments.to_vec(), folder: None };
    Ok(Built { launch, language: None, notes: Vec::new() })
}

/// Builds the file or folder at `path` in the runner's folder, with the instructor's files `with`.
///
/// `file_names` are what the handout calls the program, which settles a choice between several.
pub fn build(
    path: &Path,
    file_names: &[&str],
    with: &[PathBuf],
    runner: &Runner,
) -> Result<Built, BuildError> {
    let folder = runner.folder().join("build");
    std::fs::create_dir(&folder)?;
    let sources = sources::copy(path, with, &folder)?;
    if path.is_file() && Language::of(path).is_none() {
        return match which::which(std::path::absolute(path)?) {
            Ok(program) if is_program(&program)? => {
                let launch = Launch { program, arguments: Vec::new(), folder: Some(folder) };
                Ok(Built { launch, language: None, notes: Vec::new() })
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
    let mut notes = Vec::new();
    let launch = match main.language {
        Language::Java => java::build(&project, &mut notes),
        Language::Python => python::build(&project),
        Language::C | Language::CPlusPlus => native::build_c(&project),
        Language::Rust => native::build_rust(&project),
    }?;
    Ok(Built { launch, language: Some(main.language), notes })
}

/// Whether the file starts as a script or a binary does. On a memory stick every file is
/// "executable", and the system would hand a student's notes to the shell.
fn is_program(path: &Path) -> io::Result<bool> {
    let mut start = Vec::new();
    io::Read::read_to_end(&mut io::Read::take(std::fs::File::open(path)?, 4), &mut start)?;
    let marks: [&[u8]; 4] = [b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
    Ok(cfg!(windows) || marks.iter().any(|mark| start.starts_with(mark)))
}
