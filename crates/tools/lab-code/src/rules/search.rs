//! Finding what a rule needs or forbids.

use tree_sitter::Node;

use super::construct::Construct;
use super::globals::globals_in;
use super::occurrence::{Doubt, Occurrence};
use super::pattern::Pattern;
use super::recursion::{loops_called_by_loops, recursive_functions};
use super::survey::Survey;
use super::target::{Target, parts_of_name};
use crate::code::Code;
use crate::language::Language;
use crate::visits::{Visit, parts_of};

/// Finds each occurrence of `target` in `files`, with those that a macro may make.
pub(super) fn search<'a>(files: &'a [Survey<'a>], target: &Target) -> Vec<Occurrence<'a>> {
    let Some(first) = files.first() else { return Vec::new() };
    let pattern = match target {
        Target::Pattern(text) => Pattern::new(text, first.language()),
        _ => None,
    };
    let mut found = search_without_macros(files, target, pattern.as_ref());

    // A macro with any loop may be used inside another loop.
    let is_nested_loop = *target == Target::Construct(Construct::NestedLoop);
    let in_macro = if is_nested_loop { &Target::Construct(Construct::Loop) } else { target };
    for file in files {
        for inner in file.code.macros() {
            let body = [Survey::of_code(&inner.code)];
            if !search_without_macros(&body, in_macro, pattern.as_ref()).is_empty() {
                found.push(Occurrence { file, index: inner.index, doubt: Some(Doubt::InAMacro) });
            }
        }
    }
    found
}

/// Finds each occurrence of `target` in `files`. `pattern` is any that it has.
fn search_without_macros<'a>(
    files: &'a [Survey<'a>],
    target: &Target,
    pattern: Option<&Pattern>,
) -> Vec<Occurrence<'a>> {
    let mut found = Vec::new();
    for file in files {
        let indices = 0..file.visits.len();
        let places: Vec<usize> = match target {
            Target::Construct(construct) => {
                indices.filter(|&it| is_at(*construct, file, it)).collect()
            }
            Target::Name(name) => places_of_name(name, file),
            Target::Import(name) => places_of_import(name, file),
            Target::Pattern(_) => {
                pattern.map(|pattern| pattern.places_in(file)).unwrap_or_default()
            }
        };
        found.extend(places.into_iter().map(|index| Occurrence::sure(file, index)));
    }
    match target {
        Target::Construct(Construct::Recursion) => found.extend(recursive_functions(files)),
        Target::Construct(Construct::NestedLoop) => found.extend(loops_called_by_loops(files)),
        Target::Construct(Construct::Global) => found.extend(globals_in(files)),
        _ => {}
    }
    found
}

/// Lists where `file` has `name`. Its parts may be joined in any way, and it needs no `std::`.
fn places_of_name(name: &str, file: &Survey<'_>) -> Vec<usize> {
    let parts = parts_of_name(name.strip_prefix("std::").unwrap_or(name));
    let tokens: Vec<usize> =
        (0..file.visits.len()).filter(|&index| file.visits[index].is_token()).collect();
    let mut places = Vec::new();
    for run in tokens.windows(2 * parts.len() - 1) {
        // The name of a macro has a `!` too.
        let names = run.iter().step_by(2).map(|&index| file.text_at(index).trim_end_matches('!'));
        let mut joints = run.iter().skip(1).step_by(2).map(|&index| file.text_at(index));
        if names.eq(parts.iter().copied()) && joints.all(|joint| matches!(joint, "." | "::" | "->"))
        {
            places.push(run[0]);
        }
    }
    // The name of a header is one token.
    let imports = file.code.places_of_imports(&file.visits).into_iter();
    places.extend(imports.filter(|&index| file.text_at(index) == format!("<{name}>")));
    places
}

/// Lists where `file` imports what has this `name`, or anything in that.
fn places_of_import(name: &str, file: &Survey<'_>) -> Vec<usize> {
    let wanted = parts_of_name(name);
    // `import java.util.*;` imports those of its classes that the file uses.
    let package = match wanted.split_last() {
        Some((class, package))
            if file.language() == Language::Java && file.code.has_word(&[class]) =>
        {
            package
        }
        _ => &[],
    };
    let mut places = file.code.places_of_imports(&file.visits);
    places.retain(|&index| {
        let imported = parts_of_name(file.text_at(index));
        imported.starts_with(&wanted) || imported == package
    });
    places
}

/// Whether the node at `index` of `file` is a `construct`.
fn is_at(construct: Construct, file: &Survey<'_>, index: usize) -> bool {
    let Visit { node, kind, .. } = file.visits[index];
    let around = file.around[index];
    match construct {
        Construct::Loop => file.is_loop(index),
        Construct::For => file.is_for_loop(index),
        Construct::While => file.is_while_loop(index),
        Construct::DoWhile => kind == "do_statement",
        Construct::NestedLoop => around.is_in_loop && file.is_loop(index),
        Construct::Break => {
            let is_break = matches!(kind, "break_statement" | "break_expression");
            // With a label, it may leave more than the `switch`.
            is_break && around.is_in_loop && (!around.is_in_switch || !parts_of(node).is_empty())
        }
        Construct::Continue => matches!(kind, "continue_statement" | "continue_expression"),
        Construct::Goto => kind == "goto_statement",
        Construct::If => match kind {
            "if_statement" => !file.is_main_guard(index),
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
        Construct::Function => file.function_starting_at(index).is_some_and(|it| it.name != "main"),
        // No one node shows these.
        Construct::Recursion | Construct::Global => false,
    }
}

/// Whether a Java `class` is there only because `main` and static members must be in one.
fn only_holds_statics(class: Node<'_>, code: &Code) -> bool {
    let mut has_statics = false;
    for member in class.child_by_field_name("body").map(parts_of).unwrap_or_default() {
        let modifiers = code.words_before(member, "name");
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
