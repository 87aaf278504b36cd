//! Finding the local variables that are declared without a value, and having `fill.h` fill them.
//!
//! No compiler can do this for us: gcc overlooks many such variables, and names few arrays.

use std::collections::HashMap;
use std::path::PathBuf;

use tree_sitter::Node;

use super::types::{Shape, Types, constructors, is_without_value, name_in};
use super::unset_variable::{Suspicion, UnsetVariable};
use crate::code::{Code, insertion};
use crate::visits::visits_under;

/// The header that a filled text must be compiled with.
pub const FILL_HEADER: &str = include_str!("../../c/fill.h");

/// A variable, and what has been seen of it so far. Places are offsets in the text.
struct Local<'a> {
    variable: UnsetVariable,
    /// Where the code that fills it goes.
    place: usize,
    form: Form,
    /// It is an array of characters.
    is_text: bool,
    /// It is text that input is read into, and is to be empty if the input has none.
    is_input: bool,
    /// How far a read can make it suspected.
    most_suspicion: Suspicion,
    scope_end: usize,
    /// For itself and each part such as `a[0]`, the place up to which that is surely set.
    set_until: HashMap<&'a str, usize>,
}

/// The ways to write the code that fills a variable.
#[derive(Clone, Copy)]
enum Form {
    /// As a statement after the declaration. A `case` or a `goto` may jump over that.
    Statement,
    /// As one more declarator, where no statement can follow or a later declarator may set it.
    Declarator,
    /// As the first value of a member of a class.
    Member,
}

/// What is done with a variable where it is named.
#[derive(Clone, Copy, PartialEq)]
enum Usage {
    Read,
    Assigned,
    /// Input is read into it, which may fail.
    Input,
    /// Its address is handed on, to be set or to be read.
    Lent,
}

/// A node that is yet to be read.
#[derive(Clone, Copy)]
struct Visit<'a> {
    node: Node<'a>,
    parent: Node<'a>,
    /// The element or field that is taken of the node, such as `a[0].x` for `a`, or else the node.
    part: Node<'a>,
    /// Where the innermost branch or loop body around it ends.
    branch_end: usize,
    usage: Usage,
    is_in_scanf: bool,
}

/// The locals of one file, as far as it has been read.
struct Locals<'a> {
    code: &'a Code,
    /// What its author calls it.
    file: &'a str,
    types: Types,
    all: Vec<Local<'a>>,
    /// The indices of those with each name, with the innermost last.
    by_name: HashMap<&'a str, Vec<usize>>,
}

/// Gives `code` with its variables filled, and lists them. Every line keeps its number.
///
/// Its author knows it as `file`. Its types may be declared in any of these `headers`.
pub fn fill(code: &Code, file: &str, headers: Vec<(PathBuf, Code)>) -> (Code, Vec<UnsetVariable>) {
    let types = Types::new(code.language(), headers);
    let mut locals = Locals { code, file, types, all: Vec::new(), by_name: HashMap::new() };
    locals.read(code.root());
    locals.all.sort_by_key(|local| local.place);
    let edits = locals.all.iter().map(|local| insertion(local.place, local.filling())).collect();
    (code.edited(edits), locals.all.into_iter().map(|local| local.variable).collect())
}

impl Local<'_> {
    /// Writes the code that fills it.
    fn filling(&self) -> String {
        let name = &self.variable.name;
        let place = self.place;
        let arguments = format!("({name}, \"{}\")", self.variable.setting_name());
        let emptying = if self.is_input { format!(", *(char *){name} = 0") } else { String::new() };
        let fill = format!("LABS_FILL{arguments}{emptying}");
        match self.form {
            Form::Statement => format!(" {fill};"),
            Form::Declarator => format!(", *labs_{place} = ({fill}, (__typeof__(labs_{place}))0)"),
            Form::Member => format!(" = (labs_member<{place}>{arguments})"),
        }
    }
}

