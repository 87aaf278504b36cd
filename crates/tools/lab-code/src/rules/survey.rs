//! The nodes of one file, each with the function, class and loop around it.

use std::ops::Range;
use std::path::Path;

use tree_sitter::Node;

use crate::code::Code;
use crate::language::Language;
use crate::program::File;
use crate::visits::{Visit, first_field, innermost_name, parts_of};

/// One file, ready to be searched.
pub(super) struct Survey<'a> {
    /// What its author calls it.
    pub(super) name: &'a str,
    /// Whether the program is started by it.
    pub(super) is_run: bool,
    pub(super) code: &'a Code,
    pub(super) visits: Vec<Visit<'a>>,
    /// What is around each of the `visits`.
    pub(super) around: Vec<Surroundings<'a>>,
    pub(super) functions: Vec<Function<'a>>,
}

/// What is around a node.
#[derive(Clone, Copy, Default)]
pub(super) struct Surroundings<'a> {
    /// The innermost function, by its place in [`Survey::functions`].
    pub(super) function: Option<usize>,
    /// The name of the innermost class.
    pub(super) class: Option<&'a str>,
    /// Whether that class extends another.
    pub(super) has_base_class: bool,
    /// Whether that class is nearer than any function.
    pub(super) is_member: bool,
    /// Whether a loop of the same function repeats it.
    pub(super) is_in_loop: bool,
    /// Whether a plain `break` would end a `switch`, and not that loop.
    pub(super) is_in_switch: bool,
    /// Whether it is under Python's `if __name__ == "__main__"`.
    pub(super) is_under_main_guard: bool,
}

/// A function or a method with a body, or a lambda that is given a name.
pub(super) struct Function<'a> {
    /// Its place in [`Survey::visits`].
    pub(super) index: usize,
    pub(super) name: &'a str,
    /// The class that it is a method of.
    pub(super) class: Option<&'a str>,
    /// Whether it is a method that needs no object, in Java or C++.
    pub(super) is_static: bool,
    /// The place in [`Survey::functions`] of the outermost function around it, or else its own.
    pub(super) outermost: usize,
}

impl<'a> Survey<'a> {
    /// Surveys a student's `file`.
    pub(super) fn of_file(file: &'a File) -> Self {
        Self { name: &file.name, is_run: file.is_run, ..Self::of_code(&file.code) }
    }

    /// Surveys `code` that no report will show.
    pub(super) fn of_code(code: &'a Code) -> Self {
        let visits = code.visits();
        let mut survey = Self {
            name: "",
            is_run: true,
            code,
            visits,
            around: Vec::new(),
            functions: Vec::new(),
        };
        let mut within = Vec::with_capacity(survey.visits.len());
        for index in 0..survey.visits.len() {
            let parent = survey.visits[index].parent;
            let around = match index {
                0 => Surroundings::default(),
                _ if survey.is_run_once(index) => survey.around[parent],
                _ => within[parent],
            };
            survey.around.push(around);
            within.push(survey.enter(index));
        }
        survey
    }

    /// Says what it is written in.
    pub(super) fn language(&self) -> Language {
        self.code.language()
    }

