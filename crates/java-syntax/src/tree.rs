//! The source as a tree, before names and types are checked.
#![expect(missing_docs, reason = "most parts are named as Java names them")]

use java_values::Span;
use java_values::{Operator, Type, UnaryOperator, Value};

pub struct File {
    /// Static fields, as declarations.
    pub fields: Vec<Statement>,
    /// The name of `main`'s parameter.
    pub parameter: Option<String>,
    pub body: Vec<Statement>,
    pub knows_scanner: bool,
}

pub struct Statement {
    pub kind: StatementKind,
    pub span: Span,
}

pub enum StatementKind {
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

pub struct Loop {
    pub header: Header,
    pub body: Statement,
}

pub enum Header {
    /// A `while` is a `for` with only a test.
    For {
        start: Option<Statement>,
        test: Option<Test>,
        update: Option<Statement>,
    },
    DoWhile(Test),
    ForEach(Declaration, Expression),
}

pub struct Declaration {
    pub name: String,
    pub span: Span,
    /// `None` for `var`.
    pub ty: Option<Type>,
    pub is_final: bool,
    pub value: Option<Expression>,
}

/// A condition, with its text for the table.
pub struct Test {
    pub expression: Expression,
    pub text: String,
}

pub struct Case {
    /// `None` for `default`.
    pub labels: Vec<Option<Expression>>,
    pub body: Vec<Statement>,
    pub falls_through: bool,
    pub span: Span,
}

pub struct Expression {
    pub kind: ExpressionKind,
    pub span: Span,
}

type Operand = Box<Expression>;

pub enum ExpressionKind {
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
    pub fn path(&self) -> Option<String> {
        match &self.kind {
            ExpressionKind::Name(name) => Some(name.clone()),
            ExpressionKind::Field(owner, name) => Some(format!("{}.{name}", owner.path()?)),
            _ => None,
        }
    }
}
