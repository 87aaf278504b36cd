//! Telling when a report should not be taken for a grade until a person has looked.

use std::fs;
use std::path::{Path, PathBuf};

use lab_build::{NO_MAIN, files_in, is_source, tells_of_a_choice, tells_of_the_console};
use lab_text::{first_few, regex, shorten};

use crate::definition::BUILDS;
use crate::error::{CheckError, from_build};
use crate::report::{Report, Status};

/// How many characters of a line of output a cause quotes.
const LONGEST_QUOTE: usize = 160;

/// Why a report may be no measure of the student's work. Each case holds a sentence for staff.
pub enum Doubt {
    /// The program that they meant may not be the one that was tried, or not all of it.
    Files(String),
    /// The machine failed the program.
    Machine(String),
    /// Confinement denied the program something, which it may have had good reason to want.
    Confinement(String),
    /// The program reads a console, and was given pipes.
    Console(String),
}

/// Whether a `note` says that a verdict rests on something that was not shown.
pub fn asks_for_a_look(note: &str) -> bool {
    note.contains("by eye") || tells_of_a_choice(note)
}

/// Looks through the failed checks of `report` for a cause that is not the student's code.
pub(super) fn in_report(report: &Report, is_confined: bool) -> Option<Doubt> {
    let shortage = regex!(
        "No space left on device|not enough space on the disk|Disk quota exceeded|Resource temporarily unavailable|unable to create native thread"
    );
    let denial = regex!("Permission denied|Operation not permitted|AccessDeniedException|EACCES");
    let microsofts_function = regex!(r"\b(\w*scanf|\w*printf|gets|fopen|strn?cpy|strn?cat)_s\b");

    for check in report.checks.iter().filter(|check| check.status == Status::Fail) {
        let evidence = format!("{}\n{}", check.detail, check.transcript);
        if let Some(found) = shortage.find(&evidence) {
            return Some(Doubt::Machine(format!("The machine ran short: {}.", found.as_str())));
        }
        if is_confined && denial.is_match(&evidence) {
            return Some(Doubt::Confinement(format!(
                "The program was denied something under `{}`, perhaps only because it was confined.",
                check.id
            )));
        }
        if let Some(line) = evidence.lines().find(|line| tells_of_a_lack(line)) {
            let line = shorten(line.trim_start_matches(['|', ' ']), LONGEST_QUOTE);
            return Some(Doubt::Files(format!("It needs something that is not here. {line}")));
        }
        if check.id == BUILDS.name() {
            if let Some(found) = microsofts_function.find(&check.detail) {
                return Some(Doubt::Files(format!("{} needs Visual C++.", found.as_str())));
            }
            if check.detail.starts_with(NO_MAIN) {
                return Some(Doubt::Files(NO_MAIN.to_owned()));
            }
            if let Some(choice) = check.detail.lines().find(|line| tells_of_a_choice(line)) {
                return Some(Doubt::Files(format!("{choice} The one checked does not compile.")));
            }
        }
    }
    if let Some(note) = report.notes.iter().find(|note| tells_of_the_console(note)) {
        return Some(Doubt::Console(note.clone()));
    }
    let choice = report.notes.iter().find(|note| tells_of_a_choice(note));
    let earned_nothing = report.score() == 0.0 && !report.passed();
    let choice = choice.filter(|_| earned_nothing)?;
    Some(Doubt::Files(format!("{choice} The one checked earns nothing.")))
}

/// Whether a `line` from a compiler or a program says that a file, header or library is missing.
fn tells_of_a_lack(line: &str) -> bool {
    let file = regex!(
        "No such file or directory|cannot find the (file|path) specified|FileNotFound|NoSuchFile|ENOENT|' file not found"
    );
    let library =
        regex!(r"(No module named|Cannot find (module|package)) '|package \w+\.\S+ does not exist");
    file.is_match(line) || library.is_match(line)
}

/// Says what was handed in at `path` instead, if it has no source but copies of the `instructors`.
///
/// A build would not always tell, since the instructor's files are sources too.
pub(super) fn lack_of_source(
    path: &Path,
    instructors: &[PathBuf],
) -> Result<Option<Doubt>, CheckError> {
    let files = match files_in(path) {
        Ok(files) => files,
        Err(error) => return Ok(Some(Doubt::Files(from_build(error.into())?))),
    };
    let given: Vec<PathBuf> =
        instructors.iter().flat_map(|path| files_in(path)).flatten().collect();
    let is_given = |file: &Path| given.iter().any(|other| other.file_name() == file.file_name());
    if files.iter().any(|file| is_source(file) && !is_given(file) && !is_document(file)) {
        return Ok(None);
    }
    let names = files.iter().filter_map(|file| Some(file.file_name()?.display().to_string()));
    Ok(Some(Doubt::Files(match &first_few(names)[..] {
        [] => "They handed in no file, unless it is hidden, build output or over 1 MiB.".to_owned(),
        names => {
            format!("They handed in no source code to grade, only {}.", names.join(", "))
        }
    })))
}

/// Whether `file` is a PDF, rich text or a Word document, whatever its name says.
fn is_document(file: &Path) -> bool {
    let bytes = fs::read(file).unwrap_or_default();
    ["%PDF", "{\\rtf", "PK\x03\x04"].iter().any(|start| bytes.starts_with(start.as_bytes()))
}
