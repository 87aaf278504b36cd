//! Judging a program so that luck decides nothing.
//!
//! What an unset variable holds, and the order of a Python set, are fixed for each judging. Where
//! either may matter, the program is judged again with other choices, and must pass with them all.

use std::collections::BTreeMap;

use lab_code::c::{Fill, Suspicion, UnsetVariable};
use lab_dialogue::{Findings, Verdict};
use lab_process::{HASH_SEED, ProcessError, Runner};

use crate::plan::Plan;
use crate::playing::{Gathered, play};
use crate::programs::Build;

/// The seeds after the runner's usual one. A set of two texts is right with all six only 1 time in 64.
const OTHER_SEEDS: [&str; 5] = ["2", "3", "4", "5", "6"];
const MOST_NAMED: usize = 3;

const SET_ORDER: &str = "What it does depends on the order of a set, \
    which Python changes from one run to the next. Use a list, or sorted().";

/// What the judges have found with every choice.
pub(crate) struct Settled {
    pub(crate) gathered: Gathered,
    /// The variables of which the runs have shown whether they matter.
    pub(crate) tried: Vec<UnsetVariable>,
}

/// A submission that is judged more than once.
struct Trials<'a> {
    plan: &'a Plan,
    builds: &'a [Build],
    runner: &'a Runner,
    variables: Vec<UnsetVariable>,
}

/// How closely two judgings are compared.
#[derive(Clone, Copy)]
enum Strictness {
    /// By which checks fail.
    Checks,
    /// By what the failures show too.
    Evidence,
}

/// Does what [`play`] does, as many times as the `builds` need. Only the first is shown.
pub(crate) fn play_without_luck(
    plan: &Plan,
    builds: &[Build],
    runner: &Runner,
    show: &dyn Fn(&Findings),
) -> Result<Settled, ProcessError> {
    let mut trials = Trials { plan, builds, runner, variables: Vec::new() };
    let mut has_sets = false;
    for built in builds.iter().flat_map(|build| &build.outcome) {
        has_sets |= built.luck.has_sets;
        for variable in &built.luck.variables {
            if !trials.variables.contains(variable) {
                trials.variables.push(variable.clone());
            }
        }
    }

    runner.set_environment(trials.filling(&[], Fill::High));
    let mut gathered = play(plan, builds, runner, show)?;
    // A built-in judge asks for nothing that a set could put out of order.
    if has_sets && plan.lab.judge.is_none() {
        trials.try_seeds(&mut gathered)?;
    }
    let tried = trials.try_fills(&mut gathered)?;
    Ok(Settled { gathered, tried })
}

