//! Whole methods, constructors and initializers.

use std::ops::Range;

use super::{Lowerer, Shared};
use crate::check::declarations::{Declarations, FieldId, FieldInfo, MethodInfo};
use crate::check::flow::{Ending, check_paths};
use crate::program::{
    Assignment, Expression, ExpressionKind, Local, Method, MethodId, Role, Statement, StatementKind,
};
use crate::syntax::tree::{self as syntax, Form, Initializer};
use crate::values::{Result, Span, Type};

/// The checked form of the method `id`.
pub(crate) fn method(
    declarations: &Declarations<'_>,
    shared: &mut Shared,
    id: MethodId,
) -> Result<Method> {
    let info = &declarations.methods[id];
    let class = declarations.classes[info.class].syntax;
    let (name, span, end) = match info.syntax {
        Some(syntax) => (&syntax.name, syntax.span, syntax.end),
        None => (&class.name, class.span, class.span),
    };

    let mut lowerer = Lowerer::new(declarations, shared, info.class);
    let parameters = lowerer.parameters(info, span)?;
    let body = lowerer.body(id, info)?;
    lowerer.check_all_declared(&info.throws)?;
    if parameters.last().is_some_and(|last| lowerer.scope.binding(last).is_mentioned) {
        lowerer.shared.parameter_users.insert(id);
    }

    let method = Method {
        name: name.as_str().into(),
        class: info.class,
        role: info.role,
        parameters,
        span,
        is_written: info.syntax.is_some(),
        body,
    };
    let mut final_fields: Vec<Local> = lowerer.stand_ins.into_values().collect();
    final_fields.sort_by_key(|field| field.slot);
    let ending =
        Ending { span: end, needs_value: info.result != Type::Void, final_fields: &final_fields };
    check_paths(&method, lowerer.scope.most_slots, &ending)?;
    Ok(method)
}

impl Lowerer<'_> {
    /// Brings `this` and the parameters into scope.
    fn parameters(&mut self, info: &MethodInfo<'_>, span: Span) -> Result<Vec<Local>> {
        let mut parameters = Vec::new();
        if matches!(info.role, Role::Instance | Role::Constructor) {
            let ty = Type::Class(self.declarations.classes[self.class].name);
            let this = self.declare(Local::THIS, ty, true, span)?;
            self.this = Some(this.clone());
            parameters.push(this);
        }
        let written = info.syntax.iter().flat_map(|syntax| &syntax.parameters);
        for (parameter, &ty) in written.zip(&info.parameters) {
            let variable = self.declare(&parameter.name, ty, parameter.is_final, parameter.span)?;
            self.scope.binding(&variable).is_sealed = parameter.is_final;
            parameters.push(variable);
        }
        // Bare statements may declare an `args` of their own, since they do not show the parameter.
        let is_unwritten_main = self.declarations.form == Form::Statements
            && self.class == 0
            && info.syntax.is_some_and(|syntax| syntax.name == "main");
        if is_unwritten_main {
            self.scope.replaceable = parameters.len();
        }
        Ok(parameters)
    }

    fn body(&mut self, id: MethodId, info: &MethodInfo<'_>) -> Result<Vec<Statement>> {
        let delegation = info.syntax.and_then(|syntax| syntax.delegation.as_ref());
        let mut body = match (info.role, delegation) {
            (Role::Static | Role::Instance, None) => Vec::new(),
            (Role::Constructor, None) => self.initializers(false)?,
            (Role::Constructor, Some(delegation)) => vec![self.delegation(id, delegation)?],
            (Role::Initializer, _) => {
                let mut body = self.initializers(true)?;
                if self.declarations.classes[self.class].is_implicit {
                    body.extend(self.initializers(false)?);
                }
                body
            }
            (_, Some(delegation)) => {
                return delegation.span.error("only a constructor can call `this(…)`");
            }
        };
        if let Some(syntax) = info.syntax {
            self.is_static = info.modifiers.is_static;
            self.result = Some(info.result);
            body.extend(self.statements(&syntax.body)?);
        }
        Ok(body)
    }

    /// The code that gives the class's static fields, or its other fields, their first values.
    fn initializers(&mut self, are_static: bool) -> Result<Vec<Statement>> {
        let declarations = self.declarations;
        let class = &declarations.classes[self.class];
        self.is_static = are_static;
        for id in class.fields.clone() {
            let FieldInfo { syntax, modifiers, ty, .. } = declarations.fields[id];
            if modifiers.is_static == are_static && modifiers.is_final && syntax.value.is_none() {
                let stand_in = self.scope.reserve(&syntax.name, ty, true, syntax.span)?;
                self.stand_ins.insert(id, stand_in);
            }
        }

        self.scope.hidden = self.scope.slots();
        let mut statements = Vec::new();
        let mut next = class.fields.start;
        for initializer in &class.syntax.initializers {
            self.next_field = Some(next);
            match initializer {
                Initializer::StaticBlock(block) if are_static => {
                    statements.push(self.statement(block)?)
                }
                Initializer::StaticBlock(_) => {}
                Initializer::Fields { modifiers, declarations: fields, span } => {
                    let ids = next..next + fields.len();
                    next = ids.end;
                    if declarations.in_effect(*modifiers, self.class).is_static == are_static {
                        let effects = self.first_values(ids)?;
                        if !effects.is_empty() {
                            let kind = StatementKind::Evaluate(effects);
                            statements.push(Statement { kind, span: *span });
                        }
                    }
                }
            }
        }
        self.scope.hidden = 0;
        self.next_field = None;
        Ok(statements)
    }

    /// The expressions that give these `fields` their first values, or show that they have none.
    fn first_values(&mut self, fields: Range<FieldId>) -> Result<Vec<Expression>> {
        let mut effects = Vec::new();
        for id in fields {
            self.next_field = Some(id);
            let field = &self.declarations.fields[id];
            let ty = field.ty;
            let span = field.syntax.span;
            if let Some(value) = &field.syntax.value {
                let value = self.initial_value(value, ty)?;
                let assignable = self.own_field(id, span)?;
                let assignment = Assignment { assignable, compound: None, value };
                effects.push(Expression::assign(assignment, ty, span));
            } else if field.is_shared && !field.modifiers.is_final {
                let kind = ExpressionKind::DeclareStatic(field.index);
                effects.push(Expression { kind, ty, span });
            }
        }
        Ok(effects)
    }

    /// `this(…)` in the constructor `id`. Its arguments cannot use the object yet.
    fn delegation(&mut self, id: MethodId, delegation: &syntax::Delegation) -> Result<Statement> {
        let span = delegation.span;
        let (constructor, mut arguments) =
            self.constructor_call(self.class, &delegation.arguments, span)?;
        self.shared.delegations.insert(id, constructor);
        self.is_static = false;
        arguments.insert(0, self.this(span)?);
        let kind = ExpressionKind::Call { method: constructor, arguments };
        let call = Expression { kind, ty: Type::Void, span };
        Ok(Statement { kind: StatementKind::Evaluate(vec![call]), span })
    }
}
