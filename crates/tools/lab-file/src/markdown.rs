//! Finding the settings, the headings and the `run` blocks in a file.

use std::ops::Range;

use lab_text::regex;
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Parser, Tag, TagEnd};

use crate::mistake::Mistake;

/// A part of the file's text that knows where it stands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Excerpt<'a> {
    pub(crate) text: &'a str,
    /// The offset of its first byte in the file.
    pub(crate) start: usize,
}

/// What a file's Markdown holds, apart from prose.
#[derive(Default)]
pub(crate) struct Outline<'a> {
    pub(crate) sections: Vec<Section<'a>>,
    /// The HTML comments that start a line.
    pub(crate) comments: Vec<Excerpt<'a>>,
}

/// A heading, and the `run` blocks between it and the next.
pub(crate) struct Section<'a> {
    /// The heading's words, without markup.
    pub(crate) title: String,
    /// The heading as it is written.
    pub(crate) heading: Excerpt<'a>,
    pub(crate) level: HeadingLevel,
    pub(crate) blocks: Vec<Block<'a>>,
}

/// One `run` block.
pub(crate) struct Block<'a> {
    /// All of it, from fence to fence.
    pub(crate) whole: Excerpt<'a>,
    /// What follows `run` on its first line.
    pub(crate) words: Excerpt<'a>,
    pub(crate) lines: Vec<Excerpt<'a>>,
}

impl<'a> Excerpt<'a> {
    /// Makes the excerpt for `part`, which is a slice of this one's text.
    pub(crate) fn part(self, part: &'a str) -> Self {
        let offset = part.as_ptr().addr() - self.text.as_ptr().addr();
        Self { text: part, start: self.start + offset }
    }

    /// The bytes of the file that it covers.
    pub(crate) fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// Makes a mistake that points here.
    pub(crate) fn mistake(self, message: impl ToString) -> Mistake {
        Mistake::at(self.span(), message)
    }
}

/// Splits a file into the TOML between its `+++` lines, which may be empty, and the Markdown after.
pub(crate) fn split_settings(text: &str) -> Result<(Excerpt<'_>, Excerpt<'_>), Mistake> {
    let file = Excerpt { text, start: 0 };
    if let Some(found) = regex!(r"^\s*(---) *\n\s*[a-z-]+ *=").captures(text) {
        return Err(file.part(&found[1]).mistake("settings stand between two lines of `+++`"));
    }
    let mut lines = text.trim_start().split_inclusive('\n').map(|line| file.part(line));
    let Some(opening) = lines.next().filter(|line| line.text.trim() == "+++") else {
        return Ok((file.part(&text[..0]), file));
    };
    let Some(closing) = lines.find(|line| line.text.trim() == "+++") else {
        return Err(opening.mistake("the settings are not closed by another `+++`"));
    };
    let settings = &text[opening.span().end..closing.start];
    Ok((file.part(settings), file.part(&text[closing.span().end..])))
}

/// Finds every heading of `body` with its blocks, and every comment.
pub(crate) fn outline(body: Excerpt<'_>) -> Result<Outline<'_>, Mistake> {
    let mut outline = Outline::default();
    let mut events = Parser::new(body.text).into_offset_iter();
    while let Some((event, span)) = events.next() {
        let whole = body.part(&body.text[span]);
        match event {
            Event::Start(Tag::Heading { level, .. }) => {
                let title = read_title(events.by_ref().map(|(event, _)| event));
                outline.sections.push(Section { title, heading: whole, level, blocks: Vec::new() });
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))) => {
                let mut lines = Vec::new();
                while let Some((Event::Text(_), span)) = events.next() {
                    lines.extend(body.text[span].lines().map(|line| body.part(line)));
                }
                let Some(block) = read_block(whole, lines)? else { continue };
                let Some(section) = outline.sections.last_mut() else {
                    return Err(whole.mistake("a run needs a heading above it, to name its check"));
                };
                section.blocks.push(block);
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) => {
                let reason = "this run is set in so far that Markdown takes it for plain text";
                refuse_a_run_in(whole, reason)?;
            }
            Event::Start(Tag::HtmlBlock) if whole.text.trim_start().starts_with("<!--") => {
                let Some(length) = whole.text.find("-->").map(|start| start + "-->".len()) else {
                    return Err(whole.mistake("this comment is not closed by `-->`"));
                };
                outline.comments.push(whole.part(&whole.text[..length]));
            }
            Event::Start(Tag::HtmlBlock) => {
                refuse_a_run_in(whole, "a blank line must part this run from the HTML above it")?;
            }
            _ => {}
        }
    }
    Ok(outline)
}

/// Fails for this `reason` if `text` has swallowed a run, which would then reach the students.
fn refuse_a_run_in(text: Excerpt<'_>, reason: &str) -> Result<(), Mistake> {
    match text.text.lines().find(|line| regex!(r"^\s*(```+|~~~+) *run\b").is_match(line)) {
        Some(line) => Err(text.part(line).mistake(reason)),
        None => Ok(()),
    }
}

/// Gathers the words of a heading that has just begun.
fn read_title<'a>(events: impl Iterator<Item = Event<'a>>) -> String {
    let mut title = String::new();
    for event in events {
        match event {
            Event::End(TagEnd::Heading(_)) => break,
            Event::Text(text) | Event::Code(text) => title += &text,
            Event::SoftBreak | Event::HardBreak => title.push(' '),
            _ => {}
        }
    }
    title
}

/// Makes a block from fenced code, if that is a `run`.
fn read_block<'a>(
    whole: Excerpt<'a>,
    lines: Vec<Excerpt<'a>>,
) -> Result<Option<Block<'a>>, Mistake> {
    let first_line = whole.text.lines().next().unwrap_or(whole.text).trim_start();
    let info = first_line.trim_start_matches(['`', '~']);
    let fence = &first_line[..first_line.len() - info.len()];
    let info = info.trim_start();
    let (language, words) = info.split_at(info.find(char::is_whitespace).unwrap_or(info.len()));
    let is_run = language.eq_ignore_ascii_case("run");

    // A block that is left open swallows the next, and with it a check.
    let swallows_a_run = lines.iter().any(|line| {
        line.text.trim_start().strip_prefix(fence).is_some_and(|rest| rest.starts_with("run"))
    });
    let content_end =
        lines.last().map_or(whole.part(first_line).span().end, |line| line.span().end);
    let is_closed = whole.text[content_end - whole.start..].contains(fence);
    if swallows_a_run || (is_run && !is_closed) {
        return Err(whole.mistake(format!("this block is not closed by another {fence}")));
    }
    if !is_run && looks_like_a_run(language, &lines) {
        return Err(whole.mistake(format!(
            "this block has marks, so it should start with {fence}run; \
             if it is no run, write {fence}text"
        )));
    }
    if is_run { Ok(Some(Block { whole, words: whole.part(words), lines })) } else { Ok(None) }
}

/// Whether a block in this `language` was meant for a run. Its answers would then reach the students.
fn looks_like_a_run(language: &str, lines: &[Excerpt<'_>]) -> bool {
    let has_mark = lines.iter().any(|line| regex!(r"\{[^{}]+\}|^\| ").is_match(line.text));
    let has_input = lines.iter().any(|line| regex!(r"(«.*»|<<.*>>) *$").is_match(line.text));
    let language = language.to_lowercase();
    let is_slip = language.starts_with("run")
        || (language.len() < 6 && strsim::osa_distance(&language, "run") == 1);
    has_mark && (is_slip || (has_input && matches!(&*language, "" | "hidden")))
}
