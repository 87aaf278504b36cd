//! What the student was given, which counts neither for nor against them.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use super::construct::Construct;
use super::globals::declared_outside_functions;
use super::occurrence::{Doubt, Occurrence};
use super::search::search;
use super::survey::Survey;
use super::target::Target;
use crate::code::Code;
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
            names.extend(file.code.words());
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

    /// Whether it has a file of just this `code`, apart from spaces at the ends of lines.
    pub(super) fn has_file(&self, code: &Code) -> bool {
        self.files.iter().any(|file| lines_of(file.code).eq(lines_of(code)))
    }

    /// Takes from the occurrences of `target` that were `found` one for each like it in the starter.
    ///
    /// If the starter has more, they may have been changed or moved. So as many get a doubt that have
    /// the same function, or the same head.
    pub(super) fn take_from(&self, found: &mut Vec<Occurrence<'a>>, target: &Target) {
        let mut given: HashMap<Likeness<'a>, usize> = HashMap::new();
        for occurrence in self.occurrences_of(target) {
            *given.entry(Likeness::of(occurrence, target)).or_default() += 1;
        }
        found.retain(|&occurrence| !take_one(&mut given, &Likeness::of(occurrence, target)));

        let mut functions: HashMap<&str, usize> = HashMap::new();
        let mut heads: HashMap<Vec<&str>, usize> = HashMap::new();
        for (likeness, count) in given {
            if let Likeness::Code { function, head } = likeness {
                *functions.entry(function).or_default() += count;
                *heads.entry(head).or_default() += count;
            }
        }
        for occurrence in found {
            if let Likeness::Code { function, head } = Likeness::of(*occurrence, target)
                && (take_one(&mut functions, &function) || take_one(&mut heads, &head))
            {
                occurrence.doubt = Some(Doubt::MayBeGiven);
            }
        }
    }

    /// Finds `target` in its files.
    fn occurrences_of(&self, target: &Target) -> Vec<Occurrence<'a>> {
        if *target == Target::Construct(Construct::Global) {
            // In Python, one becomes global only when the student's function uses it.
            declared_outside_functions(self.files)
        } else {
            search(self.files, target)
        }
    }
}

/// What an occurrence is known again by, after the student has filled it in.
#[derive(PartialEq, Eq, Hash)]
enum Likeness<'a> {
    /// The name of a function, a class or a variable.
    Name(&'a str),
    /// For anything else, its function and its tokens up to any body.
    Code { function: &'a str, head: Vec<&'a str> },
}

impl<'a> Likeness<'a> {
    /// Describes an `occurrence` of `target`.
    fn of(occurrence: Occurrence<'a>, target: &Target) -> Self {
        let Occurrence { file, index, .. } = occurrence;
        let node = file.visits[index].node;
        match target {
            Target::Construct(Construct::Function) => {
                Self::Name(file.function_starting_at(index).map_or("", |function| function.name))
            }
            Target::Construct(Construct::Class | Construct::Global) => {
                Self::Name(file.code.text_of(innermost_name(node)))
            }
            _ => {
                let body = first_field(node, &["body", "consequence"]);
                let end = body.map_or(node.end_byte(), |body| body.start_byte());
                let head =
                    file.code.words_in(node.start_byte()..end).take(TOKENS_COMPARED).collect();
                let function = file.around[index].function.map_or("", |it| file.functions[it].name);
                Self::Code { function, head }
            }
        }
    }
}

/// Lowers the count of `key` among `counts`, and says whether there was one to take.
fn take_one<Key: Eq + Hash>(counts: &mut HashMap<Key, usize>, key: &Key) -> bool {
    let Some(count @ 1..) = counts.get_mut(key) else { return false };
    *count -= 1;
    true
}

/// Lists the lines of `code` without the spaces at their ends, or any blank ones.
fn lines_of(code: &Code) -> impl Iterator<Item = &str> {
    code.text().lines().map(str::trim_end).filter(|line| !line.is_empty())
}
