//! What stands at the top of a file: a package, imports, and classes or bare code.

use crate::syntax::code::Reader;
use crate::syntax::members::{self, read_member};
use crate::syntax::node::Node;
use crate::syntax::tree::{
    Access, Class, Declaration, File, Form, Import, Method, Modifiers, TypeKind, TypeName,
};
use crate::values::{Error, Result, Span, Type};

/// Stands for the place of what is not written in the source.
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
    let has = |kind| import.tokens().iter().any(|token| token.kind() == kind);
    let path = import.children().first().map_or_else(|| import.refuse(), |path| path.path())?;
    let (owner, name) = match path.rsplit_once('.') {
        _ if has("asterisk") => (path.as_str(), None),
        Some((owner, name)) => (owner, Some(name.to_owned())),
        None => return import.span().error("an import names a package, and then a class or `*`"),
    };
    Ok(Import { is_static: has("static"), owner: owner.to_owned(), name, span: import.span() })
}

fn find_form(nodes: &[Node<'_>]) -> Result<Form> {
    let is_class = |node: &Node<'_>| node.kind() == "class_declaration";
    let mut code = nodes.iter().filter(|node| node.kind() != ";").peekable();
    if code.peek().is_none() {
        return Err(Error::invalid("there is no code to trace"));
    }
    let Some(outside) = code.find(|node| !is_class(node)) else { return Ok(Form::Classes) };
    let has_main = |class: &Node<'_>| {
        class.optional("body").is_some_and(|body| body.children().iter().any(is_main))
    };
    if nodes.iter().any(is_main) {
        Ok(Form::Compact)
    } else if !nodes.iter().filter(|node| is_class(node)).any(has_main) {
        Ok(Form::Statements)
    } else if ["interface_declaration", "enum_declaration", "record_declaration"]
        .contains(&outside.kind())
    {
        outside.refuse()
    } else {
        outside.span().error("this is outside the class")
    }
}

/// Whether `node` is a method that is, or is meant to be, `main`.
fn is_main(node: &Node<'_>) -> bool {
    node.kind() == "method_declaration"
        && node.optional("name").is_some_and(|name| name.text().eq_ignore_ascii_case("main"))
}

/// Puts code that has no class round it into one.
fn read_bare_code(nodes: &[Node<'_>], form: Form, classes: &mut Vec<Class>) -> Result<()> {
    classes.push(Class {
        name: String::new(),
        span: START,
        modifiers: Modifiers::default(),
        outer: None,
        initializers: Vec::new(),
        methods: Vec::new(),
    });
    let mut statements = Vec::new();
    for &node in nodes {
        let is_static = || {
            node.child_of_kind("modifiers")
                .is_some_and(|list| list.tokens().iter().any(|word| word.text() == "static"))
        };
        match node.kind() {
            "method_declaration" | "class_declaration" => read_member(node, 0, classes)?,
            "local_variable_declaration" if form == Form::Compact || is_static() => {
                read_member(node, 0, classes)?
            }
            ";" if form == Form::Compact => {}
            _ if form == Form::Compact => {
                Reader::default().statement(node)?;
                return node.span().error("this is outside `main`, and any other method");
            }
            _ => statements.push(node),
        }
    }
    if form == Form::Statements {
        if statements.iter().all(|node| node.kind() == ";") {
            return Err(Error::invalid(
                "nothing calls this code; add a statement that does, or a `main`",
            ));
        }
        classes[0].methods.push(wrap_in_main(&statements)?);
    }
    Ok(())
}

/// `static void main(String[] args) throws Exception`, with these statements in it.
fn wrap_in_main(statements: &[Node<'_>]) -> Result<Method> {
    let named = |kind| TypeName { kind, span: START };
    let strings = named(TypeKind::Known(Type::String)).array();
    Ok(Method {
        name: "main".to_owned(),
        span: START,
        modifiers: Modifiers { is_static: true, ..Modifiers::default() },
        result: Some(named(TypeKind::Known(Type::Void))),
        parameters: vec![Declaration {
            name: "args".to_owned(),
            span: START,
            ty: Some(strings),
            is_final: false,
            value: None,
        }],
        is_variadic: false,
        throws: vec![named(TypeKind::Class("java.lang.Exception".to_owned()))],
        delegation: None,
        body: Reader::default().statements(statements)?,
        end: START,
    })
}
