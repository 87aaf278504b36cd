//! Which of the student's functions may call which.
//!
//! No types are known here, so a call on an object is a doubtful call of each method of its name.

use std::collections::HashMap;
use std::path::Path;

use tree_sitter::Node;

use super::declarations::{Role, declarations};
use super::survey::{Function, Survey};
use crate::language::Language;
use crate::visits::{Visit, first_field, innermost_name, parts_of};

/// How many functions one call is followed to, so that the work keeps in step with the source.
const MOST_NAMESAKES: usize = 50;
/// The functions of C++'s library that students often give their own a name from.
const STANDARD_NAMES: &str =
    "abs max min pow reverse round sort sqrt swap to_string tolower toupper";

/// A call that may be of one of the student's functions.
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
    /// Each function, after its file.
    pub(super) all: Vec<(&'a Survey<'a>, &'a Function<'a>)>,
    /// The numbers of those that have each name, in each scope.
    namesakes: HashMap<(&'a str, Scope<'a>), Vec<usize>>,
}

/// Where a function is looked for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Scope<'a> {
    /// Among the methods of the class with this name.
    Class(&'a str),
    /// Among the methods that an object of any class may have.
    Objects,
    /// Among the methods of every class.
    Classes,
    /// Outside any class, in the file with this name before its extension.
    Module(&'a str),
    /// Outside any class, in any file.
    Modules,
}

/// A place that names a function, to call it or to hand it on.
struct Mention<'a> {
    name: &'a str,
    /// What stands before the name, such as `list` in `list.size()`.
    receiver: Option<Node<'a>>,
    /// How many arguments it gives, if it is a call.
    arguments: Option<usize>,
}

impl<'a> Functions<'a> {
    /// Lists the functions of `files`.
    pub(super) fn of(files: &'a [Survey<'a>]) -> Self {
        let mut functions = Self { files, all: Vec::new(), namesakes: HashMap::new() };
        for file in files {
            for function in &file.functions {
                let (name, scopes) = ways_to_call(file, function);
                for scope in scopes {
                    functions.namesakes.entry((name, scope)).or_default().push(functions.all.len());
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
            let variables = variables_of(file);
            for index in 0..file.visits.len() {
                let Some(mention) = mention_at(file, index, &variables) else { continue };
                let caller = file.around[index].function.map(|function| first_of_file + function);
                let (callees, is_sure) = self.callees(&mention, file, index);
                for callee in callees {
                    calls.push(Call { file, index, caller, callee, is_sure });
                }
            }
            first_of_file += file.functions.len();
        }
        calls
    }

    /// Lists the functions that a `mention` at `index` of `file` may mean, and says if that is sure.
    fn callees(
        &self,
        mention: &Mention<'a>,
        file: &'a Survey<'a>,
        index: usize,
    ) -> (Vec<usize>, bool) {
        for scope in scopes_of(mention, file, index) {
            let Some(namesakes) = self.namesakes.get(&(mention.name, scope)) else { continue };
            let callees = self.that_fit(&namesakes[..namesakes.len().min(MOST_NAMESAKES)], mention);
            if callees.is_empty() {
                continue;
            }
            let may_be_standard = file.language() == Language::CPlusPlus
                && STANDARD_NAMES.split(' ').any(|name| name == mention.name);
            let is_sure = callees.len() == 1 && scope != Scope::Objects && !may_be_standard;
            return (callees, is_sure);
        }
        (Vec::new(), false)
    }

    /// Keeps the `namesakes` that take as many arguments as a `mention` gives, where overloads can differ so.
    fn that_fit(&self, namesakes: &[usize], mention: &Mention<'_>) -> Vec<usize> {
        let Some(arguments) = mention.arguments else { return namesakes.to_vec() };
        let mut exact = Vec::new();
        let mut possible = Vec::new();
        for &number in namesakes {
            let (file, function) = self.all[number];
            let parameters = parameters_of(file.visits[function.index].node);
            let takes_any_number =
                parameters.last().is_some_and(|it| file.code.text_of(*it).contains("..."));
            let is_possible = match file.language() {
                Language::Java => takes_any_number,
                // The defaults of its parameters may be in another declaration.
                Language::CPlusPlus => takes_any_number || arguments < parameters.len(),
                _ => {
                    exact.push(number);
                    continue;
                }
            };
            if parameters.len() == arguments {
                exact.push(number);
            } else if is_possible {
                possible.push(number);
            }
        }
        if exact.is_empty() { possible } else { exact }
    }
}

/// Gives the name by which a `function` of `file` is called, and the scopes that it is in.
fn ways_to_call<'a>(file: &Survey<'a>, function: &Function<'a>) -> (&'a str, Vec<Scope<'a>>) {
    let outside_classes = vec![Scope::Module(module_of(file)), Scope::Modules];
    let Some(class) = function.class else { return (function.name, outside_classes) };
    if function.name == "__init__" {
        return (class, outside_classes);
    }
    let mut scopes = vec![Scope::Class(class), Scope::Classes];
    if !file.code.words_under(file.visits[function.index].node, "body").contains(&"static") {
        scopes.push(Scope::Objects);
    }
    (function.name, scopes)
}