    /// Gives the name by which other files know it.
    pub(super) fn module(&self) -> &'a str {
        Path::new(self.name).file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
    }

    /// Finds the function whose node is the one at `index`, if that is a function's.
    pub(super) fn function_starting_at(&self, index: usize) -> Option<&Function<'a>> {
        let place = self.functions.binary_search_by_key(&index, |function| function.index).ok()?;
        Some(&self.functions[place])
    }

    /// Finds the smallest node that has all of the bytes in `span`.
    pub(super) fn smallest_around(&self, span: Range<usize>) -> usize {
        // Those that start with it are in a row, from the largest down. A long sum has thousands.
        let first = self.visits.partition_point(|visit| visit.node.start_byte() < span.start);
        let large_enough = self.visits[first..].partition_point(|it| {
            it.node.start_byte() == span.start && it.node.end_byte() >= span.end
        });
        let mut index = (first + large_enough.saturating_sub(1)).min(self.visits.len() - 1);
        while index > 0 && self.visits[index].node.end_byte() < span.end {
            index = self.visits[index].parent;
        }
        index
    }

    /// Whether the node at `index` is Python's `if __name__ == "__main__"`.
    pub(super) fn is_main_guard(&self, index: usize) -> bool {
        let Visit { node, kind, .. } = self.visits[index];
        kind == "if_statement" && self.code.words_before(node, "consequence").contains(&"__name__")
    }

    /// Gives the visit to the node that holds the one at `index`.
    pub(super) fn parent_of(&self, index: usize) -> Visit<'a> {
        self.visits[self.visits[index].parent]
    }

    /// Whether the node at `index` is this `field` of the one that holds it.
    pub(super) fn is_field(&self, index: usize, field: &str) -> bool {
        self.parent_of(index).node.child_by_field_name(field) == Some(self.visits[index].node)
    }

    /// Gives the node at `index` as it is written.
    pub(super) fn text_at(&self, index: usize) -> &'a str {
        self.code.text_of(self.visits[index].node)
    }

    /// Whether the node at `index` is a loop that counts, or goes through a collection.
    pub(super) fn is_for_loop(&self, index: usize) -> bool {
        match self.visits[index].kind {
            "for_statement" | "enhanced_for_statement" | "for_range_loop" | "for_expression" => {
                true
            }
            "for_in_clause" => !self.is_run_once(index),
            kind => is_comprehension(kind),
        }
    }

    /// Whether the node at `index` is a loop that tests before each turn, or never does.
    pub(super) fn is_while_loop(&self, index: usize) -> bool {
        matches!(
            self.visits[index].kind,
            "while_statement" | "while_expression" | "loop_expression"
        )
    }

    /// Whether the node at `index` is any loop.
    pub(super) fn is_loop(&self, index: usize) -> bool {
        self.is_for_loop(index)
            || self.is_while_loop(index)
            || self.visits[index].kind == "do_statement"
    }

    /// Whether the node at `index` is a part of a loop that is not repeated: what it goes through, or its `else`.
    ///
    /// A comprehension goes through its first `for`. The comprehension itself stands for that loop.
    fn is_run_once(&self, index: usize) -> bool {
        let Visit { node, kind, .. } = self.visits[index];
        let holder = self.parent_of(index);
        match holder.kind {
            "for_statement" | "while_statement" if kind == "else_clause" => true,
            "for_statement" | "for_range_loop" | "enhanced_for_statement" | "for_expression" => {
                first_field(holder.node, &["right", "value"]) == Some(node)
            }
            _ if kind == "for_in_clause" => {
                holder.node.children(&mut holder.node.walk()).find(|it| it.kind() == kind)
                    == Some(node)
            }
            _ => false,
        }
    }

    /// Works out what is around the children of the node at `index`, and lists it if it is a function.
    fn enter(&mut self, index: usize) -> Surroundings<'a> {
        let around = self.around[index];
        if let Some(function) = self.function_at(index) {
            let class = function.class.or(around.class);
            self.functions.push(function);
            Surroundings {
                function: Some(self.functions.len() - 1),
                class,
                has_base_class: around.has_base_class,
                ..Surroundings::default()
            }
        } else if let Some(name) = self.class_at(index) {
            let class = if self.language() == Language::Java {
                self.parent_of(index)
            } else {
                self.visits[index]
            };
            let has_base_class = parts_of(class.node)
                .iter()
                .any(|part| matches!(part.kind(), "superclass" | "base_class_clause"));
            Surroundings {
                class: Some(self.code.text_of(name)),
                has_base_class,
                is_member: true,
                ..around
            }
        } else if self.is_loop(index) {
            Surroundings { is_in_loop: true, is_in_switch: false, ..around }
        } else if matches!(self.visits[index].kind, "switch_statement" | "switch_expression") {
            Surroundings { is_in_switch: true, ..around }
        } else if self.is_main_guard(index) {
            Surroundings { is_under_main_guard: true, ..around }
        } else {
            around
        }
    }

    /// Reads the node at `index` as a function, if it is one.
    fn function_at(&self, index: usize) -> Option<Function<'a>> {
        let Visit { node, kind, .. } = self.visits[index];
        let holder = self.parent_of(index);
        let name = match kind {
            "method_declaration"
            | "constructor_declaration"
            | "compact_constructor_declaration"
            | "function_definition"
            | "function_item" => {
                node.child_by_field_name("body")?;
                innermost_name(node)
            }
            "lambda" | "lambda_expression" | "closure_expression" => match holder.kind {
                "assignment" | "variable_declarator" | "init_declarator" | "let_declaration" => {
                    first_field(holder.node, &["left", "name", "declarator", "pattern"])?
                }
                _ => return None,
            },
            _ => return None,
        };
        let around = self.around[index];
        let class = if around.is_member { around.class } else { self.class_before(name) };
        let outermost =
            around.function.map_or(self.functions.len(), |it| self.functions[it].outermost);
        let is_static = self.code.words_before(node, "body").contains(&"static");
        Some(Function { index, name: self.code.text_of(name), class, is_static, outermost })
    }

    /// Finds the class in a definition such as `void Tank::fill()`, by the function's `name`.
    fn class_before(&self, name: Node<'_>) -> Option<&'a str> {
        if self.language() != Language::CPlusPlus {
            return None;
        }
        let scope = name.parent()?.child_by_field_name("scope")?;
        Some(self.code.text_of(innermost_name(scope)))
    }

    /// Finds the name of the class whose members the node at `index` holds, if it holds any.
    fn class_at(&self, index: usize) -> Option<Node<'a>> {
        let Visit { node, kind, .. } = self.visits[index];
        let class = match kind {
            "class_body" | "interface_body" | "enum_body" => self.parent_of(index).node,
            "class_definition" | "class_specifier" | "struct_specifier" | "union_specifier" => node,
            "impl_item" | "trait_item" => node,
            _ => return None,
        };
        Some(first_field(class, &["name", "type"]).map_or(node, innermost_name))
    }
}

/// Whether a node of this `kind` is Python's way to make a collection with a `for` inside it.
fn is_comprehension(kind: &str) -> bool {
    kind.ends_with("_comprehension") || kind == "generator_expression"
}
