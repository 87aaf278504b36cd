//! A checked program: names are slots, conversions are explicit, and constants are folded.
#![expect(missing_docs, reason = "most parts are named as Java names them")]

use std::rc::Rc;

use java_library::{Method, ScannerMethod};
use java_values::Span;
use java_values::{Operator, Type, UnaryOperator, Value};

pub struct Program {
    pub body: Statement,
    /// The most variables that are ever in scope together.
    pub slots: usize,
}

#[derive(Clone)]
pub struct Variable {
    /// Its place on the stack of variables in scope.
    pub slot: usize,
    pub name: Rc<str>,
    pub is_final: bool,
}

/// A loop or switch, by how many others it is inside.
pub type Target = usize;

pub struct Statement {
    pub kind: StatementKind,
    pub span: Span,
}

pub enum StatementKind {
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

pub struct Loop {
    pub target: Target,
    pub header: Header,
    pub body: Statement,
}

pub enum Header {
    For { test: Option<Test>, update: Option<Statement> },
    DoWhile(Test),
    ForEach(Variable, Type, Expression),
}

pub struct Test {
    pub expression: Expression,
    pub text: String,
}

pub struct Case {
    /// `None` for `default`.
    pub labels: Vec<Option<Value>>,
    pub body: Vec<Statement>,
    pub falls_through: bool,
}

pub struct Expression {
    pub kind: ExpressionKind,
    pub ty: Type,
    pub span: Span,
}

type Operand = Box<Expression>;

pub enum ExpressionKind {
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

pub enum Place {
    Variable(Variable),
    Element(Operand, Operand),
}

pub struct Assignment {
    pub place: Place,
    /// For `+=` and its like: the operator, and the type that the old value is first converted to.
    pub compound: Option<(Operator, Type)>,
    pub value: Expression,
    pub yields_old_value: bool,
}

/// A receiver is the first argument.
#[derive(Clone, Copy)]
pub enum Function {
    Library(&'static Method),
    Scanner(ScannerMethod),
    NewScanner,
    NewArray,
    ArrayOf,
    ArrayLength,
    ToCharArray,
    Format,
    Print,
    Println,
    Printf,
    Exit,
}

impl Expression {
    pub fn constant(&self) -> Option<&Value> {
        match &self.kind {
            ExpressionKind::Constant(value) => Some(value),
            _ => None,
        }
    }
}
