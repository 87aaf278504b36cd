//! Holding a program against rules.

use std::collections::HashSet;

use super::occurrence::{Occurrence, count_of};
use super::rule::{LANGUAGES, Rule, at_least};
use super::search::search;
use super::starter::Starter;
use super::survey::Survey;
use super::target::Target;
use crate::code::Code;
use crate::language::Language;
use crate::program::{File, Program};

/// How many of too few occurrences are shown.
const MOST_SHOWN: usize = 3;

/// What is made of one rule.
#[derive(Clone, Debug, PartialEq)]
pub enum Ruling {
    /// The program keeps to it.
    Kept,
    /// Nothing breaks it, but the student has added nothing to the starter.
    NotBegun,
    /// It does not. This says what the task asks for, and shows where the code differs.
    Broken(String),
    /// The source cannot settle it. This says why, and asks for a look.
    NeedsALook(String),
    /// It is not meant for the program's language. This says which it is for.
    OtherLanguage(String),
}

/// What a lab gives its students, which counts neither for nor against them.
#[derive(Debug, Default)]
pub struct Given {
    /// The files of its starter, in any languages.
    pub starter: Vec<Code>,
    /// The names that it chooses for them, such as that of the class with `main`.
    pub names: Vec<String>,
}

/// The student's part of a program.
struct Work<'a> {
    language: Language,
    /// The files that have any line of theirs.
    files: &'a [Survey<'a>],
    starter: Starter<'a>,
}

/// Judges each of the `rules` on a `program`, if there is any source. What was `given` does not count.
pub fn judge(rules: &[&Rule], program: Option<&Program>, given: &Given) -> Vec<Ruling> {
    let Some(program) = program else {
        return vec![look("there is no source to read"); rules.len()];
    };
    let language = program.language;
    if !LANGUAGES.contains(&language) {
        return vec![look(format!("rules are not judged in {}", language.name())); rules.len()];
    }
    let (instructors, mut students): (Vec<&File>, Vec<&File>) =
        program.used_files().into_iter().partition(|file| file.is_instructors);

    let starters_code = given.starter.iter().filter(|code| language.can_use(code.language()));
    let starters_code: Vec<Code> = starters_code.map(|code| code.read_as(language)).collect();
    let starters_files: Vec<Survey<'_>> =
        starters_code.iter().map(|it| Survey::new("", it)).collect();
    let mut names: HashSet<&str> = given.names.iter().map(String::as_str).collect();
    names.extend(instructors.iter().flat_map(|file| file.code.names()));
    let starter = Starter::new(&starters_files, names);

    students.retain(|file| !file.code.text().lines().all(|line| starter.has_line(line)));
    let files: Vec<Survey<'_>> =
        students.iter().map(|it| Survey::new(&it.name, &it.code)).collect();
    let work = Work { language, files: &files, starter };
    rules.iter().map(|rule| work.judge(rule)).collect()
}

/// Makes the ruling that asks for a look, for this `reason`.
fn look(reason: impl std::fmt::Display) -> Ruling {
    Ruling::NeedsALook(format!("{reason}, so check by eye"))
}

impl<'a> Work<'a> {
    /// Judges a `rule`.
    fn judge(&self, rule: &Rule) -> Ruling {
        let ruling = self.obstacle_to(rule).unwrap_or_else(|| self.judge_parts(rule));
        let is_broken = matches!(ruling, Ruling::Broken(_));
        if self.files.is_empty() && !is_broken { Ruling::NotBegun } else { ruling }
    }

    /// Gives the ruling on a `rule` of which no part can be judged, if it is such a one.
    fn obstacle_to(&self, rule: &Rule) -> Option<Ruling> {
        if !rule.languages.contains(&self.language) {
            return Some(Ruling::OtherLanguage(format!(
                "this rule is only for {}",
                rule.language_names()
            )));
        }
        for file in self.files {
            if let Some(line) = file.code.first_unread_line() {
                return Some(look(format!("{} could not be read at line {line}", file.name)));
            }
        }
        // What stands in for it may break the other parts, as `break` does where there is no do-while.
        let (lacking, _) = rule.needs.iter().find(|(target, _)| !target.is_in(self.language))?;
        Some(self.lack_of(lacking))
    }

    /// Judges each part of a `rule`. Any part that is broken outweighs those that need a look.
    fn judge_parts(&self, rule: &Rule) -> Ruling {
        let mut parts = Vec::new();
        for (target, least) in &rule.needs {
            parts.push(self.judge_need(target, *least));
        }
        for target in &rule.forbids {
            if target.is_in(self.language) {
                parts.push(self.judge_ban(target));
            } else if matches!(target, Target::Pattern(_)) {
                parts.push(self.lack_of(target));
            }
        }
        for style in rule.style.iter().filter(|style| style.is_in(self.language)) {
            parts.push(
                style.first_slip(self.files, &self.starter).map_or(Ruling::Kept, Ruling::Broken),
            );
        }
        if parts.is_empty() {
            return look(format!("{} has nothing that this rule names", self.language.name()));
        }

        let mut faults = Vec::new();
        let mut rest = Ruling::Kept;
        for part in parts {
            match part {
                Ruling::Broken(fault) => faults.push(fault),
                part if rest == Ruling::Kept => rest = part,
                _ => {}
            }
        }
        if faults.is_empty() { rest } else { Ruling::Broken(faults.join("\n\n")) }
    }

    /// Asks for a look, since `target` cannot be written in this language.
    fn lack_of(&self, target: &Target) -> Ruling {
        look(format!("{} has no {}", self.language.name(), target.noun(1)))
    }

    /// Judges whether the student wrote the `least` number of `target`.
    fn judge_need(&self, target: &Target, least: usize) -> Ruling {
        let mut found = search(self.files, target);
        let with_starters = found.len();
        self.starter.take_from(&mut found, target);
        let count = found.iter().filter(|it| it.doubt.is_none()).count();
        if count >= least {
            return Ruling::Kept;
        } else if let Some(ruling) = first_doubt(&found, target) {
            return ruling;
        }

        let names = lab_text::first_few(self.files.iter().map(|file| file.name)).join(", ");
        let place = if names.is_empty() { String::new() } else { format!(" in {names}") };
        let number = if count == 0 { "none".to_owned() } else { format!("only {count}") };
        let mut fault =
            format!("The task asks for {}.\nYou wrote {number}{place}.", at_least(target, least));
        if with_starters > count {
            fault += " What the starter gave does not count.";
        }
        for occurrence in found.iter().take(MOST_SHOWN) {
            fault += &format!("\n{}:\n{}", occurrence.place(), occurrence.quote());
        }
        Ruling::Broken(fault)
    }

    /// Judges whether the student did without `target`.
    fn judge_ban(&self, target: &Target) -> Ruling {
        let mut found = search(self.files, target);
        self.starter.take_from(&mut found, target);
        let mut sure = found.iter().filter(|it| it.doubt.is_none());
        let Some(first) = sure.next() else {
            return first_doubt(&found, target).unwrap_or(Ruling::Kept);
        };
        Ruling::Broken(format!(
            "The task allows no {}.\nThere is one in {}:\n{}{}",
            target.noun(1),
            first.place(),
            first.quote(),
            count_of(sure.count())
        ))
    }
}

/// Asks for a look at the first of the occurrences `found` that may not be `target`, if there is one.
fn first_doubt(found: &[Occurrence<'_>], target: &Target) -> Option<Ruling> {
    let (occurrence, doubt) = found.iter().find_map(|it| Some((it, it.doubt?)))?;
    Some(look(format!("{} may count among {}: {doubt}", occurrence.place(), target.noun(2))))
}
