//! A lab file, held against the built-in judges and the files that it names.

use std::path::{Path, PathBuf};

use lab_code::rules::Given;
use lab_dialogue::{CheckId, Judge};
use lab_file::{Handout, Mistake, Points, RuleCheck, Spanned};
use lab_judges::{FUNCTIONS, Functions};

use crate::built_in::{self, BUILT_IN, BuiltIn};
use crate::given::given_by;

/// The check that every lab has, and that is in a report only when it fails.
pub(crate) const BUILDS: CheckId = CheckId::new("builds");
/// The check that `--strict` adds.
pub(crate) const WORDING: CheckId = CheckId::new("wording");
/// The columns of a CSV report that are no check of a lab's own.
const RESERVED: [&str; 7] = ["builds", "wording", "name", "passed", "notes", "score", "max_score"];

/// Everything that the checker knows about one lab.
pub(crate) struct Definition {
    /// What reports call it.
    pub(crate) name: String,
    /// Where its file is. The paths in that are relative to this.
    pub(crate) folder: PathBuf,
    pub(crate) handout: Handout,
    pub(crate) judge: Option<&'static Judge>,
    /// The functions that the judge's handout names, if any.
    pub(crate) functions: Option<&'static Functions>,
    /// The file's rules, and then any that it takes from its judge's lab.
    rules: Vec<RuleCheck>,
    /// What its rules do not count. That is left empty if it has none.
    pub(crate) given: Given,
    /// Any `functions`, then the judge's checks, the file's runs and the rules, and last `wording`.
    pub(crate) checks: Vec<ListedCheck>,
}

/// One check of a lab.
#[derive(Clone, Copy)]
pub(crate) struct ListedCheck {
    pub(crate) id: CheckId,
    pub(crate) title: &'static str,
    pub(crate) points: Points,
    /// Whether students may not see it.
    pub(crate) is_hidden: bool,
    /// Whether it reads the code, and runs nothing.
    pub(crate) is_rule: bool,
}

impl ListedCheck {
    /// Makes a check that is worth one point, and that students may see.
    pub(crate) fn plain(id: CheckId, title: &'static str) -> Self {
        Self { id, title, points: Points::ONE, is_hidden: false, is_rule: false }
    }
}

impl Definition {
    /// Reads the `text` of a lab file that lies in `folder`.
    ///
    /// Its ids and titles are leaked, so that a report can lend them for ever.
    pub(crate) fn read(name: &str, folder: &Path, text: &str) -> Result<Self, Mistake> {
        let handout = Handout::read(text)?;
        let judge = find_judge(&handout)?;
        let functions = find_functions(&handout, judge)?;
        let rules = [handout.rules.clone(), rules_of_judge(&handout, judge)].concat();
        let mut checks = list_checks(&handout, judge, functions, &rules)?;
        for (id, &points) in &handout.settings.points {
            find_check(&mut checks, id)?.points = points;
        }
        for id in &handout.settings.skip {
            find_check(&mut checks, id)?;
        }
        let mut lab = Self {
            name: name.to_owned(),
            folder: folder.to_owned(),
            handout,
            judge,
            functions,
            rules,
            given: Given::default(),
            checks,
        };
        let drivers = lab.handout.runs().flat_map(|run| &run.driver);
        for path in lab.handout.settings.with.iter().chain(drivers) {
            lab.locate(path)?;
        }
        if let Some(starter) = &lab.handout.settings.starter
            && lab.has_rules_of_its_own()
        {
            lab.locate(starter)?;
        }
        if !lab.rules.is_empty() {
            lab.given = given_by(&lab.handout.settings, folder);
        }
        Ok(lab)
    }

    /// Whether its file has rules, or asks for its judge's.
    pub(crate) fn has_rules_of_its_own(&self) -> bool {
        !self.handout.rules.is_empty() || self.handout.settings.code
    }

    /// Writes the students' copy of the handout, and after it the rules that the file sets.
    #[cfg(feature = "cli")]
    pub(crate) fn task(&self) -> String {
        let Handout { settings, rules, students_copy, .. } = &self.handout;
        let mut stated: Vec<&RuleCheck> =
            if settings.code { &self.rules } else { rules }.iter().collect();
        stated.retain(|check| !settings.skip.contains(&check.id));
        students_copy.clone() + &lab_file::state_rules(&stated)
    }

    /// Finds a file or folder that the lab file names.
    pub(crate) fn locate(&self, path: &Spanned<PathBuf>) -> Result<PathBuf, Mistake> {
        let located = self.folder.join(path.get_ref());
        if path.get_ref().as_os_str().is_empty() {
            return Err(Mistake::at(path.span(), "this path is empty"));
        }
        if let Err(error) = located.metadata() {
            return Err(Mistake::at(path.span(), format!("could not read {located:?}: {error}")));
        }
        Ok(located)
    }

    /// Lists the checks of its judge, if it has one.
    pub(crate) fn judges_checks(&self) -> &[ListedCheck] {
        &self.checks[usize::from(self.functions.is_some())..self.first_own_check()]
    }

    /// Lists the checks that its own runs make, each with what the file says of it.
    pub(crate) fn own_checks(&self) -> impl Iterator<Item = (&ListedCheck, &lab_file::Check)> {
        self.checks[self.first_own_check()..].iter().zip(&self.handout.checks)
    }

    /// Lists the checks that its rules make, each with its rule.
    pub(crate) fn rule_checks(&self) -> impl Iterator<Item = (&ListedCheck, &RuleCheck)> {
        self.checks.iter().filter(|check| check.is_rule).zip(&self.rules)
    }

