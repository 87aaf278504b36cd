//! An instructor's ast-grep pattern, read in one language.
//!
//! A pattern is a piece of code with holes: `$X` or `$_` for any one part, and `$$$` for any number.

use std::collections::{BTreeSet, HashSet};

use ast_grep_core::Language as _;
use ast_grep_core::matcher::PatternNode;

use super::extras::{ExtraSort, extras_in};
use super::plain_form;
use super::survey::Survey;
use crate::code::{Code, is_in_a_name};
use crate::grammar::Grammar;
use crate::language::Language;
use crate::visits::{Visit, is_string, visits_under};

/// The keywords that a grammar may take for a name, as it does in `for ($$$) { $$$ }`.
const KEYWORDS: [&str; 6] = ["for", "while", "if", "switch", "catch", "return"];

/// Every way to read a pattern. `a * b` may be a product, or declare a pointer.
pub(super) struct Pattern {
    matchers: Vec<Matcher>,
    /// The sorts of extra that it has, and so that code must have too.
    extras: HashSet<ExtraSort>,
}

/// One way to read a pattern.
struct Matcher {
    /// The grammar's number for the kind of node that it is.
    kind: u16,
    pattern: ast_grep_core::Pattern,
}

impl Pattern {
    /// Reads `text`, unless it is not one piece of code in `language`.
    pub(super) fn new(text: &str, language: Language) -> Option<Self> {
        let text = plain_form::of_pattern(text, language);
        let mut pattern = Self { matchers: Vec::new(), extras: HashSet::new() };
        for (before, after) in frames(language) {
            pattern.read_between(before, &text, after, Grammar(language));
        }
        if pattern.matchers.is_empty() { None } else { Some(pattern) }
    }

    /// Adds the way to read `text` between `before` and `after`, unless it is no one node there.
    fn read_between(&mut self, before: &str, text: &str, after: &str, grammar: Grammar) {
        let whole = format!("{before}{text}{after}");
        let parsed = grammar.parse_pattern(&whole);
        let root = parsed.root().get_inner_node();
        let end = before.len() + text.len();
        let Some(node) = root.descendant_for_byte_range(before.len(), end) else { return };
        let is_all_of_it = node.start_byte() == before.len()
            && node != root
            && matches!(whole.get(end..node.end_byte()), Some("" | ";" | "\n"));
        let visits = visits_under(root, &whole);
        if !is_all_of_it || node.is_extra() || has_a_mistake(&visits, &whole, grammar) {
            return;
        }
        let pattern = ast_grep_core::Pattern::from(parsed.adopt(node));
        if !matches!(pattern.node, PatternNode::MetaVar { .. }) {
            self.matchers.push(Matcher { kind: node.kind_id(), pattern });
            self.extras.extend(extras_in(&visits, grammar.0).into_iter().map(|extra| extra.sort));
        }
    }

    /// Lists where it matches `file`, either as that is written or in its plain form.
    pub(super) fn places_in(&self, file: &Survey<'_>) -> Vec<usize> {
        let mut places = BTreeSet::new();
        self.add_matches(file.code, &file.visits, file, &mut places);
        let plain = plain_form::of_code(file.code, &file.visits, &self.extras);
        if plain.text() != file.code.text() {
            self.add_matches(&plain, &plain.visits(), file, &mut places);
        }
        places.into_iter().collect()
    }

    /// Adds to the `places` in `file` each match among the `visits` of `code`, which is a form of it.
    fn add_matches(
        &self,
        code: &Code,
        visits: &[Visit<'_>],
        file: &Survey<'_>,
        places: &mut BTreeSet<usize>,
    ) {
        for &Visit { node, .. } in visits {
            let mut matchers =
                self.matchers.iter().filter(|matcher| matcher.kind == node.kind_id());
            if matchers.any(|matcher| code.parsed().adopt(node).matches(&matcher.pattern)) {
                places.insert(file.smallest_around(node.byte_range()));
            }
        }
    }
}

/// Lists the code before and after each place where a pattern may stand, such as a value or a type.
fn frames(language: Language) -> &'static [(&'static str, &'static str)] {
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

/// Whether the `visits` of `text` show a mistake, other than a hole where no name could be.
fn has_a_mistake(visits: &[Visit<'_>], text: &str, grammar: Grammar) -> bool {
    let mut are_in_holes: Vec<bool> = Vec::new();
    for &Visit { node, kind, parent } in visits {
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
        let is_misread = kind.ends_with("identifier") && KEYWORDS.contains(&written);
        if node.is_error() || node.is_missing() || is_meant_for_a_hole || is_misread {
            return true;
        }
    }
    false
}

/// Writes a pattern's `text` on one line, with `_` for a hole of one part and `…` for any number.
pub(super) fn for_students(text: &str) -> String {
    let mut shown = String::new();
    let mut rest = text;
    while let Some(start) = rest.find('$') {
        shown += &rest[..start];
        shown.push(if rest[start..].starts_with("$$$") { '…' } else { '_' });
        rest = rest[start..].trim_start_matches('$').trim_start_matches(is_in_a_name);
    }
    (shown + rest).split_whitespace().collect::<Vec<_>>().join(" ")
}
