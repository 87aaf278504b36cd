//! One rule, and the words in which a task states it.

use super::style::Style;
use super::target::Target;
use crate::language::Language;

/// The languages in which rules are judged.
pub const LANGUAGES: [Language; 5] =
    [Language::Java, Language::Python, Language::C, Language::CPlusPlus, Language::Rust];

/// What a lab asks of the code, in one check.
#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    /// What it must have, each with the least number.
    pub needs: Vec<(Target, usize)>,
    /// What it must not have.
    pub forbids: Vec<Target>,
    /// The parts of the style that it must follow.
    pub style: Vec<Style>,
    /// The languages that it is for, which are among [`LANGUAGES`].
    pub languages: Vec<Language>,
}

impl Rule {
    /// States it for a student in Markdown, with a sentence or two for each thing that it asks.
    pub fn statements(&self) -> Vec<String> {
        let mut statements = Vec::new();
        for (target, least) in &self.needs {
            let may_lack_it = matches!(target, Target::Construct(_))
                && !self.languages.iter().all(|&it| target.is_in(it));
            let proviso = if may_lack_it { ", if its language has such a thing" } else { "" };
            statements.push(format!("It must have {}{proviso}.", at_least(target, *least)));
        }
        for target in &self.forbids {
            statements.push(format!("It must have no {}.", target.noun(1)));
        }
        statements.extend(self.style.iter().map(|part| part.statement().to_owned()));
        if self.languages.len() < LANGUAGES.len() {
            statements.push(format!("This rule is only for {}.", self.language_names()));
        }
        statements
    }

    /// Names its languages in a phrase.
    pub(super) fn language_names(&self) -> String {
        let names: Vec<&str> = self.languages.iter().map(|language| language.name()).collect();
        match &names[..] {
            [others @ .., last] if !others.is_empty() => {
                format!("{} and {last}", others.join(", "))
            }
            _ => names.concat(),
        }
    }
}

/// Words a need for the `least` number of `target`.
pub(super) fn at_least(target: &Target, least: usize) -> String {
    let number = if least == 1 { "one".to_owned() } else { least.to_string() };
    format!("at least {number} {}", target.noun(least))
}
