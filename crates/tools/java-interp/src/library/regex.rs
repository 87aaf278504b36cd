//! The methods of a String that take a regular expression.

mod translate;

use std::ops::Range;

use regex_lite::{CaptureLocations, Regex};
use translate::{Translation, translate};

use crate::library::host::Host;
use crate::values::{Error, Limit, Result, Type, Value, Work};

/// The work of compiling a pattern, for each of its parts.
const WORK_TO_COMPILE: usize = 100;
/// The work of starting a search.
const WORK_TO_START: usize = 32;

/// Goes through the matches of a pattern in a text, as Java's `Matcher` does.
struct Matcher {
    regex: Regex,
    pattern: Translation,
    text: String,
    groups: CaptureLocations,
    /// Where the next search starts. It is past the end once there can be no more matches.
    next: usize,
}

impl Matcher {
    /// Compiles the second argument, between `before` and `after`, to be matched against the first.
    fn new(args: &[Value], before: &str, after: &str, work: &mut Work) -> Result<Self> {
        let text = args[0].whole_characters()?;
        let source = args[1].whole_characters()?;
        let Some(pattern) = translate(&source).filter(|pattern| pattern.suits(&text)) else {
            return Err(refusal(&source));
        };
        work.spend(WORK_TO_COMPILE * (pattern.size + 4))?;
        let whole = format!("{before}{}{after}", pattern.source);
        let regex = Regex::new(&whole).map_err(|_| refusal(&source))?;
        Ok(Self { groups: regex.capture_locations(), regex, pattern, text, next: 0 })
    }

    /// The next match. Unlike Rust's iterators, Java finds an empty match right after another match.
    fn find(&mut self, work: &mut Work) -> Result<Option<Range<usize>>> {
        if self.next > self.text.len() {
            return Ok(None);
        }
        let work_per_byte = 8 + 2 * self.pattern.size;
        let found = self.regex.captures_read_at(&mut self.groups, &self.text, self.next);
        let found = found.map(|found| found.range());
        let read_to = match &found {
            Some(found) if !self.pattern.reads_ahead => found.end,
            _ => self.text.len(),
        };
        work.spend(WORK_TO_START + work_per_byte * (read_to - self.next + 1))?;

        let Some(found) = found else { return Ok(None) };
        self.next = found.end;
        if found.is_empty() {
            let passed = self.text[found.end..].chars().next();
            if passed.is_some_and(|character| character.len_utf16() > 1) {
                return Err(Error::unsupported("a match in the middle of a surrogate pair"));
            }
            self.next += passed.map_or(1, char::len_utf8);
        }
        Ok(Some(found))
    }

    /// Adds `template` to `result`, with what the last match's groups hold in place of `$1` and its like.
    fn expand(&self, template: &str, result: &mut String) -> Option<()> {
        let mut characters = template.chars().peekable();
        while let Some(character) = characters.next() {
            match character {
                '\\' => result.push(characters.next()?),
                '$' => {
                    let group = characters.next()?.to_digit(10)? as usize;
                    let is_ambiguous = self.groups.len() > 10 || group == 0;
                    if group >= self.groups.len()
                        || (is_ambiguous && characters.peek().is_some_and(char::is_ascii_digit))
                    {
                        return None;
                    }
                    if let Some((start, end)) = self.groups.get(group) {
                        result.push_str(&self.text[start..end]);
                    }
                }
                _ => result.push(character),
            }
            if result.len() > 4 * Limit::Elements.most() {
                break;
            }
        }
        Some(())
    }
}

fn refusal(pattern: &str) -> Error {
    Error::unsupported(format!(
        "the regular expression {pattern:?}, which is mistaken or goes beyond classes, groups, `|`, repeats and anchors"
    ))
}

pub(crate) fn matches(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    let work = &mut host.world().work;
    let mut matcher = Matcher::new(args, r"\A(?:", r")\z", work)?;
    work.spend((8 + 2 * matcher.pattern.size) * matcher.text.len())?;
    Ok(Value::Boolean(matcher.regex.captures_read(&mut matcher.groups, &matcher.text).is_some()))
}

/// Replaces up to `most` matches.
pub(crate) fn replace(host: &mut dyn Host, args: &[Value], most: usize) -> Result<Value> {
    let work = &mut host.world().work;
    let template = args[2].whole_characters()?;
    let mut matcher = Matcher::new(args, "", "", work)?;
    let mut result = String::new();
    let mut copied = 0;
    for _ in 0..most {
        let Some(found) = matcher.find(work)? else { break };
        work.spend(template.len())?;
        result += &matcher.text[copied..found.start];
        if matcher.expand(&template, &mut result).is_none() {
            let what = format!("the `$` or `\\` in the replacement {template:?}");
            return Err(Error::unsupported(what));
        }
        Limit::Elements.check(result.len() / 4)?;
        copied = found.end;
    }
    Value::from_text(&(result + &matcher.text[copied..]))
}

/// Splits into at most as many parts as a third argument gives. Without one, or with 0, empty
/// parts at the end are dropped.
pub(crate) fn split(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    let world = host.world();
    let limit = args.get(2).map_or(Ok(0), Value::int)?;
    let mut matcher = Matcher::new(args, "", "", &mut world.work)?;
    let mut parts = Vec::new();
    let mut start = 0;
    while (limit <= 0 || parts.len() + 1 < limit as usize)
        && let Some(found) = matcher.find(&mut world.work)?
    {
        // An empty match at the very start makes no empty first part.
        if found.end > 0 {
            parts.push(start..found.start);
            start = found.end;
        }
    }
    let was_split = !parts.is_empty();
    parts.push(start..matcher.text.len());
    while limit == 0 && was_split && parts.pop_if(|part| Range::is_empty(part)).is_some() {}

    let parts = parts.into_iter().map(|part| Value::from_text(&matcher.text[part]));
    world.add_array(Type::String, parts.collect::<Result<_>>()?)
}
