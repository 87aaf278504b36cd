//! Reading the TOML between the `+++` lines.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use serde::de::{DeserializeOwned, Error, IgnoredAny};
use serde::{Deserialize, Deserializer};
use toml::Spanned;

use crate::markdown::Excerpt;
use crate::mistake::Mistake;
use crate::points::Points;
use crate::rule::{self, RuleTable};
use crate::variant::Variant;

/// The newest format that this release reads.
const FORMAT: i64 = 1;
/// The seconds that a reply may be given.
pub const SECONDS: RangeInclusive<f64> = 0.1..=3600.0;
/// The keys that any lab may have.
const KEYS: [&str; 18] = [
    "format",
    "with",
    "strict",
    "thorough",
    "whole-numbers",
    "all-answers",
    "functions",
    "code",
    "skip",
    "timeout",
    "file-names",
    "by-eye",
    "reference",
    "wrong",
    "starter",
    "judge",
    "points",
    "rule",
];

/// A lab file's settings. Their paths are relative to the file.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Settings {
    /// The instructor's files, which are added to every build.
    pub with: Vec<Spanned<PathBuf>>,
    /// Whether the wording is a check.
    pub strict: bool,
    /// Whether to go on, however long it takes, until what is left to chance is proven.
    pub thorough: bool,
    /// Whether a mark that is a whole number refuses a fraction that rounds to it.
    pub whole_numbers: bool,
    /// Whether a reply that has a mark shows all its answers, so that any other answer is wrong.
    pub all_answers: bool,
    /// Whether to call the functions that the judge's handout names.
    pub functions: Option<Spanned<bool>>,
    /// Whether to judge the rules that are off by default.
    pub code: bool,
    /// The ids of checks to leave out.
    pub skip: Vec<Spanned<String>>,
    /// What the program's file is likely to be called.
    pub file_names: Vec<String>,
    /// What is graded that running cannot show.
    pub by_eye: Option<String>,
    /// A correct solution.
    pub reference: Option<Spanned<PathBuf>>,
    /// Faulty solutions.
    pub wrong: Vec<Spanned<PathBuf>>,
    /// The folder that a student starts from.
    pub starter: Option<Spanned<PathBuf>>,
    /// The built-in lab whose checks come first.
    pub judge: Option<Spanned<String>>,
    /// How this lab differs from that one.
    #[serde(skip)]
    pub variant: Variant,
    /// The keys that gave the `variant`.
    #[serde(skip)]
    pub variant_keys: Vec<Spanned<String>>,
    /// How long a reply may take.
    #[serde(deserialize_with = "read_timeout")]
    pub timeout: Option<Duration>,
    /// The worth of any check, by its id.
    pub points: BTreeMap<Spanned<String>, Points>,
    /// The rules for the code, as they are written.
    #[serde(rename = "rule")]
    pub(crate) rule_tables: Vec<Spanned<RuleTable>>,
}

/// The keys of each `[[rule]]`.
#[derive(Deserialize)]
struct RuleKeys {
    #[serde(default)]
    rule: Vec<BTreeMap<Spanned<String>, IgnoredAny>>,
}

/// The one key that every format has.
#[derive(Deserialize)]
struct Version {
    format: Option<Spanned<i64>>,
}

impl Settings {
    /// Reads the settings. Their spans count from the start of the file.
    pub(crate) fn read(toml: Excerpt<'_>) -> Result<Self, Mistake> {
        // The padding makes the parser's offsets those of the file.
        let text = " ".repeat(toml.start) + toml.text;
        check_format(parse(&text)?)?;

        let keys: BTreeMap<Spanned<String>, IgnoredAny> = parse(&text)?;
        let known = [&KEYS[..], &Variant::KEYS].concat();
        if let Some(key) = keys.keys().find(|key| !known.contains(&key.get_ref().as_str())) {
            return Err(Mistake::unknown(key.span(), "setting", key.get_ref(), &known));
        }
        let rule_keys = parse(&text).map_err(|mistake| Mistake {
            message: "start each rule with a line `[[rule]]`".to_owned(),
            ..mistake
        })?;
        check_rule_keys(&rule_keys, &known)?;
        let mut settings: Self = parse(&text)?;
        settings.variant = parse(&text)?;
        settings.variant_keys =
            keys.into_keys().filter(|key| !KEYS.contains(&key.get_ref().as_str())).collect();
        Ok(settings)
    }
}

/// Refuses a key that no rule has. It may be one of the lab's `settings`, put too far down.
fn check_rule_keys(keys: &RuleKeys, settings: &[&str]) -> Result<(), Mistake> {
    for key in keys.rule.iter().flat_map(BTreeMap::keys) {
        let name = key.get_ref().as_str();
        if rule::KEYS.contains(&name) {
            continue;
        } else if settings.contains(&name) {
            let message =
                format!("`{name}` is for the whole lab, so put it above the first `[[rule]]`");
            return Err(Mistake::at(key.span(), message));
        }
        return Err(Mistake::unknown(key.span(), "key of a rule", name, &rule::KEYS));
    }
    Ok(())
}

/// Reads a number of seconds.
fn read_timeout<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Duration>, D::Error> {
    let seconds = f64::deserialize(value)?;
    if !SECONDS.contains(&seconds) {
        let (least, most) = SECONDS.into_inner();
        return Err(Error::custom(format!("a timeout goes from {least} to {most} seconds")));
    }
    Ok(Some(Duration::from_secs_f64(seconds)))
}

/// Refuses a file of a later format, before anything that this release might misread in it.
fn check_format(version: Version) -> Result<(), Mistake> {
    let Some(format) = version.format else { return Ok(()) };
    let message = match *format.get_ref() {
        1..=FORMAT => return Ok(()),
        ..1 => "the formats are numbered from 1".to_owned(),
        later => format!(
            "this file needs a version of labs that reads format {later}; \
             version {} reads format {FORMAT}",
            env!("CARGO_PKG_VERSION")
        ),
    };
    Err(Mistake::at(format.span(), message))
}

/// Parses TOML, and turns the parser's error into a mistake.
fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Mistake> {
    toml::from_str(text).map_err(|error| {
        let span = error.span().unwrap_or(text.len()..text.len());
        Mistake::at(span, in_plain_words(error.message()))
    })
}

/// Replaces the names of Rust's types in a parser's message.
fn in_plain_words(message: &str) -> String {
    let mut plain = message.to_owned();
    for (jargon, words) in [
        ("expected a sequence", "expected a list in [brackets]"),
        ("expected a boolean", "expected true or false"),
        ("expected an array of length 2", "expected two numbers in [brackets]"),
        ("expected path string", "expected a path in \"quotes\""),
        ("expected a map", "expected a table, such as { name = 1 }"),
        ("expected f64", "expected a number"),
        ("expected i64", "expected a whole number"),
        ("expected u32", "expected a whole number that is not negative"),
    ] {
        plain = plain.replace(jargon, words);
    }
    plain
}
