//! The names that a file declares.

use std::collections::HashSet;

use tree_sitter::Node;

use super::survey::Survey;
use crate::language::Language;
use crate::rust::allows_change;
use crate::tokens;
use crate::visits::{Visit, innermost_name};

/// What starts a call that makes a type in Python, such as `namedtuple("Point", "x y")`.
const TYPE_MAKERS: [&str; 9] = [
    "namedtuple",
    "NamedTuple",
    "TypeVar",
    "NewType",
    "TypedDict",
    "Enum",
    "collections",
    "typing",
    "enum",
];
/// What starts any other type there, such as `list[int]` or `int | float`.
const TYPES: [&str; 16] = [
    "Union", "Optional", "Literal", "Callable", "List", "Dict", "Tuple", "typing", "list", "dict",
    "tuple", "set", "int", "float", "str", "bool",
];

/// One name, where it is declared.
#[derive(Clone, Copy)]
pub(super) struct Declaration<'a> {
    /// The name's place in [`Survey::visits`].
    pub(super) index: usize,
    pub(super) name: &'a str,
    pub(super) role: Role,
}

/// What a name is for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Class,
    Function,
    /// A variable that the language keeps from changing.
    Constant,
    /// Any other variable that is outside every function and object.
    Global,
    /// Any other variable, field or parameter.
    Variable,
}

/// Lists the names that `file` declares. In Python, each assignment declares its variable.
pub(super) fn declarations<'a>(file: &Survey<'a>) -> Vec<Declaration<'a>> {
    let role_of = match file.language() {
        Language::Java => role_in_java,
        Language::Python | Language::JavaScript => role_in_python,
        Language::C | Language::CPlusPlus => role_in_c,
        Language::Rust => role_in_rust,
    };
    let mut declarations = Vec::new();
    for (index, visit) in file.visits.iter().enumerate() {
        if matches!(visit.kind, "identifier" | "field_identifier" | "type_identifier")
            && let Some(role) = role_of(file, index)
        {
            declarations.push(Declaration { index, name: file.text_at(index), role });
        }
    }
    if file.language() == Language::CPlusPlus {
        declarations.extend(objects_like_prototypes(file, &declarations));
        declarations.sort_by_key(|declaration| declaration.index);
    }
    declarations
}

/// Lists the names of the variables of `file`, each paired with the function that has it, if one does.
pub(super) fn variables_by_function<'a>(file: &Survey<'a>) -> HashSet<(Option<usize>, &'a str)> {
    let variables = declarations(file)
        .into_iter()
        .filter(|it| !matches!(it.role, Role::Function | Role::Class));
    variables.map(|it| (file.around[it.index].function, it.name)).collect()
}

/// Lists the global objects of a C++ `file` that the grammar takes for functions, as in `vector<int> memo(N);`.
///
/// What it takes for the type of a parameter is then a macro, or among the other `declarations`.
fn objects_like_prototypes<'a>(
    file: &Survey<'a>,
    declarations: &[Declaration<'a>],
) -> Vec<Declaration<'a>> {
    let mut values: HashSet<&str> =
        declarations.iter().filter(|it| it.role != Role::Class).map(|it| it.name).collect();
    values.extend(tokens::find(&file.code.tokens(), "#define _").iter().map(|run| run[1].text));
    for run in tokens::find(&file.code.tokens(), "struct|class _") {
        values.remove(run[1].text);
    }
    let mut objects = Vec::new();
    for (index, visit) in file.visits.iter().enumerate() {
        let is_outside = file.around[index].function.is_none() && !file.around[index].is_member;
        if visit.kind != "function_declarator"
            || file.parent_of(index).kind != "declaration"
            || !is_outside
        {
            continue;
        }
        let words: Vec<&str> = file.code.words_in(visit.node.byte_range()).take(4).collect();
        let start = words_before_name(file.parent_of(index).node, file);
        if let [name, "(", first, ")" | "," | "("] = words[..]
            && values.contains(first)
            && !start.contains(&"const")
            && !start.contains(&"void")
        {
            // The name is the declarator's first child.
            objects.push(Declaration { index: index + 1, name, role: Role::Global });
        }
    }
    objects
}

/// Says what the name at `index` of a Java `file` is for, if it is declared there.
fn role_in_java(file: &Survey<'_>, index: usize) -> Option<Role> {
    let holder = file.parent_of(index);
    let declaration = match holder.kind {
        _ if !file.is_field(index, "name") => return None,
        "class_declaration"
        | "interface_declaration"
        | "enum_declaration"
        | "record_declaration" => {
            return Some(Role::Class);
        }
        "method_declaration" => return Some(Role::Function),
        "variable_declarator" => file.visits[holder.parent],
        "formal_parameter" | "catch_formal_parameter" | "enhanced_for_statement" | "resource" => {
            holder
        }
        _ => return None,
    };
    let modifiers = file.code.words_before(declaration.node, "type");
    let is_in_a_compact_file = file.visits[declaration.parent].kind == "program";
    Some(if modifiers.contains(&"final") || declaration.kind == "constant_declaration" {
        Role::Constant
    } else if modifiers.contains(&"static") || is_in_a_compact_file {
        Role::Global
    } else {
        Role::Variable
    })
}

