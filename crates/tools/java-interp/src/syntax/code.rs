//! Reads statements and expressions, and limits how deeply they are nested.

mod expressions;
mod statements;

use crate::syntax::node::Node;
use crate::syntax::tree::Declaration;
use crate::syntax::types;
use crate::values::{Limit, Result, try_map};

/// Reads code, and counts the statements and expressions that enclose it.
#[derive(Clone, Copy, Default)]
pub(crate) struct CodeReader {
    statements: usize,
    expressions: usize,
}

impl CodeReader {
    /// The reader for what is inside `statement`, unless that is past the limit.
    fn in_statement(self, statement: Node<'_>) -> Result<Self> {
        statement.span().check(Limit::Nesting, self.statements)?;
        Ok(Self { statements: self.statements + 1, ..self })
    }

    /// The reader for what is inside `expression`, unless that is past the limit.
    fn in_expression(self, expression: Node<'_>) -> Result<Self> {
        expression.span().check(Limit::Nesting, self.expressions)?;
        Ok(Self { expressions: self.expressions + 1, ..self })
    }

    /// The variables or fields that `node` declares.
    pub(crate) fn declarations(self, node: Node<'_>, is_final: bool) -> Result<Vec<Declaration>> {
        let ty = node.field("type")?;
        let declarators = node.fields("declarator");
        if ty.text() == "var" && declarators.len() > 1 {
            return ty.span().error("`var` declares only one variable at a time");
        }
        try_map(&declarators, |&declarator| self.declaration_with_value(declarator, ty, is_final))
    }

    fn declaration_with_value(
        self,
        node: Node<'_>,
        ty: Node<'_>,
        is_final: bool,
    ) -> Result<Declaration> {
        let value = node.optional("value").map(|value| self.expression(value)).transpose()?;
        Ok(Declaration { value, ..declaration(node, ty, is_final)? })
    }
}

/// The variable that `node` names, without its value.
pub(crate) fn declaration(node: Node<'_>, ty: Node<'_>, is_final: bool) -> Result<Declaration> {
    let ty = match node.optional("dimensions") {
        None if ty.text() == "var" => None,
        dimensions => Some(types::with_dimensions(types::read(ty)?, dimensions)?),
    };
    let name = node.field("name")?;
    Ok(Declaration { name: name.name()?, span: name.span(), ty, is_final, value: None })
}
