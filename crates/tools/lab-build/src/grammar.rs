//! Reading source by the current grammar of its language, whatever the installed tools know.

use std::ops::ControlFlow;

use tree_sitter::{ParseOptions, ParseState, Parser, Tree};

use crate::sources::Language;

/// Parses `text`, if there is a grammar for its `language` and that finds no mistake in it.
pub(crate) fn parse(text: &str, language: Language) -> Option<Tree> {
    let grammar = match language {
        Language::Java => tree_sitter_java_orchard::LANGUAGE,
        Language::Python => tree_sitter_python::LANGUAGE,
        Language::JavaScript => tree_sitter_javascript::LANGUAGE,
        Language::C | Language::CPlusPlus | Language::Rust => return None,
    };
    let mut parser = Parser::new();
    parser.set_language(&grammar.into()).ok()?;
    let mut stop = stop_at_a_mistake;
    let options = ParseOptions::new().progress_callback(&mut stop);
    let mut read = |offset, _| text.as_bytes().get(offset..).unwrap_or_default();
    let tree = parser.parse_with_options(&mut read, None, Some(options))?;
    if tree.root_node().has_error() { None } else { Some(tree) }
}

/// Ends a parse that has met a mistake, since recovering from one can be very slow.
fn stop_at_a_mistake(state: &ParseState) -> ControlFlow<()> {
    if state.has_error() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}