/// Says what the name at `index` of a Python `file` is for, if it is given a value there.
fn role_in_python(file: &Survey<'_>, index: usize) -> Option<Role> {
    let holder = file.parent_of(index);
    let is_declared = match holder.kind {
        "class_definition" => return Some(Role::Class),
        "function_definition" => return Some(Role::Function),
        "assignment" | "for_statement" | "for_in_clause" => file.is_field(index, "left"),
        "default_parameter" | "typed_default_parameter" | "named_expression" => {
            file.is_field(index, "name")
        }
        "parameters" | "lambda_parameters" | "typed_parameter" | "as_pattern_target" => true,
        "pattern_list" | "tuple_pattern" | "list_pattern" => true,
        kind => kind.ends_with("splat_pattern"),
    };
    let around = file.around[index];
    if !is_declared {
        None
    } else if holder.node.child_by_field_name("right").is_some_and(|value| value.kind() == "lambda")
    {
        Some(Role::Function)
    } else if around.is_member || is_a_type(holder, file) {
        // The members of an `Enum` are written like any class's variables.
        Some(Role::Constant)
    } else if around.function.is_none() {
        Some(Role::Global)
    } else {
        Some(Role::Variable)
    }
}

/// Whether a Python `assignment` of `file` gives a name with a capital to a type.
fn is_a_type(assignment: Visit<'_>, file: &Survey<'_>) -> bool {
    let Some(value) = assignment.node.child_by_field_name("right") else { return false };
    let first_word = file.code.words_in(value.byte_range()).next();
    let starts = if value.kind() == "call" { &TYPE_MAKERS[..] } else { &TYPES };
    file.code.text_of(assignment.node).starts_with(char::is_uppercase)
        && first_word.is_some_and(|word| starts.contains(&word))
}

/// Says what the name at `index` of a C or C++ `file` is for, if it is a variable or a class that is declared there.
fn role_in_c(file: &Survey<'_>, index: usize) -> Option<Role> {
    let holder = file.parent_of(index);
    if file.visits[index].kind == "type_identifier" {
        let is_class =
            holder.kind == "class_specifier" && holder.node.child_by_field_name("body").is_some();
        return if is_class { Some(Role::Class) } else { None };
    }
    let mut declarator = index;
    while is_inner_declarator(file, declarator) {
        declarator = file.visits[declarator].parent;
    }
    let declaration = file.parent_of(declarator);
    let is_declared = match declaration.kind {
        "declaration" => true,
        "field_declaration" => file.visits[index].kind == "field_identifier",
        "parameter_declaration" | "optional_parameter_declaration" | "for_range_loop" => {
            file.is_field(declarator, "declarator")
        }
        _ => false,
    };
    if !is_declared {
        return None;
    }
    let words = words_before_name(declaration.node, file);
    let around = file.around[index];
    let is_outside =
        declaration.kind == "declaration" && around.function.is_none() && !around.is_member;
    // Without `inline` it is defined outside its class, and counted there.
    let is_static_member =
        around.is_member && words.contains(&"static") && words.contains(&"inline");
    if words.contains(&"extern") {
        None
    } else if words.contains(&"const") || words.contains(&"constexpr") {
        Some(Role::Constant)
    } else if is_outside || is_static_member {
        Some(Role::Global)
    } else {
        Some(Role::Variable)
    }
}

/// Whether the node at `index` is the part of a declarator such as `*rows[3] = …` that leads to the name.
fn is_inner_declarator(file: &Survey<'_>, index: usize) -> bool {
    match file.parent_of(index).kind {
        "init_declarator" | "pointer_declarator" | "array_declarator" => {
            file.is_field(index, "declarator")
        }
        "qualified_identifier" => file.is_field(index, "name"),
        kind => kind == "reference_declarator",
    }
}

/// Lists the tokens of a C or C++ `declaration` as far as the first name that it declares.
fn words_before_name<'a>(declaration: Node<'_>, file: &Survey<'a>) -> Vec<&'a str> {
    let first_name = innermost_name(declaration);
    file.code.words_in(declaration.start_byte()..first_name.start_byte()).collect()
}

/// Says what the name at `index` of a Rust `file` is for, if it is declared there.
fn role_in_rust(file: &Survey<'_>, index: usize) -> Option<Role> {
    let holder = file.parent_of(index);
    let is_name = file.is_field(index, "name");
    match holder.kind {
        "struct_item" | "enum_item" | "trait_item" if is_name => Some(Role::Class),
        "function_item" if is_name => Some(Role::Function),
        "field_declaration" if is_name => Some(Role::Variable),
        "static_item" if is_name => {
            let can_change =
                file.code.words_before(holder.node, "value").into_iter().any(allows_change);
            Some(if can_change { Role::Global } else { Role::Constant })
        }
        // With `else`, a name such as `None` is tested for.
        "let_declaration" | "parameter" | "for_expression"
            if file.is_field(index, "pattern")
                && holder.node.child_by_field_name("alternative").is_none() =>
        {
            Some(Role::Variable)
        }
        _ => None,
    }
}

/// Whether `name` has capitals, and no small letters.
pub(super) fn is_in_capitals(name: &str) -> bool {
    name.contains(char::is_uppercase) && !name.contains(char::is_lowercase)
}
