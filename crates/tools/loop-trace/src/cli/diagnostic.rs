//! An error with its source line, a caret, and what to do about it.

use std::path::Path;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use anyhow::anyhow;
use java_interp::exceptions::STACK_OVERFLOW;
use java_interp::{Cutoff, Error, ErrorKind, Limit, Span};

use super::source::Source;
use crate::error::TraceError;

/// How much of a long line is shown on each side, in bytes.
const CONTEXT: usize = 200;
const INPUT_HELP: &str = "--input FILE gives the program its input";
/// The files' extensions and the names of a first course's other languages.
const LANGUAGES: [(&str, &str); 7] = [
    ("py", "Python"),
    ("c", "C"),
    ("cpp", "C++"),
    ("cc", "C++"),
    ("cs", "C#"),
    ("js", "JavaScript"),
    ("rs", "Rust"),
];

/// Words `error` for the user, with the line of `source` at fault and any help.
pub(super) fn explain(error: &TraceError, source: &Source) -> anyhow::Error {
    let extension = Path::new(&source.name).extension().unwrap_or_default();
    let language = LANGUAGES.iter().find(|(known, _)| extension.eq_ignore_ascii_case(known));
    if let (Some((_, language)), ErrorKind::Invalid(_) | ErrorKind::Unsupported(_)) =
        (language, error.0.kind())
    {
        return anyhow!("{:?} is {language}, and only Java is traced", source.name);
    }
    let report =
        error.0.span().map_or_else(|| error.to_string(), |span| with_snippet(error, span, source));
    match help(error.0.kind()) {
        Some(help) => anyhow!("{report}\nhelp: {help}"),
        None => anyhow!(report),
    }
}

/// Warns if the program's `ending` came of too little input, since a worksheet or a score would not show that.
pub(super) fn warn_of_missing_input(ending: Option<&Error>) {
    if let Some(error) = ending
        && let (ErrorKind::Thrown(thrown), Some(Span { line, .. })) = (error.kind(), error.span())
        && thrown.needs_input
    {
        lab_cli::tell(format!(
            "warning: the table ends at line {line}, where the input runs out\nhelp: {INPUT_HELP}"
        ));
    }
}

fn help(kind: &ErrorKind) -> Option<&'static str> {
    match kind {
        ErrorKind::Thrown(thrown) if thrown.needs_input => Some(INPUT_HELP),
        ErrorKind::Thrown(thrown) if thrown.class == STACK_OVERFLOW => {
            Some("does each call come closer to a case that makes no call?")
        }
        ErrorKind::StillRunning(_, Cutoff::Steps(_) | Cutoff::Limit(Limit::Work)) => {
            Some("if it does end, raise --max-steps")
        }
        ErrorKind::StillRunning(_, Cutoff::Limit(Limit::Table)) => {
            Some("if it does end, --only NAME makes a smaller table")
        }
        _ => None,
    }
}

fn with_snippet(error: &TraceError, span: Span, Source { name, text }: &Source) -> String {
    let start = text.floor_char_boundary(span.start);
    let line_start = text[..start].rfind('\n').map_or(0, |end| end + 1);
    let line_end = text[start..].find('\n').map_or(text.len(), |length| start + length);
    let from = line_start.max(text.floor_char_boundary(start.saturating_sub(CONTEXT)));
    let to = line_end.min(text.floor_char_boundary(start + CONTEXT));
    let end = text.floor_char_boundary(span.end).clamp(start, to);

    let caret = AnnotationKind::Primary.span(start - from..end - from);
    let snippet =
        Snippet::source(&text[from..to]).line_start(span.line).path(name).annotation(caret);
    let report = [Level::ERROR.no_name().primary_title(error.to_string()).element(snippet)];
    Renderer::plain().render(&report)
}
