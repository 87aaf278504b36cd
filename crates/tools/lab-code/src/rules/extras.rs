//! What code may add without becoming another thing, such as a type hint or `public`.

use std::ops::Range;

use crate::language::Language;
use crate::visits::Visit;

/// One such addition.
pub(super) struct Extra {
    pub(super) sort: ExtraSort,
    pub(super) span: Range<usize>,
}

/// What extras of one sort share. A pattern that has one is about all of that sort.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct ExtraSort {
    /// The kind of node that it starts with.
    first: String,
    /// The kind of node that holds it.
    holder: String,
}

/// The kinds of one node and of those next to it.
struct Kinds<'a> {
    own: &'a str,
    /// That of the token before it, or of its holder if it comes first there.
    before: &'a str,
    holder: &'a str,
    holders_holder: &'a str,
}

/// Lists the extras among the `visits` of code in `language`.
pub(super) fn extras_in(visits: &[Visit<'_>], language: Language) -> Vec<Extra> {
    let mut extras = Vec::new();
    for &[before, visit] in visits.array_windows() {
        let holder = visits[visit.parent];
        let kinds = Kinds {
            own: visit.kind,
            before: before.kind,
            holder: holder.kind,
            holders_holder: visits[holder.parent].kind,
        };
        let is_extra = match language {
            Language::Java => is_extra_in_java(&kinds),
            Language::Python => is_extra_in_python(&kinds),
            Language::CPlusPlus => is_extra_in_c_plus_plus(&kinds),
            Language::Rust => is_extra_in_rust(&kinds),
            Language::C | Language::JavaScript => false,
        };
        if !is_extra {
            continue;
        }
        let first = match (before.kind, visit.kind) {
            // The sign before a type goes with it.
            (":" | "->" | "::", _) => before.node,
            // `static` is not of one sort with `final`.
            (_, "modifier" | "visibility") => visit.node.child(0).unwrap_or(visit.node),
            _ => visit.node,
        };
        let sort = ExtraSort { first: first.kind().to_owned(), holder: holder.kind.to_owned() };
        extras.push(Extra { sort, span: first.start_byte()..visit.node.end_byte() });
    }
    extras
}

/// Whether a node is a modifier, what a class builds on or a method throws, or a call's type arguments.
fn is_extra_in_java(kinds: &Kinds<'_>) -> bool {
    match kinds.own {
        "superclass" | "super_interfaces" | "throws" => true,
        "type_arguments" => {
            kinds.holder == "method_invocation"
                || kinds.holders_holder == "object_creation_expression"
        }
        _ => kinds.holder == "modifiers",
    }
}

/// Whether a node is a type hint, a class's bases, or what makes a call's only argument a generator.
fn is_extra_in_python(kinds: &Kinds<'_>) -> bool {
    match kinds.own {
        "type" => matches!(kinds.before, ":" | "->"),
        "argument_list" => kinds.holder == "class_definition",
        "for_in_clause" | "if_clause" => {
            kinds.holder == "generator_expression" && kinds.holders_holder == "call"
        }
        _ => false,
    }
}

/// Whether a node is a class's bases, or a call's type arguments.
fn is_extra_in_c_plus_plus(kinds: &Kinds<'_>) -> bool {
    let is_of_a_call = matches!(kinds.holder, "template_function" | "template_method");
    kinds.own == "base_class_clause" || (kinds.own == "template_argument_list" && is_of_a_call)
}

/// Whether a node is `pub`, the type of a variable or a result, or a call's type arguments.
fn is_extra_in_rust(kinds: &Kinds<'_>) -> bool {
    let is_a_type = matches!(
        (kinds.holder, kinds.before),
        ("function_item", "->") | ("let_declaration", ":") | ("generic_function", "::")
    );
    is_a_type || kinds.own == "visibility_modifier"
}
