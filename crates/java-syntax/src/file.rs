//! What stands round the statements: a package, imports, a class and `main`.

use super::{Node, is_keyword, statements, types};
use crate::tree::{File, Statement, StatementKind};
use java_values::{Error, Result};

/// A misspelt import does not compile, so only imports known to exist are let through.
const IMPORTS: [(&str, &str); 5] = [
    ("java.util", "* Scanner Random Arrays ArrayList List Locale InputMismatchException"),
    ("java.lang", "* Math String System Integer Long Double Character"),
    ("java.io", "* IOException"),
    ("java.text", "* DecimalFormat NumberFormat"),
    ("java.math", "*"),
];
const LIBRARY_CLASSES: &str =
    "Math String System Integer Long Double Character Scanner java var record yield sealed permits";

pub(super) fn read(root: Node<'_>) -> Result<File> {
    let mut nodes = root.tokens().into_iter().peekable();
    nodes.next_if(|node| node.kind() == "package_declaration").map(check_names).transpose()?;
    let mut imports_scanner = false;
    while let Some(import) = nodes.next_if(|node| node.kind() == "import_declaration") {
        imports_scanner |= read_import(import)?;
    }
    let nodes: Vec<Node<'_>> = nodes.collect();
    match nodes.iter().filter(|node| node.kind() != ";").collect::<Vec<_>>()[..] {
        [] => Err(Error::invalid("there is no code to trace")),
        [&class] if class.kind() == "class_declaration" => read_class(class, imports_scanner),
        [&main] if is_main(main) => read_main(main, Vec::new(), true),
        [class, extra, ..]
            if class.kind() == "class_declaration" && extra.kind() == class.kind() =>
        {
            extra.refuse()
        }
        [class, extra, ..] if class.kind() == "class_declaration" => {
            extra.span().error("this is outside the class")
        }
        _ => Ok(File {
            fields: Vec::new(),
            parameter: None,
            body: statements::list(&nodes, 0)?,
            knows_scanner: true,
        }),
    }
}

fn check_names(node: Node<'_>) -> Result<()> {
    if node.only_child()?.text().split('.').map(str::trim).any(is_keyword) {
        return node.span().error("a package's name cannot have a keyword in it");
    }
    Ok(())
}

/// Returns whether it brings in `Scanner`.
fn read_import(import: Node<'_>) -> Result<bool> {
    let path: String = import
        .text()
        .trim_start_matches("import")
        .trim_end_matches(';')
        .split_whitespace()
        .collect();
    let (package, class) = path.rsplit_once('.').unwrap_or_default();
    if !IMPORTS
        .iter()
        .any(|(known, classes)| *known == package && classes.split(' ').any(|known| known == class))
    {
        return import.span().unsupported(format!("`{}`", import.text()));
    }
    Ok(package == "java.util" && ["*", "Scanner"].contains(&class))
}

fn read_class(class: Node<'_>, knows_scanner: bool) -> Result<File> {
    types::modifiers(class, &["public", "final"])?;
    let name = class.field("name")?;
    if LIBRARY_CLASSES.split(' ').any(|taken| taken == name.text()) {
        return name.span().unsupported(format!("a class of your own named `{}`", name.name()?));
    }
    name.name()?;
    if let Some(extra) = ["superclass", "interfaces", "type_parameters", "permits"]
        .iter()
        .find_map(|field| class.optional(field))
    {
        return extra.span().unsupported("a class that builds on other types");
    }

    let (mut fields, mut main) = (Vec::new(), None);
    for member in class.field("body")?.children() {
        if member.kind() == "field_declaration" {
            fields.push(read_field(member)?);
        } else if is_main(member) && member.optional("body").is_none() {
            return member.span().error("there is a stray `;` after the header of `main`");
        } else if is_main(member) && main.is_none() {
            main = Some(member);
        } else {
            return member.refuse();
        }
    }
    match main {
        Some(main) => read_main(main, fields, knows_scanner),
        None => name.span().error("this class has no `main` method"),
    }
}

fn read_field(field: Node<'_>) -> Result<Statement> {
    let modifiers =
        types::modifiers(field, &["public", "protected", "private", "static", "final"])?;
    if !modifiers.contains(&"static") {
        return field.span().unsupported("fields that are not `static`");
    }
    let declarations = statements::declarations(field, modifiers.contains(&"final"))?;
    if let Some(bad) = declarations
        .iter()
        .find(|declaration| declaration.value.is_none() || declaration.ty.is_none())
    {
        return bad.span.unsupported("a field without both a type and a value");
    }
    Ok(Statement { kind: StatementKind::Declare(declarations), span: field.span() })
}

fn is_main(node: Node<'_>) -> bool {
    node.kind() == "method_declaration"
        && node.optional("name").is_some_and(|name| name.text().eq_ignore_ascii_case("main"))
}

fn read_main(main: Node<'_>, fields: Vec<Statement>, knows_scanner: bool) -> Result<File> {
    let body = main.field("body")?;
    let Some(parameter) = usual_parameter(main) else {
        return main
            .field("name")?
            .span()
            .unsupported("a `main` other than `public static void main(String[] args)`");
    };
    Ok(File {
        fields,
        parameter: Some(parameter),
        body: statements::inside(body, 0)?,
        knows_scanner,
    })
}

/// The name of the parameter, if `main` has the usual header.
fn usual_parameter(main: Node<'_>) -> Option<String> {
    let is_usual = types::modifiers(main, &["public", "static"]).ok()?.len() == 2
        && main.optional("type")?.kind() == "void_type"
        && main.optional("name")?.text() == "main"
        && main.child_of_kind("throws").is_none_or(|throws| {
            throws
                .only_child()
                .is_ok_and(|class| ["Exception", "InterruptedException"].contains(&class.text()))
        });
    let parameter = main.optional("parameters")?.only_child().ok().filter(|_| is_usual)?;
    let (ty, name) = match parameter.child_of_kind("variable_declarator") {
        Some(declarator) => (
            types::read(parameter.child_of_kind("type_identifier")?, None).ok()??.array(),
            declarator,
        ),
        None => (
            types::read(parameter.optional("type")?, parameter.optional("dimensions")).ok()??,
            parameter,
        ),
    };
    name.optional("name")?.name().ok().filter(|_| ty == java_values::Type::String.array())
}
