//! Finding what a rule needs or forbids.

use tree_sitter::Node;

use super::construct::Construct;
use super::globals::globals_in;
use super::occurrence::Occurrence;
use super::pattern::Pattern;
use super::recursion::{loops_called_by_loops, recursive_functions};
use super::survey::Survey;
use super::target::Target;
use crate::code::Code;
use crate::language::Language;
use crate::visits::{Visit, parts_of};

const IN_A_MACRO: &str = "it is in a macro";

/// Finds each occurrence of `target` in `files`, with those that a macro may make.
pub(super) fn search<'a>(files: &'a [Survey<'a>], target: &Target) -> Vec<Occurrence<'a>> {
    let Some(first) = files.first() else { return Vec::new() };
    let pattern = match target {
        Target::Pattern(text) => Pattern::new(text, first.language()),
        Target::Construct(_) | Target::Name(_) => None,
    };
    let mut found = Vec::new();
    for file in files {
        for index in places_in(file, target, pattern.as_ref()) {
            found.push(Occurrence::sure(file, index));
        }
    }
    match target {
        Target::Construct(Construct::Recursion) => found.extend(recursive_functions(files)),
        Target::Construct(Construct::NestedLoop) => found.extend(loops_called_by_loops(files)),
        _ => {}
    }

    // A macro with any loop may be used inside another loop.
    let is_nested_loop = *target == Target::Construct(Construct::NestedLoop);
    let in_macro = if is_nested_loop { &Target::Construct(Construct::Loop) } else { target };
    for file in files {
        for inner in file.code.macros() {
            if !places_in(&Survey::new(file.name, &inner.code), in_macro, pattern.as_ref())
                .is_empty()
            {
                found.push(Occurrence { file, index: inner.index, doubt: Some(IN_A_MACRO) });
            }
        }
    }
    found
}

/// Lists where `file` shows `target` without its calls being followed. `pattern` is any that it has.
fn places_in(file: &Survey<'_>, target: &Target, pattern: Option<&Pattern>) -> Vec<usize> {
    let indices = 0..file.visits.len();
    match target {
        Target::Construct(Construct::Global) => globals_in(file),
        Target::Construct(Construct::Function) => {
            file.functions.iter().filter(|it| it.name != "main").map(|it| it.index).collect()
        }
        Target::Construct(construct) => indices.filter(|&it| is_at(*construct, file, it)).collect(),
        Target::Name(name) => indices.filter(|&it| is_name_at(name, file, it)).collect(),
        Target::Pattern(_) => {
            let Some(pattern) = pattern else { return Vec::new() };
            let mut places: Vec<usize> =
                indices.filter(|&it| pattern.matches(file.visits[it].node, file.code)).collect();
            // `std::vector<int>` matches both with its `std::` and without.
            places.dedup_by(|inner, outer| {
                file.visits[*inner].parent == *outer
                    && file.visits[*outer].kind == "qualified_identifier"
            });
            places
        }
    }
}

/// Whether the node at `index` of `file` is a token with this `name`. A macro's has a `!` too.
fn is_name_at(name: &str, file: &Survey<'_>, index: usize) -> bool {
    file.visits[index].is_token() && file.text_at(index).trim_end_matches('!') == name
}

/// Whether the node at `index` of `file` is a `construct`, of those that one node shows.
fn is_at(construct: Construct, file: &Survey<'_>, index: usize) -> bool {
    let Visit { node, kind, .. } = file.visits[index];
    let around = file.around[index];
    match construct {
        Construct::Loop => file.is_loop(index),
        Construct::For => file.is_for_loop(index),
        Construct::While => file.is_while_loop(index),
        Construct::DoWhile => kind == "do_statement",
        Construct::NestedLoop => around.is_in_loop && file.is_loop(index),
        Construct::Break if matches!(kind, "break_statement" | "break_expression") => {
            let has_label = !parts_of(node).is_empty();
            !around.is_in_switch || (has_label && around.is_in_loop)
        }
        Construct::Continue => matches!(kind, "continue_statement" | "continue_expression"),
        Construct::Goto => kind == "goto_statement",
        Construct::If => match kind {
            "if_statement" => !file.code.field_of(node, "condition").starts_with("__name__"),
            "if_expression" | "elif_clause" | "if_clause" => true,
            _ => matches!(kind, "ternary_expression" | "conditional_expression"),
        },
        Construct::Switch => {
            matches!(
                kind,
                "switch_statement" | "switch_expression" | "match_statement" | "match_expression"
            )
        }
        Construct::Class => match kind {
            "class_declaration" => !only_holds_statics(node, file.code),
            "class_specifier" | "struct_specifier" => {
                file.language() == Language::CPlusPlus && node.child_by_field_name("body").is_some()
            }
            _ => matches!(kind, "record_declaration" | "class_definition" | "struct_item"),
        },
        Construct::Break | Construct::Recursion | Construct::Function | Construct::Global => false,
    }
}

/// Whether a Java `class` is there only because `main` and static members must be in one.
fn only_holds_statics(class: Node<'_>, code: &Code) -> bool {
    let mut has_statics = false;
    for member in class.child_by_field_name("body").map(parts_of).unwrap_or_default() {
        let modifiers = code.words_under(member, "name");
        match member.kind() {
            "field_declaration" | "method_declaration"
                if modifiers.contains(&"static") || code.field_of(member, "name") == "main" =>
            {
                has_statics = true;
            }
            // That is how a class says that it is to have no objects.
            "constructor_declaration" if modifiers.contains(&"private") => {}
            "field_declaration" | "method_declaration" | "constructor_declaration" => return false,
            _ => {}
        }
    }
    has_statics
}
