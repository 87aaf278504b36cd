//! A checked program: names are slots, conversions are explicit, and constants are folded.

use std::rc::Rc;

use crate::error::Span;
use crate::java::{Method, Operator, ScannerMethod, Type, UnaryOperator, Value};

pub(crate) struct Program {
    pub(crate) body: Statement,
    /// The most variables that are ever in scope together.
    pub(crate) slots: usize,
}

#[derive(Clone)]
pub(crate) struct Variable {
    /// Its place on the stack of variables in scope.
    pub(crate) slot: usize,
    pub(crate) name: Rc<str>,
    pub(crate) is_final: bool,
}

/// A loop or switch, by how many others it is inside.
pub(crate) type Target = usize;

pub(crate) struct Statement {
    pub(crate) kind: StatementKind,
    pub(crate) span: Span,
}

pub(crate) enum StatementKind {
    /// One row of the table.
    Evaluate(Vec<Expression>),
    /// Variables from this slot up go out of scope at its end.
    Block(Vec<Statement>, usize),
    If(Test, Box<Statement>, Option<Box<Statement>>),
    Loop(Box<Loop>),
    Switch(Target, Test, Vec<Case>),
    Break(Target),
    Continue(Target),
    Return,
}

pub(crate) struct Loop {
    pub(crate) target: Target,
    pub(crate) header: Header,
    pub(crate) body: Statement,
}

pub(crate) enum Header {
    For { test: Option<Test>, update: Option<Statement> },
    DoWhile(Test),
    ForEach(Variable, Type, Expression),
}

pub(crate) struct Test {
    pub(crate) expression: Expression,
    pub(crate) text: String,
}

pub(crate) struct Case {
    /// `None` for `default`.
    pub(crate) labels: Vec<Option<Value>>,
    pub(crate) body: Vec<Statement>,
    pub(crate) falls_through: bool,
}

pub(crate) struct Expression {
    pub(crate) kind: ExpressionKind,
    pub(crate) ty: Type,
    pub(crate) span: Span,
}

type Operand = Box<Expression>;

pub(crate) enum ExpressionKind {
    Constant(Value),
    /// Brings a variable into scope, with no value yet.
    Declare(Variable),
    Read(Place),
    Assign(Box<Assignment>),
    /// To the expression's type.
    Convert(Operand),
    Unary(UnaryOperator, Operand),
    Binary(Operator, Operand, Operand),
    Conditional(Operand, Operand, Operand),
    Call(Function, Vec<Expression>),
}

pub(crate) enum Place {
    Variable(Variable),
    Element(Operand, Operand),
}

pub(crate) struct Assignment {
    pub(crate) place: Place,
    /// For `+=` and its like: the operator, and the type that the old value is first converted to.
    pub(crate) compound: Option<(Operator, Type)>,
    pub(crate) value: Expression,
    pub(crate) yields_old_value: bool,
}

/// A receiver is the first argument.
#[derive(Clone, Copy)]
pub(crate) enum Function {
    Library(&'static Method),
    Scanner(ScannerMethod),
    NewScanner,
    NewArray,
    ArrayOf,
    ArrayLength,
    Format,
    Print,
    Println,
    Printf,
    Exit,
}

impl Expression {
    pub(crate) fn constant(&self) -> Option<&Value> {
        match &self.kind {
            ExpressionKind::Constant(value) => Some(value),
            _ => None,
        }
    }
}
