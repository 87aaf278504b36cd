//! What a rule can need or forbid, and reading that from a lab file's text.

use super::construct::Construct;
use super::pattern::{self, Pattern};
use crate::code::is_in_a_name;
use crate::language::Language;

/// The words that start the only patterns which need no sign, such as `import math`.
const IMPORTS: [&str; 4] = ["import", "from", "using", "use"];

/// Something that a rule looks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    /// A kind of code.
    Construct(Construct),
    /// One name or keyword, wherever the code has it.
    Name(String),
    /// An ast-grep pattern.
    Pattern(String),
}

/// Why a text is no [`Target`].
#[derive(Debug, PartialEq)]
pub enum BadTarget {
    /// It has only words, so it was most likely meant for a construct.
    UnknownConstruct,
    /// It could never be found, or always would be. This says why, and how to mend it.
    Unusable(&'static str),
}

impl Target {
    /// Reads `text`. A pattern must be code in at least one of these `languages`.
    pub fn read(text: &str, languages: &[Language]) -> Result<Self, BadTarget> {
        let text = text.trim();
        if let Some(&construct) = Construct::ALL.iter().find(|it| it.name() == text) {
            return Ok(Self::Construct(construct));
        }
        if let Some(name) = text.strip_prefix('`').and_then(|rest| rest.strip_suffix('`')) {
            if name.is_empty() || !name.chars().all(is_in_a_name) {
                return Err(BadTarget::Unusable(
                    "only one name can stand between backticks; for more code, leave them out",
                ));
            }
            return Ok(Self::Name(name.to_owned()));
        }
        // `nested loop` is a declaration in C, and `brake` is a variable in any language.
        let has_only_words = text.chars().all(|c| is_in_a_name(c) || " -/".contains(c));
        let is_import = text.split_once(' ').is_some_and(|(first, _)| IMPORTS.contains(&first));
        if has_only_words && !is_import {
            return Err(BadTarget::UnknownConstruct);
        }
        pattern::check(text, languages).map_err(BadTarget::Unusable)?;
        Ok(Self::Pattern(text.to_owned()))
    }

    /// Whether it can be written in `language`.
    pub(super) fn is_in(&self, language: Language) -> bool {
        match self {
            Self::Construct(construct) => construct.is_in(language),
            Self::Name(_) => true,
            Self::Pattern(text) => Pattern::new(text, language).is_some(),
        }
    }

    /// Gives the words for `count` of it, without the number.
    pub(super) fn noun(&self, count: usize) -> String {
        let code = match self {
            Self::Construct(construct) => return construct.noun(count).to_owned(),
            Self::Name(name) => name.clone(),
            Self::Pattern(text) => pattern::for_students(text),
        };
        format!("{} of `{code}`", if count == 1 { "use" } else { "uses" })
    }
}
