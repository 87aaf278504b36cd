//! What a rule can need or forbid, and reading that from a lab file's text.

use super::construct::Construct;
use super::pattern::{self, Pattern};
use crate::code::is_in_a_name;
use crate::language::Language;

/// Something that a rule looks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    /// A kind of code.
    Construct(Construct),
    /// A name or a keyword, wherever the code has it. It may have parts, as `Math.max` does.
    Name(String),
    /// An import, in any form, of the module or package with this name.
    Import(String),
    /// An ast-grep pattern.
    Pattern(String),
}

/// Why a text is no [`Target`].
#[derive(Debug, PartialEq)]
pub enum BadTarget {
    /// It has only words, so it was most likely meant for a construct.
    UnknownConstruct,
    /// What is between its backticks is not one name.
    NoName,
    /// It cannot be written in any of the rule's languages.
    NoCode,
}

impl Target {
    /// Reads `text`, which must be something in at least one of these `languages`.
    pub fn read(text: &str, languages: &[Language]) -> Result<Self, BadTarget> {
        let target = Self::of(text.trim())?;
        if languages.iter().any(|&language| target.is_in(language)) {
            Ok(target)
        } else {
            Err(BadTarget::NoCode)
        }
    }

    /// Tells by its form what `text` is meant for.
    fn of(text: &str) -> Result<Self, BadTarget> {
        if let Some(&construct) = Construct::ALL.iter().find(|it| it.name() == text) {
            return Ok(Self::Construct(construct));
        }
        if let Some(name) = text.strip_prefix('`').and_then(|rest| rest.strip_suffix('`')) {
            return if is_a_name(name) {
                Ok(Self::Name(name.to_owned()))
            } else {
                Err(BadTarget::NoName)
            };
        }
        if let Some(name) =
            text.trim_end_matches(';').strip_prefix("import ").filter(|it| is_a_name(it))
        {
            return Ok(Self::Import(name.to_owned()));
        }
        // As a pattern, `brake` would be a variable, `nested loop` a declaration, and `Math.max` no call.
        if is_a_name(text) || text.chars().all(|c| is_in_a_name(c) || " -/".contains(c)) {
            return Err(BadTarget::UnknownConstruct);
        }
        Ok(Self::Pattern(text.to_owned()))
    }

    /// Whether it can be written in `language`.
    pub fn is_in(&self, language: Language) -> bool {
        match self {
            Self::Construct(construct) => construct.is_in(language),
            Self::Name(_) => true,
            Self::Import(_) => matches!(language, Language::Java | Language::Python),
            Self::Pattern(text) => Pattern::new(text, language).is_some(),
        }
    }

    /// Whether a program that has it surely has the `other` too.
    pub fn implies(&self, other: &Self) -> bool {
        use Construct::{DoWhile, For, Loop, NestedLoop, While};
        let is_a_loop = matches!(self, Self::Construct(For | While | DoWhile | NestedLoop));
        self == other || (is_a_loop && *other == Self::Construct(Loop))
    }

    /// Writes it as code, for a student.
    pub(super) fn shown(&self) -> String {
        match self {
            Self::Construct(construct) => construct.name().to_owned(),
            Self::Name(name) => name.clone(),
            Self::Import(name) => format!("import {name}"),
            Self::Pattern(text) => pattern::for_students(text),
        }
    }

    /// Gives the words for `count` of it, without the number.
    pub(super) fn noun(&self, count: usize) -> String {
        match self {
            Self::Construct(construct) => construct.noun(count).to_owned(),
            _ => format!("{} of `{}`", if count == 1 { "use" } else { "uses" }, self.shown()),
        }
    }
}

/// Lists the parts of a `name` such as `Math.max` or `std::sort`.
pub(super) fn parts_of_name(name: &str) -> Vec<&str> {
    name.split("::").flat_map(|part| part.split('.')).collect()
}

/// Whether `text` is a name, which may have parts.
fn is_a_name(text: &str) -> bool {
    parts_of_name(text).iter().all(|part| !part.is_empty() && part.chars().all(is_in_a_name))
}
