//! An instructor's ast-grep pattern, read in one language.
//!
//! A pattern is a piece of code with holes: `$X` or `$_` for any one part, and `$$$` for any number.

use ast_grep_core::Language as _;
use ast_grep_core::matcher::PatternNode;
use tree_sitter::Node;

use crate::code::{Code, is_in_a_name};
use crate::grammar::Grammar;
use crate::language::Language;
use crate::visits::{Visit, is_string, visits_under};

/// Every way to read a pattern. `a * b` may be a product, or declare a pointer.
pub(super) struct Pattern {
    readings: Vec<Reading>,
}

/// One way to read a pattern.
struct Reading {
    /// The grammar's number for the kind of node that it is.
    kind: u16,
    matcher: ast_grep_core::Pattern,
}

impl Pattern {
    /// Reads `text`, unless it is not one piece of code in `language`.
    pub(super) fn new(text: &str, language: Language) -> Option<Self> {
        let mut spellings = vec![text.to_owned()];
        if language == Language::CPlusPlus && text.starts_with(char::is_alphabetic) {
            spellings
                .push(text.strip_prefix("std::").map_or(format!("std::{text}"), str::to_owned));
        }
        let mut readings = Vec::new();
        for spelling in &spellings {
            for (before, after) in surroundings(language) {
                readings.extend(Reading::new(before, spelling, after, Grammar(language)));
            }
        }
        if readings.is_empty() { None } else { Some(Self { readings }) }
    }

    /// Whether it matches this `node` of `code`.
    pub(super) fn matches(&self, node: Node<'_>, code: &Code) -> bool {
        let mut readings = self.readings.iter().filter(|reading| reading.kind == node.kind_id());
        readings.any(|reading| code.parsed().adopt(node).matches(&reading.matcher))
    }
}

impl Reading {
    /// Reads `text` where it stands between `before` and `after`, unless it is no one node there.
    fn new(before: &str, text: &str, after: &str, grammar: Grammar) -> Option<Self> {
        let whole = format!("{before}{text}{after}");
        let parsed = grammar.parse_pattern(&whole);
        let root = parsed.root().get_inner_node();
        let end = before.len() + text.len();
        let node = root.descendant_for_byte_range(before.len(), end)?;
        let is_all_of_it = node.start_byte() == before.len()
            && node != root
            && matches!(whole.get(end..node.end_byte())?, "" | ";" | "\n");
        if !is_all_of_it || node.is_extra() || has_a_mistake(root, &whole, grammar) {
            return None;
        }
        let matcher = ast_grep_core::Pattern::from(parsed.adopt(node));
        let is_only_a_hole = matches!(matcher.node, PatternNode::MetaVar { .. });
        if is_only_a_hole { None } else { Some(Self { kind: node.kind_id(), matcher }) }
    }
}

/// Lists the code before and after each place where a pattern may stand, such as a value or a type.
fn surroundings(language: Language) -> &'static [(&'static str, &'static str)] {
    match language {
        Language::Java => {
            &[("x = ", ";"), ("", "\n"), ("", ";"), ("class A { ", " }"), ("", " x;")]
        }
        Language::Python | Language::JavaScript => &[("", "\n")],
        Language::C | Language::CPlusPlus => &[
            ("void f() { x = ", "; }"),
            ("void f() { ", " }"),
            ("void f() { ", "; }"),
            ("", "\n"),
            ("void f() { ", " x; }"),
        ],
        Language::Rust => &[("fn f() { ", " }"), ("fn f() { ", "; }"), ("let x: ", ";")],
    }
}

/// Whether the tree of `text` under `root` has a mistake, other than a hole where no name could be.
fn has_a_mistake(root: Node<'_>, text: &str, grammar: Grammar) -> bool {
    let mut are_in_holes: Vec<bool> = Vec::new();
    for Visit { node, kind, parent } in visits_under(root, text) {
        let written = &text[node.byte_range()];
        let is_in_a_hole =
            are_in_holes.get(parent) == Some(&true) || grammar.extract_meta_var(written).is_some();
        are_in_holes.push(is_in_a_hole);
        if is_in_a_hole {
            continue;
        }
        // A student's code has neither a name such as `$x`, nor dots for what is left out.
        let is_meant_for_a_hole = node.child_count() == 0
            && !is_string(kind)
            && (written.contains('$') || written == "...");
        if node.is_error() || node.is_missing() || is_meant_for_a_hole {
            return true;
        }
    }
    false
}

/// Says what is wrong with `text`, unless it is a pattern in one of these `languages`.
pub(super) fn check(text: &str, languages: &[Language]) -> Result<(), &'static str> {
    if languages.iter().any(|&language| Pattern::new(text, language).is_some()) {
        return Ok(());
    }
    Err("this is neither a construct nor a pattern; a pattern is one piece of whole code, \
         such as `sum($$$)`, with `$_` or `$X` for any one part and `$$$` for any number")
}

/// Writes a pattern's `text` on one line, with dots in place of its holes.
pub(super) fn for_students(text: &str) -> String {
    let mut pieces = text.split('$');
    let mut shown = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        if !shown.ends_with('…') {
            shown.push('…');
        }
        shown += piece.trim_start_matches(is_in_a_name);
    }
    shown.split_whitespace().collect::<Vec<_>>().join(" ")
}
