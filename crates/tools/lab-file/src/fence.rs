//! Reading the words after `run`.

use lab_text::regex;
use toml::Spanned;

use crate::markdown::Excerpt;
use crate::mistake::Mistake;
use crate::points::Points;
use crate::sample_run::SampleRun;

/// The words that may follow `run`.
const WORDS: [&str; 6] = ["id", "points", "hidden", "varies", "args", "main"];

/// What the first line of a block says.
#[derive(Default)]
pub(crate) struct Fence {
    pub(crate) id: Option<Spanned<String>>,
    pub(crate) points: Option<Spanned<Points>>,
    /// The run, still without its steps.
    pub(crate) run: SampleRun,
}

/// Reads words such as `hidden points=2 args="a b"`.
pub(crate) fn read(words: Excerpt<'_>) -> Result<Fence, Mistake> {
    let form = regex!(r#"(?<name>[^\s=]*)(?:\s*=\s*(?<value>"[^"]*"|'[^']*'|\S*))?"#);
    let mut fence = Fence::default();
    for found in form.captures_iter(words.text).filter(|found| !found[0].is_empty()) {
        let whole = words.part(&found[0]);
        let name = &found["name"];
        let value = match found.name("value") {
            Some(value) => Some(unquote(value.as_str()).map_err(|reason| whole.mistake(reason))?),
            None => None,
        };
        match (name, value.map(|value| words.part(value))) {
            ("hidden", None) => fence.run.is_hidden = true,
            ("varies", None) => fence.run.varies = true,
            ("id", Some(id)) => fence.id = Some(Spanned::new(whole.span(), id.text.to_owned())),
            ("points", Some(points)) => {
                let number: f64 = points.text.parse().map_err(|_| whole.mistake(Points::RULE))?;
                let points = Points::try_from(number).map_err(|rule| whole.mistake(rule))?;
                fence.points = Some(Spanned::new(whole.span(), points));
            }
            ("args", Some(line)) => fence.run.arguments = split_arguments(line)?,
            ("main", Some(file)) if !file.text.is_empty() => {
                fence.run.driver = Some(Spanned::new(whole.span(), file.text.into()));
            }
            ("hidden" | "varies", Some(_)) => {
                return Err(whole.mistake(format!("`{name}` takes no value")));
            }
            (word, _) if WORDS.contains(&word) => {
                return Err(whole.mistake(format!("`{word}` needs a value, as in `{word}=…`")));
            }
            (word, _) => return Err(Mistake::unknown(whole.span(), "word", word, &WORDS)),
        }
    }
    Ok(fence)
}

/// Splits a command line at its spaces, but not at those between quotes. Nothing else is special.
fn split_arguments(line: Excerpt<'_>) -> Result<Vec<String>, Mistake> {
    if line.text.contains('\0') {
        return Err(line.mistake("an argument cannot hold a null character"));
    }
    let mut arguments = Vec::new();
    for found in regex!(r#"'[^']*'|"[^"]*"|\S+"#).find_iter(line.text) {
        let written = line.part(found.as_str());
        arguments.push(unquote(written.text).map_err(|reason| written.mistake(reason))?.to_owned());
    }
    Ok(arguments)
}

/// Takes off the quotes around `text`, if it starts with one.
fn unquote(text: &str) -> Result<&str, &'static str> {
    match text.chars().next() {
        Some(quote @ ('"' | '\'')) => {
            text[1..].strip_suffix(quote).ok_or("this quote is not closed")
        }
        _ => Ok(text),
    }
}