/// Lists where to look for the function that a `mention` at `index` of `file` means, nearest first.
fn scopes_of<'a>(mention: &Mention<'a>, file: &Survey<'a>, index: usize) -> Vec<Scope<'a>> {
    let own_class = Scope::Class(file.around[index].class.unwrap_or_default());
    let own_module = Scope::Module(module_of(file));
    let Some(receiver) = mention.receiver else {
        return match file.language() {
            Language::Java | Language::CPlusPlus => {
                vec![own_class, own_module, Scope::Modules, Scope::Classes]
            }
            _ => vec![own_module, Scope::Modules],
        };
    };
    let is_a_path = file.code.text()[receiver.end_byte()..].starts_with("::")
        && file.language() != Language::Java;
    match file.code.text_of(innermost_name(receiver)) {
        "this" | "self" | "cls" | "Self" => vec![own_class, Scope::Objects],
        "super" | "std" if !is_a_path || file.language() == Language::CPlusPlus => Vec::new(),
        "crate" | "super" if is_a_path => vec![Scope::Modules],
        // A namespace of C++ holds functions that are outside any class.
        name if is_a_path && file.language() == Language::CPlusPlus => {
            vec![Scope::Class(name), Scope::Modules]
        }
        name if is_a_path || is_a_class(name) => vec![Scope::Class(name), Scope::Module(name)],
        name => vec![Scope::Class(name), Scope::Module(name), Scope::Objects],
    }
}

/// Whether `name` is written as a class's is, and not as a variable's or a constant's.
fn is_a_class(name: &str) -> bool {
    name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase)
}

/// Gives the name by which other files know `file`.
fn module_of<'a>(file: &Survey<'a>) -> &'a str {
    Path::new(file.name).file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
}

/// Lists the names of the variables of `file`, each after the function that has it.
fn variables_of<'a>(file: &Survey<'a>) -> std::collections::HashSet<(Option<usize>, &'a str)> {
    let variables = declarations(file)
        .into_iter()
        .filter(|it| !matches!(it.role, Role::Function | Role::Class));
    variables.map(|it| (file.around[it.index].function, it.name)).collect()
}

/// Reads the node at `index` of `file` as a mention of a function, if it may be one.
///
/// A bare name among the arguments of a call is one, unless it is among the `variables`.
fn mention_at<'a>(
    file: &Survey<'a>,
    index: usize,
    variables: &std::collections::HashSet<(Option<usize>, &str)>,
) -> Option<Mention<'a>> {
    let Visit { node, kind, .. } = file.visits[index];
    let arguments = || node.child_by_field_name("arguments").map(|list| parts_of(list).len());
    let (name, receiver, arguments) = match kind {
        "method_invocation" => {
            (innermost_name(node), node.child_by_field_name("object"), arguments())
        }
        "method_reference" => (*parts_of(node).last()?, node.named_child(0), None),
        "object_creation_expression" | "new_expression" => {
            (innermost_name(node.child_by_field_name("type")?), None, arguments())
        }
        "call" | "call_expression" => (innermost_name(node), receiver_of(node), arguments()),
        "identifier" if matches!(file.language(), Language::Python | Language::Rust) => {
            let is_handed_on = matches!(file.parent_of(index).kind, "argument_list" | "arguments");
            if !is_handed_on
                || variables.contains(&(file.around[index].function, file.text_at(index)))
            {
                return None;
            }
            (node, None, None)
        }
        _ => return None,
    };
    Some(Mention { name: file.code.text_of(name), receiver, arguments })
}

/// Finds what stands before the function's name in a `call`.
fn receiver_of(call: Node<'_>) -> Option<Node<'_>> {
    let mut function = call.child_by_field_name("function")?;
    if function.kind() == "generic_function" {
        function = function.child_by_field_name("function")?;
    }
    first_field(function, &["object", "argument", "value", "scope", "path"])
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
