//! The languages that compile to an executable.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;

use lab_process::{Connection, Launch};

use crate::error::BuildError;
use crate::project::{Project, find};
use crate::sources::Language;

/// On a pipe, C would keep its prompts back until the buffer is full.
const UNBUFFERED: &str = "#include <stdio.h>\n\
    __attribute__((constructor)) static void unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }\n";

pub(crate) fn build_c(project: &Project<'_>) -> Result<Launch, BuildError> {
    let (compiler, extension) = match project.main.language {
        Language::C => (find(&["cc", "gcc", "clang"])?, "c"),
        _ => (find(&["c++", "g++", "clang++"])?, "cpp"),
    };
    let mut arguments: Vec<OsString> =
        project.files_to_compile().map(|source| source.argument().into()).collect();
    if project.runner.connection() == Connection::Pipes {
        let name = format!(".unbuffered.{extension}");
        std::fs::write(project.folder.join(&name), UNBUFFERED)?;
        arguments.push(name.into());
    }
    // Not optimised: a forgotten `return` or an empty endless loop then acts as it did for its author.
    arguments.extend(["-w", "-I.", "-lm", "-o", &output_name()].map(OsString::from));
    project.compile(&compiler, arguments)?;
    Ok(built(project))
}

pub(crate) fn build_rust(project: &Project<'_>) -> Result<Launch, BuildError> {
    let rustc = find(&["rustc"])?;
    let compile = |edition: &str| {
        let options = [
            "--edition",
            edition,
            "--crate-name",
            "submission",
            "-Awarnings",
            "-o",
            &output_name(),
        ];
        project.compile(
            &rustc,
            options.map(OsString::from).into_iter().chain([project.main.argument().into()]),
        )
    };
    // Each edition accepts a few programs that the other refuses.
    compile("2021").or_else(|error| compile("2024").or(Err(error)))?;
    Ok(built(project))
}

fn output_name() -> String {
    format!("lab-check-submission{EXE_SUFFIX}")
}

fn built(project: &Project<'_>) -> Launch {
    project.launch(project.folder.join(output_name()), [""; 0])
}
