//! Telling a forbidden name from the student's own variable or function of that name.

use std::collections::HashSet;

use super::calls::Functions;
use super::declarations::variables_by_function;
use super::occurrence::{Doubt, Occurrence};
use super::survey::Survey;
use super::target::Target;
use crate::tokens;
use crate::visits::innermost_name;

/// Spares the student's own names in `files`, among the occurrences of a forbidden `target` that were `found`.
///
/// A variable is left out. A function gets a doubt, since it may only wrap what is forbidden.
pub(super) fn spare_own_names<'a>(
    files: &'a [Survey<'a>],
    found: &mut Vec<Occurrence<'a>>,
    target: &Target,
) {
    if found.is_empty() || !matches!(target, Target::Name(_) | Target::Pattern(_)) {
        return;
    }
    let functions = Functions::of(files);
    let mut own = HashSet::new();
    for call in functions.calls() {
        own.insert(place_of_name(call.file, call.index));
    }
    if matches!(target, Target::Name(_)) {
        for (file, function) in &functions.all {
            own.insert(place_of_name(file, function.index));
        }
        spare_variables(files, found);
    }
    for Occurrence { file, index, doubt } in found {
        let is_prototype = file.parent_of(*index).kind == "function_declarator";
        if is_prototype || own.contains(&place_of_name(file, *index)) {
            *doubt = Some(Doubt::OwnName);
        }
    }
}

/// Takes the variables of `files` out of the names that were `found`, and doubts what may be a field.
fn spare_variables<'a>(files: &'a [Survey<'a>], found: &mut Vec<Occurrence<'a>>) {
    let mut variables = HashSet::new();
    for file in files {
        variables.extend(variables_by_function(file).into_iter().map(|(_, name)| name));
        variables
            .extend(tokens::find(&file.code.tokens(), "self . _").iter().map(|run| run[2].text));
    }
    found.retain_mut(|occurrence| {
        if !variables.contains(occurrence.text()) || is_called(*occurrence) {
            return true;
        }
        // `Math.PI` is no field of the student's, and `tank.max` is.
        occurrence.doubt = Some(Doubt::OwnName);
        !matches!(owner_of(*occurrence), None | Some("this" | "self"))
    });
}

/// Gives the file and the byte at which the name in the node at `index` starts.
fn place_of_name<'a>(file: &Survey<'a>, index: usize) -> (&'a str, usize) {
    (file.name, innermost_name(file.visits[index].node).start_byte())
}

/// Whether a name is called. In C++, brackets may also give a variable its first value.
fn is_called(Occurrence { file, index, .. }: Occurrence<'_>) -> bool {
    let end = file.visits[index].node.end_byte();
    let next = file.code.words_in(end..file.code.text().len()).next();
    next == Some("(") && file.parent_of(index).kind != "init_declarator"
}

/// Gives the token that a name is a member of, if it is one.
fn owner_of(Occurrence { file, index, .. }: Occurrence<'_>) -> Option<&str> {
    match file.visits[..index] {
        [.., owner, joint] if matches!(joint.kind, "." | "::" | "->") => {
            Some(file.code.text_of(owner.node))
        }
        _ => None,
    }
}