impl<'a> Locals<'a> {
    /// Goes through all that is under `root`, in about the order in which it runs.
    fn read(&mut self, root: Node<'_>) {
        let mut unread = vec![Visit {
            node: root,
            parent: root,
            part: root,
            branch_end: root.end_byte(),
            usage: Usage::Read,
            is_in_scanf: false,
        }];
        while let Some(mut visit) = unread.pop() {
            self.types.learn(visit.node, self.code.text());
            match visit.node.kind() {
                "identifier" => self.mention(visit),
                "declaration" => self.declare(visit),
                "class_specifier" | "struct_specifier" => self.declare_members(visit.node),
                "call_expression" => visit.is_in_scanf = self.call(visit.node).contains("scanf"),
                _ => {}
            }
            let mut children = children_of(visit);
            // The value is worked out before it is stored.
            if visit.node.kind() != "assignment_expression" {
                children.reverse();
            }
            unread.extend(children);
        }
    }

    /// Adds the variables that a declaration gives no value, if they are on the stack.
    fn declare(&mut self, Visit { node, parent, .. }: Visit<'_>) {
        let is_in_head = parent.kind() == "for_statement"
            && parent.child_by_field_name("initializer") == Some(node);
        let is_in_block = matches!(parent.kind(), "compound_statement" | "case_statement");
        // What the grammar could not read just before it may be a macro for `static`.
        let is_cut_off = parent.has_error() && node.prev_sibling().is_some_and(|it| it.has_error());
        if is_cut_off || !is_without_value(node) || !(is_in_head || is_in_block) {
            return;
        }
        let is_of_characters =
            node.child_by_field_name("type").is_some_and(|it| self.text_of(it) == "char");
        let declarators: Vec<Node<'_>> =
            node.children_by_field_name("declarator", &mut node.walk()).collect();
        let has_values = declarators.iter().any(|it| it.kind() == "init_declarator");
        for declarator in declarators {
            let Some(shape) = self.types.shape(node, declarator, self.code.text()) else {
                continue;
            };
            let Some(name) = name_in(declarator) else { continue };
            let mut local = self.local(name, parent);
            if is_in_head || has_values {
                local.form = Form::Declarator;
                local.place = declarator.end_byte();
            } else {
                local.place = node.end_byte();
            }
            local.is_text = is_of_characters && declarator.kind() == "array_declarator";
            local.variable.is_numeric = shape != Shape::Pointer
                && self.types.shape(node, name, self.code.text()) == Some(Shape::Number);
            // A huge value alone is enough to spoil a pointer or a text.
            local.most_suspicion = match shape {
                Shape::Number => Suspicion::Strong,
                Shape::Parts if !local.is_text => Suspicion::Fair,
                Shape::Parts | Shape::Pointer => Suspicion::Slight,
            };
            self.by_name.entry(self.text_of(name)).or_default().push(self.all.len());
            self.all.push(local);
        }
    }

    /// Adds the numbers in a `class` that has a constructor. Any other may be set from a list.
    fn declare_members(&mut self, class: Node<'_>) {
        let constructors = constructors(class);
        let Some(body) = class.child_by_field_name("body") else { return };
        if constructors.is_empty() {
            return;
        }
        for member in body.named_children(&mut body.walk()).filter(|&it| is_without_value(it)) {
            for name in member.children_by_field_name("declarator", &mut member.walk()) {
                let shape = self.types.shape(member, name, self.code.text());
                if name.kind() == "field_identifier" && shape == Some(Shape::Number) {
                    let mut local = Local { form: Form::Member, ..self.local(name, body) };
                    let is_set = constructors.iter().all(|&it| self.sets_member(it, name));
                    local.variable.suspicion =
                        if is_set { Suspicion::Slight } else { Suspicion::Fair };
                    self.all.push(local);
                }
            }
        }
    }

