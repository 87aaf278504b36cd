//! Turning the parser's first error into something that a beginner can act on.

use crate::syntax::node::{KEYWORDS, Node, parse_tree, span_at};
use crate::values::{Error, Span};

pub(crate) const STRAY_ELSE: &str =
    "this `else` has no `if`; is there a stray `;`, or a missing `{` or `}`?";

/// A missing sign is found by parsing again with it, which is too slow for a source longer than this.
const LONGEST_TO_MEND: usize = 10_000;

/// The error for source that did not parse, if it is plainly in another language.
pub(crate) fn other_language(source: &str) -> Option<Error> {
    let mut lines = source.lines().map(str::trim);
    let language = if lines.clone().any(|line| line.starts_with("#include")) {
        "C or C++"
    } else if lines.clone().any(is_python) && !lines.any(|line| line.ends_with([';', '{'])) {
        "Python"
    } else {
        return None;
    };
    Some(Error::invalid(format!("this looks like {language}, and only Java is traced")))
}

/// Whether a trimmed `line` looks like Python.
fn is_python(line: &str) -> bool {
    let openers = ["def ", "elif ", "for ", "while ", "if "];
    let opens_block = line.ends_with(':') && openers.iter().any(|start| line.starts_with(start));
    opens_block || line.starts_with("print(")
}

/// The error for a tree that has a syntax error in it.
pub(crate) fn explain(root: Node<'_>) -> Error {
    let source = root.source;
    let error = first_error(root);
    let tokens = tokens_near(root, error);
    if let Some(slip) = known_slip(&tokens, error) {
        return slip;
    }
    let opened = source.matches('{').count();
    let closed = source.matches('}').count();
    let first_guess = if opened < closed { "{" } else { ";" };
    if !error.raw.is_missing() || opened < closed {
        let mends = [first_guess, ")", "+", ");", "("];
        if let Some((mend, place)) = find_mend(&tokens, error, &mends) {
            return expected(&format!("`{mend}`"), source, place);
        }
    }
    if error.raw.is_missing() {
        let what = if error.raw.is_named() {
            "a name or value".to_owned()
        } else {
            format!("`{}`", error.kind())
        };
        let before =
            tokens.iter().map(|token| token.span().end).rfind(|&end| end <= error.span().start);
        return expected(&what, source, before.unwrap_or(error.span().start));
    }

    let text = error.text().lines().next().unwrap_or_default();
    let text = &text[..text.floor_char_boundary(40)];
    let start = error.span().start;
    let hint = if opened == closed {
        String::new()
    } else {
        format!("; there are {opened} `{{` but {closed} `}}`")
    };
    let span = span_at(source, start, start + text.len());
    Error::invalid(format!("syntax error at `{text}`{hint}")).at(span)
}

/// The error for `what` being missing at this `offset` of `source`.
fn expected(what: &str, source: &str, offset: usize) -> Error {
    Error::invalid(format!("expected {what} here")).at(span_at(source, offset, offset))
}

/// The innermost node of the first error. The code before it in a larger error is usually right.
fn first_error(root: Node<'_>) -> Node<'_> {
    let mut node = root;
    while let Some(child) = node.tokens().into_iter().find(|child| child.raw.has_error()) {
        node = child;
    }
    node
}

/// The tokens from a few lines before `error` to its end.
fn tokens_near<'a>(root: Node<'a>, error: Node<'a>) -> Vec<Node<'a>> {
    let mut tokens = Vec::new();
    let mut unvisited = vec![root];
    let Span { start, end, .. } = error.span();
    while tokens.len() < 300
        && let Some(node) = unvisited.pop()
    {
        if node.raw.child_count() > 0 && node.kind() != "string_literal" {
            for child in node.tokens().into_iter().rev() {
                if child.span().end + 300 > start && child.span().start <= end {
                    unvisited.push(child);
                }
            }
        } else if !node.text().is_empty() {
            tokens.push(node);
        }
    }
    tokens
}

/// Looks for a common slip, such as `elif`, which the parser would report somewhere else.
fn known_slip(tokens: &[Node<'_>], error: Node<'_>) -> Option<Error> {
    for (index, token) in tokens.iter().enumerate() {
        if index > 0 && ![";", "{", "}"].contains(&tokens[index - 1].text()) {
            continue;
        }
        let text = token.text();
        let lower = text.to_lowercase();
        let opens = tokens.get(index + 1).is_some_and(|next| ["(", "{"].contains(&next.text()));
        let message = match text {
            "else" if token.kind() != "else" || error.span().start == token.span().start => {
                STRAY_ELSE.to_owned()
            }
            "elseif" | "elif" | "elsif" if opens => format!("Java writes `else if`, not `{text}`"),
            "for" if token.span().line == error.span().line && lacks_semicolons(*token) => {
                "the brackets of a `for` hold three parts, with a `;` after each of the first two"
                    .to_owned()
            }
            _ if opens && text != lower && KEYWORDS.contains(&lower.as_str()) => {
                format!("Java writes `{lower}`, not `{text}`")
            }
            _ => continue,
        };
        return Some(Error::invalid(message).at(token.span()));
    }
    None
}

/// Whether the line after the `keyword` of a `for` has neither a `:` nor two `;`.
fn lacks_semicolons(keyword: Node<'_>) -> bool {
    let line = keyword.source[keyword.span().start..].lines().next().unwrap_or_default();
    !line.contains(':') && line.matches(';').count() < 2
}

/// A sign that is missing near `error`, and its place, found by trying it there.
fn find_mend<'a>(
    tokens: &[Node<'_>],
    error: Node<'_>,
    mends: &[&'a str],
) -> Option<(&'a str, usize)> {
    let source = error.source;
    let span = error.span();
    if source.len() > LONGEST_TO_MEND {
        return None;
    }
    let first = tokens.partition_point(|token| token.span().start < span.start).saturating_sub(1);
    let mut places: Vec<usize> = tokens[first..].iter().map(|token| token.span().end).collect();
    if places.len() > 10 {
        places.drain(5..places.len() - 5);
    }
    // What is missing is most often missing at the end of a line.
    places.sort_by_key(|&place| !source[place..].trim_start_matches(' ').starts_with(['\n', '/']));

    for &mend in mends {
        for &place in &places {
            let source = &[&source[..place], mend, &source[place..]].concat();
            let Ok(tree) = parse_tree(source) else { continue };
            // A mend is right if it leaves no error, or only one on a later line.
            let next = first_error(Node { raw: tree.root_node(), source });
            let line = span_at(source, place.max(span.end), 0).line;
            if !tree.root_node().has_error() || next.span().line > line + 1 {
                return Some((mend, place));
            }
        }
    }
    None
}
