//! An error with its source line and a caret.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use java_values::exceptions::NO_SUCH_ELEMENT;
use java_values::{Cutoff, ErrorKind};

use crate::TraceError;

/// How much of a long line is shown on each side, in bytes.
const CONTEXT: usize = 200;

pub(super) fn render(error: &TraceError, name: &str, source: &str) -> String {
    let Some(span) = error.0.span() else { return error.to_string() };
    let start = source.floor_char_boundary(span.start);
    let line_start = source[..start].rfind('\n').map_or(0, |end| end + 1);
    let line_end = source[start..].find('\n').map_or(source.len(), |length| start + length);
    let from = line_start.max(source.floor_char_boundary(start.saturating_sub(CONTEXT)));
    let to = line_end.min(source.floor_char_boundary(start + CONTEXT));
    let end = source.floor_char_boundary(span.end).clamp(start, to);

    let caret = AnnotationKind::Primary.span(start - from..end - from);
    let snippet =
        Snippet::source(&source[from..to]).line_start(span.line).path(name).annotation(caret);
    let report = [Level::ERROR.no_name().primary_title(error.to_string()).element(snippet)];
    let hint = match error.0.kind() {
        ErrorKind::Thrown(thrown) if thrown.class == NO_SUCH_ELEMENT => {
            "\nhelp: --input FILE gives the program its input"
        }
        ErrorKind::StillRunning(_, Cutoff::Steps(_)) => "\nhelp: if it does end, raise --max-steps",
        _ => "",
    };
    Renderer::plain().render(&report) + hint
}
