//! `labs new`: a folder in which to start a lab.

use std::fmt::Write;
use std::io;
use std::path::Path;
use std::process::ExitCode;

use anyhow::Context;
use clap::ValueEnum;
use lab_cli::usage_error;
use lab_code::Language;
use lab_file::USUAL_NAME;
use lab_text::regex;

use super::lab_name::{LabName, LabNameParser};
use crate::starter::{self, Folder, TASK};

const EXAMPLES: &str = "\
Examples:
  {command} yahtzee
  {command} guess --language rust
  {command} meter.md";

/// Start a lab: make a folder with the task, and a program to fill in
#[derive(Debug, clap::Parser)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The name of a built-in lab, as `labs list` shows them, or a lab file
    #[arg(value_parser = LabNameParser)]
    lab: LabName,
    /// What to write it in [default: the handout's language]
    #[arg(long, value_enum, ignore_case = true)]
    language: Option<StarterLanguage>,
}

/// The languages that have starters.
#[derive(Clone, Copy, Debug, ValueEnum)]
enum StarterLanguage {
    Rust,
    Java,
    Python,
    C,
    #[value(alias = "c++")]
    Cpp,
}

/// Makes the folder, and says what to do next.
pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let lab = args.lab.load().map_err(usage_error)?;
    let file = args.lab.file().unwrap_or_default();
    let folder = starter::prepare(lab.definition(), &file, args.language.map(Into::into))
        .map_err(|error| usage_error(format!("{error:#}")))?;

    let name = lab.to_string();
    match folder.create(Path::new(&name)) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            return Err(usage_error(format!(
                "{name:?} is here already, and was left as it is; \
                 to start afresh, rename it or go to another folder"
            )));
        }
        made => made.with_context(|| format!("could not make the folder {name:?}"))?,
    }
    lab_cli::print(lab_text::escape_lines(&describe(&name, &folder)?))?;
    Ok(ExitCode::SUCCESS)
}

/// Gives the name that `--language` has for `language`, if there are starters in that.
pub(super) fn language_name(language: Language) -> Option<String> {
    for &starter in StarterLanguage::value_variants() {
        if Language::from(starter) == language {
            return Some(starter.to_possible_value()?.get_name().to_owned());
        }
    }
    None
}

/// Lists the files that were made, those that were left out, and the commands to type next.
fn describe(name: &str, folder: &Folder) -> anyhow::Result<String> {
    let mut text = format!("Made the folder {name}:\n\n");
    for path in folder.paths() {
        let purpose = if path == Path::new(TASK) {
            "the task: read this first"
        } else if path == Path::new(USUAL_NAME) {
            "what `labs check` goes by"
        } else if folder.to_edit.as_deref() == Some(path) {
            "your program: fill this in"
        } else if folder.worksheets.iter().any(|worksheet| worksheet == path) {
            "a tracing table: fill this in too"
        } else {
            ""
        };
        writeln!(text, "{}", format!("  {:18}  {purpose}", path.display()).trim_end())?;
    }
    if !folder.kept_back.is_empty() {
        text += "\nLeft out, since these may hold a solution:\n\n";
        for (path, reason) in &folder.kept_back {
            writeln!(text, "  {:18}  {reason}", path.display())?;
        }
    }
    let place = for_a_shell(name);
    writeln!(
        text,
        "\nTo see the verdict each time that you save, type:\n\n  cd {place}\n  labs check --watch"
    )?;
    Ok(text)
}

/// Writes a folder's `name` so that a shell takes it as it is.
fn for_a_shell(name: &str) -> String {
    if regex!(r"^\w[\w.-]*$").is_match(name) {
        name.to_owned()
    } else {
        format!("'./{}'", name.replace('\'', if cfg!(windows) { "''" } else { r"'\''" }))
    }
}

impl From<StarterLanguage> for Language {
    fn from(language: StarterLanguage) -> Self {
        match language {
            StarterLanguage::Rust => Self::Rust,
            StarterLanguage::Java => Self::Java,
            StarterLanguage::Python => Self::Python,
            StarterLanguage::C => Self::C,
            StarterLanguage::Cpp => Self::CPlusPlus,
        }
    }
}
