//! The words that were missed: naming them, and saving them as a list for `--words`.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use lab_cli::{OutputFile, usage_error};

use crate::plural::counted;

/// Adds `phrase` to those that were `missed`, unless it is among them.
pub(super) fn add_once(missed: &mut Vec<String>, phrase: &str) {
    if !missed.iter().any(|earlier| earlier == phrase) {
        missed.push(phrase.to_owned());
    }
}

/// Writes the line of a result that names the `missed` phrases.
pub(super) fn line(missed: &[String]) -> String {
    format!("Missed: '{}'", missed.join("', '"))
}

/// The file of `--save-missed`, which has been checked and is yet to be written.
pub(super) struct MissedFile {
    path: PathBuf,
    file: OutputFile,
    may_replace: bool,
}

impl MissedFile {
    /// Fails if the list could not be saved at `path`, so that no lesson is typed in vain.
    pub(super) fn prepare(path: &Path, may_replace: bool) -> anyhow::Result<Self> {
        if !may_replace && !path.is_dir() && path.symlink_metadata().is_ok() {
            return Err(usage_error(format!(
                "{path:?} is here already; choose another name, or add --force to replace it"
            )));
        }
        let file = OutputFile::prepare(path).with_context(|| cannot_save(path))?;
        Ok(Self { path: path.to_owned(), file, may_replace })
    }

    /// Saves the `missed` phrases, a line each, and says so. With none, it leaves the file alone.
    pub(super) fn save(self, missed: &[String]) -> anyhow::Result<()> {
        let path = &self.path;
        if missed.is_empty() {
            return lab_cli::print(format!("You missed nothing, so {path:?} was not written.\n"));
        }
        let text = missed.join("\n") + "\n";
        let written = if self.may_replace { self.file.write(&text) } else { create(path, &text) };
        written.with_context(|| cannot_save(path))?;
        let lines = counted(missed.len() as u64, "line");
        lab_cli::print(format!("Saved {lines} in {path:?}, to practise with --words.\n"))
    }
}

/// Writes a new file. It fails if one has appeared at `path` during the lesson.
fn create(path: &Path, text: &str) -> io::Result<()> {
    File::create_new(path)?.write_all(text.as_bytes())
}

/// Begins the message for any failure to write at `path`.
fn cannot_save(path: &Path) -> String {
    format!("could not save the missed words in {path:?}")
}
