//! What is wrong with a lab file, and where.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

/// How alike a known word must be to a mistyped one, from 0 to 1, to be suggested.
const LEAST_LIKENESS: f64 = 0.7;

/// A fault in a lab file.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// What is wrong, and how to mend it.
    pub message: String,
    /// The bytes of [`Handout::text`](crate::Handout::text) that are at fault, if any are.
    pub span: Option<Range<usize>>,
}

impl Mistake {
    /// Makes a mistake at these bytes of the file.
    pub fn at(span: Range<usize>, message: impl ToString) -> Self {
        Self { message: message.to_string(), span: Some(span) }
    }

    /// Makes a mistake of the file as a whole.
    pub fn of_file(message: impl ToString) -> Self {
        Self { message: message.to_string(), span: None }
    }

    /// Reports that `word` is not a `known` name for this `kind` of thing, and suggests one.
    pub fn unknown(span: Range<usize>, kind: &str, word: &str, known: &[&str]) -> Self {
        let lower = word.to_lowercase();
        let scored = known.iter().map(|other| (strsim::jaro_winkler(&lower, other), other));
        let advice = match scored.max_by(|one, other| one.0.total_cmp(&other.0)) {
            Some((likeness, nearest)) if likeness >= LEAST_LIKENESS => {
                format!("did you mean `{nearest}`?")
            }
            _ => format!("the choices are {}", known.join(", ")),
        };
        Self::at(span, format!("there is no {kind} `{}`; {advice}", lab_text::shorten(word, 60)))
    }

    /// Writes the message, then the line of the file's `text` with a caret under the fault.
    pub fn render(&self, path: &str, text: &str) -> String {
        let Some(span) = &self.span else { return format!("{path}: {}", self.message) };
        let text = crate::typography::straighten_file(text);
        let start = text.floor_char_boundary(span.start);
        let line_end = text[start..].find('\n').map_or(text.len(), |length| start + length);
        let end = text.ceil_char_boundary(span.end).clamp(start, line_end);

        let caret = AnnotationKind::Primary.span(start..end);
        let snippet = Snippet::source(text.as_str()).path(path).annotation(caret);
        let report = Level::ERROR.no_name().primary_title(&self.message).element(snippet);
        Renderer::plain().render(&[report])
    }
}
