//! What each student is told.

use std::io::{self, Seek, Write};

use lab_check::cli::class::for_student;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::results::{ClassResults, StudentResult};

/// The cause is left out: it may be the machine's fault, or name another student.
const NOT_GRADED: &str = "\
Your work was received, but it could not be checked automatically, so it has no score yet.
This is not a zero. The course staff will look at it, and will tell you if they need anything.
";

/// Writes one student's feedback.
pub(crate) fn text(results: &ClassResults, entry: &StudentResult) -> String {
    let title = format!("Feedback on the {} lab for {entry}", results.lab);
    match entry.grade() {
        Some(report) => {
            let score = format!("Score: {} of {}", report.score(), report.max_score());
            format!("{title}\n{score}\n\n{}", for_student(report))
        }
        None => format!("{title}\n\n{NOT_GRADED}"),
    }
}

/// Writes the zip that Moodle takes back, with each report in the folders of those whose it is.
pub(crate) fn write_zip(results: &ClassResults, file: impl Write + Seek) -> io::Result<()> {
    let mut zip = ZipWriter::new(file);
    for entry in &results.entries {
        for folder in &entry.feedback_folders {
            zip.start_file(format!("{folder}/feedback.txt"), SimpleFileOptions::default())?;
            zip.write_all(text(results, entry).as_bytes())?;
        }
    }
    zip.finish()?;
    Ok(())
}
