//! Constants, on which some of Java's checks depend.

use super::{Lowerer, Shared};
use crate::check::declarations::Declarations;
use crate::program::{Expression, ExpressionKind};
use crate::syntax::tree::{self as syntax, ExpressionKind as Syntax};
use crate::values::{Result, Span, Type, Value};

/// The longest constant String that a class file can hold.
const LONGEST_STRING: usize = 65_534;

/// The work of trying once to find the value of a field.
const WORK_PER_ATTEMPT: usize = 200;

/// Works out the value of each field that is a constant.
///
/// One may depend on another further on, so it goes round until no more are found. Any error is left
/// to be reported when the field is checked in its turn.
pub(crate) fn find_constants(
    declarations: &mut Declarations<'_>,
    shared: &mut Shared,
) -> Result<()> {
    let mut open: Vec<_> = (0..declarations.fields.len()).collect();
    open.retain(|&id| {
        let field = &declarations.fields[id];
        field.modifiers.is_final && field.syntax.value.as_ref().is_some_and(may_be_constant)
    });
    loop {
        let before = open.len();
        open.retain(|&id| {
            let field = &declarations.fields[id];
            let mut lowerer = Lowerer::new(declarations, shared, field.class);
            lowerer.is_static = field.modifiers.is_static;
            let Some(written) = &field.syntax.value else { return true };
            let value = lowerer.value_as(written, field.ty).ok();
            declarations.fields[id].constant = value.and_then(|value| value.constant().cloned());
            declarations.fields[id].constant.is_none()
        });
        if open.len() == before {
            return Ok(());
        }
        shared.work.spend(WORK_PER_ATTEMPT * open.len())?;
        // Going back and forth finds a chain at once, whichever way it runs.
        open.reverse();
    }
}

/// Whether it has only literals, names, casts and operators.
fn may_be_constant(expression: &syntax::Expression) -> bool {
    match &expression.kind {
        Syntax::Literal(..) | Syntax::Name(_) | Syntax::Field { .. } => true,
        Syntax::Unary { operand, .. } | Syntax::Cast { operand, .. } => may_be_constant(operand),
        Syntax::Binary { left, right, .. } => may_be_constant(left) && may_be_constant(right),
        Syntax::Conditional { test, then, otherwise } => {
            [test, then, otherwise].into_iter().all(|part| may_be_constant(part))
        }
        _ => false,
    }
}

impl Lowerer<'_> {
    /// The expression for a value that is known now.
    pub(super) fn constant(
        &mut self,
        ty: Type,
        mut value: Value,
        span: Span,
    ) -> Result<Expression> {
        self.spend(value.weight(), span)?;
        if let Value::String(text) = &mut value {
            if text.len() > LONGEST_STRING {
                return span.error("past Java's limit of 65,534 characters in a constant String");
            }
            if let Some(same) = self.shared.strings.get(text) {
                *text = same.clone();
            } else {
                self.shared.strings.insert(text.clone());
            }
        }
        Ok(Expression { kind: ExpressionKind::Constant(value), ty, span })
    }
}
