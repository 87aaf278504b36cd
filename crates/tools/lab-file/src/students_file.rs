//! Writing the lab file that a student gets: all that they may see, and nothing else.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use toml::{Table, Value};

use crate::checks::Check;
use crate::fence;
use crate::handout::Handout;
use crate::markdown::{self, Block};
use crate::mistake::Mistake;
use crate::run::Run;
use crate::typography::straighten_file;

/// The settings that name what only the instructor has.
const INSTRUCTORS_KEYS: [&str; 3] = ["reference", "wrong", "starter"];

/// Each path that the lab file names, with what the student's file is to say in its place.
type Places = BTreeMap<PathBuf, String>;

impl Handout {
    /// Writes the file without its hidden runs, comments or solutions, and with the same check ids.
    ///
    /// Paths are changed as `places` says. With `functions`, that setting is on unless it is given.
    pub fn students_file(&self, functions: bool, places: &Places) -> Result<String, Mistake> {
        if self.settings.judge.is_none() && self.checks.iter().all(Check::is_hidden) {
            return Err(Mistake::of_file(
                "every run is hidden, so a student would have nothing to check",
            ));
        }
        let straight = straighten_file(&self.text);
        let (toml, body) = markdown::split_settings(&straight)?;
        let mut settings: Table = toml.text.parse().map_err(Mistake::of_file)?;
        self.keep_students_settings(&mut settings, places);
        if functions {
            settings.entry("functions").or_insert(true.into());
        }

        let outline = markdown::outline(body)?;
        let body = crate::copy::write(body, &outline, &self.checks, |block, check, run| {
            run_block(block, check, run, places)
        });
        Ok(if settings.is_empty() { body } else { format!("+++\n{settings}+++\n{body}") })
    }

    /// Removes from `settings` the instructor's files and the ids of hidden checks.
    fn keep_students_settings(&self, settings: &mut Table, places: &Places) {
        let is_hidden = |id: &str| {
            self.checks.iter().any(|check| check.is_hidden() && check.id.get_ref() == id)
        };
        settings.retain(|key, _| !INSTRUCTORS_KEYS.contains(&key));
        if let Some(Value::Array(ids)) = settings.get_mut("skip") {
            ids.retain(|id| !id.as_str().is_some_and(is_hidden));
        }
        if let Some(Value::Table(points)) = settings.get_mut("points") {
            points.retain(|id, _| !is_hidden(id));
        }
        if let Some(with) = settings.get_mut("with") {
            let paths = self.settings.with.iter().map(|path| place_of(path.get_ref(), places));
            *with = paths.collect::<Vec<_>>().into();
        }
    }
}

/// Writes a run as it stands, but for the words after `run`.
fn run_block(block: &Block<'_>, check: &Check, run: &Run, places: &Places) -> String {
    let Block { whole, words, .. } = block;
    let mut text = whole.text.to_owned();
    // A hidden run may be the one that says these.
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
        let place = place_of(driver.get_ref(), places);
        let quote = if place.contains('"') { '\'' } else { '"' };
        let span = driver.span().start - whole.start..driver.span().end - whole.start;
        text.replace_range(span, &format!("main={quote}{place}{quote}"));
    }
    text
}

fn place_of(path: &Path, places: &Places) -> String {
    places.get(path).cloned().unwrap_or_else(|| path.display().to_string())
}
