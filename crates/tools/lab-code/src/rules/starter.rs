//! What the student was given, which counts neither for nor against them.

use std::collections::{HashMap, HashSet};

use super::construct::Construct;
use super::declarations::{Role, declarations};
use super::occurrence::Occurrence;
use super::search::search;
use super::survey::Survey;
use super::target::Target;
use crate::visits::{first_field, innermost_name};

/// How many of an occurrence's tokens are compared.
const TOKENS_COMPARED: usize = 30;

/// The files that a student started from.
pub(super) struct Starter<'a> {
    files: &'a [Survey<'a>],
    /// Their lines, with the spaces before them.
    lines: HashSet<&'a str>,
    /// The same without those spaces.
    trimmed_lines: HashSet<&'a str>,
    /// Their names, with those that the instructor's other files use.
    names: HashSet<&'a str>,
}

impl<'a> Starter<'a> {
    /// Takes note of the starter's `files`, and of the `names` that the instructor's others use.
    pub(super) fn new(files: &'a [Survey<'a>], mut names: HashSet<&'a str>) -> Self {
        let mut lines = HashSet::new();
        for file in files {
            lines.extend(file.code.text().lines().map(str::trim_end));
            names.extend(file.code.names());
        }
        let trimmed_lines = lines.iter().map(|line| line.trim_start()).collect();
        Self { files, lines, trimmed_lines, names }
    }

    /// Whether it has this `line`, indented just so.
    pub(super) fn has_indented(&self, line: &str) -> bool {
        self.lines.contains(line.trim_end())
    }

    /// Whether it has this `line`, indented in any way.
    pub(super) fn has_line(&self, line: &str) -> bool {
        self.trimmed_lines.contains(line.trim())
    }

    /// Whether the instructor chose this `name`.
    pub(super) fn has_name(&self, name: &str) -> bool {
        self.names.contains(name)
    }

    /// Takes from the occurrences of `target` that were `found` one for each like it in the starter.
    pub(super) fn take_from(&self, found: &mut Vec<Occurrence<'a>>, target: &Target) {
        let mut given: HashMap<Vec<&str>, usize> = HashMap::new();
        for occurrence in self.occurrences_of(target) {
            *given.entry(likeness(occurrence, target)).or_default() += 1;
        }
        found.retain(|&occurrence| match given.get_mut(&likeness(occurrence, target)) {
            Some(left @ 1..) => {
                *left -= 1;
                false
            }
            _ => true,
        });
    }

    /// Finds `target` in its files.
    fn occurrences_of(&self, target: &Target) -> Vec<Occurrence<'a>> {
        if *target != Target::Construct(Construct::Global) {
            return search(self.files, target);
        }
        // In Python, one becomes global only when the student's function uses it.
        let mut found = Vec::new();
        for file in self.files {
            let globals = declarations(file).into_iter().filter(|it| it.role == Role::Global);
            found.extend(globals.map(|declaration| Occurrence::sure(file, declaration.index)));
        }
        found
    }
}

/// Gives the words by which an `occurrence` of `target` is known again after the student has filled it in.
///
/// What has a name is known by that. Anything else is known by its function, and its code up to any body.
fn likeness<'a>(Occurrence { file, index, .. }: Occurrence<'a>, target: &Target) -> Vec<&'a str> {
    let node = file.visits[index].node;
    match target {
        Target::Construct(Construct::Function) => {
            let place = file.functions.partition_point(|function| function.index < index);
            Vec::from_iter(file.functions.get(place).map(|function| function.name))
        }
        Target::Construct(Construct::Class | Construct::Global) => {
            vec![file.code.text_of(innermost_name(node))]
        }
        _ => {
            let function = file.around[index].function.map_or("", |it| file.functions[it].name);
            let body = first_field(node, &["body", "consequence"]);
            let head = node.start_byte()..body.map_or(node.end_byte(), |body| body.start_byte());
            file.code.words_in(head).take(TOKENS_COMPARED).chain([function]).collect()
        }
    }
}
