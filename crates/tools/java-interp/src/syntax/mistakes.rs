//! Turning the parser's first error into something that a beginner can act on.

use crate::syntax::node::{Node, is_keyword, parse_tree, span_at};
use crate::values::Error;

pub(crate) const STRAY_ELSE: &str =
    "this `else` has no `if`; is there a stray `;`, or a missing `{` or `}`?";

/// Mends are tried by parsing again, which is quick only for a source up to this long.
const LONGEST_TO_MEND: usize = 10_000;

/// The error for source that did not parse, if it is plainly in another language.
pub(crate) fn other_language(source: &str) -> Option<Error> {
    let is_python = |line: &str| {
        let opens_block =
            ["def ", "elif ", "for ", "while ", "if "].iter().any(|start| line.starts_with(start));
        (opens_block && line.ends_with(':')) || line.starts_with("print(")
    };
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

/// The error for a tree that has a syntax error in it.
pub(crate) fn explain(root: Node<'_>) -> Error {
    let (source, error) = (root.source, first_error(root));
    let tokens = tokens_near(root, error);
    if let Some(slip) = known_slip(&tokens, error) {
        return slip;
    }
    let expected = |what: &str, end: usize| {
        Error::invalid(format!("expected {what} here")).at(span_at(source, end, end))
    };
    let (opened, closed) = (source.matches('{').count(), source.matches('}').count());
    let first_guess = if opened < closed { "{" } else { ";" };
    if !error.raw.is_missing() || opened < closed {
        let mends = [first_guess, ")", "+", ");", "("];
        if let Some((mend, place)) = find_mend(&tokens, error, &mends) {
            return expected(&format!("`{mend}`"), place);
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
        return expected(&what, before.unwrap_or(error.span().start));
    }

    let text = error.text().lines().next().unwrap_or_default();
    let (text, start) = (&text[..text.floor_char_boundary(40)], error.span().start);
    let hint = if opened == closed {
        String::new()
    } else {
        format!("; there are {opened} `{{` but {closed} `}}`")
    };
    Error::invalid(format!("syntax error at `{text}`{hint}")).at(span_at(
        source,
        start,
        start + text.len(),
    ))
}

/// A long stretch in error is usually right up to some smaller error inside it.
fn first_error(root: Node<'_>) -> Node<'_> {
    let mut node = root;
    while let Some(child) = node.tokens().into_iter().find(|child| child.raw.has_error()) {
        node = child;
    }
    node
}

/// The tokens from a few lines before `error` to its end.
fn tokens_near<'a>(root: Node<'a>, error: Node<'a>) -> Vec<Node<'a>> {
    let (mut tokens, mut unvisited) = (Vec::new(), vec![root]);
    let is_near = |node: &Node<'_>| {
        node.span().end + 300 > error.span().start && node.span().start <= error.span().end
    };
    while let Some(node) = unvisited.pop().filter(|_| tokens.len() < 300) {
        if node.raw.child_count() > 0 && node.kind() != "string_literal" {
            unvisited.extend(node.tokens().into_iter().rev().filter(is_near));
        } else if !node.text().is_empty() {
            tokens.push(node);
        }
    }
    tokens
}

/// Slips after which the parser stumbles somewhere else.
fn known_slip(tokens: &[Node<'_>], error: Node<'_>) -> Option<Error> {
    let mut previous = ";";
    tokens.iter().enumerate().find_map(|(index, token)| {
        let starts_statement =
            [";", "{", "}"].contains(&std::mem::replace(&mut previous, token.text()));
        let (text, lower) = (token.text(), token.text().to_lowercase());
        let is_on_the_line = token.span().line == error.span().line;
        let opens = tokens.get(index + 1).is_some_and(|next| ["(", "{"].contains(&next.text()));
        let line = || token.source[token.span().start..].lines().next().unwrap_or_default();
        let message = match text {
            _ if !starts_statement => return None,
            "else" if token.kind() != "else" || error.span().start == token.span().start => {
                STRAY_ELSE.to_owned()
            }
            "elseif" | "elif" | "elsif" if opens => format!("Java writes `else if`, not `{text}`"),
            "for" if is_on_the_line && !line().contains(':') && line().matches(';').count() < 2 => {
                "the brackets of a `for` hold three parts, with a `;` after each of the first two"
                    .to_owned()
            }
            _ if opens && text != lower && is_keyword(&lower) => {
                format!("Java writes `{lower}`, not `{text}`")
            }
            _ => return None,
        };
        Some(Error::invalid(message).at(token.span()))
    })
}

/// A sign that is missing near `error`, and its place, found by trying it there.
fn find_mend<'a>(
    tokens: &[Node<'_>],
    error: Node<'_>,
    mends: &[&'a str],
) -> Option<(&'a str, usize)> {
    let (source, span) = (error.source, error.span());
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

    // A mend is right if it leaves no error, or only one on a later line.
    let works = |&(mend, place): &(&str, usize)| {
        let source = &[&source[..place], mend, &source[place..]].concat();
        parse_tree(source).is_ok_and(|tree| {
            let next = first_error(Node { raw: tree.root_node(), source });
            !tree.root_node().has_error()
                || next.span().line > span_at(source, place.max(span.end), 0).line + 1
        })
    };
    mends.iter().flat_map(|&mend| places.iter().map(move |&place| (mend, place))).find(works)
}
