//! Whether a file's names show by their capitals what they are for.

use std::collections::HashSet;

use super::slip::Slip;
use crate::language::Language;
use crate::rules::declarations::{Declaration, Role, declarations, is_in_capitals};
use crate::rules::starter::Starter;
use crate::rules::survey::Survey;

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

/// Lists the variables that `file` changes. Each is listed after the function that does so, and after none.
fn changed_variables<'a>(file: &Survey<'a>) -> HashSet<(Option<usize>, &'a str)> {
    let mut changed = HashSet::new();
    for (index, visit) in file.visits.iter().enumerate() {
        let is_change = matches!(
            visit.kind,
            "assignment_expression"
                | "update_expression"
                | "augmented_assignment"
                | "compound_assignment_expr"
        );
        if is_change && let Some(variable) = visit.node.named_child(0) {
            let name = file.code.text_of(variable);
            changed.extend([(file.around[index].function, name), (None, name)]);
        }
    }
    changed
}
