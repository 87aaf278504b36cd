//! Reading statements.

use super::{CodeReader, declaration};
use crate::syntax::node::Node;
use crate::syntax::tree::{
    Case, Catch, Expression, Header, Loop, Statement, StatementKind as Kind, Switch, Test, Try,
};
use crate::syntax::types;
use crate::values::{Result, try_map};

impl CodeReader {
    pub(crate) fn statements(self, nodes: &[Node<'_>]) -> Result<Vec<Statement>> {
        try_map(nodes, |&node| self.statement(node))
    }

    pub(crate) fn statement(self, node: Node<'_>) -> Result<Statement> {
        self.in_statement(node)?.part(node)
    }

    /// Reads a statement that does not count as a level of nesting, such as the braces of a loop.
    fn part(self, node: Node<'_>) -> Result<Statement> {
        let kind = match node.kind() {
            ";" => Kind::Evaluate(Vec::new()),
            "block" => {
                let mut inside = node.tokens();
                inside.retain(|node| !["{", "}"].contains(&node.kind()));
                Kind::Block(self.statements(&inside)?)
            }
            "local_variable_declaration" => {
                Kind::Declare(self.declarations(node, types::is_final(node)?)?)
            }
            "expression_statement" if is_switch_with_semicolon(node) => {
                return self.statement(node.only_child()?);
            }
            "expression_statement" => Kind::Evaluate(self.effects(&node.children())?),
            "if_statement" => Kind::If {
                test: Box::new(self.bracketed_test(node)?),
                then: Box::new(self.body(node.field("consequence")?)?),
                otherwise: match node.optional("alternative") {
                    Some(otherwise) => Some(Box::new(self.body(otherwise)?)),
                    None => None,
                },
            },
            "while_statement" | "do_statement" | "for_statement" | "enhanced_for_statement" => {
                let header = self.header(node)?;
                let body = self.body(node.field("body")?)?;
                Kind::Loop(Box::new(Loop { label: None, header, body }))
            }
            "labeled_statement" => return self.labelled_loop(node),
            "switch_expression" => Kind::Switch(Box::new(self.switch(node, Self::statement)?)),
            "try_statement" | "try_with_resources_statement" => {
                Kind::Try(Box::new(self.try_statement(node)?))
            }
            "break_statement" => Kind::Break(label(node)?),
            "continue_statement" => Kind::Continue(label(node)?),
            "return_statement" => match node.children().first() {
                Some(&value) => Kind::Return(Some(self.expression(value)?)),
                None => Kind::Return(None),
            },
            "yield_statement" => Kind::Yield(self.expression(node.only_child()?)?),
            "throw_statement" => Kind::Throw(self.expression(node.only_child()?)?),
            _ => return node.refuse(),
        };
        Ok(Statement { kind, span: node.span() })
    }

    /// The body of an `if` or a loop.
    fn body(self, node: Node<'_>) -> Result<Statement> {
        match node.kind() {
            "local_variable_declaration" => {
                node.span().error("a declaration needs braces round it here")
            }
            _ if is_switch_with_semicolon(node) => {
                node.span().error("there is a stray `;` after this `switch`")
            }
            "block" => self.part(node),
            _ => self.statement(node),
        }
    }

    fn labelled_loop(self, node: Node<'_>) -> Result<Statement> {
        let label = label(node)?;
        let inner = node.tokens().pop().map(|inner| self.statement(inner)).transpose()?;
        match inner {
            Some(Statement { kind: Kind::Loop(inner), span }) if inner.label.is_none() => {
                Ok(Statement { kind: Kind::Loop(Box::new(Loop { label, ..*inner })), span })
            }
            _ => node.span().unsupported("a label on anything but a loop"),
        }
    }

    /// Reads the first or the last part in the brackets of a `for`.
    fn start_or_update(self, nodes: &[Node<'_>]) -> Result<Option<Statement>> {
        let Some(&first) = nodes.first() else { return Ok(None) };
        if nodes.len() == 1 && first.kind() == "local_variable_declaration" {
            return self.part(first).map(Some);
        }
        Ok(Some(Statement { kind: Kind::Evaluate(self.effects(nodes)?), span: first.span() }))
    }

    fn header(self, node: Node<'_>) -> Result<Header> {
        Ok(match node.kind() {
            "while_statement" => {
                Header::For { start: None, test: Some(self.bracketed_test(node)?), update: None }
            }
            "do_statement" => Header::DoWhile(self.bracketed_test(node)?),
            "for_statement" => Header::For {
                start: self.start_or_update(&node.fields("init"))?,
                test: node.optional("condition").map(|test| self.test(test)).transpose()?,
                update: self.start_or_update(&node.fields("update"))?,
            },
            "enhanced_for_statement" => Header::ForEach {
                variable: declaration(node, node.field("type")?, types::is_final(node)?)?,
                sequence: self.expression(node.field("value")?)?,
            },
            _ => return node.refuse(),
        })
    }

    /// Reads a switch, with `after_arrow` for what follows each `->`.
    pub(super) fn switch(
        self,
        node: Node<'_>,
        after_arrow: fn(Self, Node<'_>) -> Result<Statement>,
    ) -> Result<Switch> {
        let mut cases = Vec::new();
        for case in node.field("body")?.children() {
            let falls_through = case.kind() != "switch_rule";
            let mut labels = Vec::new();
            let mut is_default = false;
            let mut body = Vec::new();
            for part in case.tokens() {
                match part.kind() {
                    ":" | "->" => {}
                    "switch_label" if part.text() == "default" && is_default => {
                        return part.span().error("the `switch` already has this case");
                    }
                    "switch_label" if part.text() == "default" => is_default = true,
                    "switch_label" => labels.extend(self.expressions(part)?),
                    _ if falls_through => body.push(self.statement(part)?),
                    _ => {
                        let statement = after_arrow(self, part)?;
                        // A switch with no braces round it is allowed here only as a value.
                        if is_switch_with_semicolon(part)
                            && !matches!(statement.kind, Kind::Yield(_))
                        {
                            return part
                                .span()
                                .error("a `switch` after `->` needs braces round it");
                        }
                        body.push(statement);
                    }
                }
            }
            cases.push(Case { labels, is_default, body, falls_through, span: case.span() });
        }
        Ok(Switch { selector: self.bracketed_test(node)?, cases })
    }

    /// What follows `->` in a switch that gives a value.
    pub(super) fn result(self, node: Node<'_>) -> Result<Statement> {
        if node.kind() != "expression_statement" {
            return self.statement(node);
        }
        Ok(Statement { kind: Kind::Yield(self.expression(node.only_child()?)?), span: node.span() })
    }

    fn try_statement(self, node: Node<'_>) -> Result<Try> {
        let mut resource = None;
        if let Some(resources) = node.optional("resources") {
            let [only] = resources.children()[..] else {
                return resources.span().unsupported("several resources in one `try`");
            };
            resource = Some(self.declaration_with_value(only, only.field("type")?, true)?);
        }
        let body = self.part(node.field("body")?)?;
        let mut try_block = Try { resource, body, catches: Vec::new(), finally: None };
        for clause in node.children() {
            match clause.kind() {
                "catch_clause" => try_block.catches.push(self.catch(clause)?),
                "finally_clause" => try_block.finally = Some(self.part(clause.only_child()?)?),
                _ => {}
            }
        }
        Ok(try_block)
    }

    fn catch(self, clause: Node<'_>) -> Result<Catch> {
        let Some(parameter) = clause.child_of_kind("catch_formal_parameter") else {
            return clause.refuse();
        };
        parameter.refuse_any(&["dimensions"])?;
        types::is_final(parameter)?;
        let classes = parameter.child_of_kind("catch_type").map(Node::children).unwrap_or_default();
        let name = parameter.field("name")?;
        Ok(Catch {
            classes: classes.into_iter().map(types::read).collect::<Result<_>>()?,
            name: name.name()?,
            span: name.span(),
            body: self.part(clause.field("body")?)?,
        })
    }

    /// The condition in the brackets of `statement`.
    fn bracketed_test(self, statement: Node<'_>) -> Result<Test> {
        self.test(statement.field("condition")?.only_child()?)
    }

    /// A condition, whose text is put on one line without its comments.
    fn test(self, node: Node<'_>) -> Result<Test> {
        let expression = self.expression(node)?;
        let mut text = node.text().to_owned();
        let start = node.span().start;
        for comment in node.comments().iter().rev() {
            text.replace_range(comment.start - start..comment.end - start, "");
        }
        Ok(Test { expression, text: text.lines().map(str::trim).collect::<Vec<_>>().join(" ") })
    }

    /// Expressions that stand as statements, which only some kinds may.
    fn effects(self, nodes: &[Node<'_>]) -> Result<Vec<Expression>> {
        try_map(nodes, |&node| match node.kind() {
            "assignment_expression"
            | "update_expression"
            | "method_invocation"
            | "object_creation_expression" => self.expression(node),
            _ => node.span().error("this is not a statement: its value is not used"),
        })
    }
}

/// The label of a labelled statement, a `break` or a `continue`.
fn label(node: Node<'_>) -> Result<Option<String>> {
    node.children().first().map(|label| label.name()).transpose()
}

/// Whether `node` is a switch and a `;`, which are one statement to the grammar and two to Java.
fn is_switch_with_semicolon(node: Node<'_>) -> bool {
    node.kind() == "expression_statement" && node.child_of_kind("switch_expression").is_some()
}
