//! The source as a tree, before names and types are checked.

use crate::error::Span;
use crate::java::{Operator, Type, UnaryOperator, Value};

pub(crate) struct File {
    /// Static fields, as declarations.
    pub(crate) fields: Vec<Statement>,
    /// The name of `main`'s parameter.
    pub(crate) parameter: Option<String>,
    pub(crate) body: Vec<Statement>,
    pub(crate) knows_scanner: bool,
}

pub(crate) struct Statement {
    pub(crate) kind: StatementKind,
    pub(crate) span: Span,
}

pub(crate) enum StatementKind {
    Declare(Vec<Declaration>),
    /// Several only at the start or in the update of a `for`.
    Evaluate(Vec<Expression>),
    Block(Vec<Statement>),
    If(Test, Box<Statement>, Option<Box<Statement>>),
    Loop(Option<String>, Box<Loop>),
    Switch(Test, Vec<Case>),
    Break(Option<String>),
    Continue(Option<String>),
    Return,
}

pub(crate) struct Loop {
    pub(crate) header: Header,
    pub(crate) body: Statement,
}

pub(crate) enum Header {
    /// A `while` is a `for` with only a test.
    For {
        start: Option<Statement>,
        test: Option<Test>,
        update: Option<Statement>,
    },
    DoWhile(Test),
    ForEach(Declaration, Expression),
}

pub(crate) struct Declaration {
    pub(crate) name: String,
    pub(crate) span: Span,
    /// `None` for `var`.
    pub(crate) ty: Option<Type>,
    pub(crate) is_final: bool,
    pub(crate) value: Option<Expression>,
}

/// A condition, with its text for the table.
pub(crate) struct Test {
    pub(crate) expression: Expression,
    pub(crate) text: String,
}

pub(crate) struct Case {
    /// `None` for `default`.
    pub(crate) labels: Vec<Option<Expression>>,
    pub(crate) body: Vec<Statement>,
    pub(crate) falls_through: bool,
    pub(crate) span: Span,
}

pub(crate) struct Expression {
    pub(crate) kind: ExpressionKind,
    pub(crate) span: Span,
}

type Operand = Box<Expression>;

pub(crate) enum ExpressionKind {
    Literal(Type, Value),
    Name(String),
    Field(Operand, String),
    Index(Operand, Operand),
    Unary(UnaryOperator, Operand),
    Binary(Operator, Operand, Operand),
    Conditional(Operand, Operand, Operand),
    Cast(Type, Operand),
    Assign(Operand, Option<Operator>, Operand),
    /// `++` or `--`.
    Step {
        target: Operand,
        operator: Operator,
        is_postfix: bool,
    },
    Call(Operand, String, Vec<Expression>),
    NewArray(Type, Operand),
    /// The type is that of the array; it is `None` for bare braces.
    ArrayOf(Option<Type>, Vec<Expression>),
    NewScanner(Operand),
}

impl Expression {
    /// `System.out` or `java.lang.Math`, if this is only names and dots.
    pub(crate) fn path(&self) -> Option<String> {
        match &self.kind {
            ExpressionKind::Name(name) => Some(name.clone()),
            ExpressionKind::Field(owner, name) => Some(format!("{}.{name}", owner.path()?)),
            _ => None,
        }
    }
}