impl Trials<'_> {
    /// Judges the program with these variables in its environment.
    fn judge(&self, environment: Vec<(String, String)>) -> Result<Gathered, ProcessError> {
        self.runner.set_environment(environment);
        play(self.plan, self.builds, self.runner, &|_| {})
    }

    /// Makes the environment in which the `chosen` variables hold `fill`, and the rest are high.
    fn filling(&self, chosen: &[UnsetVariable], fill: Fill) -> Vec<(String, String)> {
        let high = self.variables.iter().map(|variable| variable.setting(Fill::High));
        high.chain(chosen.iter().map(|variable| variable.setting(fill))).collect()
    }

    /// Adds to the `first` judging what other orders of sets show.
    fn try_seeds(&self, first: &mut Gathered) -> Result<(), ProcessError> {
        for seed in OTHER_SEEDS {
            if has_hung(first) {
                break;
            }
            let other = self.judge(vec![(HASH_SEED.to_owned(), seed.to_owned())])?;
            if !Strictness::Evidence.is_same(first, &other) {
                self.settle(first, &other, |_, _| Ok(SET_ORDER.to_owned()))?;
                break;
            }
        }
        Ok(())
    }

    /// Lists the variables that are suspected at least this much.
    fn suspects(&self, least: Suspicion) -> Vec<UnsetVariable> {
        self.variables.iter().filter(|variable| variable.suspicion >= least).cloned().collect()
    }

    /// Adds to the `first` judging what other fills show. Lists the variables that this settles.
    fn try_fills(&self, first: &mut Gathered) -> Result<Vec<UnsetVariable>, ProcessError> {
        if has_hung(first) {
            return Ok(Vec::new());
        }
        let has_failed = first.findings.failures().next().is_some();
        let fills: &[Fill] = match self.variables.iter().map(|variable| variable.suspicion).max() {
            Some(Suspicion::Strong) => &[Fill::Zero, Fill::Low],
            Some(Suspicion::Fair) => &[Fill::Zero],
            Some(Suspicion::Slight) if has_failed => &[Fill::Zero],
            _ => &[],
        };
        // The others stay as they are, so that an index that strays into one does not get it blamed.
        let suspects = self.suspects(Suspicion::Slight);
        for &fill in fills {
            let other = self.judge(self.filling(&suspects, fill))?;
            if !Strictness::Evidence.is_same(first, &other) {
                let is_named = self.settle(first, &other, |first, strictness| {
                    Ok(word_blame(&self.blame(first, fill, strictness)?))
                })?;
                return Ok(if is_named { suspects } else { Vec::new() });
            }
        }
        Ok(suspects)
    }

    /// Merges an `other` judging that differs into the `first`. Tells whether its choices made it differ.
    ///
    /// If they did, the failures that differ get the reason that `find_reason` gives.
    fn settle(
        &self,
        first: &mut Gathered,
        other: &Gathered,
        find_reason: impl Fn(&Gathered, Strictness) -> Result<String, ProcessError>,
    ) -> Result<bool, ProcessError> {
        let confirmed = if has_hung(other) { None } else { self.confirm(first, other)? };
        let reason = confirmed.map(|strictness| find_reason(first, strictness)).transpose()?;
        merge(first, other, confirmed.unwrap_or(Strictness::Checks), reason.as_deref());
        Ok(reason.is_some())
    }

    /// Repeats the `first` judging, and finds the finest way in which the `other` alone differs from it.
    ///
    /// A random program's evidence differs every time, and so shows nothing.
    fn confirm(
        &self,
        first: &Gathered,
        other: &Gathered,
    ) -> Result<Option<Strictness>, ProcessError> {
        let again = self.judge(self.filling(&[], Fill::High))?;
        let mut choices = [Strictness::Evidence, Strictness::Checks].into_iter();
        Ok(choices.find(|it| it.is_same(first, &again) && !it.is_same(first, other)))
    }

    /// Finds the variables that change the `first` judging when they hold `fill`, as all suspects do.
    fn blame(
        &self,
        first: &Gathered,
        fill: Fill,
        strictness: Strictness,
    ) -> Result<Vec<UnsetVariable>, ProcessError> {
        let mut blamed = Vec::new();
        let mut rest = self.suspects(Suspicion::Slight);
        // One that is only slightly suspected is named only if the others explain nothing.
        let likelier = self.suspects(Suspicion::Fair);
        if (1..rest.len()).contains(&likelier.len())
            && !strictness.is_same(first, &self.judge(self.filling(&likelier, fill))?)
        {
            rest = likelier;
        }
        loop {
            // Filling the first `harmless` of the rest changes nothing, and the first `harmful` does.
            let mut harmless = 0;
            let mut harmful = rest.len();
            while harmful - harmless > 1 {
                let middle = harmless.midpoint(harmful);
                if strictness.is_same(first, &self.judge(self.filling(&rest[..middle], fill))?) {
                    harmless = middle;
                } else {
                    harmful = middle;
                }
            }
            blamed.push(rest.remove(harmless));
            let is_done = rest.is_empty() || blamed.len() == MOST_NAMED;
            if is_done || strictness.is_same(first, &self.judge(self.filling(&rest, fill))?) {
                return Ok(blamed);
            }
        }
    }
}

impl Strictness {
    /// Whether it finds no difference between two judgings.
    fn is_same(self, one: &Gathered, other: &Gathered) -> bool {
        self.failures_in(one) == self.failures_in(other)
    }

    /// Gives as much of each failure as it compares, by the id of its check.
    fn failures_in(self, gathered: &Gathered) -> BTreeMap<&'static str, String> {
        let mut failures = BTreeMap::new();
        for (id, failure) in gathered.findings.failures() {
            let evidence = match self {
                Self::Checks => String::new(),
                Self::Evidence => format!("{}\n{}", failure.detail, failure.transcript),
            };
            failures.insert(id.name(), evidence);
        }
        failures
    }
}

/// Tells the author of each of the `blamed` variables.
fn word_blame(blamed: &[UnsetVariable]) -> String {
    let mut text = String::new();
    for UnsetVariable { name, file, line, .. } in blamed {
        text +=
            &format!("It uses `{name}`, from line {line} of {file}, before giving it a value.\n");
    }
    text + "Until a variable is set, what it holds is left to chance."
}

/// Whether a failure took the whole time limit, which is too long to wait for again.
fn has_hung(gathered: &Gathered) -> bool {
    gathered.findings.failures().any(|(_, failure)| failure.has_hung)
}

/// Fails in `first` what fails in `other` too, and adds any `reason` to each failure that differs.
fn merge(first: &mut Gathered, other: &Gathered, strictness: Strictness, reason: Option<&str>) {
    let in_first = strictness.failures_in(first);
    let in_other = strictness.failures_in(other);
    let earlier = first.findings.clone();
    // Where both have a failure, the first's comes last and stays.
    for (id, failure) in other.findings.failures().chain(earlier.failures()) {
        let differs = in_first.get(id.name()) != in_other.get(id.name());
        let failure = match reason {
            Some(reason) if differs => failure.clone().and(reason),
            _ => failure.clone(),
        };
        first.findings.record(id, Verdict::Fail(failure));
        if !in_first.contains_key(id.name()) && other.hidden_failures.contains(&id) {
            first.hidden_failures.push(id);
        }
    }
}
