//! What one check of a submission is to do: a lab's settings, with the options laid over them.

use std::path::PathBuf;
use std::time::Duration;

use function_judge::{FUNCTIONS, Functions};
use lab_dialogue::CheckId;

use crate::definition::{Definition, Listed, WORDING};
use crate::lab::Lab;
use crate::options::Options;

/// A lab, and how it is to be judged this time.
pub(crate) struct Plan {
    pub(crate) lab: &'static Definition,
    pub(crate) file_names: Vec<&'static str>,
    /// The instructor's files. A later one replaces an earlier one of its name.
    pub(crate) with: Vec<PathBuf>,
    pub(crate) strict: bool,
    pub(crate) thorough: bool,
    /// The functions to call, if the report has that check.
    pub(crate) functions: Option<&'static Functions>,
    pub(crate) timeout: Duration,
    /// The checks that there are to choose from.
    pub(crate) offered: Vec<Listed>,
    /// The checks that the report has, in order.
    pub(crate) checks: Vec<Listed>,
    /// Whether the report has notes on the wording.
    shows_wording: bool,
}

impl Plan {
    pub(crate) fn new(lab: Lab, options: &Options) -> Self {
        let definition = lab.definition();
        let settings = &definition.handout.settings;
        let mut with: Vec<PathBuf> = Vec::new();
        with.extend(settings.with.iter().map(|path| definition.folder.join(path.get_ref())));
        with.extend_from_slice(&options.with);

        let is_wanted = |id: CheckId| {
            let is_chosen = match &options.only[..] {
                [] => settings.skip.iter().all(|skipped| skipped.get_ref() != id.name()),
                only => only.iter().any(|chosen| chosen == id.name()),
            };
            is_chosen && options.skip.iter().all(|skipped| skipped != id.name())
        };
        let strict = options.strict || settings.strict;
        let wants_functions =
            options.functions || settings.functions.as_ref().is_some_and(|on| *on.get_ref());
        let mut offered = definition.checks.clone();
        offered.retain(|check| strict || check.id != WORDING);
        if definition.functions.is_some() && !wants_functions {
            offered.retain(|check| check.id != FUNCTIONS);
        }
        let mut checks = offered.clone();
        checks.retain(|check| is_wanted(check.id));
        Self {
            lab: definition,
            file_names: lab.file_names(),
            with,
            strict,
            thorough: options.thorough || settings.thorough,
            functions: definition.functions.filter(|_| wants_functions && is_wanted(FUNCTIONS)),
            timeout: settings
                .timeout
                .filter(|_| !options.sets_timeout())
                .unwrap_or(options.timeout),
            offered,
            checks,
            shows_wording: is_wanted(WORDING),
        }
    }

    /// Whether the report has the check `id`, or the notes that stand in for it.
    pub(crate) fn shows(&self, id: CheckId) -> bool {
        if id == WORDING {
            self.shows_wording
        } else {
            self.checks.iter().any(|check| check.id == id)
        }
    }

    /// Says what the handout grades that this check does not show, if there is any such thing.
    pub(crate) fn by_eye(&self) -> Option<&'static str> {
        let all = self.lab.handout.settings.by_eye.as_deref()?;
        let rest = self.functions.and_then(|functions| all.strip_prefix(functions.by_eye));
        Some(rest.map_or(all, |rest| rest.trim_start_matches([',', ' '])))
            .filter(|what| !what.is_empty())
    }

    /// Whether anything in the report rests on playing these `checks`.
    pub(crate) fn needs<'a>(&self, mut checks: impl Iterator<Item = &'a Listed>) -> bool {
        checks.any(|check| self.shows(check.id) || (self.strict && self.shows_wording))
    }
}
