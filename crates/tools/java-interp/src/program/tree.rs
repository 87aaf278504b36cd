//! A checked program: names are slots, conversions are explicit, and constants are folded.
#![expect(missing_docs, reason = "most parts are named as Java names them")]

use std::collections::BTreeSet;
use std::rc::Rc;

use java_values::{Exception, Layout, Operator, Span, Type, UnaryOperator, Value};

/// A place in [`Program::classes`].
pub type ClassId = usize;
/// A place in [`Program::methods`].
pub type MethodId = usize;
/// A place in [`Program::statics`].
pub type StaticId = usize;
/// A loop or switch, by how many others it is inside.
pub type Target = usize;

pub struct Program {
    pub classes: Vec<Class>,
    pub methods: Vec<Method>,
    pub statics: Vec<StaticField>,
    pub start: Start,
    /// The names of all the variables and static fields.
    pub variable_names: BTreeSet<Rc<str>>,
}

/// How the program starts.
pub struct Start {
    pub main: MethodId,
    /// What makes the object that a `main` without `static` is called on.
    pub constructor: Option<MethodId>,
    /// Whether `main` has a parameter and mentions it.
    pub uses_arguments: bool,
}

pub struct Class {
    pub layout: Rc<Layout>,
    /// What a new object's fields hold before its constructor runs.
    pub initial_fields: Vec<Value>,
    /// Gives the static fields their values, when the class is first used.
    pub initializer: MethodId,
    pub to_string: Option<MethodId>,
    /// `equals(Object)`.
    pub equals: Option<MethodId>,
}

pub struct StaticField {
    /// Outside the class of `main`, it has its class's name before it.
    pub name: Rc<str>,
    pub ty: Type,
    pub class: ClassId,
    /// What it holds before its class's initializer runs.
    pub initial: Value,
}

pub struct Method {
    pub name: Rc<str>,
    pub class: ClassId,
    pub role: Role,
    /// `this` comes first, if there is one.
    pub parameters: Vec<Variable>,
    /// Of its name, or of its class's name if it is not written.
    pub span: Span,
    pub is_written: bool,
    pub body: Vec<Statement>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Static,
    Instance,
    Constructor,
    /// A class's [`Class::initializer`].
    Initializer,
}

/// A local variable, a parameter, or `this`.
#[derive(Clone)]
pub struct Variable {
    /// Its place among the variables in scope in its method.
    pub slot: usize,
    pub name: Rc<str>,
    pub ty: Type,
    pub is_final: bool,
}

pub struct Statement {
    pub kind: StatementKind,
    pub span: Span,
}

/// Large parts are boxed, since every statement is the size of the largest kind, and a source may have a million.
pub enum StatementKind {
    /// One step.
    Evaluate(Vec<Expression>),
    /// The variables from `first_slot` up go out of scope at its end.
    Block {
        statements: Vec<Statement>,
        first_slot: usize,
    },
    If {
        test: Box<Test>,
        then: Box<Statement>,
        otherwise: Option<Box<Statement>>,
    },
    Loop(Box<Loop>),
    Switch(Box<Switch>),
    Try(Box<Try>),
    Break(Target),
    Continue(Target),
    Return(Option<Box<Expression>>),
    Yield {
        target: Target,
        value: Box<Expression>,
    },
    Throw(Box<Expression>),
}

pub struct Loop {
    pub target: Target,
    pub header: Header,
    pub body: Statement,
}

pub enum Header {
    For { test: Option<Test>, update: Option<Statement> },
    DoWhile(Test),
    ForEach { variable: Variable, sequence: Expression },
}

/// A condition, with its text for the table.
pub struct Test {
    pub expression: Expression,
    pub text: Rc<str>,
}

pub struct Switch {
    pub target: Target,
    pub selector: Test,
    pub cases: Vec<Case>,
    /// The variables from here up go out of scope at its end.
    pub first_slot: usize,
}

pub struct Case {
    pub labels: Vec<Value>,
    pub is_default: bool,
    pub body: Vec<Statement>,
    pub falls_through: bool,
    pub span: Span,
}

pub struct Try {
    pub body: Statement,
    pub catches: Vec<Catch>,
    pub finally: Option<Statement>,
}

pub struct Catch {
    pub classes: Vec<&'static Exception>,
    pub variable: Variable,
    pub span: Span,
    pub body: Statement,
}

pub struct Expression {
    pub kind: ExpressionKind,
    pub ty: Type,
    pub span: Span,
}

type Operand = Box<Expression>;

pub enum ExpressionKind {
    /// Of a primitive type or String.
    Constant(Value),
    Null,
    /// Brings a variable into scope, with no value yet.
    Declare(Variable),
    /// The declaration of a static field that has no value written.
    DeclareStatic(StaticId),
    Read(Place),
    Assign(Box<Assignment>),
    /// To the expression's type, in a way that needs no check.
    Convert(Operand),
    /// To the expression's type, if the object is of it.
    Downcast(Operand),
    InstanceOf {
        operand: Operand,
        ty: Type,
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
    /// A static method called on an object, which is worked out and then ignored.
    Ignoring {
        object: Operand,
        call: Operand,
    },
    /// A receiver is the first argument.
    Library {
        method: &'static java_library::Method,
        arguments: Vec<Expression>,
    },
    /// A receiver is the first argument, as is the object of a constructor that another calls.
    Call {
        method: MethodId,
        arguments: Vec<Expression>,
    },
    New {
        constructor: MethodId,
        arguments: Vec<Expression>,
    },
    NewException {
        class: &'static Exception,
        message: Option<Operand>,
    },
    NewArray {
        lengths: Vec<Expression>,
    },
    ArrayOf(Vec<Expression>),
    Length(Operand),
}

/// Something that can be read and assigned.
///
/// While a `final` field is being given its value, a variable `stands_in` for it in the check of paths.
pub enum Place {
    Variable(Variable),
    Element {
        array: Operand,
        index: Operand,
    },
    Field {
        object: Operand,
        index: usize,
        stands_in: Option<Variable>,
    },
    /// An object before the dot is worked out and then ignored.
    Static {
        field: StaticId,
        object: Option<Operand>,
        stands_in: Option<Variable>,
    },
}

pub struct Assignment {
    pub place: Place,
    pub compound: Option<Compound>,
    pub value: Expression,
}

/// What `+=`, `++` and their like do before they assign.
#[derive(Clone, Copy)]
pub struct Compound {
    pub operator: Operator,
    /// What the old value is converted to for the operator.
    pub operand_type: Type,
    pub yields_old_value: bool,
}

impl Variable {
    /// The name of the object that a method is called on. No other variable can have it.
    pub const THIS: &str = "this";

    /// Whether it is `this`.
    pub fn is_this(&self) -> bool {
        &*self.name == Self::THIS
    }
}

impl Expression {
    /// Its value, if that is known before the program runs.
    pub fn constant(&self) -> Option<&Value> {
        match &self.kind {
            ExpressionKind::Constant(value) => Some(value),
            _ => None,
        }
    }
}
