#![doc = include_str!("../README.md")]

mod calls;
mod expressions;
mod flow;
mod operations;
pub mod program;
mod scope;
mod statements;

use crate::program::{Program, Statement, StatementKind};
use java_syntax::tree as syntax;
use java_values::Type;
use java_values::{DEFAULT_STEPS, Work};
use java_values::{Result, Span};
use scope::Scope;

struct Lowerer {
    scope: Scope,
    /// The loops and switches round the current statement, outermost first.
    targets: Vec<Enclosing>,
    knows_scanner: bool,
    work: Work,
}

struct Enclosing {
    is_loop: bool,
    label: Option<String>,
    /// How many variables were in scope at the start of its body.
    slots: usize,
}

/// Checks `file`, and makes it ready to run.
pub fn lower(file: &syntax::File) -> Result<Program> {
    let mut lowerer = Lowerer {
        scope: Scope::default(),
        targets: Vec::new(),
        knows_scanner: file.knows_scanner,
        work: Work::for_steps(DEFAULT_STEPS),
    };
    let span = Span { start: 0, end: 0, line: 1 };
    let mut body = lowerer.statements(&file.fields)?;
    lowerer.scope.end_fields();
    if let Some(name) = &file.parameter {
        // It has no type that can be used, but its name is taken.
        lowerer.scope.declare(name, Type::Void, true, span)?;
    }
    body.extend(lowerer.statements(&file.body)?);

    let body = Statement { kind: StatementKind::Block(body, 0), span };
    let program = Program { body, slots: lowerer.scope.most_slots() };
    flow::check(&program)?;
    Ok(program)
}
