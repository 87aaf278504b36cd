//! The source as a tree, before names and types are checked.
#![expect(missing_docs, reason = "most parts are named as Java names them")]

use java_values::{Arithmetic, Operator, Span, Type, UnaryOperator, Value};

pub struct File {
    pub form: Form,
    pub imports: Vec<Import>,
    /// Each comes after the class that it stands in.
    pub classes: Vec<Class>,
}

/// How much stands round the code. Unless there are only classes, the first class is one with no
/// name that holds everything.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Classes,
    /// As in Java 25: `main`, and other members, with no class round them.
    Compact,
    /// Bare statements, which are put in a `main`. Methods and classes may stand among them.
    Statements,
}

pub struct Import {
    pub is_static: bool,
    /// The package, or for a static import the class.
    pub owner: String,
    /// `None` for `*`.
    pub name: Option<String>,
    pub span: Span,
}

pub struct Class {
    pub name: String,
    /// Of its name.
    pub span: Span,
    pub modifiers: Modifiers,
    /// The place in [`File::classes`] of the class that it stands in.
    pub outer: Option<usize>,
    /// In the order in which they run.
    pub initializers: Vec<Initializer>,
    pub methods: Vec<Method>,
}

#[derive(Clone, Copy, Default)]
pub struct Modifiers {
    pub access: Option<Access>,
    pub is_static: bool,
    pub is_final: bool,
    /// Whether it is marked `@Override`.
    pub overrides: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Public,
    Protected,
    Private,
}

pub enum Initializer {
    Fields { modifiers: Modifiers, declarations: Vec<Declaration>, span: Span },
    StaticBlock(Statement),
}

/// A method or a constructor.
pub struct Method {
    pub name: String,
    /// Of its name.
    pub span: Span,
    pub modifiers: Modifiers,
    /// `None` for a constructor.
    pub result: Option<TypeName>,
    pub parameters: Vec<Declaration>,
    /// Whether the last parameter, whose type is an array, is written with `...`.
    pub is_variadic: bool,
    pub throws: Vec<TypeName>,
    /// The `this(…)` that a constructor starts with.
    pub delegation: Option<Delegation>,
    pub body: Vec<Statement>,
    /// Its closing brace.
    pub end: Span,
}

pub struct Delegation {
    pub arguments: Vec<Expression>,
    pub span: Span,
}

/// A type as it is written.
#[derive(Clone)]
pub struct TypeName {
    pub kind: TypeKind,
    pub span: Span,
}

#[derive(Clone)]
pub enum TypeKind {
    /// A type that needs no looking up, such as `int` or `void`.
    Known(Type),
    /// Such as `String` or `java.util.Scanner`.
    Class(String),
    /// A class with angle brackets, which may be empty.
    Generic {
        class: String,
        arguments: Vec<TypeName>,
    },
    Array(Box<TypeName>),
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
    If {
        test: Box<Test>,
        then: Box<Statement>,
        otherwise: Option<Box<Statement>>,
    },
    Loop(Box<Loop>),
    Switch(Box<Switch>),
    Try(Box<Try>),
    Break {
        label: Option<String>,
    },
    Continue {
        label: Option<String>,
    },
    Return(Option<Expression>),
    /// Also the expression after the `->` of a switch that gives a value.
    Yield(Expression),
    Throw(Expression),
}

pub struct Loop {
    pub label: Option<String>,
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
    ForEach {
        variable: Declaration,
        sequence: Expression,
    },
}

pub struct Declaration {
    pub name: String,
    /// Of its name.
    pub span: Span,
    /// `None` for `var`.
    pub ty: Option<TypeName>,
    pub is_final: bool,
    pub value: Option<Expression>,
}

/// A condition, with its text for the table.
pub struct Test {
    pub expression: Expression,
    pub text: String,
}

pub struct Switch {
    pub selector: Test,
    pub cases: Vec<Case>,
}

pub struct Case {
    pub labels: Vec<Expression>,
    pub is_default: bool,
    pub body: Vec<Statement>,
    pub falls_through: bool,
    pub span: Span,
}

pub struct Try {
    /// What is declared in its brackets, and closed at the end.
    pub resource: Option<Declaration>,
    pub body: Statement,
    pub catches: Vec<Catch>,
    pub finally: Option<Statement>,
}

pub struct Catch {
    pub classes: Vec<TypeName>,
    pub name: String,
    /// Of its variable's name.
    pub span: Span,
    pub body: Statement,
}

pub struct Expression {
    pub kind: ExpressionKind,
    pub span: Span,
}

type Operand = Box<Expression>;

pub enum ExpressionKind {
    Literal(Type, Value),
    Null,
    This,
    Name(String),
    Field {
        owner: Operand,
        name: String,
    },
    Index {
        array: Operand,
        index: Operand,
    },
    Unary {
        operator: UnaryOperator,
        operand: Operand,
    },
    Binary {
        operator: Operator,
        left: Operand,
        right: Operand,
    },
    Conditional {
        test: Operand,
        then: Operand,
        otherwise: Operand,
    },
    Switch(Box<Switch>),
    Cast {
        ty: TypeName,
        operand: Operand,
    },
    InstanceOf {
        operand: Operand,
        ty: TypeName,
    },
    /// The operator is that of `+=` and its like.
    Assign {
        target: Operand,
        operator: Option<Operator>,
        value: Operand,
    },
    /// `++` or `--`.
    Step {
        target: Operand,
        operator: Arithmetic,
        is_postfix: bool,
    },
    Call {
        owner: Option<Operand>,
        name: String,
        arguments: Vec<Expression>,
    },
    New {
        class: TypeName,
        arguments: Vec<Expression>,
    },
    /// The type is that of the whole array. Its inner dimensions need not have lengths.
    NewArray {
        ty: TypeName,
        lengths: Vec<Expression>,
    },
    /// The type is that of the array; it is `None` for bare braces.
    ArrayOf {
        ty: Option<TypeName>,
        items: Vec<Expression>,
    },
}

impl TypeName {
    /// The name of an array of this.
    pub(crate) fn array(self) -> Self {
        Self { span: self.span, kind: TypeKind::Array(Box::new(self)) }
    }
}

impl Expression {
    /// `System.out` or `java.lang.Math`, if this is only names and dots.
    pub fn path(&self) -> Option<String> {
        match &self.kind {
            ExpressionKind::Name(name) => Some(name.clone()),
            ExpressionKind::Field { owner, name } => Some(format!("{}.{name}", owner.path()?)),
            _ => None,
        }
    }
}
