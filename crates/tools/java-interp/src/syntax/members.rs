//! Classes, and the fields, methods and constructors in them.

use crate::syntax::code::{CodeReader, declaration};
use crate::syntax::node::Node;
use crate::syntax::tree::{Class, Declaration, Delegation, Initializer, Method};
use crate::syntax::types;
use crate::values::Result;

/// The modifiers that a field or a nested class may have.
const OF_A_MEMBER: &[&str] = &["public", "protected", "private", "static", "final"];
const OF_A_METHOD: &[&str] = &["public", "protected", "private", "static", "final", "@Override"];

/// Adds `class` to `classes`, and after it the classes that stand in it.
pub(crate) fn read_class(
    class: Node<'_>,
    outer: Option<usize>,
    classes: &mut Vec<Class>,
) -> Result<()> {
    class.refuse_any(&["superclass", "super_interfaces", "type_parameters", "permits"])?;
    let modifiers =
        types::modifiers(class, if outer.is_some() { OF_A_MEMBER } else { &["public", "final"] })?;
    let name = class.field("name")?;
    if ["java", "var", "record", "yield", "sealed", "permits"].contains(&name.text()) {
        return name.span().unsupported(format!("a class of your own named `{}`", name.text()));
    }

    let index = classes.len();
    classes.push(Class::empty(name.name()?, name.span(), modifiers, outer));
    for member in class.field("body")?.children() {
        read_member(member, index, classes)?;
    }
    Ok(())
}

/// Adds `member` to the class at `index`.
pub(crate) fn read_member(member: Node<'_>, index: usize, classes: &mut Vec<Class>) -> Result<()> {
    let class = &mut classes[index];
    match member.kind() {
        "field_declaration" | "local_variable_declaration" => {
            let modifiers = types::modifiers(member, OF_A_MEMBER)?;
            let declarations = CodeReader::default().declarations(member, modifiers.is_final)?;
            let span = member.span();
            class.initializers.push(Initializer::Fields { modifiers, declarations, span });
        }
        "static_initializer" => {
            let block = CodeReader::default().statement(member.only_child()?)?;
            class.initializers.push(Initializer::StaticBlock(block));
        }
        "constructor_declaration" if member.field("name")?.text() != class.name => {
            let span = member.field("name")?.span();
            return span
                .error("a method needs `void`, or the type that it returns, before its name");
        }
        "method_declaration" | "constructor_declaration" => {
            class.methods.push(read_method(member)?)
        }
        "class_declaration" => read_class(member, Some(index), classes)?,
        "block" => {
            return member.span().unsupported("a block that is in no method and is not `static`");
        }
        _ => return member.refuse(),
    }
    Ok(())
}

fn read_method(node: Node<'_>) -> Result<Method> {
    node.refuse_any(&["type_parameters", "dimensions", "annotation", "marker_annotation"])?;
    let result = node.optional("type").map(types::read).transpose()?;
    let allowed = if result.is_some() { OF_A_METHOD } else { &["public", "protected", "private"] };
    let modifiers = types::modifiers(node, allowed)?;
    let name = node.field("name")?;
    let Some(body) = node.optional("body") else {
        let message = format!("there is a stray `;` after the header of `{}`", name.text());
        return node.span().error(message);
    };

    let parameter_nodes = node.field("parameters")?.children();
    let variadic = parameter_nodes.iter().position(|node| node.kind() == "spread_parameter");
    if let Some(index) = variadic.filter(|index| index + 1 < parameter_nodes.len()) {
        return parameter_nodes[index].span().error("only the last parameter can have `...`");
    }
    let throws = node.child_of_kind("throws").map(Node::children).unwrap_or_default();

    let mut statements = body.tokens();
    let end = statements.pop().unwrap_or(body).span();
    statements.retain(|node| node.kind() != "{");
    let delegation = match statements.first() {
        Some(first) if first.kind() == "explicit_constructor_invocation" => {
            read_delegation(statements.remove(0))?
        }
        _ => None,
    };
    Ok(Method {
        name: name.name()?,
        span: name.span(),
        modifiers,
        result,
        parameters: parameter_nodes.into_iter().map(read_parameter).collect::<Result<_>>()?,
        is_variadic: variadic.is_some(),
        throws: throws.into_iter().map(types::read).collect::<Result<_>>()?,
        delegation,
        body: CodeReader::default().statements(&statements)?,
        end,
    })
}

fn read_parameter(node: Node<'_>) -> Result<Declaration> {
    let is_final = types::is_final(node)?;
    if node.kind() != "spread_parameter" {
        return declaration(node, node.field("type")?, is_final);
    }
    match node.children()[..] {
        [.., ty, declarator] if declarator.children().len() == 1 => {
            let parameter = declaration(declarator, ty, is_final)?;
            Ok(Declaration { ty: Some(types::read(ty)?.array()), ..parameter })
        }
        _ => node.refuse(),
    }
}

/// Reads `this(…)`. `None` for `super()`, which does nothing.
fn read_delegation(call: Node<'_>) -> Result<Option<Delegation>> {
    let [constructor, arguments] = call.children()[..] else { return call.refuse() };
    let arguments = CodeReader::default().expressions(arguments)?;
    match constructor.kind() {
        "this" => Ok(Some(Delegation { arguments, span: call.span() })),
        _ if arguments.is_empty() => Ok(None),
        _ => constructor.refuse(),
    }
}