    /// Finds where in `checks` the file's own begin.
    fn first_own_check(&self) -> usize {
        let own_and_later = self.handout.checks.len() + self.rules.len() + 1;
        self.checks.len() - own_and_later
    }
}

/// Lists the rules of the `judge`'s own lab, unless `handout` has such rules itself, or their ids.
fn rules_of_judge(handout: &Handout, judge: Option<&Judge>) -> Vec<RuleCheck> {
    let Some(index) = judge.and_then(|judge| built_in::position(judge.name)) else {
        return Vec::new();
    };
    if handout.has_rules_off_by_default() {
        return Vec::new();
    }
    let mut rules = Handout::read(BUILT_IN[index].file).expect("a valid lab file").rules;
    rules.retain(|check| handout.ids().all(|id| *id != check.id));
    rules
}

/// Finds the judge that `handout` names, and has it look over the settings that are meant for one.
fn find_judge(handout: &Handout) -> Result<Option<&'static Judge>, Mistake> {
    let settings = &handout.settings;
    let mut judge = None;
    if let Some(name) = &settings.judge {
        let Some(named) = built_in::position(name.get_ref()).map(|index| BUILT_IN[index].judge)
        else {
            return Err(Mistake::unknown(name.span(), "judge", name.get_ref(), &built_in::names()));
        };
        judge = Some(named);
    }
    for key in &settings.variant_keys {
        let name = key.get_ref().as_str();
        if !judge.is_some_and(|judge| judge.keys.contains(&name)) {
            let mut takers = Vec::new();
            for BuiltIn { judge: other, .. } in BUILT_IN {
                if other.keys.contains(&name) {
                    takers.push(format!("`judge = {:?}`", other.name));
                }
            }
            let rule = format!("`{name}` needs {}", takers.join(" or "));
            return Err(Mistake::at(key.span(), rule));
        }
    }
    if let Some(Err(refusal)) = judge.map(|judge| (judge.validate)(&settings.variant)) {
        let key = settings.variant_keys.iter().find(|key| key.get_ref() == refusal.key);
        return Err(Mistake { message: refusal.reason, span: key.map(Spanned::span) });
    }
    Ok(judge)
}

/// Finds the functions of the `judge`'s lab, unless a check of the `handout`'s own has their id.
fn find_functions(
    handout: &Handout,
    judge: Option<&Judge>,
) -> Result<Option<&'static Functions>, Mistake> {
    let functions =
        lab_judges::LABS.into_iter().find(|lab| judge.is_some_and(|judge| judge.name == lab.judge));
    let is_taken = handout.ids().any(|id| id.get_ref() == FUNCTIONS.name());
    let Some(setting) = handout.settings.functions.as_ref().filter(|setting| *setting.get_ref())
    else {
        return Ok(if is_taken { None } else { functions });
    };
    let rule = if functions.is_none() {
        let judges = lab_judges::LABS.map(|lab| format!("`judge = {:?}`", lab.judge));
        format!(
            "`functions` needs {}; a run with `main=FILE` calls any others",
            judges.join(" or ")
        )
    } else if is_taken {
        "a heading or a rule has the id `functions` too; give it another `id`".to_owned()
    } else {
        return Ok(functions);
    };
    Err(Mistake::at(setting.span(), rule))
}

/// Lists any `functions`, then the `judge`'s checks, those of the `handout`'s runs, the `rules`, and `wording`.
fn list_checks(
    handout: &Handout,
    judge: Option<&Judge>,
    functions: Option<&Functions>,
    rules: &[RuleCheck],
) -> Result<Vec<ListedCheck>, Mistake> {
    let mut checks = Vec::new();
    if let Some(functions) = functions {
        checks.push(ListedCheck::plain(FUNCTIONS, functions.title));
    }
    for (id, title) in judge.iter().flat_map(|judge| (judge.checks)(&handout.settings.variant)) {
        checks.push(ListedCheck::plain(id, title.leak()));
    }
    let mut taken = RESERVED.to_vec();
    taken.extend(checks.iter().map(|check| check.id.name()));
    for check in &handout.checks {
        let id = check.id.get_ref();
        if taken.contains(&id.as_str()) {
            let rule = format!(
                "reports already use the id `{id}`; change the heading, or add `id=ID` after `run`"
            );
            return Err(Mistake::at(check.id.span(), rule));
        }
        checks.push(ListedCheck {
            id: CheckId::new(id.clone().leak()),
            title: lab_text::escape(&check.title).leak(),
            points: check.points,
            is_hidden: check.is_hidden(),
            is_rule: false,
        });
    }
    for RuleCheck { id, title, points, .. } in rules {
        let name = id.get_ref().as_str();
        if RESERVED.contains(&name) || checks.iter().any(|check| check.id.name() == name) {
            let rule = format!("reports already use the id `{name}`; give this rule another `id`");
            return Err(Mistake::at(id.span(), rule));
        }
        let plain = ListedCheck::plain(
            CheckId::new(name.to_owned().leak()),
            lab_text::escape(title).leak(),
        );
        checks.push(ListedCheck { points: *points, is_rule: true, ..plain });
    }
    checks.push(ListedCheck::plain(WORDING, "uses the handout's messages"));
    Ok(checks)
}

/// Finds the check that a setting names.
fn find_check<'a>(
    checks: &'a mut [ListedCheck],
    id: &Spanned<String>,
) -> Result<&'a mut ListedCheck, Mistake> {
    let Some(index) = checks.iter().position(|check| check.id.name() == id.get_ref()) else {
        let ids: Vec<&str> = checks.iter().map(|check| check.id.name()).collect();
        return Err(Mistake::unknown(id.span(), "check", id.get_ref(), &ids));
    };
    Ok(&mut checks[index])
}
