//! Whether a file's names show by their capitals what they are for.

use std::collections::HashSet;

use super::slip::Slip;
use crate::language::Language;
use crate::rules::declarations::{Declaration, Role, declarations, is_in_capitals};
use crate::rules::starter::Starter;
use crate::rules::survey::Survey;
use crate::visits::innermost_name;

/// How much of a value is searched for the variable that is given it.
const WORDS_READ: usize = 100;

/// Lists the names of `file` that are written wrongly, each once, apart from the `starter`'s.
pub(super) fn slips(file: &Survey<'_>, starter: &Starter<'_>) -> Vec<Slip> {
    let declarations = declarations(file);
    let changed = changed_variables(file, &declarations);
    let mut reported = HashSet::new();
    let mut slips = Vec::new();
    for declaration in declarations {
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
///
/// `declarations` are all that it has. One that is merely set may be a constant whose value comes later.
fn changed_variables<'a>(
    file: &Survey<'a>,
    declarations: &[Declaration<'a>],
) -> HashSet<(Option<usize>, &'a str)> {
    let locals: HashSet<_> =
        declarations.iter().map(|it| (file.around[it.index].function, it.name)).collect();
    let mut changed = HashSet::new();
    for (index, visit) in file.visits.iter().enumerate() {
        if !visit.kind.contains("assignment") && visit.kind != "update_expression" {
            continue;
        }
        let Some(variable) = visit.node.named_child(0) else { continue };
        let is_plain = matches!(file.code.field_of(visit.node, "operator"), "" | "=")
            && visit.kind != "update_expression";
        let name = file.code.text_of(innermost_name(variable));
        let mut later_words =
            file.code.words_in(variable.end_byte()..visit.node.end_byte()).take(WORDS_READ);
        let around = file.around[index];
        if !is_plain || around.is_in_loop || later_words.any(|word| word == name) {
            let is_local = locals.contains(&(around.function, name));
            changed.insert((if is_local { around.function } else { None }, name));
        }
    }
    changed
}
