//! A whole lab file.

use std::collections::HashSet;

use toml::Spanned;

use crate::checks::Check;
use crate::copy;
use crate::markdown::{self, Section};
use crate::mistake::Mistake;
use crate::rule::{RuleCheck, read_rules};
use crate::sample_run::SampleRun;
use crate::settings::Settings;
use crate::typography::straighten_file;

/// What a lab file is called when it has a folder to itself.
pub const USUAL_NAME: &str = "lab.md";
/// The largest file that is read.
pub const MOST_BYTES: usize = 1 << 20;
/// The most runs that a file may have.
pub const MOST_RUNS: usize = 1000;

/// A lab file that has been read.
#[derive(Clone, Debug)]
pub struct Handout {
    /// The file as it was given.
    pub text: String,
    /// What stands between its `+++` lines.
    pub settings: Settings,
    /// The headings that have runs under them, in order.
    pub checks: Vec<Check>,
    /// Its rules for the code, in order.
    pub rules: Vec<RuleCheck>,
    /// The file as plain Markdown, without settings, rules, marks, comments or hidden runs.
    pub students_copy: String,
}

impl Handout {
    /// Reads a file's text, whose lines end in `\n`.
    pub fn read(text: &str) -> Result<Self, Mistake> {
        let straight = straighten_file(text);
        let (toml, body) = markdown::split_settings(&straight)?;
        let settings = Settings::read(toml)?;
        let rules = read_rules(&settings.rule_tables)?;
        let outline = markdown::outline(body)?;
        let mut checks = read_checks(&outline.sections)?;
        if settings.whole_numbers {
            for run in checks.iter_mut().flat_map(|check| &mut check.runs) {
                run.require_whole_numbers();
            }
        }
        if checks.is_empty() && rules.is_empty() && settings.judge.is_none() {
            return Err(Mistake::of_file(
                "there is nothing to check: a lab file needs a heading with a ```run block under it",
            ));
        }
        let students_copy = copy::write(body, &outline, &checks, |block, _, run| {
            copy::plain_block(body, block, run)
        });
        Ok(Self { text: text.to_owned(), settings, checks, rules, students_copy })
    }

    /// The runs of all its checks, in order.
    pub fn runs(&self) -> impl Iterator<Item = &SampleRun> {
        self.checks.iter().flat_map(|check| &check.runs)
    }

    /// The ids of its own checks, with those of its rules.
    pub fn ids(&self) -> impl Iterator<Item = &Spanned<String>> {
        self.checks.iter().map(|check| &check.id).chain(self.rules.iter().map(|check| &check.id))
    }

    /// Whether any of its rules is a check only with `--code`, or the setting `code`.
    pub fn has_rules_off_by_default(&self) -> bool {
        self.rules.iter().any(|check| check.is_off_by_default)
    }

    /// Whether a student would have nothing to check, since it has no judge and every run is hidden.
    pub fn is_all_hidden(&self) -> bool {
        self.settings.judge.is_none()
            && !self.checks.is_empty()
            && self.checks.iter().all(Check::is_hidden)
    }
}

/// Makes a check of each section that has runs.
fn read_checks(sections: &[Section<'_>]) -> Result<Vec<Check>, Mistake> {
    if let Some(block) = sections.iter().flat_map(|section| &section.blocks).nth(MOST_RUNS) {
        return Err(block.whole.mistake(format!("a lab may have at most {MOST_RUNS} runs")));
    }
    let mut checks = Vec::new();
    let mut ids = HashSet::new();
    for section in sections.iter().filter(|section| !section.blocks.is_empty()) {
        let check = Check::read(section)?;
        if !ids.insert(check.id.get_ref().clone()) {
            let message = format!(
                "an earlier check has the id `{}` too; change a heading, or add `id=ID` after `run`",
                check.id.get_ref()
            );
            return Err(Mistake::at(check.id.span(), message));
        }
        checks.push(check);
    }
    Ok(checks)
}
