//! The source as a tree, before names and types are checked.

use crate::values::{Arithmetic, Operator, Span, Type, UnaryOperator, Value};

pub(crate) struct File {
    pub(crate) form: Form,
    pub(crate) imports: Vec<Import>,
    /// Each comes after the class that it stands in.
    pub(crate) classes: Vec<Class>,
}

/// Whether the code is written in classes. If not, it is put in a first class that has no name.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Form {
    Classes,
    /// As in Java 25: `main`, and other members, with no class round them.
    Compact,
    /// Bare statements, which are put in a `main`. Methods and classes may stand among them.
    Statements,
}

pub(crate) struct Import {
    pub(crate) is_static: bool,
    /// The package, or for a static import the class.
    pub(crate) owner: String,
    /// `None` for `*`.
    pub(crate) name: Option<String>,
    pub(crate) span: Span,
}

pub(crate) struct Class {
    pub(crate) name: String,
    /// Of its name.
    pub(crate) span: Span,
    pub(crate) modifiers: Modifiers,
    /// The index in [`File::classes`] of the class that it stands in.
    pub(crate) outer: Option<usize>,
    /// In the order in which they run.
    pub(crate) initializers: Vec<Initializer>,
    pub(crate) methods: Vec<Method>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Modifiers {
    pub(crate) access: Option<Access>,
    pub(crate) is_static: bool,
    pub(crate) is_final: bool,
    /// Whether it is marked `@Override`.
    pub(crate) overrides: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Access {
    Public,
    Protected,
    Private,
}

pub(crate) enum Initializer {
    Fields { modifiers: Modifiers, declarations: Vec<Declaration>, span: Span },
    StaticBlock(Statement),
}

/// A method or a constructor.
pub(crate) struct Method {
    pub(crate) name: String,
    /// Of its name.
    pub(crate) span: Span,
    pub(crate) modifiers: Modifiers,
    /// `None` for a constructor.
    pub(crate) result: Option<TypeName>,
    pub(crate) parameters: Vec<Declaration>,
    /// Whether the last parameter, whose type is an array, is written with `...`.
    pub(crate) is_variadic: bool,
    pub(crate) throws: Vec<TypeName>,
    /// The `this(…)` that a constructor starts with.
    pub(crate) delegation: Option<Delegation>,
    pub(crate) body: Vec<Statement>,
    /// Its closing brace.
    pub(crate) end: Span,
}

pub(crate) struct Delegation {
    pub(crate) arguments: Vec<Expression>,
    pub(crate) span: Span,
}

/// A type as it is written.
#[derive(Clone)]
pub(crate) struct TypeName {
    pub(crate) kind: TypeKind,
    pub(crate) span: Span,
}

#[derive(Clone)]
pub(crate) enum TypeKind {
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

pub(crate) struct Statement {
    pub(crate) kind: StatementKind,
    pub(crate) span: Span,
}

pub(crate) enum StatementKind {
    Declare(Vec<Declaration>),
    /// There are several expressions only at the start or in the update of a `for`.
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
    /// With its label, if it has one.
    Break(Option<String>),
    /// With its label, if it has one.
    Continue(Option<String>),
    Return(Option<Expression>),
    /// Also the expression after the `->` of a switch that gives a value.
    Yield(Expression),
    Throw(Expression),
}

pub(crate) struct Loop {
    pub(crate) label: Option<String>,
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
    ForEach {
        variable: Declaration,
        sequence: Expression,
    },
}

pub(crate) struct Declaration {
    pub(crate) name: String,
    /// Of its name.
    pub(crate) span: Span,
    /// `None` for `var`.
    pub(crate) ty: Option<TypeName>,
    pub(crate) is_final: bool,
    pub(crate) value: Option<Expression>,
}

/// A condition, with its text for the table.
pub(crate) struct Test {
    pub(crate) expression: Expression,
    pub(crate) text: String,
}

pub(crate) struct Switch {
    pub(crate) selector: Test,
    pub(crate) cases: Vec<Case>,
}

pub(crate) struct Case {
    pub(crate) labels: Vec<Expression>,
    pub(crate) is_default: bool,
    pub(crate) body: Vec<Statement>,
    pub(crate) falls_through: bool,
    pub(crate) span: Span,
}

pub(crate) struct Try {
    /// What is declared in its brackets, and closed at the end.
    pub(crate) resource: Option<Declaration>,
    pub(crate) body: Statement,
    pub(crate) catches: Vec<Catch>,
    pub(crate) finally: Option<Statement>,
}

pub(crate) struct Catch {
    pub(crate) classes: Vec<TypeName>,
    pub(crate) name: String,
    /// Of its variable's name.
    pub(crate) span: Span,
    pub(crate) body: Statement,
}

pub(crate) struct Expression {
    pub(crate) kind: ExpressionKind,
    pub(crate) span: Span,
}

type Operand = Box<Expression>;

pub(crate) enum ExpressionKind {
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

impl Class {
    /// A class that has no members yet.
    pub(crate) fn empty(
        name: String,
        span: Span,
        modifiers: Modifiers,
        outer: Option<usize>,
    ) -> Self {
        Self { name, span, modifiers, outer, initializers: Vec::new(), methods: Vec::new() }
    }
}

impl TypeName {
    /// The name of an array of this.
    pub(crate) fn array(self) -> Self {
        Self { span: self.span, kind: TypeKind::Array(Box::new(self)) }
    }
}

impl Expression {
    /// `System.out` or `java.lang.Math`, if this is only names and dots.
    pub(crate) fn path(&self) -> Option<String> {
        match &self.kind {
            ExpressionKind::Name(name) => Some(name.clone()),
            ExpressionKind::Field { owner, name } => Some(format!("{}.{name}", owner.path()?)),
            _ => None,
        }
    }
}
