//! Finding global variables.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::declarations::{Role, declarations, is_in_capitals};
use super::occurrence::Occurrence;
use super::survey::Survey;
use crate::language::Language;

/// Python's variables that are outside every function, by their module and their name.
type Outside<'a> = HashMap<(&'a str, &'a str), Occurrence<'a>>;

/// What the names in one Python file stand for.
struct PythonNames<'a> {
    file: &'a Survey<'a>,
    /// Each local name, paired with the outermost function that has it.
    locals: HashSet<(usize, &'a str)>,
    classes: HashSet<&'a str>,
    /// The module that each `import … as` names.
    aliases: HashMap<&'a str, &'a str>,
    /// Its own module, and then those that it imports names from.
    modules: Vec<&'a str>,
}

/// Finds each global variable of `files`, where it is declared.
pub(super) fn globals_in<'a>(files: &'a [Survey<'a>]) -> Vec<Occurrence<'a>> {
    let declared = declared_outside_functions(files);
    if files.iter().all(|file| file.language() != Language::Python) {
        return declared;
    }
    // In Python, those that no function uses are like the variables of a `main`.
    let mut outside = Outside::new();
    for occurrence in declared {
        outside.entry((occurrence.file.module(), occurrence.text())).or_insert(occurrence);
    }
    let mut shared = BTreeMap::new();
    for file in files {
        let names = PythonNames::of(file);
        for occurrence in (0..file.visits.len()).filter_map(|it| names.shared_at(it, &outside)) {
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

impl<'a> PythonNames<'a> {
    /// Reads the declarations and the imports of `file`.
    fn of(file: &'a Survey<'a>) -> Self {
        let mut names = Self {
            file,
            locals: HashSet::new(),
            classes: HashSet::new(),
            aliases: HashMap::new(),
            modules: vec![file.module()],
        };
        for declaration in declarations(file) {
            if let Some(function) = file.around[declaration.index].function {
                names.locals.insert((file.functions[function].outermost, declaration.name));
            } else if declaration.role == Role::Class {
                names.classes.insert(declaration.name);
            }
        }
        for visit in &file.visits {
            if visit.kind == "aliased_import" {
                let module = last_part(file.code.field_of(visit.node, "name"));
                names.aliases.insert(file.code.field_of(visit.node, "alias"), module);
            } else if visit.kind == "import_from_statement" {
                names.modules.push(last_part(file.code.field_of(visit.node, "module_name")));
            }
        }
        names
    }

    /// Finds the global variable that a function uses at `index`, if it does. It may be among those `outside`.
    fn shared_at(&self, index: usize, outside: &Outside<'a>) -> Option<Occurrence<'a>> {
        let file = self.file;
        let function = file.functions[file.around[index].function?].outermost;
        if file.visits[index].kind != "identifier" {
            return None;
        }
        let name = file.text_at(index);
        let holder = file.parent_of(index);
        let here = Occurrence::sure(file, index);
        if holder.kind == "global_statement" {
            return Some(outside.get(&(file.module(), name)).copied().unwrap_or(here));
        }
        if file.is_field(index, "attribute") {
            let owner = file.code.field_of(holder.node, "object");
            if self.classes.contains(owner) && is_assigned(file, file.visits[index].parent) {
                return Some(here);
            }
            let module = self.aliases.get(owner).unwrap_or(&owner);
            let is_other = is_in_capitals(name) || self.locals.contains(&(function, owner));
            return if is_other { None } else { outside.get(&(module, name)).copied() };
        }
        if is_in_capitals(name)
            || self.locals.contains(&(function, name))
            || !may_be_a_variable(file, index)
        {
            return None;
        }
        self.modules.iter().find_map(|&module| outside.get(&(module, name)).copied())
    }
}

/// Gives what follows the last dot of a module's `name`.
fn last_part(name: &str) -> &str {
    name.rsplit('.').next().unwrap_or(name)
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
