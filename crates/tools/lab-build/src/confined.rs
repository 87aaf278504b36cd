//! Keeping confinement from failing a correct program without a word.
//!
//! Some functions of the C library fail when confined, so a small library stands in for them.
//! What that cannot mend gets a note.

use std::ffi::OsString;
use std::{env, fs, io};

use lab_process::{Launch, Runner};
use lab_text::regex;

use crate::error::BuildError;
use crate::note::{Note, NoteKind};
use crate::sources::Source;
use crate::toolchains::c::find_c_compiler;
use crate::tools::{broken, launch, options};

const STAND_INS: &str = include_str!("../c/stand_ins.c");
const LIBRARY: &str = "liblabs.so";

/// Gives the stand-ins to the executable of `command`, if it is confined and has a use for them.
pub(crate) fn help_executable(command: Launch, runner: &Runner) -> Result<Launch, BuildError> {
    let Some(access) = runner.access() else { return Ok(command) };
    let executable = fs::read(&command.program)?;
    let is_needed = calls(&executable, "tmpfile")
        || calls(&executable, "tmpnam")
        || (access.forbids_moves() && calls(&executable, "rename"));
    if is_needed { with_stand_ins(command, runner) } else { Ok(command) }
}

/// Gives the stand-ins to a tool's `command`, if it would be kept from moving its files.
pub(crate) fn help_to_move(command: Launch, runner: &Runner) -> Result<Launch, BuildError> {
    match runner.access() {
        Some(access) if access.forbids_moves() => with_stand_ins(command, runner),
        _ => Ok(command),
    }
}

/// Whether an `executable` names a library's `function`, which it must do to call it.
fn calls(executable: &[u8], function: &str) -> bool {
    memchr::memmem::find(executable, function.as_bytes()).is_some()
}

/// Builds the library, and makes the command that runs `command` with it.
fn with_stand_ins(command: Launch, runner: &Runner) -> Result<Launch, BuildError> {
    let folder = runner.new_folder("stand-ins")?;
    fs::write(folder.join("stand_ins.c"), STAND_INS)?;
    let compiler = find_c_compiler(runner)?;
    let arguments = options(&format!("-shared -fPIC -std=gnu11 -w stand_ins.c -o {LIBRARY}"));
    let compiled = runner.run_tool(&launch(&compiler, arguments, &folder))?;
    if !compiled.succeeded {
        return Err(broken(&compiler, &compiled.text));
    }

    // `LD_PRELOAD` cannot hold a path with a space, so the library is found by its name.
    let mut folders = vec![folder];
    if let Some(usual) = env::var_os("LD_LIBRARY_PATH") {
        folders.extend(env::split_paths(&usual));
    }
    let mut search_path = OsString::from("LD_LIBRARY_PATH=");
    search_path.push(env::join_paths(folders).map_err(io::Error::other)?);
    let start = vec![search_path, format!("LD_PRELOAD={LIBRARY}").into(), command.program.into()];
    Ok(Launch {
        program: "/usr/bin/env".into(),
        arguments: [start, command.arguments].concat(),
        folder: command.folder,
    })
}

/// Makes the note for a confined program whose `sources` ask for something that will be denied.
///
/// Many a program takes a denial in silence, as C's `fopen` and Java's `renameTo` do.
pub(crate) fn note_on_denial(sources: &[Source], runner: &Runner) -> Option<Note> {
    let denied = if runner.access()?.forbids_moves() {
        regex!(r#"["'](/tmp|/var/tmp|/dev/shm)\b|\.(renameTo)\b"#)
    } else {
        regex!(r#"["'](/tmp|/var/tmp|/dev/shm)\b"#)
    };
    let found = sources.iter().find_map(|source| denied.captures(&source.text))?;
    let (_, [what]) = found.extract();
    let text = format!("It uses {what}, and may have failed only because it was confined.");
    Some(Note::new(NoteKind::MayBeDenied, text))
}
