//! What stands at the top of a file: a package, imports, and classes or bare code.

use crate::syntax::code::CodeReader;
use crate::syntax::members::{self, read_member};
use crate::syntax::node::Node;
use crate::syntax::tree::{
    Access, Class, Declaration, File, Form, Import, Method, Modifiers, TypeKind, TypeName,
};
use crate::values::{Error, Result, Span, Type};

/// The span given to code that is not written in the source, such as a `main` round bare statements.
const START: Span = Span { start: 0, end: 0, line: 1 };

pub(crate) fn read(root: Node<'_>) -> Result<File> {
    let mut nodes = root.tokens().into_iter().peekable();
    if let Some(package) = nodes.next_if(|node| node.kind() == "package_declaration") {
        package.only_child()?.path()?;
    }
    let mut imports = Vec::new();
    while let Some(import) = nodes.next_if(|node| node.kind() == "import_declaration") {
        imports.push(read_import(import)?);
    }
    let nodes: Vec<Node<'_>> = nodes.collect();

    let form = find_form(&nodes)?;
    let mut classes = Vec::new();
    if form == Form::Classes {
        for &class in nodes.iter().filter(|node| node.kind() != ";") {
            members::read_class(class, None, &mut classes)?;
        }
        let mut public = classes.iter().filter(|class| {
            class.outer.is_none() && class.modifiers.access == Some(Access::Public)
        });
        if let Some(second) = public.nth(1) {
            return second.span.error("only one class in a file can be `public`");
        }
    } else {
        read_bare_code(&nodes, form, &mut classes)?;
    }

    Ok(File { form, imports, classes })
}

fn read_import(import: Node<'_>) -> Result<Import> {
    let path = import.children().first().map_or_else(|| import.refuse(), |path| path.path())?;
    let (owner, name) = match path.rsplit_once('.') {
        _ if import.has_token("asterisk") => (path.as_str(), None),
        Some((owner, name)) => (owner, Some(name.to_owned())),
        None => return import.span().error("an import names a package, and then a class or `*`"),
    };
    let is_static = import.has_token("static");
    Ok(Import { is_static, owner: owner.to_owned(), name, span: import.span() })
}

fn find_form(nodes: &[Node<'_>]) -> Result<Form> {
    let mut code = nodes.iter().filter(|node| node.kind() != ";").peekable();
    if code.peek().is_none() {
        return Err(Error::invalid("there is no code to trace"));
    }
    let Some(outside) = code.find(|node| node.kind() != "class_declaration") else {
        return Ok(Form::Classes);
    };
    if nodes.iter().any(is_main) {
        return Ok(Form::Compact);
    } else if !nodes.iter().any(is_class_with_main) {
        return Ok(Form::Statements);
    }
    match outside.kind() {
        "interface_declaration" | "enum_declaration" | "record_declaration" => outside.refuse(),
        _ => outside.span().error("this is outside the class"),
    }
}

fn is_class_with_main(node: &Node<'_>) -> bool {
    node.kind() == "class_declaration"
        && node.optional("body").is_some_and(|body| body.children().iter().any(is_main))
}

fn is_static(node: Node<'_>) -> bool {
    node.child_of_kind("modifiers").is_some_and(|modifiers| modifiers.has_token("static"))
}

/// Whether `node` is a method that is, or is meant to be, `main`.
fn is_main(node: &Node<'_>) -> bool {
    node.kind() == "method_declaration"
        && node.optional("name").is_some_and(|name| name.text().eq_ignore_ascii_case("main"))
}

/// Puts code that has no class round it into one.
fn read_bare_code(nodes: &[Node<'_>], form: Form, classes: &mut Vec<Class>) -> Result<()> {
    classes.push(Class::empty(String::new(), START, Modifiers::default(), None));
    let mut statements = Vec::new();
    for &node in nodes {
        match node.kind() {
            "method_declaration" | "class_declaration" => read_member(node, 0, classes)?,
            "local_variable_declaration" if form == Form::Compact || is_static(node) => {
                read_member(node, 0, classes)?
            }
            ";" if form == Form::Compact => {}
            _ if form == Form::Compact => {
                CodeReader::default().statement(node)?;
                return node.span().error("this is outside `main`, and any other method");
            }
            _ => statements.push(node),
        }
    }
    if form == Form::Statements {
        if statements.iter().all(|node| node.kind() == ";") {
            let message = "nothing calls this code; add a statement that does, or a `main`";
            return Err(Error::invalid(message));
        }
        classes[0].methods.push(wrap_in_main(&statements)?);
    }
    Ok(())
}

/// `static void main(String[] args) throws Exception`, with these statements in it.
fn wrap_in_main(statements: &[Node<'_>]) -> Result<Method> {
    let strings = TypeName { kind: TypeKind::Known(Type::String), span: START }.array();
    let exception = TypeKind::Class("java.lang.Exception".to_owned());
    Ok(Method {
        name: "main".to_owned(),
        span: START,
        modifiers: Modifiers { is_static: true, ..Modifiers::default() },
        result: Some(TypeName { kind: TypeKind::Known(Type::Void), span: START }),
        parameters: vec![Declaration {
            name: "args".to_owned(),
            span: START,
            ty: Some(strings),
            is_final: false,
            value: None,
        }],
        is_variadic: false,
        throws: vec![TypeName { kind: exception, span: START }],
        delegation: None,
        body: CodeReader::default().statements(statements)?,
        end: START,
    })
}
