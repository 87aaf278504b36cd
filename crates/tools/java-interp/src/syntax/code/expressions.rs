//! Reading expressions.

use super::CodeReader;
use crate::syntax::node::Node;
use crate::syntax::tree::{Expression, ExpressionKind as Kind};
use crate::syntax::{literals, types};
use crate::values::{Arithmetic, Limit, Operator, Result, UnaryOperator, try_map};

impl CodeReader {
    /// The expressions in `list`, such as a call's arguments.
    pub(crate) fn expressions(self, list: Node<'_>) -> Result<Vec<Expression>> {
        try_map(&list.children(), |&item| self.expression(item))
    }

    pub(super) fn expression(self, node: Node<'_>) -> Result<Expression> {
        let inside = self.in_expression(node)?;
        if node.kind() == "parenthesized_expression" {
            return inside.expression(node.only_child()?);
        }
        Ok(Expression { kind: inside.kind_of(node)?, span: node.span() })
    }

    fn kind_of(self, node: Node<'_>) -> Result<Kind> {
        Ok(match node.kind() {
            "identifier" => Kind::Name(node.name()?),
            "this" => Kind::This,
            "null_literal" => Kind::Null,
            "field_access" => {
                node.refuse_any(&["super"])?;
                let owner = self.child(node, "object")?;
                Kind::Field { owner, name: node.field("field")?.name()? }
            }
            "array_access" => {
                Kind::Index { array: self.child(node, "array")?, index: self.child(node, "index")? }
            }
            "unary_expression" => self.unary(node)?,
            "binary_expression" => Kind::Binary {
                operator: operator(node, operator_text(node)?)?,
                left: self.operand(node, "left")?,
                right: self.operand(node, "right")?,
            },
            "ternary_expression" => Kind::Conditional {
                test: self.operand(node, "condition")?,
                then: self.child(node, "consequence")?,
                otherwise: self.operand(node, "alternative")?,
            },
            "switch_expression" => Kind::Switch(Box::new(self.switch(node, Self::result)?)),
            "cast_expression" => self.cast(node)?,
            "instanceof_expression" => {
                if node.tokens().len() > 3 || node.optional("right").is_none() {
                    return node.span().unsupported("a pattern after `instanceof`");
                }
                let operand = self.operand(node, "left")?;
                Kind::InstanceOf { operand, ty: types::read(node.field("right")?)? }
            }
            "assignment_expression" => {
                let operator = match node.field("operator")?.text().strip_suffix('=') {
                    None | Some("") => None,
                    Some(symbol) => Some(operator(node, symbol)?),
                };
                let target = self.child(node, "left")?;
                Kind::Assign { target, operator, value: self.child(node, "right")? }
            }
            "update_expression" => self.step(node)?,
            "method_invocation" => {
                node.refuse_any(&["super", "type_arguments"])?;
                let owner = node.optional("object").map(|owner| self.expression(owner));
                Kind::Call {
                    owner: owner.transpose()?.map(Box::new),
                    name: node.field("name")?.name()?,
                    arguments: self.expressions(node.field("arguments")?)?,
                }
            }
            "object_creation_expression" => {
                node.refuse_any(&["class_body"])?;
                let [class, arguments] = node.children()[..] else { return node.refuse() };
                Kind::New { class: types::read(class)?, arguments: self.expressions(arguments)? }
            }
            "array_initializer" => Kind::ArrayOf { ty: None, items: self.expressions(node)? },
            "array_creation_expression" => self.new_array(node)?,
            _ => literals::read(node)?,
        })
    }

    /// Reads the expression in this `field` of `parent`.
    fn child(self, parent: Node<'_>, field: &str) -> Result<Box<Expression>> {
        self.expression(parent.field(field)?).map(Box::new)
    }

    /// As [`Self::child`], but refuses `a + b = 1`, which the grammar takes for `a + (b = 1)`.
    fn operand(self, parent: Node<'_>, field: &str) -> Result<Box<Expression>> {
        let node = parent.field(field)?;
        if node.kind() == "assignment_expression" {
            return node.span().error("this assignment needs brackets, or was `==` meant?");
        }
        self.expression(node).map(Box::new)
    }

    fn cast(self, node: Node<'_>) -> Result<Kind> {
        let [ty] = node.fields("type")[..] else { return node.refuse() };
        if !is_primitive(ty) && node.field("value")?.text().starts_with(['+', '-']) {
            let message = "after a cast to a class, a value with a sign needs brackets round it";
            return node.span().error(message);
        }
        Ok(Kind::Cast { ty: types::read(ty)?, operand: self.operand(node, "value")? })
    }

    fn unary(self, node: Node<'_>) -> Result<Kind> {
        let operand = node.field("operand")?;
        let operator = match operator_text(node)? {
            "-" if operand.kind() == "decimal_integer_literal" => {
                return literals::integer(operand, true);
            }
            "-" => UnaryOperator::Negate,
            "+" => UnaryOperator::Plus,
            "~" => UnaryOperator::Complement,
            "!" => UnaryOperator::Not,
            _ => return node.refuse(),
        };
        Ok(Kind::Unary { operator, operand: self.operand(node, "operand")? })
    }

    fn step(self, node: Node<'_>) -> Result<Kind> {
        let [first, second] = node.tokens()[..] else { return node.refuse() };
        let is_postfix = first.raw.is_named();
        let (target, sign) = if is_postfix { (first, second) } else { (second, first) };
        let operator = if sign.kind() == "++" { Arithmetic::Add } else { Arithmetic::Subtract };
        Ok(Kind::Step { target: Box::new(self.expression(target)?), operator, is_postfix })
    }

    fn new_array(self, node: Node<'_>) -> Result<Kind> {
        node.refuse_any(&["annotation", "marker_annotation"])?;
        let element = types::read(node.field("type")?)?;
        let mut ty = types::with_dimensions(element, node.child_of_kind("dimensions"))?;
        if let Some(items) = node.optional("value") {
            return Ok(Kind::ArrayOf { ty: Some(ty), items: self.expressions(items)? });
        }
        let mut lengths = Vec::new();
        for length in node.children().into_iter().filter(|part| part.kind() == "dimensions_expr") {
            length.span().check(Limit::Nesting, lengths.len())?;
            lengths.push(self.expression(length.only_child()?)?);
            ty = ty.array();
        }
        Ok(Kind::NewArray { ty, lengths })
    }
}

fn operator_text(node: Node<'_>) -> Result<&str> {
    let sign = node.field("operator")?;
    // Where `++` makes no sense, the grammar reads it as `+ +`. Java does not.
    if ["+", "-"].contains(&sign.text()) && node.source[sign.span().end..].starts_with(sign.text())
    {
        return sign.span().error(format!("`{0}{0}` needs a variable", sign.text()));
    }
    Ok(sign.text())
}

fn operator(node: Node<'_>, symbol: &str) -> Result<Operator> {
    Operator::from_symbol(symbol).map_or_else(|| node.refuse(), Ok)
}

fn is_primitive(ty: Node<'_>) -> bool {
    ["integral_type", "floating_point_type", "boolean_type"].contains(&ty.kind())
}
