use super::{Node, literals, types};
use crate::tree::{Expression, ExpressionKind as Kind};
use java_values::Result;
use java_values::{Operator, Type, UnaryOperator};

pub(super) fn read(node: Node<'_>, depth: usize) -> Result<Expression> {
    let depth = node.deeper(depth)?;
    let any = |field| read(node.field(field)?, depth).map(Box::new);
    // The grammar takes `a + b = 1` for `a + (b = 1)`. Java does not.
    let operand = |field| match node.field(field)? {
        inner if inner.kind() == "assignment_expression" => {
            inner.span().error("this assignment needs brackets, or was `==` meant?")
        }
        _ => any(field),
    };
    let kind = match node.kind() {
        "parenthesized_expression" => return read(node.only_child()?, depth),
        "identifier" => Kind::Name(node.name()?),
        "field_access" => Kind::Field(any("object")?, node.field("field")?.name()?),
        "array_access" => Kind::Index(any("array")?, any("index")?),
        "unary_expression" => match (operator_text(node)?, node.field("operand")?) {
            ("-", number) if number.kind() == "decimal_integer_literal" => {
                literals::integer(number, true)?
            }
            ("-", _) => Kind::Unary(UnaryOperator::Negate, operand("operand")?),
            ("+", _) => Kind::Unary(UnaryOperator::Plus, operand("operand")?),
            ("~", _) => Kind::Unary(UnaryOperator::Complement, operand("operand")?),
            _ => Kind::Unary(UnaryOperator::Not, operand("operand")?),
        },
        "binary_expression" => {
            Kind::Binary(operator(node, operator_text(node)?)?, operand("left")?, operand("right")?)
        }
        "ternary_expression" => {
            Kind::Conditional(operand("condition")?, any("consequence")?, operand("alternative")?)
        }
        "cast_expression" => match node.fields("type")[..] {
            [ty] => Kind::Cast(known_type(ty, None)?, operand("value")?),
            _ => return node.refuse(),
        },
        "assignment_expression" => {
            let compound =
                node.field("operator")?.text().strip_suffix('=').filter(|text| !text.is_empty());
            Kind::Assign(
                any("left")?,
                compound.map(|text| operator(node, text)).transpose()?,
                any("right")?,
            )
        }
        "update_expression" => {
            let tokens = node.tokens();
            let adds = tokens.iter().any(|token| token.kind() == "++");
            Kind::Step {
                target: Box::new(read(node.only_child()?, depth)?),
                operator: if adds {
                    Operator::Arithmetic(java_values::Arithmetic::Add)
                } else {
                    Operator::Arithmetic(java_values::Arithmetic::Subtract)
                },
                is_postfix: tokens.first().is_some_and(|first| first.raw.is_named()),
            }
        }
        "method_invocation" => call(node, depth)?,
        "array_initializer" => Kind::ArrayOf(None, list(node, depth)?),
        "array_creation_expression" | "object_creation_expression" => creation(node, depth)?,
        _ => literals::read(node)?,
    };
    Ok(Expression { kind, span: node.span() })
}

fn list(node: Node<'_>, depth: usize) -> Result<Vec<Expression>> {
    node.children().into_iter().map(|item| read(item, depth)).collect()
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

fn known_type(node: Node<'_>, dimensions: Option<Node<'_>>) -> Result<Type> {
    types::read(node, dimensions)?.map_or_else(|| node.span().error("`var` cannot stand here"), Ok)
}

fn call(node: Node<'_>, depth: usize) -> Result<Kind> {
    let name = node.field("name")?.name()?;
    match node.optional("object") {
        None => node.span().unsupported(format!("methods of your own, such as `{name}`")),
        Some(_) if node.children().len() != 3 => node.refuse(),
        Some(object) => Ok(Kind::Call(
            Box::new(read(object, depth)?),
            name,
            list(node.field("arguments")?, depth)?,
        )),
    }
}

fn creation(node: Node<'_>, depth: usize) -> Result<Kind> {
    let (ty, parts) = (node.field("type")?, node.children());
    match parts[1..] {
        [length] if length.kind() == "dimensions_expr" => {
            let array = types::array_of(types::read(ty, None)?, length)?;
            Ok(Kind::NewArray(array, Box::new(read(length.only_child()?, depth)?)))
        }
        [dimensions, items] if items.kind() == "array_initializer" => {
            Ok(Kind::ArrayOf(Some(known_type(ty, Some(dimensions))?), list(items, depth)?))
        }
        _ if node.kind() == "array_creation_expression" => {
            node.span().unsupported("arrays of arrays")
        }
        [arguments]
            if matches!(
                types::read(ty, None),
                Ok(Some(Type::Tool(java_values::Tool::Scanner)))
            ) =>
        {
            Ok(Kind::NewScanner(Box::new(read(arguments.only_child()?, depth)?)))
        }
        _ => node.span().unsupported(format!("objects, such as `new {}`", ty.text())),
    }
}
