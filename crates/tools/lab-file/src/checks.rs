//! Reading a heading and its blocks into a check.

use std::ops::Range;

use toml::Spanned;

use crate::fence;
use crate::mark::Mark;
use crate::markdown::{Block, Section};
use crate::mistake::Mistake;
use crate::points::Points;
use crate::sample_run::{Sample, SampleRun};
use crate::script;

/// A heading with sample runs under it. It passes when all of them do.
#[derive(Clone, Debug, PartialEq)]
pub struct Check {
    /// What reports call it, and where the file says so.
    pub id: Spanned<String>,
    /// The heading.
    pub title: String,
    /// What it is worth, unless `[points]` says otherwise.
    pub points: Points,
    /// Its sample runs. There is at least one.
    pub runs: Vec<SampleRun>,
}

impl Check {
    /// Reads a section that has at least one block.
    pub(crate) fn read(section: &Section<'_>) -> Result<Self, Mistake> {
        let mut id = None;
        let mut points = None;
        let mut runs = Vec::new();
        for block in &section.blocks {
            let fence = fence::read(block.words)?;
            set_once(&mut id, fence.id, "id")?;
            set_once(&mut points, fence.points, "points")?;
            runs.push(read_run(block, fence.run)?);
        }
        let id = match id {
            Some(id) => check_id(id)?,
            None => id_from(&section.title, section.heading.span())?,
        };
        let points = points.map_or(Points::ONE, Spanned::into_inner);
        Ok(Self { id, title: section.title.clone(), points, runs })
    }

    /// Whether students may see none of its runs.
    pub fn is_hidden(&self) -> bool {
        self.runs.iter().all(|run| run.is_hidden)
    }
}

/// Keeps a value that a block gives for the whole check. Fails if an earlier block gave another.
fn set_once<T: PartialEq>(
    kept: &mut Option<Spanned<T>>,
    given: Option<Spanned<T>>,
    word: &str,
) -> Result<(), Mistake> {
    let Some(given) = given else { return Ok(()) };
    if kept.as_ref().is_some_and(|kept| *kept != given) {
        let rule = format!("`{word}` is for the whole check, and an earlier run gives another");
        return Err(Mistake::at(given.span(), rule));
    }
    *kept = Some(given);
    Ok(())
}

/// Reads a block's lines into `run`. Refuses a run that no program could fail, or none could pass.
fn read_run(block: &Block<'_>, mut run: SampleRun) -> Result<SampleRun, Mistake> {
    script::read(&block.lines, &mut run)?;

    let outcomes = run.steps.last().map_or(&[][..], |step| &step.outcomes);
    let has_outcomes = outcomes.len() > 1;
    let can_vary = has_outcomes || run.samples().flat_map(Sample::marks).any(Mark::can_vary);
    let fault = if !run.samples().any(Sample::is_judged) {
        "this run marks nothing, so it could not fail; put its answer in braces, as in `{25}`"
    } else if has_outcomes && !outcomes.iter().all(Sample::requires_something) {
        "an outcome of this run marks nothing, so any reply would fit it"
    } else if run.varies && !can_vary {
        "`varies` needs a mark that can vary, such as `{1..6}` or `{heads|tails}`"
    } else {
        return Ok(run);
    };
    Err(block.whole.mistake(fault))
}

/// Makes an id from a heading: its words in lower case, with hyphens between them.
pub(crate) fn id_from(title: &str, span: Range<usize>) -> Result<Spanned<String>, Mistake> {
    let title = title.to_lowercase().replace('\'', "");
    let words: Vec<&str> =
        title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() {
        return Err(Mistake::at(span, "this has no words to make an id from; add `id=ID`"));
    }
    Ok(Spanned::new(span, words.join("-")))
}

/// Refuses an id that a command line or a spreadsheet would take for something else.
pub(crate) fn check_id(id: Spanned<String>) -> Result<Spanned<String>, Mistake> {
    let text = id.get_ref();
    if !text.starts_with(char::is_alphanumeric)
        || !text.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c))
    {
        let rule = "an id is a letter or a digit, then any more of them, `-`, `_` and `.`";
        return Err(Mistake::at(id.span(), rule));
    }
    Ok(id)
}
