//! Reading a `[[rule]]` table into a check on the code.

use std::collections::BTreeMap;

use lab_code::Language;
use lab_code::rules::{BadTarget, Construct, LANGUAGES, Rule, Style, Target};
use serde::Deserialize;
use toml::Spanned;

use crate::checks::{check_id, id_from};
use crate::mistake::Mistake;
use crate::points::Points;

/// The keys that a rule may have.
pub(crate) const KEYS: [&str; 8] =
    ["id", "title", "points", "needs", "forbids", "style", "languages", "off-by-default"];
/// The most that all of a file's rules may need and forbid.
const MOST_TARGETS: usize = 200;

/// A rule, and what reports say of it.
#[derive(Clone, Debug, PartialEq)]
pub struct RuleCheck {
    /// What reports call it, and where the file says so.
    pub id: Spanned<String>,
    /// What it asks, in a few words.
    pub title: String,
    /// What it is worth, unless `[points]` says otherwise.
    pub points: Points,
    /// Whether only `--code`, or the setting `code`, makes it a check.
    pub is_off_by_default: bool,
    /// What it asks of the code.
    pub rule: Rule,
}

/// A `[[rule]]` table, as it is written.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct RuleTable {
    id: Option<Spanned<String>>,
    title: Option<Spanned<String>>,
    points: Option<Points>,
    needs: BTreeMap<Spanned<String>, Spanned<u32>>,
    forbids: Vec<Spanned<String>>,
    style: Vec<Spanned<String>>,
    languages: Vec<Spanned<String>>,
    off_by_default: bool,
}

/// Reads each of the `tables`.
pub(crate) fn read_rules(tables: &[Spanned<RuleTable>]) -> Result<Vec<RuleCheck>, Mistake> {
    let mut rules = Vec::new();
    let mut count = 0;
    for table in tables {
        let RuleTable { needs, forbids, style, .. } = table.get_ref();
        count += needs.len() + forbids.len() + style.len();
        if count > MOST_TARGETS {
            let message = format!("a lab's rules may ask at most {MOST_TARGETS} things in all");
            return Err(Mistake::at(table.span(), message));
        }
        rules.push(RuleCheck::read(table)?);
    }
    Ok(rules)
}

impl RuleCheck {
    /// Reads a table. Refuses one that no program could fail.
    fn read(spanned: &Spanned<RuleTable>) -> Result<Self, Mistake> {
        let table = spanned.get_ref();
        let Some(title) = table.title.as_ref().filter(|title| !title.get_ref().trim().is_empty())
        else {
            let message = "a rule needs a title for its report, such as `title = \"uses a loop\"`";
            return Err(Mistake::at(spanned.span(), message));
        };
        let rule = table.read_rule()?;
        if rule.needs.is_empty() && rule.forbids.is_empty() && rule.style.is_empty() {
            let message = "this rule asks nothing, so it could not fail; give it `needs`, `forbids` or `style`";
            return Err(Mistake::at(spanned.span(), message));
        }
        let id = match &table.id {
            Some(id) => check_id(id.clone())?,
            None => id_from(title.get_ref(), title.span())?,
        };
        Ok(Self {
            id,
            title: title.get_ref().clone(),
            points: table.points.unwrap_or(Points::ONE),
            is_off_by_default: table.off_by_default,
            rule,
        })
    }
}

impl RuleTable {
    /// Reads what it asks of the code.
    fn read_rule(&self) -> Result<Rule, Mistake> {
        let mut languages = choices(&self.languages, "language", &LANGUAGES, Language::name)?;
        if languages.is_empty() {
            languages = LANGUAGES.to_vec();
        }
        let mut needs = Vec::new();
        for (text, least) in &self.needs {
            if *least.get_ref() == 0 {
                let message =
                    "this is the least number, so 0 could not fail; to allow none, use `forbids`";
                return Err(Mistake::at(least.span(), message));
            }
            needs.push((read_target(text, &languages)?, *least.get_ref() as usize));
        }
        let mut forbids = Vec::new();
        for text in &self.forbids {
            let target = read_target(text, &languages)?;
            if needs.iter().any(|(needed, _)| needed.implies(&target)) {
                return Err(Mistake::at(
                    text.span(),
                    "this rule needs that too, so it could not pass",
                ));
            }
            forbids.push(target);
        }
        let style = choices(&self.style, "style", &Style::ALL, Style::name)?;
        if let [part] = style[..]
            && !languages.iter().any(|&language| part.is_in(language))
        {
            return Err(Mistake::at(
                self.style[0].span(),
                "this rule's language has none, so it could not fail",
            ));
        }
        Ok(Rule { needs, forbids, style, languages })
    }
}

/// Reads something that a rule for these `languages` needs or forbids.
fn read_target(text: &Spanned<String>, languages: &[Language]) -> Result<Target, Mistake> {
    let message = match Target::read(text.get_ref(), languages) {
        Ok(target) => return Ok(target),
        Err(BadTarget::UnknownConstruct) => {
            let names = Construct::ALL.map(Construct::name);
            let unknown = Mistake::unknown(text.span(), "construct", text.get_ref(), &names);
            unknown.message
                + "\nto look for a name instead, put it in backticks, as in \"`Math.max`\""
        }
        Err(BadTarget::NoName) => {
            "only a name can stand between backticks; for more code, leave them out".to_owned()
        }
        Err(BadTarget::NoCode) => {
            let names: Vec<&str> = languages.iter().map(|language| language.name()).collect();
            let place =
                if languages == LANGUAGES { "any language".to_owned() } else { names.join(" or ") };
            format!(
                "this is neither a construct nor a pattern in {place}\n\
                 a pattern is one whole piece of code, with `$_` for any one part and `$$$` for any number"
            )
        }
    };
    Err(Mistake::at(text.span(), message))
}

/// Lists those of `all` of a `kind` of thing that are `given` by their `name`, each once.
fn choices<T: Copy + PartialEq>(
    given: &[Spanned<String>],
    kind: &str,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<Vec<T>, Mistake> {
    let names: Vec<&str> = all.iter().map(|&choice| name(choice)).collect();
    let mut chosen = Vec::new();
    for word in given {
        let Some(index) = names.iter().position(|name| name.eq_ignore_ascii_case(word.get_ref()))
        else {
            return Err(Mistake::unknown(word.span(), kind, word.get_ref(), &names));
        };
        if !chosen.contains(&all[index]) {
            chosen.push(all[index]);
        }
    }
    Ok(chosen)
}

/// Writes the part of a task that states these `rules`. It is empty if there are none.
pub fn state_rules(rules: &[&RuleCheck]) -> String {
    if rules.is_empty() {
        return String::new();
    }
    let mut text = "\n## Rules for your code\n\n".to_owned();
    for RuleCheck { title, rule, .. } in rules {
        text += &format!("- {}\n", lab_text::escape(title));
        for statement in rule.statements() {
            text += &format!("  - {statement}\n");
        }
    }
    text + "\nComments, strings and the code that you were given count neither for you nor against you.\n"
}
