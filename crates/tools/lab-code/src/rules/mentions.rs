//! The places in a file that name a function, and where each says to look for it.

use std::collections::HashSet;

use tree_sitter::Node;

use super::declarations::variables_by_function;
use super::survey::Survey;
use crate::language::Language;
use crate::visits::{Visit, first_field, innermost_name, parts_of};

/// The functions of C++'s library after which students often name their own.
const STANDARD_NAMES: [&str; 22] = [
    "abs",
    "accumulate",
    "binary_search",
    "copy",
    "count",
    "fill",
    "find",
    "getline",
    "max",
    "merge",
    "min",
    "pow",
    "remove",
    "replace",
    "reverse",
    "round",
    "sort",
    "sqrt",
    "swap",
    "to_string",
    "tolower",
    "toupper",
];

/// A place that names a function, to call it or to hand it on.
pub(super) struct Mention<'a> {
    /// Its place in [`Survey::visits`].
    pub(super) index: usize,
    pub(super) name: &'a str,
    /// Where the function may be, nearest first.
    pub(super) scopes: Vec<Scope<'a>>,
    /// How many arguments it gives, if it is a call.
    pub(super) arguments: Option<usize>,
    /// Whether the name may be that of a variable, or of a function that is not the student's.
    pub(super) may_be_another: bool,
}

/// Where a function is looked for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Scope<'a> {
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

/// A file, with the names of its variables.
struct FileWithVariables<'a> {
    file: &'a Survey<'a>,
    /// Each name, paired with the function that has it.
    variables: HashSet<(Option<usize>, &'a str)>,
}

/// Lists the mentions in `file`, in order.
pub(super) fn mentions_in<'a>(file: &'a Survey<'a>) -> Vec<Mention<'a>> {
    let searched = FileWithVariables { file, variables: variables_by_function(file) };
    (0..file.visits.len()).filter_map(|index| searched.mention_at(index)).collect()
}

impl<'a> FileWithVariables<'a> {
    /// Reads the node at `index` as a mention, if it may be one.
    fn mention_at(&self, index: usize) -> Option<Mention<'a>> {
        let Visit { node, kind, .. } = self.file.visits[index];
        match kind {
            "method_invocation" => {
                Some(self.mention(index, node, node.child_by_field_name("object")))
            }
            "method_reference" => {
                Some(self.mention(index, *parts_of(node).last()?, node.named_child(0)))
            }
            "object_creation_expression" | "new_expression" => {
                Some(self.mention(index, node.child_by_field_name("type")?, None))
            }
            "call" | "call_expression" => Some(self.mention(index, node, receiver_of(node))),
            "identifier" if self.may_be_handed_on(index) => {
                Some(Mention { may_be_another: true, ..self.mention(index, node, None) })
            }
            _ => None,
        }
    }

    /// Whether the name at `index` is an argument that may be a function, as in `map(depth, trees)`.
    fn may_be_handed_on(&self, index: usize) -> bool {
        matches!(self.file.language(), Language::Python | Language::Rust)
            && matches!(self.file.parent_of(index).kind, "argument_list" | "arguments")
            && !self.is_local(index, self.file.text_at(index))
    }

    /// Whether `name` is a variable of the function around the node at `index`.
    fn is_local(&self, index: usize, name: &str) -> bool {
        self.variables.contains(&(self.file.around[index].function, name))
    }

    /// Describes the mention at `index` of the function that is `named`, after any `receiver`.
    fn mention(&self, index: usize, named: Node<'_>, receiver: Option<Node<'_>>) -> Mention<'a> {
        let file = self.file;
        let name = file.code.text_of(innermost_name(named));
        let may_be_inherited = file.around[index].has_base_class;
        let may_be_another = match file.language() {
            Language::Java => may_be_inherited,
            Language::CPlusPlus => {
                may_be_inherited || STANDARD_NAMES.contains(&name) || self.is_local(index, name)
            }
            _ => receiver.is_none() && self.is_local(index, name),
        };
        let arguments = file.visits[index]
            .node
            .child_by_field_name("arguments")
            .map(|list| parts_of(list).len());
        Mention { index, name, scopes: self.scopes(index, receiver), arguments, may_be_another }
    }

    /// Lists where to look for a function that is named at `index`, after any `receiver`.
    fn scopes(&self, index: usize, receiver: Option<Node<'_>>) -> Vec<Scope<'a>> {
        let file = self.file;
        let language = file.language();
        let own_class = Scope::Class(file.around[index].class.unwrap_or_default());
        let own_module = Scope::Module(file.module());
        let Some(receiver) = receiver else {
            return match language {
                Language::Java | Language::CPlusPlus => {
                    vec![own_class, own_module, Scope::Modules, Scope::Classes]
                }
                _ => vec![own_module, Scope::Modules],
            };
        };
        let is_a_path =
            language != Language::Java && file.code.text()[receiver.end_byte()..].starts_with("::");
        match file.code.text_of(innermost_name(receiver)) {
            "this" | "self" | "cls" | "Self" => vec![own_class, Scope::Objects],
            "crate" | "super" if language == Language::Rust => vec![Scope::Modules],
            "super" | "std" => Vec::new(),
            // A namespace of C++ holds functions that are outside any class.
            name if is_a_path && language == Language::CPlusPlus => {
                vec![Scope::Class(name), Scope::Modules]
            }
            name if is_a_path || is_a_class(name) => vec![Scope::Class(name), Scope::Module(name)],
            // A file does not import itself, but may well have a variable of its own name.
            name if language == Language::Python
                && name != file.module()
                && !self.is_local(index, name) =>
            {
                vec![Scope::Class(name), Scope::Module(name), Scope::Objects]
            }
            name => vec![Scope::Class(name), Scope::Objects],
        }
    }
}

/// Whether `name` is written as a class's is, and not as a variable's or a constant's.
fn is_a_class(name: &str) -> bool {
    name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase)
}

/// Finds what stands before the function's name in a `call`, such as `list` in `list.size()`.
fn receiver_of(call: Node<'_>) -> Option<Node<'_>> {
    let mut function = call.child_by_field_name("function")?;
    if function.kind() == "generic_function" {
        function = function.child_by_field_name("function")?;
    }
    first_field(function, &["object", "argument", "value", "scope", "path"])
}
