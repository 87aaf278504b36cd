//! Turning the parser's first error into something that a beginner can act on.

use super::{Node, parse_tree, span_at};
use crate::error::TraceError;

pub(super) fn explain(root: Node<'_>) -> TraceError {
    let source = root.source;
    let mut node = first_error(root);
    let expected = |what: &str, end: usize| {
        let end = source[..end].trim_end().len();
        TraceError::new(format!("expected {what} here")).at(span_at(source, end, end))
    };
    if node.raw.is_missing() {
        let what = if node.raw.is_named() {
            "a name or value".to_owned()
        } else {
            format!("`{}`", node.kind())
        };
        return expected(&what, node.span().start);
    }
    if let Some((mend, place)) = find_mend(node) {
        return expected(&format!("`{mend}`"), place);
    }

    // A long stretch in error is usually right up to some smaller error inside it.
    while let Some(child) = node.tokens().into_iter().find(|child| child.raw.has_error()) {
        node = child;
    }
    let text = node.text().lines().next().unwrap_or_default();
    let text = &text[..text.floor_char_boundary(40)];
    let start = node.span().start;
    let (opened, closed) = (source.matches('{').count(), source.matches('}').count());
    let hint = if opened == closed {
        String::new()
    } else {
        format!("; there are {opened} `{{` but {closed} `}}`")
    };
    TraceError::new(format!("syntax error at `{text}`{hint}")).at(span_at(
        source,
        start,
        start + text.len(),
    ))
}

fn first_error(root: Node<'_>) -> Node<'_> {
    let mut node = root;
    while !node.raw.is_error()
        && let Some(child) = node.tokens().into_iter().find(|child| child.raw.has_error())
    {
        node = child;
    }
    node
}

/// A sign that is missing near `error`, and its place, found by trying it there.
fn find_mend(error: Node<'_>) -> Option<(&'static str, usize)> {
    const LONGEST_SOURCE: usize = 20_000;
    let (source, span) = (error.source, error.span());
    if source.len() > LONGEST_SOURCE {
        return None;
    }
    // The ends of the lines from the one before the error, short of any comment.
    let from = source[..span.start].trim_end().rfind('\n').map_or(0, |end| end + 1);
    let mut places = Vec::new();
    let mut start = from;
    for line in source[from..].split_inclusive('\n').take(12) {
        let code = line.split("//").next().unwrap_or(line).trim_end();
        if !code.is_empty() && !code.ends_with([';', '{', '}']) {
            places.push(start + code.len());
        }
        start += line.len();
    }

    // A mend is right if it leaves no error, or only a later one.
    let next_error = |source: &str| {
        let tree = parse_tree(source).ok()?;
        let node = first_error(Node { raw: tree.root_node(), source });
        Some(if node.raw.has_error() { node.span().start } else { usize::MAX })
    };
    let mut tries = places.into_iter().flat_map(|place| [(";", place), (");", place)]);
    tries.find(|&(mend, place)| {
        let mended = [&source[..place], mend, &source[place..]].concat();
        next_error(&mended).is_some_and(|next| next > (place + mend.len()).max(span.start))
    })
}
