//! The names that a C or C++ file gives to types whose variables can be filled.
//!
//! To a grammar, `READ n;` declares `n`, even if `READ` is a macro for `cin >>`. So a name counts as
//! such a type only if the file, or a header of the submission's, shows that it is one.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use tree_sitter::Node;

use crate::code::Code;
use crate::language::Language;

/// What the variables of a type hold.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    Number,
    Pointer,
    /// An array or a struct.
    Parts,
}

/// The names that have been seen so far.
pub(super) struct Types {
    language: Language,
    /// The submission's headers that have not been read.
    headers: Vec<(PathBuf, Code)>,
    /// What each name stands for, which is `None` if it is no type that can be filled.
    shapes: HashMap<String, Option<Shape>>,
}

impl Types {
    /// Starts with no names, for a file that may include these `headers`.
    pub(super) fn new(language: Language, headers: Vec<(PathBuf, Code)>) -> Self {
        Self { language, headers, shapes: HashMap::new() }
    }

    /// Takes note of any names that this `node` of `text` gives.
    pub(super) fn learn(&mut self, node: Node<'_>, text: &str) {
        let name = node.child_by_field_name("name").map(|name| text[name.byte_range()].to_owned());
        let shape = match node.kind() {
            "preproc_include" => return self.learn_header(node, text),
            "type_definition" => return self.learn_typedef(node, text),
            "preproc_def" => self.shape_of_macro(node, text),
            "alias_declaration" => self.shape_of_alias(node, text),
            "struct_specifier" | "class_specifier" | "union_specifier" | "enum_specifier"
                if node.child_by_field_name("body").is_some() =>
            {
                self.shape_of_type(node, text)
            }
            _ => return,
        };
        if let Some(name) = name {
            self.shapes.insert(name, shape);
        }
    }

    /// Tells what one `declarator` of a `declaration` holds, unless there is a doubt that it can be filled.
    pub(super) fn shape(
        &self,
        declaration: Node<'_>,
        declarator: Node<'_>,
        text: &str,
    ) -> Option<Shape> {
        let shape = self.shape_of_type(declaration.child_by_field_name("type")?, text)?;
        name_in(declarator)?;
        match declarator.kind() {
            "pointer_declarator" => Some(Shape::Pointer),
            "array_declarator" => Some(Shape::Parts),
            _ => Some(shape),
        }
    }

    /// Tells what the type that is `written` at the start of a declaration holds.
    fn shape_of_type(&self, written: Node<'_>, text: &str) -> Option<Shape> {
        if let Some(&shape) = self.shapes.get(&text[written.byte_range()]) {
            return shape;
        }
        match written.kind() {
            "primitive_type" | "enum_specifier" => Some(Shape::Number),
            "sized_type_specifier" => match written.child_by_field_name("type") {
                Some(inner) => self.shape_of_type(inner, text),
                None => Some(Shape::Number),
            },
            // It is the members of such a class that are filled.
            "struct_specifier" | "class_specifier" if !constructors(written).is_empty() => None,
            "struct_specifier" | "class_specifier" | "union_specifier" => Some(Shape::Parts),
            _ => None,
        }
    }

    /// Tells what a macro's `definition` stands for, by trying it in a declaration.
    fn shape_of_macro(&self, definition: Node<'_>, text: &str) -> Option<Shape> {
        let trial = format!("{}\nx;", &text[definition.child_by_field_name("value")?.byte_range()]);
        let code = Code::new(&trial, self.language);
        let declaration = code.root().named_child(0)?;
        let declarator = declaration.child_by_field_name("declarator")?;
        let is_plain = code.is_readable()
            && declaration.kind() == "declaration"
            && is_without_value(declaration)
            && declarator.end_byte() + 1 == trial.len();
        if is_plain { self.shape(declaration, declarator, &trial) } else { None }
    }

    /// Tells what the name in an `alias` such as `using Big = long;` stands for.
    fn shape_of_alias(&self, alias: Node<'_>, text: &str) -> Option<Shape> {
        let meaning = alias.child_by_field_name("type")?;
        if meaning.child_by_field_name("declarator").is_some() {
            return None;
        }
        self.shape_of_type(meaning.child_by_field_name("type")?, text)
    }

    /// Takes note of each name in a `typedef`.
    fn learn_typedef(&mut self, typedef: Node<'_>, text: &str) {
        for declarator in typedef.children_by_field_name("declarator", &mut typedef.walk()) {
            if let Some(name) = name_in(declarator) {
                let shape = self.shape(typedef, declarator, text);
                self.shapes.insert(text[name.byte_range()].to_owned(), shape);
            }
        }
    }

    /// Takes note of the names in the header that an `include` names, if that is the submission's.
    fn learn_header(&mut self, include: Node<'_>, text: &str) {
        let Some(quoted) = include.child_by_field_name("path") else { return };
        let name = Path::new(text[quoted.byte_range()].trim_matches('"')).file_name();
        let Some(index) = self.headers.iter().position(|(path, _)| path.file_name() == name) else {
            return;
        };
        let (_, header) = self.headers.remove(index);
        let header = header.read_as(self.language);
        for visit in header.visits() {
            self.learn(visit.node, header.text());
        }
    }
}

/// Whether a `declaration` is one that can leave a variable unset, and is plain enough to add to.
pub(super) fn is_without_value(declaration: Node<'_>) -> bool {
    let mut cursor = declaration.walk();
    let mut parts = declaration.children(&mut cursor);
    !declaration.has_error()
        && declaration.child_by_field_name("default_value").is_none()
        && !parts.any(|part| matches!(part.kind(), "storage_class_specifier" | "bitfield_clause"))
}

/// Finds the name in a `declarator` such as `*rows[3]`. One with a value, or of a function, has none.
pub(super) fn name_in(mut declarator: Node<'_>) -> Option<Node<'_>> {
    while matches!(declarator.kind(), "array_declarator" | "pointer_declarator") {
        declarator = declarator.child_by_field_name("declarator")?;
    }
    let is_name =
        matches!(declarator.kind(), "identifier" | "field_identifier" | "type_identifier");
    if is_name { Some(declarator) } else { None }
}

/// Lists the constructors of a `class`, other than one that is `= default`.
pub(super) fn constructors(class: Node<'_>) -> Vec<Node<'_>> {
    let Some(body) = class.child_by_field_name("body") else { return Vec::new() };
    body.named_children(&mut body.walk()).filter(|&member| is_constructor(member)).collect()
}

/// Whether a `member` of a class is a constructor, other than one that is `= default`.
fn is_constructor(member: Node<'_>) -> bool {
    let name = member
        .child_by_field_name("declarator")
        .and_then(|it| it.child_by_field_name("declarator"));
    name.is_some_and(|name| name.kind() == "identifier")
        && member.child_by_field_name("type").is_none()
        && (member.kind() == "declaration" || member.child_by_field_name("body").is_some())
}
