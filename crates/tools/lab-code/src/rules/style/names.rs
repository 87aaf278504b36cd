//! Whether a file's names show by their capitals what they are for.

use std::collections::HashSet;

use super::slip::Slip;
use crate::language::Language;
use crate::rules::declarations::{
    Declaration, Role, declarations, is_in_capitals, variables_by_function,
};
use crate::rules::starter::Starter;
use crate::rules::survey::Survey;
use crate::visits::Visit;

/// How much of a value is searched for the variable that is given it.
const WORDS_READ: usize = 100;

/// Lists the names of `file` that are written wrongly, each once, apart from the `starter`'s.
pub(super) fn slips(file: &Survey<'_>, starter: &Starter<'_>) -> Vec<Slip> {
    let changed = changed_variables(file);
    let mut reported = HashSet::new();
    let mut slips = Vec::new();
    for declaration in declarations(file) {
        let Declaration { index, name, .. } = declaration;
        let is_changed = changed.contains(&(file.around[index].function, name));
        if let Some(fault) = fault_of(declaration, is_changed, file.language())
            && !starter.has_name(name)
            && reported.insert(name)
        {
            slips.push(Slip { index, fault: format!("`{name}` {fault}") });
        }
    }
    slips
}

/// Says what is wrong with the name in a `declaration`, if anything is.
///
/// A variable in capitals is taken for a constant, unless it `is_changed`.
fn fault_of(
    declaration: Declaration<'_>,
    is_changed: bool,
    language: Language,
) -> Option<&'static str> {
    let name = declaration.name.trim_matches(['_', '$']);
    let is_right_in_capitals = match declaration.role {
        Role::Class if name.starts_with(char::is_lowercase) => {
            return Some("names a class, so it should start with a capital");
        }
        Role::Class => return None,
        Role::Constant if language != Language::Java => return None,
        Role::Global if language == Language::Rust => return None,
        Role::Constant => true,
        Role::Global | Role::Variable => !is_changed,
        Role::Function => false,
    };
    if is_right_in_capitals && is_in_capitals(name) {
        None
    } else if name.starts_with(char::is_uppercase) {
        Some(match declaration.role {
            Role::Constant => {
                "names a constant, so it should be all capitals or start with a small letter"
            }
            Role::Function => "names a function, so it should start with a small letter",
            _ => "names a variable, so it should start with a small letter",
        })
    } else if language == Language::Java && name.contains('_') {
        Some("should have a capital in place of each `_`, as `maxValue` does")
    } else {
        None
    }
}

/// Lists the variables that `file` changes, each paired with the function that has it, if one does.
fn changed_variables<'a>(file: &Survey<'a>) -> HashSet<(Option<usize>, &'a str)> {
    let variables = variables_by_function(file);
    let mut changed = HashSet::new();
    for index in 0..file.visits.len() {
        if let Some(name) = variable_changed_at(file, index) {
            let function = file.around[index].function;
            let is_local = variables.contains(&(function, name));
            changed.insert((if is_local { function } else { None }, name));
        }
    }
    changed
}

/// Names the variable that the node at `index` of `file` sets in a loop, or works out from itself.
///
/// One that is merely set may be a constant whose value comes later.
fn variable_changed_at<'a>(file: &Survey<'a>, index: usize) -> Option<&'a str> {
    let Visit { node, kind, .. } = file.visits[index];
    if !kind.contains("assignment") && kind != "update_expression" {
        return None;
    }
    let variable = node.named_child(0).filter(|it| it.kind() == "identifier")?;
    let name = file.code.text_of(variable);
    let is_plain =
        kind != "update_expression" && matches!(file.code.field_of(node, "operator"), "" | "=");
    let value: Vec<&str> =
        file.code.words_in(variable.end_byte()..node.end_byte()).take(WORDS_READ).collect();
    let reads_itself = value.windows(2).any(|pair| pair[0] != "." && pair[1] == name);
    if !is_plain || reads_itself || file.around[index].is_in_loop { Some(name) } else { None }
}
