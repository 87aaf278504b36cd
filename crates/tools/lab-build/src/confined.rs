//! Keeping confinement from failing a correct program without a word.
//!
//! Some functions of the C library fail when confined, so a small library stands in for them.
//! What that cannot mend gets a note.

use std::fs;
use std::path::Path;

use lab_code::Code;
use lab_process::{Launch, Runner};

use crate::error::BuildError;
use crate::note::{Note, NoteKind};
use crate::sources::Source;
use crate::toolchains::c::find_c_compiler;
use crate::tools::{broken, launch, options};

/// Where programs keep temporary files, and a confined one may not.
const SHARED_FOLDERS: [&str; 3] = ["/tmp", "/var/tmp", "/dev/shm"];
const STAND_INS: &str = include_str!("../c/stand_ins.c");
const COMPILE: &str = "-shared -fPIC -std=gnu11 -w stand_ins.c -o liblabs.so";
/// A script that takes the library's folder, and then the command to run with the library.
///
/// `LD_PRELOAD` cannot hold a path with a space, so the library is found by its name.
const PRELOAD: &str = r#"export LD_PRELOAD=liblabs.so LD_LIBRARY_PATH="$0${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"; exec "$@""#;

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
    let compiled = runner.run_tool(&launch(&compiler, options(COMPILE), &folder))?;
    if !compiled.succeeded {
        return Err(broken(&compiler, &compiled.text));
    }

    let start = vec!["-c".into(), PRELOAD.into(), folder.into(), command.program.into()];
    let arguments = [start, command.arguments].concat();
    Ok(Launch { program: "/bin/sh".into(), arguments, folder: command.folder })
}

/// Makes the note for a confined program whose `sources` ask for something that will be denied.
///
/// Many a program takes a denial in silence, as C's `fopen` and Java's `renameTo` do.
pub(crate) fn note_on_denial(sources: &[Source], runner: &Runner) -> Option<Note> {
    let access = runner.access().filter(|access| access.limits_files())?;
    let what = sources.iter().find_map(|source| denied_in(&source.code, access.forbids_moves()))?;
    let text = format!("It uses {what}, and may have failed only because it was confined.");
    Some(Note::new(NoteKind::MayBeDenied, text))
}

/// Names a shared folder that `code` uses, or its way to move a file if confinement `forbids_moves`.
fn denied_in(code: &Code, forbids_moves: bool) -> Option<&'static str> {
    for string in code.strings() {
        if let Some(folder) = SHARED_FOLDERS.iter().find(|it| Path::new(string).starts_with(it)) {
            return Some(folder);
        }
    }
    if forbids_moves && code.has_word(&["renameTo"]) { Some("renameTo") } else { None }
}
