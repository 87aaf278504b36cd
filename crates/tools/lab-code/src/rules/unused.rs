//! Finding the code that nothing runs, such as a function that was added only to satisfy a rule.
//!
//! A function is taken to be used if any code that is used has its name. A method of an object always is.

use std::collections::{HashMap, HashSet};

use super::starter::Starter;
use super::survey::Survey;
use crate::code::is_in_a_name;
use crate::language::Language;
use crate::program::File;

/// Tells which of the student's code is never run.
pub(super) struct UnusedCode<'a> {
    /// The names that the code which is run has.
    used_names: HashSet<&'a str>,
}

/// What decides whether a piece of code is run.
enum Trigger<'a> {
    Always,
    /// It is in the function of this name.
    Name(&'a str),
    /// It is for a script that is run alone, and this one is imported.
    Never,
}

impl<'a> UnusedCode<'a> {
    /// Follows the names in the student's `files`. The `starter` and the `instructors` files may use any.
    pub(super) fn of(
        files: &'a [Survey<'a>],
        starter: &Starter<'_>,
        instructors: &[&File],
    ) -> Self {
        let mut unread = used_from_outside(files, starter, instructors);
        let mut names_within: HashMap<&str, Vec<&str>> = HashMap::new();
        for file in files {
            for index in (0..file.visits.len()).filter(|&index| is_a_mention(file, index)) {
                match trigger_of(file, index) {
                    Trigger::Always => unread.push(file.text_at(index)),
                    Trigger::Name(name) => {
                        names_within.entry(name).or_default().push(file.text_at(index))
                    }
                    Trigger::Never => {}
                }
            }
        }

        let mut used_names = HashSet::new();
        while let Some(name) = unread.pop() {
            if used_names.insert(name) {
                unread.extend(names_within.remove(name).unwrap_or_default());
            }
        }
        Self { used_names }
    }

    /// Whether the node at `index` of `file` is never run.
    pub(super) fn is_never_run(&self, file: &Survey<'_>, index: usize) -> bool {
        // A function goes by its own name, which its first child shows. That comes next in the list.
        let is_function = file.function_starting_at(index).is_some();
        match trigger_of(file, if is_function { index + 1 } else { index }) {
            Trigger::Always => false,
            Trigger::Name(name) => !self.used_names.contains(name),
            Trigger::Never => true,
        }
    }
}

/// Lists the names in `files` that a macro, the `starter` or the `instructors` files may use.
fn used_from_outside<'a>(
    files: &'a [Survey<'a>],
    starter: &Starter<'_>,
    instructors: &[&File],
) -> Vec<&'a str> {
    let mut names = Vec::new();
    for file in files {
        names.extend(file.code.macros().iter().flat_map(|inner| inner.code.words()));
        let functions = file.functions.iter().map(|function| function.name);
        names.extend(functions.filter(|&name| name != "main" && starter.has_name(name)));
    }
    // A driver has a `main` of its own, so it means the student's only as `game.main` or `import main`.
    if instructors.iter().any(|file| file.code.has(".|::|import main")) {
        names.push("main");
    }
    names
}

/// Whether the node at `index` of `file` is a name, other than where a function is declared.
fn is_a_mention(file: &Survey<'_>, index: usize) -> bool {
    let declares = matches!(
        file.parent_of(index).kind,
        "function_declarator" | "function_definition" | "method_declaration" | "function_item"
    );
    file.visits[index].kind.ends_with("identifier") && !declares
}

/// Says what makes the node at `index` of `file` run.
fn trigger_of<'a>(file: &Survey<'a>, index: usize) -> Trigger<'a> {
    let around = file.around[index];
    let Some(innermost) = around.function else {
        return if around.is_under_main_guard && !file.is_run {
            Trigger::Never
        } else {
            Trigger::Always
        };
    };
    let function = &file.functions[file.functions[innermost].outermost];
    // The language itself may call a constructor, a method of an object, or an operator.
    let may_be_implied = (function.class.is_some() && !function.is_static)
        || !function.name.chars().all(is_in_a_name)
        || (file.language() == Language::Python
            && file.parent_of(function.index).kind == "decorated_definition");
    if may_be_implied || (function.name == "main" && file.is_run) {
        Trigger::Always
    } else {
        Trigger::Name(function.name)
    }
}
