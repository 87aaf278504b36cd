//! Writing the lab file that a student gets: all that they may see, and nothing else.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use toml::{Table, Value};

use crate::checks::Check;
use crate::fence;
use crate::handout::Handout;
use crate::markdown::{self, Block};
use crate::mistake::Mistake;
use crate::sample_run::SampleRun;
use crate::typography::straighten_file;

/// The settings that name what only the instructor has.
const INSTRUCTORS_KEYS: [&str; 3] = ["reference", "wrong", "starter"];

/// Each path that the lab file names, with what the student's file is to say in its place.
type NewPaths = BTreeMap<PathBuf, String>;

/// How the student's file differs from the lab's, beyond what is kept from them.
#[derive(Default)]
pub struct ForStudents {
    /// The settings to turn on, unless the lab's file gives them.
    pub switches: Vec<&'static str>,
    /// The paths to change. A `starter` is left out unless it is among them.
    pub new_paths: NewPaths,
}

impl Handout {
    /// Writes the file without its hidden runs, comments or solutions, and with the same check ids.
    pub fn students_file(&self, changes: &ForStudents) -> Result<String, Mistake> {
        let ForStudents { switches, new_paths } = changes;
        if self.is_all_hidden() {
            return Err(Mistake::of_file(
                "every run is hidden, so a student would have nothing to check",
            ));
        }
        let straight = straighten_file(&self.text);
        let (toml, body) = markdown::split_settings(&straight)?;
        let mut settings: Table = toml.text.parse().map_err(Mistake::of_file)?;
        self.keep_students_settings(&mut settings, new_paths);
        for &switch in switches {
            settings.entry(switch).or_insert(true.into());
        }

        let outline = markdown::outline(body)?;
        let body = crate::copy::write(body, &outline, &self.checks, |block, check, run| {
            run_block(block, check, run, new_paths)
        });
        Ok(if settings.is_empty() { body } else { format!("+++\n{settings}+++\n{body}") })
    }

    /// Removes from `settings` the instructor's files and the ids of hidden checks.
    fn keep_students_settings(&self, settings: &mut Table, new_paths: &NewPaths) {
        settings.retain(|key, _| !INSTRUCTORS_KEYS.contains(&key));
        if let Some(starter) = &self.settings.starter
            && let Some(copy) = new_paths.get(starter.get_ref())
        {
            settings.insert("starter".to_owned(), copy.as_str().into());
        }
        if let Some(Value::Array(ids)) = settings.get_mut("skip") {
            ids.retain(|id| !id.as_str().is_some_and(|id| self.is_hidden(id)));
        }
        if let Some(Value::Table(points)) = settings.get_mut("points") {
            points.retain(|id, _| !self.is_hidden(id));
        }
        if let Some(with) = settings.get_mut("with") {
            let paths = self.settings.with.iter().map(|path| new_path(path.get_ref(), new_paths));
            *with = paths.collect::<Vec<_>>().into();
        }
    }

    /// Whether `id` is that of a hidden check.
    fn is_hidden(&self, id: &str) -> bool {
        self.checks.iter().any(|check| check.is_hidden() && check.id.get_ref() == id)
    }
}

/// Copies a `run` block, and changes the words after `run` to suit the student's file.
fn run_block(block: &Block<'_>, check: &Check, run: &SampleRun, new_paths: &NewPaths) -> String {
    let Block { whole, words, .. } = block;
    let mut text = whole.text.to_owned();
    // The check's id and points may have been given by a hidden run, which is left out.
    if check.runs.iter().any(|run| run.is_hidden) {
        let own = fence::read(*words).unwrap_or_default();
        let mut added = String::new();
        if own.id.is_none() {
            added += &format!(" id={}", check.id.get_ref());
        }
        if own.points.is_none() {
            added += &format!(" points={}", check.points.value());
        }
        text.insert_str(words.span().end - whole.start, &added);
    }
    if let Some(driver) = &run.driver {
        let path = new_path(driver.get_ref(), new_paths);
        let quote = if path.contains('"') { '\'' } else { '"' };
        let span = driver.span().start - whole.start..driver.span().end - whole.start;
        text.replace_range(span, &format!("main={quote}{path}{quote}"));
    }
    text
}

/// Gives what the student's file says for `path`.
fn new_path(path: &Path, new_paths: &NewPaths) -> String {
    new_paths.get(path).cloned().unwrap_or_else(|| path.display().to_string())
}
