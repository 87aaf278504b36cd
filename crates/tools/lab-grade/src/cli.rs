//! The command: check what it was given, judge the class, and write the results.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::Context;
use lab_check::cli::class::{Class, stop_runs_when_asked};
use tempfile::TempDir;

pub use crate::args::Args;
use crate::download::{Download, Fit};
use crate::export::{Export, FilledExport};
use crate::folder::{self, Draft, Progress, Published};
use crate::gradebook::Roster;
use crate::results::{ClassResults, StudentResult};
use crate::{feedback, judging, page, sheet, summary};

/// Grades the class that `args` names.
pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    // Any other error would end with status 1, which here says that there are results.
    grade(&args).map_err(|error| lab_cli::usage_error(format!("{error:#}")))
}

/// Takes the steps of grading in order.
fn grade(args: &Args) -> anyhow::Result<ExitCode> {
    let mut class = Class::load(&args.lab, &args.judging)?;
    folder::check(&args.out, &args.inputs(), args.force)?;
    let (download, export) = open_inputs(args)?;
    // Not before now, or Ctrl-C could not end a wait for one of those files.
    stop_runs_when_asked()?;
    let scratch = prepare(args, &mut class)?;

    let judged = judging::judge_all(&class, &download, scratch.path())?;
    let matching = export.as_ref().map(Export::matching);
    let results = ClassResults::new(&class, &download, judged, matching);
    let export = export.map(|export| export.fill(&results));

    let progress = if judging::is_stopped() { Progress::Stopped } else { results.progress() };
    let published = write(&results, export.as_ref(), &args.out, progress)
        .with_context(|| format!("no new results were written in {:?}", args.out))?;
    // The status tells of the results, which stand whether or not there is still a terminal.
    let summary = summary::text(&results, export.as_ref(), &published, progress);
    if let Err(error) = lab_cli::print(summary) {
        lab_cli::tell(format!("warning: {error:#}"));
    }
    Ok(exit_status(&results, progress))
}

/// Finds the students in the download, and their rows in the export if there is one.
fn open_inputs(args: &Args) -> anyhow::Result<(Download, Option<Export>)> {
    let Some(path) = &args.gradebook else {
        return Ok((Download::open(&args.download, &|_, _| Fit::NoRow)?, None));
    };
    let roster = Roster::read(path).with_context(|| format!("{path:?}"))?;
    let download = Download::open(&args.download, &|name, id| roster.fit(name, id))?;
    let export = Export::new(path, roster, &download, args)?;
    Ok((download, Some(export)))
}

/// Tries out the results' folder, confines the submissions, and gives a folder to unpack them in.
fn prepare(args: &Args, class: &mut Class) -> anyhow::Result<TempDir> {
    let scratch =
        TempDir::with_prefix("lab-grade-").context("could not make a temporary folder")?;
    folder::try_writing(&args.out).with_context(|| format!("could not write in {:?}", args.out))?;
    let mut hidden = args.inputs();
    hidden.extend([args.out.clone(), scratch.path().to_owned()]);
    class.confine_strangers(&hidden)?;
    Ok(scratch)
}

/// Writes all the results in `out`, or none.
fn write(
    results: &ClassResults,
    export: Option<&FilledExport>,
    out: &Path,
    progress: Progress,
) -> io::Result<Published> {
    let draft = Draft::new(out)?;
    draft.add(folder::SHEET, |file| sheet::write(results, file))?;
    draft.add(folder::PAGE, |file| page::write(results, export, file))?;
    for entry in &results.entries {
        let name = Path::new(folder::FEEDBACK).join(&entry.feedback_file);
        draft.add(name, |file| file.write_all(feedback::text(results, entry).as_bytes()))?;
    }
    if let Some(export) = export {
        draft.add(folder::GRADEBOOK, |file| export.upload.write(file))?;
        if export.takes_feedback() {
            draft.add(folder::FEEDBACK_ZIP, |file| feedback::write_zip(results, file))?;
        }
    }
    draft.publish(progress)
}

/// Sums the results up in a status.
fn exit_status(results: &ClassResults, progress: Progress) -> ExitCode {
    if progress == Progress::Stopped {
        lab_cli::tell("error: stopped; the students who were finished have been written");
        ExitCode::from(lab_cli::INTERRUPTED_STATUS)
    } else if results.count(StudentResult::needs_attention) > 0 {
        ExitCode::FAILURE
    } else {
        ExitCode::SUCCESS
    }
}