    /// Whether a `constructor` has anything that sets the member with this `name`.
    fn sets_member(&self, constructor: Node<'_>, name: Node<'_>) -> bool {
        for node in visits_under(constructor, self.code.text()).iter().map(|it| it.node) {
            let is_plain = node.child_by_field_name("operator").is_some_and(|it| it.kind() == "=");
            if (is_plain || node.kind() == "field_initializer")
                && let Some(target) = node.named_child(0)
                && self.text_of(target.child_by_field_name("field").unwrap_or(target))
                    == self.text_of(name)
            {
                return true;
            }
        }
        false
    }

    /// Describes the variable that is declared with this `name` in `scope`, before more is known of it.
    fn local(&self, name: Node<'_>, scope: Node<'_>) -> Local<'a> {
        Local {
            variable: UnsetVariable {
                name: self.text_of(name).to_owned(),
                file: self.file.to_owned(),
                line: name.start_position().row + 1,
                suspicion: Suspicion::Clear,
                is_numeric: false,
            },
            place: name.end_byte(),
            form: Form::Statement,
            is_text: false,
            is_input: false,
            most_suspicion: Suspicion::Strong,
            scope_end: scope.end_byte(),
            // It is not read where it is declared.
            set_until: HashMap::from([(self.text_of(name), name.end_byte())]),
        }
    }

    /// Gives a `node` as it is written.
    fn text_of(&self, node: Node<'_>) -> &'a str {
        self.code.text_of(node)
    }

    /// Finds the local that `node` names, if it names one.
    fn find(&mut self, node: Node<'_>) -> Option<&mut Local<'a>> {
        let namesakes = self.by_name.get_mut(self.text_of(node))?;
        while namesakes.pop_if(|index| self.all[*index].scope_end <= node.start_byte()).is_some() {}
        Some(&mut self.all[*namesakes.last()?])
    }

    /// Takes note of the text that a `call` reads input into, if it does. Gives the function's name.
    fn call(&mut self, call: Node<'_>) -> &'a str {
        let function = call.named_child(0).map_or("", |function| self.text_of(function));
        if matches!(function, "scanf" | "fgets" | "gets")
            && let Some(arguments) = call.named_child(1)
        {
            for argument in arguments.named_children(&mut arguments.walk()) {
                if let Some(local) = self.find(argument) {
                    local.is_input = local.is_text;
                }
            }
        }
        function
    }

    /// Takes note that an identifier is set or read, if it is one of the locals.
    fn mention(&mut self, visit: Visit<'_>) {
        let name = self.text_of(visit.node);
        let part = self.text_of(visit.part);
        let Some(local) = self.find(visit.node) else { return };
        let set_until = local.set_until.get(name).max(local.set_until.get(part));
        if set_until.is_some_and(|&end| visit.node.start_byte() < end) {
            return;
        }
        let suspicion = match visit.usage {
            Usage::Assigned => Suspicion::Clear,
            Usage::Input => Suspicion::Slight,
            Usage::Lent => Suspicion::Fair,
            Usage::Read => Suspicion::Strong,
        };
        local.variable.suspicion =
            local.variable.suspicion.max(suspicion.min(local.most_suspicion));
        if visit.usage != Usage::Read {
            local.set_until.insert(part, visit.branch_end);
        }
    }
}

/// Lists the visits to the children of a node, in the order in which they are written.
fn children_of(visit: Visit<'_>) -> Vec<Visit<'_>> {
    let parent = visit.node;
    let branch = match parent.kind() {
        "if_statement" => parent.child_by_field_name("consequence"),
        "for_statement" | "for_range_loop" | "while_statement" => {
            parent.child_by_field_name("body")
        }
        _ => None,
    };
    let has_part = matches!(parent.kind(), "subscript_expression" | "field_expression");
    let whole = if has_part { parent.child_by_field_name("argument") } else { None };
    let mut children = Vec::new();
    for node in parent.named_children(&mut parent.walk()) {
        let mut child = Visit { node, parent, ..visit };
        if Some(node) == branch || matches!(node.kind(), "else_clause" | "case_statement") {
            child.branch_end = node.end_byte();
        }
        if Some(node) != whole {
            child.part = node;
            child.usage = usage_of(node, visit);
        }
        children.push(child);
    }
    children
}

/// Tells what is done with `child`, by the node that holds it.
fn usage_of(child: Node<'_>, Visit { node, is_in_scanf, .. }: Visit<'_>) -> Usage {
    let operator = node.child_by_field_name("operator").map(|operator| operator.kind());
    let (field, usage) = match (node.kind(), operator) {
        ("assignment_expression", Some("=")) => ("left", Usage::Assigned),
        ("pointer_expression", Some("&")) if is_in_scanf => ("argument", Usage::Input),
        ("pointer_expression", Some("&")) => ("argument", Usage::Lent),
        ("binary_expression", Some(">>")) => ("right", Usage::Input),
        _ => return Usage::Read,
    };
    if node.child_by_field_name(field) == Some(child) { usage } else { Usage::Read }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Lists the variables in the `body` of a function, each with a mark for how much it is suspected.
    fn variables_in(body: &str) -> String {
        let code =
            Code::new(format!("int outside; int main() {{\n{body} }}"), crate::Language::CPlusPlus);
        let mut names = Vec::new();
        for variable in fill(&code, "a.cpp", Vec::new()).1 {
            let mark = match variable.suspicion {
                Suspicion::Clear => "",
                Suspicion::Slight => ".",
                Suspicion::Fair => "~",
                Suspicion::Strong => "?",
            };
            names.push(variable.name + mark);
        }
        names.join(" ")
    }

    #[test]
    fn a_number_is_suspected_unless_it_is_surely_set_first() {
        for (body, expected) in [
            ("int a, b, c; scanf(\"%d\", &a); cin >> b; c = a + b; return c;", "a. b. c"),
            ("int sum; sum = sum + 1;", "sum?"),
            ("long most; if (argc) most = 1; return most;", "most?"),
            ("int last; while (more()) last = 1; return last;", "last?"),
            ("int i, j; for (i = 0; i < 3; i++) for (j = 0; j < i; j++) f(j);", "i j"),
            ("int n; do { n = ask(); } while (n);", "n"),
            ("for (int i; i < 3; i++) {}", "i?"),
            ("int n; { int n; n = 1; } return n;", "n? n"),
            ("struct A { int x, y; static int z; int w = 1; int b : 2; A(); int f(); };", "x~ y~"),
            ("struct A { int x; A() = default; ~A() {} };", ""),
            ("static int kept; int set = 1, f(), *rows[3]; struct P { int x; } p;", "rows p"),
            ("typedef long L; using M = L; M a; a++;", "a?"),
            ("#define BIG long long // for sums\nBIG a; a++;", "a?"),
        ] {
            assert_eq!(variables_in(body), expected, "{body}");
        }
    }

    #[test]
    fn what_has_parts_or_is_lent_is_suspected_less() {
        for (body, expected) in [
            ("int a[2], b[2]; a[0] = 1; b[0] = 1; return a[0] + b[1];", "a b~"),
            ("struct P p, q; p.x = 1; q = p; return q.y;", "p~ q"),
            ("int a, b; b = 0; keep(&a, &b);", "a~ b"),
            ("char line[9], *end; gets(line); strtol(line, &end, 10);", "line. end."),
            ("struct A { int x, y, z; A() : x(1) { this->y = 2; z += 3; } };", "x. y. z~"),
        ] {
            assert_eq!(variables_in(body), expected, "{body}");
        }
    }

    #[test]
    fn only_a_type_that_is_shown_to_be_plain_is_filled() {
        for body in [
            "#define ASK cin >>\nASK n;",
            "#define KEPT static int\nKEPT n;",
            "#define KEPT static\nKEPT long n;",
            "#define NEXT int m; total +=\nNEXT n;",
            "#define KEPT() static\nKEPT() int n;",
            "typedef int Asker(void); Asker ask;",
            "UNKNOWN n; string text; vector<int> all; a * b;",
            "struct A { A(); }; A a;",
        ] {
            assert_eq!(variables_in(body), "", "{body}");
        }
    }
}
