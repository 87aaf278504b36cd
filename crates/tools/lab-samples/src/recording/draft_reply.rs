//! One reply of a script, and the marks that are proposed for it.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use lab_file::Input;

use crate::matching::{ParsedText, Term};
use crate::recording::script::Script;

/// One outcome of one step of one run.
pub(crate) struct DraftReply {
    pub(crate) run: usize,
    pub(crate) step: usize,
    /// All that was typed in the run before it.
    pub(crate) typed: Vec<String>,
    pub(crate) parsed: ParsedText,
    /// The line at which the solution then waits, as bytes of the text.
    prompt: Range<usize>,
    /// The length of any prompt that starts it, and that had been answered before it was printed.
    pub(crate) answered_prompt: usize,
    /// What goes in braces, by the byte at which it starts. No two overlap.
    pub(crate) marks: BTreeMap<usize, ProposedMark>,
    /// The lines that must be exact, as bytes of the text.
    pub(crate) drawn: Vec<Range<usize>>,
}

/// A mark that stands in for some text.
pub(crate) struct ProposedMark {
    /// The byte at which that text ends.
    pub(crate) end: usize,
    /// What goes between the braces.
    pub(crate) content: String,
}

impl DraftReply {
    /// Makes a reply of each outcome of `scripts`, in order. Only their ranges are marked.
    pub(crate) fn all(scripts: &[Script]) -> Vec<Self> {
        let mut replies = Vec::new();
        let mut prompts = HashSet::new();
        for (run, script) in scripts.iter().enumerate() {
            for (step, outcomes) in script.steps.iter().enumerate() {
                let typed: Vec<&str> =
                    script.inputs[..step].iter().filter_map(Input::line).collect();
                for outcome in outcomes {
                    let mut reply = Self::new(run, step, &typed, &outcome.text, outcome.is_waiting);
                    for (&index, range) in &outcome.ranges {
                        reply.mark(reply.parsed.terms[index].span.clone(), range.clone());
                    }
                    prompts.insert(reply.parsed.text[reply.prompt.clone()].to_owned());
                    replies.push(reply);
                }
            }
        }
        for reply in &mut replies {
            let known = prompts.iter().filter(|prompt| reply.parsed.text.starts_with(*prompt));
            reply.answered_prompt = known.map(String::len).max().unwrap_or(0);
        }
        replies
    }

    /// Parses the `text` of an outcome, which came after these lines were `typed`.
    fn new(run: usize, step: usize, typed: &[&str], text: &str, is_waiting: bool) -> Self {
        let parsed = ParsedText::unmarked(text, typed, typed.len().min(1), is_waiting);
        let text = &parsed.text;
        // A line that is ended is a prompt only if it reads like one.
        let is_asking = !text.ends_with('\n') || text.trim_end().ends_with([':', '?', '>']);
        let last_line = text.trim_end().rfind('\n').map_or(0, |index| index + 1)..text.len();
        let prompt = if is_waiting && is_asking { last_line } else { 0..0 };
        let typed = typed.iter().map(ToString::to_string).collect();
        Self {
            run,
            step,
            typed,
            parsed,
            prompt,
            answered_prompt: 0,
            marks: BTreeMap::new(),
            drawn: Vec::new(),
        }
    }

    /// Marks these bytes of the text, in place of any mark on some of them.
    pub(crate) fn mark(&mut self, span: Range<usize>, content: String) {
        while let Some((&start, last)) = self.marks.range(..span.end).next_back()
            && last.end > span.start
        {
            self.marks.remove(&start);
        }
        self.marks.insert(span.start, ProposedMark { end: span.end, content });
    }

    /// Whether a mark starts among these bytes.
    pub(crate) fn has_mark_in(&self, span: Range<usize>) -> bool {
        self.marks.range(span).next().is_some()
    }

    /// Whether a program could fail it.
    pub(crate) fn requires_something(&self) -> bool {
        !self.marks.is_empty() || !self.drawn.is_empty()
    }

    /// Whether this byte of the text belongs to a prompt.
    pub(crate) fn is_in_prompt(&self, byte: usize) -> bool {
        byte < self.answered_prompt || self.prompt.contains(&byte)
    }

    /// Whether this byte of the text belongs to a drawing.
    pub(crate) fn is_drawn(&self, byte: usize) -> bool {
        let after = self.drawn.partition_point(|line| line.end <= byte);
        self.drawn.get(after).is_some_and(|line| line.contains(&byte))
    }

    /// Its numbers that are neither marked nor drawn.
    pub(crate) fn free_numbers(&self) -> impl Iterator<Item = &Term> {
        self.parsed.terms.iter().filter(|term| {
            !self.is_drawn(term.span.start) && !self.marks.contains_key(&term.span.start)
        })
    }

    /// Its lines, as bytes of the text without the line breaks.
    pub(crate) fn lines(&self) -> Vec<Range<usize>> {
        lab_text::line_spans(&self.parsed.text)
    }
}
