//! Which of the student's functions may call which.
//!
//! No types are known here, so a call on an object is a doubtful call of each method of its name.

use std::collections::HashMap;

use tree_sitter::Node;

use super::mentions::{Mention, Scope, mentions_in};
use super::survey::{Function, Survey};
use crate::language::Language;
use crate::visits::parts_of;

/// How many functions one call is followed to, so that the work keeps in step with the source.
const MOST_NAMESAKES: usize = 50;

/// A call that may be of one of the student's functions.
#[derive(Clone, Copy)]
pub(super) struct Call<'a> {
    pub(super) file: &'a Survey<'a>,
    /// Its place in [`Survey::visits`].
    pub(super) index: usize,
    /// The number of the function that makes it, if any does.
    pub(super) caller: Option<usize>,
    /// The number of the function that it may call.
    pub(super) callee: usize,
    pub(super) is_sure: bool,
}

/// The functions of some files. They are numbered through all the files in turn.
pub(super) struct Functions<'a> {
    files: &'a [Survey<'a>],
    /// Each function, paired with its file.
    pub(super) all: Vec<(&'a Survey<'a>, &'a Function<'a>)>,
    /// The numbers of those that have each name, in each scope.
    namesakes: HashMap<(&'a str, Scope<'a>), Vec<usize>>,
}

/// The functions that one mention may mean.
struct Callees {
    numbers: Vec<usize>,
    /// Whether there is one, and nothing else could be meant.
    is_sure: bool,
}

/// How well a function takes the arguments of a call.
enum Fit {
    Exact,
    /// It has defaults, or takes any number.
    Possible,
    Impossible,
}

impl<'a> Functions<'a> {
    /// Lists the functions of `files`.
    pub(super) fn of(files: &'a [Survey<'a>]) -> Self {
        let mut functions = Self { files, all: Vec::new(), namesakes: HashMap::new() };
        for file in files {
            for function in &file.functions {
                for name_and_scope in ways_to_call(file, function) {
                    functions
                        .namesakes
                        .entry(name_and_scope)
                        .or_default()
                        .push(functions.all.len());
                }
                functions.all.push((file, function));
            }
        }
        functions
    }

    /// Lists the calls of them, in the order of the source.
    pub(super) fn calls(&self) -> Vec<Call<'a>> {
        let mut calls = Vec::new();
        let mut first_of_file = 0;
        for file in self.files {
            for mention in mentions_in(file) {
                let Some(Callees { numbers, is_sure }) =
                    mention.scopes.iter().find_map(|&it| self.callees(&mention, it))
                else {
                    continue;
                };
                let caller =
                    file.around[mention.index].function.map(|number| first_of_file + number);
                for callee in numbers {
                    calls.push(Call { file, index: mention.index, caller, callee, is_sure });
                }
            }
            first_of_file += file.functions.len();
        }
        calls
    }

    /// Finds the functions in `scope` that best fit a `mention`, if any can.
    fn callees(&self, mention: &Mention<'a>, scope: Scope<'a>) -> Option<Callees> {
        let mut exact = Vec::new();
        let mut possible = Vec::new();
        let namesakes = self.namesakes.get(&(mention.name, scope)).into_iter().flatten();
        for &number in namesakes.take(MOST_NAMESAKES) {
            let (file, function) = self.all[number];
            match mention.arguments.map_or(Fit::Exact, |count| fit(file, function, count)) {
                Fit::Exact => exact.push(number),
                Fit::Possible => possible.push(number),
                Fit::Impossible => {}
            }
        }
        let is_sure = exact.len() == 1 && scope != Scope::Objects && !mention.may_be_another;
        let numbers = if exact.is_empty() { possible } else { exact };
        if numbers.is_empty() { None } else { Some(Callees { numbers, is_sure }) }
    }
}

/// Lists the scopes that a `function` of `file` is in, each with the name that it is called by.
fn ways_to_call<'a>(file: &Survey<'a>, function: &Function<'a>) -> Vec<(&'a str, Scope<'a>)> {
    let name = function.name;
    match function.class {
        None => vec![(name, Scope::Module(file.module())), (name, Scope::Modules)],
        Some(class) if name == "__init__" => {
            vec![(class, Scope::Module(file.module())), (class, Scope::Modules)]
        }
        Some(class) if function.is_static => {
            vec![(name, Scope::Class(class)), (name, Scope::Classes)]
        }
        Some(class) => {
            vec![(name, Scope::Class(class)), (name, Scope::Classes), (name, Scope::Objects)]
        }
    }
}

/// Says how well a `function` of `file` takes this many `arguments`. Only overloads can differ so.
fn fit(file: &Survey<'_>, function: &Function<'_>, arguments: usize) -> Fit {
    if !matches!(file.language(), Language::Java | Language::CPlusPlus) {
        return Fit::Exact;
    }
    let parameters = parameters_of(file.visits[function.index].node);
    let takes_any_number = parameters
        .last()
        .is_some_and(|last| file.code.words_in(last.byte_range()).any(|it| it == "..."));
    // In C++, the defaults of its parameters may be in another declaration.
    let may_have_defaults = file.language() == Language::CPlusPlus && arguments < parameters.len();
    if arguments == parameters.len() {
        Fit::Exact
    } else if takes_any_number || may_have_defaults {
        Fit::Possible
    } else {
        Fit::Impossible
    }
}

/// Lists the parameters of a `function`.
fn parameters_of(function: Node<'_>) -> Vec<Node<'_>> {
    let mut declarators = std::iter::successors(Some(function), |node| match node.kind() {
        "reference_declarator" => node.named_child(0),
        _ => node.child_by_field_name("declarator"),
    });
    let list = declarators.find_map(|node| node.child_by_field_name("parameters"));
    list.map(parts_of).unwrap_or_default()
}
