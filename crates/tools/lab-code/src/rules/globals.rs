//! Finding global variables.

use std::collections::{BTreeMap, HashSet};

use super::declarations::{Role, declarations, is_in_capitals};
use super::survey::Survey;
use crate::language::Language;

/// Lists where `file` declares each of its global variables.
pub(super) fn globals_in(file: &Survey<'_>) -> Vec<usize> {
    if file.language() == Language::Python {
        return shared_variables(file);
    }
    let globals = declarations(file).into_iter().filter(|it| it.role == Role::Global);
    globals.map(|declaration| declaration.index).collect()
}

/// Lists where a Python `file` first names each variable that is outside its functions, and used in one.
///
/// The others are like the variables of a `main`. A name in capitals is a constant, unless it is
/// declared `global`.
fn shared_variables(file: &Survey<'_>) -> Vec<usize> {
    let mut outside = BTreeMap::new();
    let mut locals = HashSet::new();
    for declaration in declarations(file) {
        if declaration.role == Role::Global {
            outside.entry(declaration.name).or_insert(declaration.index);
        } else if let Some(function) = file.around[declaration.index].function {
            locals.insert((file.functions[function].outermost, declaration.name));
        }
    }

    let mut shared = BTreeMap::new();
    for (index, visit) in file.visits.iter().enumerate() {
        let Some(function) = file.around[index].function else { continue };
        if visit.kind != "identifier" {
            continue;
        }
        let name = file.text_at(index);
        let declared = outside.get(name).copied();
        if file.parent_of(index).kind == "global_statement" {
            shared.entry(name).or_insert(declared.unwrap_or(index));
        } else if let Some(declared) = declared
            && is_a_variable(file, index)
            && !is_in_capitals(name)
            && !locals.contains(&(file.functions[function].outermost, name))
        {
            shared.insert(name, declared);
        }
    }
    let mut places: Vec<usize> = shared.into_values().collect();
    places.sort_unstable();
    places
}

/// Whether the name at `index` stands for a variable, and not for a member, an argument or a function.
fn is_a_variable(file: &Survey<'_>, index: usize) -> bool {
    match file.parent_of(index).kind {
        "attribute" => file.is_field(index, "object"),
        "keyword_argument" => file.is_field(index, "value"),
        kind => !matches!(kind, "call" | "dotted_name"),
    }
}
