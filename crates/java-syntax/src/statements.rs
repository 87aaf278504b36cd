use super::{Node, expressions, types};
use crate::tree::{Case, Declaration, Expression, Header, Loop, Statement, StatementKind, Test};
use java_values::Result;

pub(super) fn list(nodes: &[Node<'_>], depth: usize) -> Result<Vec<Statement>> {
    nodes.iter().map(|&node| read(node, depth)).collect()
}

/// The statements between a block's braces.
pub(super) fn inside(block: Node<'_>, depth: usize) -> Result<Vec<Statement>> {
    let mut nodes = block.tokens();
    nodes.retain(|node| !["{", "}"].contains(&node.kind()));
    list(&nodes, depth)
}

pub(super) fn declarations(node: Node<'_>, is_final: bool) -> Result<Vec<Declaration>> {
    let declarators = node.fields("declarator");
    let ty = node.field("type")?;
    if ty.text() == "var" && declarators.len() > 1 {
        return ty.span().error("`var` declares only one variable at a time");
    }
    let declare = |declarator: Node<'_>| {
        let value =
            declarator.optional("value").map(|value| expressions::read(value, 0)).transpose()?;
        Ok(Declaration { value, ..declaration(declarator, ty, is_final)? })
    };
    declarators.into_iter().map(declare).collect()
}

fn declaration(node: Node<'_>, ty: Node<'_>, is_final: bool) -> Result<Declaration> {
    let ty = types::read(ty, node.optional("dimensions"))?;
    let name = node.field("name")?;
    Ok(Declaration { name: name.name()?, span: name.span(), ty, is_final, value: None })
}

fn read(node: Node<'_>, depth: usize) -> Result<Statement> {
    let depth = node.deeper(depth)?;
    let label = || node.children().first().map(|label| label.name()).transpose();
    let kind = match node.kind() {
        ";" => StatementKind::Evaluate(Vec::new()),
        "block" => StatementKind::Block(inside(node, depth)?),
        "local_variable_declaration" => {
            StatementKind::Declare(declarations(node, is_final(node)?)?)
        }
        "expression_statement" if node.only_child()?.kind() == "switch_expression" => {
            return read(node.only_child()?, depth);
        }
        "expression_statement" => StatementKind::Evaluate(effects(&node.children())?),
        "if_statement" => StatementKind::If(
            test(node.field("condition")?.only_child()?)?,
            Box::new(body(node.field("consequence")?, depth)?),
            node.optional("alternative").map(|node| body(node, depth).map(Box::new)).transpose()?,
        ),
        "while_statement" | "do_statement" | "for_statement" | "enhanced_for_statement" => {
            let header = header(node, depth)?;
            StatementKind::Loop(
                None,
                Box::new(Loop { header, body: body(node.field("body")?, depth)? }),
            )
        }
        "labeled_statement" => {
            let inner = node.tokens().pop().map(|inner| read(inner, depth)).transpose()?;
            match inner {
                Some(Statement { kind: StatementKind::Loop(None, inner), span }) => {
                    return Ok(Statement { kind: StatementKind::Loop(label()?, inner), span });
                }
                _ => return node.span().unsupported("a label on anything but a loop"),
            }
        }
        "switch_expression" => {
            let cases = node.field("body")?.children().into_iter().map(|node| case(node, depth));
            StatementKind::Switch(
                test(node.field("condition")?.only_child()?)?,
                cases.collect::<Result<_>>()?,
            )
        }
        "break_statement" => StatementKind::Break(label()?),
        "continue_statement" => StatementKind::Continue(label()?),
        "return_statement" if node.children().is_empty() => StatementKind::Return,
        "return_statement" => return node.span().error("`main` cannot return a value"),
        _ => return node.refuse(),
    };
    Ok(Statement { kind, span: node.span() })
}

/// The body of an `if` or a loop. Its braces are no extra level of nesting.
fn body(node: Node<'_>, depth: usize) -> Result<Statement> {
    match node.kind() {
        "local_variable_declaration" => {
            node.span().error("a declaration needs braces round it here")
        }
        "expression_statement" if node.only_child()?.kind() == "switch_expression" => {
            node.span().error("there is a stray `;` after this `switch`")
        }
        "block" => read(node, depth - 1),
        _ => read(node, depth),
    }
}

fn header(node: Node<'_>, depth: usize) -> Result<Header> {
    let condition = || test(node.field("condition")?.only_child()?);
    let part = |field| match &node.fields(field)[..] {
        [] => Ok(None),
        [first] if first.kind() == "local_variable_declaration" => {
            read(*first, depth - 1).map(Some)
        }
        nodes @ [first, ..] => Ok(Some(Statement {
            kind: StatementKind::Evaluate(effects(nodes)?),
            span: first.span(),
        })),
    };
    Ok(match node.kind() {
        "while_statement" => Header::For { start: None, test: Some(condition()?), update: None },
        "do_statement" => Header::DoWhile(condition()?),
        "for_statement" => Header::For {
            start: part("init")?,
            test: node.optional("condition").map(test).transpose()?,
            update: part("update")?,
        },
        _ => Header::ForEach(
            declaration(node, node.field("type")?, is_final(node)?)?,
            expressions::read(node.field("value")?, 0)?,
        ),
    })
}

fn case(node: Node<'_>, depth: usize) -> Result<Case> {
    let mut parts = node.tokens();
    parts.retain(|part| ![":", "->"].contains(&part.kind()));
    let (heads, statements): (Vec<_>, Vec<_>) =
        parts.into_iter().partition(|part| part.kind() == "switch_label");
    let mut labels = Vec::new();
    for head in heads {
        if head.text() == "default" {
            labels.push(None);
        }
        for label in head.children() {
            labels.push(Some(expressions::read(label, 0)?));
        }
    }
    Ok(Case {
        labels,
        body: list(&statements, depth)?,
        falls_through: node.kind() != "switch_rule",
        span: node.span(),
    })
}

fn test(node: Node<'_>) -> Result<Test> {
    let expression = expressions::read(node, 0)?;
    let mut text = node.text().to_owned();
    for comment in node.comments().iter().rev() {
        let start = node.span().start;
        text.replace_range(comment.start - start..comment.end - start, "");
    }
    Ok(Test { expression, text: text.lines().map(str::trim).collect::<Vec<_>>().join(" ") })
}

/// Expressions that stand as statements, which only some kinds may.
fn effects(nodes: &[Node<'_>]) -> Result<Vec<Expression>> {
    let effect = |&node: &Node<'_>| match node.kind() {
        "assignment_expression"
        | "update_expression"
        | "method_invocation"
        | "object_creation_expression" => expressions::read(node, 0),
        _ => node.span().error("this is not a statement: its value is not used"),
    };
    nodes.iter().map(effect).collect()
}

fn is_final(node: Node<'_>) -> Result<bool> {
    Ok(types::modifiers(node, &["final"])?.contains(&"final"))
}
