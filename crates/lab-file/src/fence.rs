//! Reading the words after `run`.

use std::path::PathBuf;

use lab_text::regex;
use toml::Spanned;

use crate::markdown::Excerpt;
use crate::mistake::Mistake;
use crate::points::Points;

const WORDS: [&str; 6] = ["id", "points", "hidden", "varies", "args", "main"];

/// What the first line of a block says.
#[derive(Default)]
pub(crate) struct Fence {
    pub(crate) id: Option<Spanned<String>>,
    pub(crate) points: Option<Spanned<Points>>,
    pub(crate) is_hidden: bool,
    pub(crate) varies: bool,
    pub(crate) arguments: Vec<String>,
    pub(crate) driver: Option<Spanned<PathBuf>>,
}

/// Reads words such as `hidden points=2 args="a b"`.
pub(crate) fn read(words: Excerpt<'_>) -> Result<Fence, Mistake> {
    let form = regex!(r#"([^\s=]*)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S*)))?"#);
    let mut fence = Fence::default();
    for found in form.captures_iter(words.text).filter(|found| !found[0].is_empty()) {
        let part = |index| found.get(index).map(|part| words.part(part.as_str()));
        let (Some(whole), Some(name)) = (part(0), part(1)) else { continue };
        if part(4).is_some_and(|bare| bare.text.starts_with(['"', '\''])) {
            return Err(whole.mistake("this quote is not closed"));
        }
        match (name.text, part(2).or(part(3)).or(part(4))) {
            ("hidden", None) => fence.is_hidden = true,
            ("varies", None) => fence.varies = true,
            ("id", Some(id)) => fence.id = Some(Spanned::new(whole.span(), id.text.to_owned())),
            ("points", Some(points)) => {
                let points = points.text.parse().ok().and_then(Points::new);
                let points = points.ok_or_else(|| whole.mistake(Points::RULE))?;
                fence.points = Some(Spanned::new(whole.span(), points));
            }
            ("args", Some(line)) => fence.arguments = split_arguments(line)?,
            ("main", Some(file)) if !file.text.is_empty() => {
                fence.driver = Some(Spanned::new(whole.span(), file.text.into()));
            }
            ("hidden" | "varies", Some(_)) => {
                return Err(whole.mistake(format!("`{}` takes no value", name.text)));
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
    for found in regex!(r#"'([^']*)'|"([^"]*)"|(\S+)"#).captures_iter(line.text) {
        arguments.extend(found.iter().skip(1).flatten().map(|part| part.as_str().to_owned()));
    }
    Ok(arguments)
}
