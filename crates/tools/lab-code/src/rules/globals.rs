//! Finding global variables.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::declarations::{Role, declarations, is_in_capitals};
use super::occurrence::Occurrence;
use super::survey::Survey;
use crate::language::Language;

/// Finds each global variable of `files`, where it is declared.
pub(super) fn globals_in<'a>(files: &'a [Survey<'a>]) -> Vec<Occurrence<'a>> {
    let declared = declared_outside_functions(files);
    if files.iter().all(|file| file.language() != Language::Python) {
        return declared;
    }
    // In Python, those that no function uses are like the variables of a `main`.
    let mut outside = HashMap::new();
    for occurrence in declared {
        outside.entry((occurrence.file.module(), occurrence.text())).or_insert(occurrence);
    }
    let mut shared = BTreeMap::new();
    for file in files {
        for occurrence in shared_variables(file, &outside) {
            shared.entry((occurrence.file.name, occurrence.text())).or_insert(occurrence);
        }
    }
    let mut found: Vec<Occurrence<'a>> = shared.into_values().collect();
    found.sort_by_key(|occurrence| (occurrence.file.name, occurrence.index));
    found
}

/// Finds each variable of `files` that is outside every function and object, and is no constant.
pub(super) fn declared_outside_functions<'a>(files: &'a [Survey<'a>]) -> Vec<Occurrence<'a>> {
    let mut found = Vec::new();
    for file in files {
        let globals = declarations(file).into_iter().filter(|it| it.role == Role::Global);
        found.extend(globals.map(|declaration| Occurrence::sure(file, declaration.index)));
    }
    found
}

/// Finds the variables that the functions of a Python `file` share, with those `outside` by module and name.
///
/// A name in capitals is a constant, unless it is declared `global`.
fn shared_variables<'a>(
    file: &'a Survey<'a>,
    outside: &HashMap<(&'a str, &'a str), Occurrence<'a>>,
) -> Vec<Occurrence<'a>> {
    let mut locals = HashSet::new();
    let mut classes = HashSet::new();
    for declaration in declarations(file) {
        if let Some(function) = file.around[declaration.index].function {
            locals.insert((file.functions[function].outermost, declaration.name));
        } else if declaration.role == Role::Class {
            classes.insert(declaration.name);
        }
    }
    let imported = imported_names(file);

    let mut shared = Vec::new();
    for (index, visit) in file.visits.iter().enumerate() {
        let Some(function) = file.around[index].function.filter(|_| visit.kind == "identifier")
        else {
            continue;
        };
        let name = file.text_at(index);
        let holder = file.parent_of(index);
        let owner = if file.is_field(index, "attribute") {
            file.code.field_of(holder.node, "object")
        } else {
            ""
        };
        let module = if owner.is_empty() {
            imported.get(name).copied().unwrap_or(file.module())
        } else {
            owner
        };
        let declared = outside.get(&(module, name)).copied();
        let is_local = locals.contains(&(
            file.functions[function].outermost,
            if owner.is_empty() { name } else { owner },
        ));
        if holder.kind == "global_statement"
            || (classes.contains(owner) && is_assigned(file, visit.parent))
        {
            shared.push(declared.unwrap_or(Occurrence::sure(file, index)));
        } else if !is_local && !is_in_capitals(name) && may_be_a_variable(file, index) {
            shared.extend(declared);
        }
    }
    shared
}

/// Gives each name that a Python `file` has from a `from … import`, with its module.
fn imported_names<'a>(file: &Survey<'a>) -> HashMap<&'a str, &'a str> {
    let mut imported = HashMap::new();
    for index in (0..file.visits.len()).filter(|&it| file.visits[it].kind == "dotted_name") {
        let module = file.code.field_of(file.parent_of(index).node, "module_name");
        if !module.is_empty() {
            imported.insert(file.text_at(index), module.rsplit('.').next().unwrap_or(module));
        }
    }
    imported
}

/// Whether the node at `index` of `file` is given a value.
fn is_assigned(file: &Survey<'_>, index: usize) -> bool {
    file.parent_of(index).kind.ends_with("assignment") && file.is_field(index, "left")
}

/// Whether the name at `index` of `file` is not that of an argument, a function or a module.
fn may_be_a_variable(file: &Survey<'_>, index: usize) -> bool {
    match file.parent_of(index).kind {
        "keyword_argument" => file.is_field(index, "value"),
        kind => !matches!(kind, "call" | "dotted_name"),
    }
}
