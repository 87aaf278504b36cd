//! Judging one rule on the student's own part of a program.

use lab_text::first_few;

use super::construct::Construct;

use super::occurrence::{Doubt, Occurrence, count_of};
use super::own_names::spare_own_names;
use super::rule::{Rule, at_least};
use super::ruling::Ruling;
use super::search::search;
use super::starter::Starter;
use super::survey::Survey;
use super::target::Target;
use super::unused::UnusedCode;
use crate::language::Language;

/// How many of too few occurrences are shown.
const MOST_SHOWN: usize = 3;

/// The student's part of a program.
pub(super) struct Work<'a> {
    pub(super) language: Language,
    /// The files that it uses, apart from the instructor's and those that are still the starter's.
    pub(super) files: &'a [Survey<'a>],
    /// Whether the student handed in files that it does not use.
    pub(super) has_other_files: bool,
    pub(super) starter: Starter<'a>,
    pub(super) unused: UnusedCode<'a>,
}

impl<'a> Work<'a> {
    /// Judges a `rule`.
    pub(super) fn judge(&self, rule: &Rule) -> Ruling {
        let ruling = self.obstacle_to(rule).unwrap_or_else(|| self.judge_parts(rule));
        let is_broken = matches!(ruling, Ruling::Broken(_));
        if self.files.is_empty() && !is_broken { Ruling::NotBegun } else { ruling }
    }

    /// Gives the ruling on a `rule` of which no part can be judged, if it is such a one.
    fn obstacle_to(&self, rule: &Rule) -> Option<Ruling> {
        if !rule.languages.contains(&self.language) {
            let remark = format!("this rule is only for {}", rule.language_names());
            return Some(Ruling::OtherLanguage(remark));
        }
        for file in self.files {
            if let Some(line) = file.code.first_unread_line() {
                return Some(Ruling::look(format!(
                    "{} could not be read at line {line}",
                    file.name
                )));
            }
        }
        // What stands in for it may break the other parts, as `break` does where there is no do-while.
        let (lacking, _) = rule.needs.iter().find(|(target, _)| !target.is_in(self.language))?;
        Some(self.lack_of(lacking))
    }

    /// Judges each part of a `rule`.
    fn judge_parts(&self, rule: &Rule) -> Ruling {
        let mut parts = Vec::new();
        for (target, least) in &rule.needs {
            parts.push(self.judge_need(target, *least));
        }
        for target in &rule.forbids {
            if target.is_in(self.language) {
                parts.push(self.judge_ban(target));
            } else if !matches!(target, Target::Construct(_)) {
                // The same may be written in another way here.
                parts.push(self.lack_of(target));
            }
        }
        for style in rule.style.iter().filter(|style| style.is_in(self.language)) {
            let slip = style.first_slip(self.files, &self.starter);
            parts.push(slip.map_or(Ruling::Kept, Ruling::Broken));
        }
        if parts.is_empty() {
            return Ruling::look(format!(
                "{} has nothing that this rule names",
                self.language.name()
            ));
        }
        Ruling::of_all(parts)
    }

    /// Asks for a look, since `target` cannot be written in this language.
    fn lack_of(&self, target: &Target) -> Ruling {
        Ruling::look(format!("{} has no `{}`", self.language.name(), target.shown()))
    }

    /// Leaves only the student's own among the occurrences of `target` that were `found`.
    ///
    /// Those in code that is never run get a doubt.
    fn sift(&self, found: &mut Vec<Occurrence<'a>>, target: &Target) {
        self.starter.take_from(found, target);
        for occurrence in found {
            if self.unused.is_never_run(occurrence.file, occurrence.index) {
                occurrence.doubt = Some(Doubt::NeverRun);
            }
        }
    }

    /// Judges whether the student wrote the `least` number of `target`.
    fn judge_need(&self, target: &Target, least: usize) -> Ruling {
        let mut found = search(self.files, target);
        let with_starters = found.len();
        self.sift(&mut found, target);
        if found.iter().filter(|it| it.doubt.is_none()).count() >= least {
            return Ruling::Kept;
        }
        let may_be_enough =
            found.len() >= least || found.iter().any(|it| it.doubt == Some(Doubt::InAMacro));
        if may_be_enough && let Some(ruling) = first_doubt(&found) {
            return ruling;
        }
        let mut fault =
            format!("The task asks for {}.\n{}", at_least(target, least), self.too_few(&found));
        if with_starters > found.len() {
            fault += "\nWhat the starter gave does not count.";
        }
        if self.has_other_files {
            fault += "\nA file that the program does not use does not count.";
        }
        if *target == Target::Construct(Construct::Class) && self.language == Language::Java {
            fault += "\nA class with only static members does not count.";
        }
        Ruling::Broken(fault)
    }

    /// Says how few occurrences were `found`, and shows the first of them.
    fn too_few(&self, found: &[Occurrence<'_>]) -> String {
        let number =
            if found.is_empty() { "none".to_owned() } else { format!("only {}", found.len()) };
        let names = first_few(self.files.iter().map(|file| file.name)).join(", ");
        let place = if names.is_empty() { names } else { format!(" in {names}") };
        let mut text = format!("You wrote {number}{place}.");
        for occurrence in found.iter().take(MOST_SHOWN) {
            text += &format!("\n{}:\n{}", occurrence.place(), occurrence.quote());
        }
        text
    }

    /// Judges whether the student did without `target`.
    fn judge_ban(&self, target: &Target) -> Ruling {
        let mut found = search(self.files, target);
        self.sift(&mut found, target);
        spare_own_names(self.files, &mut found, target);
        let mut sure = found.iter().filter(|it| it.doubt.is_none());
        let Some(first) = sure.next() else { return first_doubt(&found).unwrap_or(Ruling::Kept) };
        Ruling::Broken(format!(
            "The task allows no {}.\nThere is one in {}:\n{}{}",
            target.noun(1),
            first.place(),
            first.quote(),
            count_of(sure.count())
        ))
    }
}

/// Asks for a look at the first of the occurrences `found` that has a doubt, if any has.
fn first_doubt(found: &[Occurrence<'_>]) -> Option<Ruling> {
    let (occurrence, doubt) = found.iter().find_map(|it| Some((it, it.doubt?)))?;
    Some(Ruling::look(format!("{} may not count, since {}", occurrence.place(), doubt.reason())))
}
