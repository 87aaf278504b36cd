//! What one check of a submission is to do: a lab's settings, with the options laid over them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use lab_dialogue::CheckId;
use lab_judges::{FUNCTIONS, Functions};

use crate::definition::{Definition, ListedCheck, WORDING};
use crate::lab::Lab;
use crate::options::Options;

/// A lab, and how it is to be judged this time.
pub(crate) struct Plan {
    pub(crate) lab: &'static Definition,
    pub(crate) file_names: Vec<&'static str>,
    /// The instructor's files. A later one replaces an earlier one of its name.
    pub(crate) with: Vec<PathBuf>,
    /// Where each driver is, by the path that the lab file gives it.
    pub(crate) drivers: BTreeMap<&'static Path, PathBuf>,
    pub(crate) strict: bool,
    pub(crate) thorough: bool,
    pub(crate) wants_quick_runs: bool,
    /// The functions to call, if the report has that check.
    pub(crate) functions: Option<&'static Functions>,
    pub(crate) timeout: Duration,
    /// The checks that the report has, in order.
    pub(crate) checks: Vec<ListedCheck>,
    /// Whether the report has notes on the wording.
    shows_wording: bool,
}

impl Plan {
    /// Lays `options` over the settings of `lab`.
    pub(crate) fn new(lab: Lab, options: &Options) -> Self {
        let definition = lab.definition();
        let settings = &definition.handout.settings;
        let labs_own = settings.with.iter().map(|path| definition.folder.join(path.get_ref()));
        let with =
            labs_own.chain(options.with.clone()).map(|path| options.place_of(path)).collect();
        let mut drivers = BTreeMap::new();
        for driver in definition.handout.runs().filter_map(|run| run.driver_path()) {
            drivers.insert(driver, options.place_of(definition.folder.join(driver)));
        }

        let strict = options.strict || settings.strict;
        let mut checks = offered_checks(definition, options);
        checks.retain(|check| is_wanted(check.id, definition, options));
        let calls_functions = checks.iter().any(|check| check.id == FUNCTIONS);
        let timeout = match settings.timeout {
            Some(timeout) if !options.sets_timeout() => timeout,
            _ => options.timeout,
        };
        Self {
            lab: definition,
            file_names: lab.file_names(),
            with,
            drivers,
            strict,
            thorough: options.thorough || settings.thorough,
            wants_quick_runs: !options.is_fresh_only,
            functions: if calls_functions { definition.functions } else { None },
            timeout,
            checks,
            shows_wording: is_wanted(WORDING, definition, options),
        }
    }

    /// Lists the instructor's files and folders that a build may take.
    #[cfg(feature = "cli")]
    pub(crate) fn instructors_paths(&self) -> Vec<PathBuf> {
        self.with.iter().chain(self.drivers.values()).cloned().collect()
    }

    /// Whether the report has any rule.
    pub(crate) fn has_rules(&self) -> bool {
        self.checks.iter().any(|check| check.is_rule)
    }

    /// Whether the report has the check `id`, or the notes that stand in for it.
    pub(crate) fn shows(&self, id: CheckId) -> bool {
        if id == WORDING {
            self.shows_wording
        } else {
            self.checks.iter().any(|check| check.id == id)
        }
    }

    /// Whether anything in the report rests on playing these `checks`.
    pub(crate) fn needs<'a>(&self, mut checks: impl Iterator<Item = &'a ListedCheck>) -> bool {
        checks.any(|check| self.shows(check.id) || (self.strict && self.shows_wording))
    }
}

/// Whether the check `id` is left in by `--only` or else the lab's `skip`, and by `--skip`.
fn is_wanted(id: CheckId, lab: &Definition, options: &Options) -> bool {
    let is_chosen = match &options.only[..] {
        [] => lab.handout.settings.skip.iter().all(|skipped| skipped.get_ref() != id.name()),
        only => only.iter().any(|chosen| chosen == id.name()),
    };
    is_chosen && options.skip.iter().all(|skipped| skipped != id.name())
}

/// Lists the checks that there are to choose from: `wording`, `functions` and some rules only if they are on.
pub(crate) fn offered_checks(lab: &Definition, options: &Options) -> Vec<ListedCheck> {
    let settings = &lab.handout.settings;
    let mut offered = lab.checks.clone();
    if !options.strict && !settings.strict {
        offered.retain(|check| check.id != WORDING);
    }
    let is_set = settings.functions.as_ref().is_some_and(|is_on| *is_on.get_ref());
    if lab.functions.is_some() && !options.functions && !is_set {
        offered.retain(|check| check.id != FUNCTIONS);
    }
    let off = rules_left_off(lab, options);
    offered.retain(|check| !off.contains(&check.id));
    offered
}

/// Lists the rules that are off by default, unless `options` or the lab's settings turn them on.
pub(crate) fn rules_left_off(lab: &Definition, options: &Options) -> Vec<CheckId> {
    if options.code || lab.handout.settings.code {
        return Vec::new();
    }
    lab.rule_checks()
        .filter(|(_, rule)| rule.is_off_by_default)
        .map(|(listed, _)| listed.id)
        .collect()
}
