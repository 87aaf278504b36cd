//! `--check`: marking one table, or scoring a class's.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};
use java_interp::Limit;
use lab_cli::usage_error;

use super::arguments::{Args, Format};
use super::files::{ZIP_SIGNATURE, is_stdin, read_bytes};
use super::grid::Grid;
use super::json::{self, Score};
use super::{csv, markdown, text};
use crate::marking::{Key, Marking};
use crate::sheet;

/// How some kinds of file start that hold no table that can be read.
const OTHER_KINDS: [(&[u8], &str); 5] = [
    (b"%PDF", "a PDF"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"{\\rtf", "rich text"),
    (b"\xd0\xcf\x11\xe0", "an old or locked Office file"),
];

/// Marks the tables that `args` names. It returns whether all are right.
pub(super) fn run(key: &Key, args: &Args) -> anyhow::Result<bool> {
    if let ([path], Format::Text) = (&args.check[..], args.format)
        && !path.is_dir()
    {
        let marking = mark_file(key, path)?;
        lab_cli::print(format_args!("{marking}\n"))?;
        return Ok(marking.is_right());
    }

    let mut scores = Vec::new();
    for path in tables(args)? {
        // One bad file does not stop the others being marked.
        let marking = mark_file(key, &path)
            .unwrap_or_else(|error| Marking::unread(key, format!("{error:#}")));
        scores.push(Score {
            file: path.display().to_string(),
            right: marking.is_right(),
            score: marking.score(),
            max_score: marking.max_score(),
            first_mistake: marking.mistake.map(|mistake| mistake.replace('\n', " ")),
        });
    }
    let grid = grid_of(&scores);
    lab_cli::print_with(|out| match args.format {
        Format::Text => text::write(out, &grid),
        Format::Markdown => markdown::write(out, &grid),
        Format::Csv => csv::write(out, &grid),
        Format::Json => json::write(out, &scores),
    })?;
    Ok(scores.iter().all(|score| score.right))
}

/// Marks the table in a workbook or a file of text.
fn mark_file(key: &Key, path: &Path) -> anyhow::Result<Marking> {
    let bytes = read_bytes(path, Limit::Table)?;
    if let Some((_, kind)) = OTHER_KINDS.iter().find(|(signature, _)| bytes.starts_with(signature))
    {
        bail!(
            "could not read {path:?}: it is {kind}; save the table as CSV, .xlsx, .ods or plain text"
        );
    } else if bytes.starts_with(ZIP_SIGNATURE) {
        let sheets = sheet::read_workbook(&bytes)
            .map_err(|problem| anyhow!("could not read {path:?}: {problem}"))?;
        return Ok(Marking::new(key, &sheets));
    }
    Ok(Marking::new(key, &sheet::read_text(&lab_text::decode(&bytes))))
}

/// The files that `--check` names, with each folder's in order of name.
fn tables(args: &Args) -> anyhow::Result<Vec<PathBuf>> {
    let own_files: Vec<PathBuf> =
        args.file.iter().chain(&args.input).filter_map(|path| path.canonicalize().ok()).collect();
    let mut tables = Vec::new();
    for path in &args.check {
        if path.is_dir() {
            let mut files = files_in(path)?;
            files.retain(|file| !file.canonicalize().is_ok_and(|file| own_files.contains(&file)));
            if files.is_empty() {
                return Err(usage_error(format!("there are no tables in {path:?}")));
            }
            tables.extend(files);
        } else if is_stdin(path) || path.exists() {
            tables.push(path.clone());
        } else {
            return Err(usage_error(format!("there is no file or folder {path:?}")));
        }
    }
    Ok(tables)
}

/// The files in `folder` at any depth, apart from those that systems and editors leave there.
fn files_in(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let entries = walkdir::WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    for entry in entries.filter_entry(|entry| !is_clutter(&entry.file_name().to_string_lossy())) {
        let path = entry.with_context(|| format!("could not list {folder:?}"))?.into_path();
        if path.is_file() {
            files.push(path);
        }
    }
    Ok(files)
}

/// Whether `name` is that of something that a system or an editor leaves in a folder.
fn is_clutter(name: &str) -> bool {
    name.starts_with('.')
        || name.starts_with("~$")
        || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}

/// A row for each of the `scores`.
fn grid_of(scores: &[Score]) -> Grid<'_> {
    let header = ["file", "right", "score", "max_score", "first_mistake"].map(str::to_owned);
    Grid::new(header.into(), scores.len(), move |index| {
        let Score { file, right, score, max_score, first_mistake } = &scores[index];
        vec![
            file.into(),
            right.to_string().into(),
            score.map(|score| score.to_string()).unwrap_or_default().into(),
            max_score.to_string().into(),
            first_mistake.as_deref().unwrap_or_default().into(),
        ]
    })
}
