use super::Lowerer;
use super::scope::Binding;
use crate::program::{Assignment, Expression, ExpressionKind as Kind, Function, Place};
use java_syntax::tree::{self as syntax, ExpressionKind as Syntax};
use java_values::{Operator, Type, Value};
use java_values::{Result, Span};

impl Lowerer {
    /// An expression whose value is used.
    pub(super) fn value(&mut self, expression: &syntax::Expression) -> Result<Expression> {
        let value = self.effect(expression)?;
        if value.ty == Type::Void {
            return value.span.error("this gives no value");
        }
        Ok(value)
    }

    /// A value that is assigned to a `ty`.
    pub(super) fn value_as(
        &mut self,
        expression: &syntax::Expression,
        ty: Type,
    ) -> Result<Expression> {
        let value = self.value(expression)?;
        if value.ty.widens_to(ty) || (ty == Type::Char && is_char_sized_constant(&value)) {
            return convert(value, ty);
        }
        let hint = match value.kind {
            Kind::Assign(_) if ty == Type::Boolean => "; was `==` meant?",
            _ if value.ty.is_numeric() && ty.is_numeric() => "; that needs a cast",
            _ => "",
        };
        value.span.error(format!("expected `{ty}`, but this is `{}`{hint}", value.ty))
    }

    /// As [`Self::value_as`], where bare braces may make an array.
    pub(super) fn initial_value(
        &mut self,
        expression: &syntax::Expression,
        ty: Type,
    ) -> Result<Expression> {
        match &expression.kind {
            Syntax::ArrayOf(None, items) => self.array_of(Some(ty), items, expression.span),
            _ => self.value_as(expression, ty),
        }
    }

    /// An expression that may give no value.
    pub(super) fn effect(&mut self, expression: &syntax::Expression) -> Result<Expression> {
        let span = expression.span;
        let typed = |ty, kind| Ok(Expression { kind, ty, span });
        match &expression.kind {
            Syntax::Literal(ty, value) => self.constant(*ty, value.clone(), span),
            Syntax::Name(name) => match self.look_up(name, span)? {
                Binding { ty, constant: Some(value), .. } => {
                    typed(*ty, Kind::Constant(value.clone()))
                }
                Binding { ty, variable, .. } => {
                    typed(*ty, Kind::Read(Place::Variable(variable.clone())))
                }
            },
            Syntax::Field(owner, name) => self.field(owner, name, span),
            Syntax::Index(..) => {
                self.place(expression).and_then(|(place, ty)| typed(ty, Kind::Read(place)))
            }
            Syntax::Unary(operator, operand) => self.unary(*operator, operand, span),
            Syntax::Binary(operator, left, right) => self.binary(*operator, left, right, span),
            Syntax::Conditional(test, then, otherwise) => {
                self.conditional(test, then, otherwise, span)
            }
            Syntax::Cast(ty, operand) => {
                let operand = self.value(operand)?;
                if operand.ty != *ty && !(operand.ty.is_numeric() && ty.is_numeric()) {
                    return span.error(format!("`{}` cannot be cast to `{ty}`", operand.ty));
                }
                Ok(Expression { span, ..convert(operand, *ty)? })
            }
            Syntax::Assign(target, operator, value) => self.assign(target, *operator, value, span),
            Syntax::Step { target, operator, is_postfix } => {
                self.step(target, *operator, *is_postfix, span)
            }
            Syntax::Call(owner, name, arguments) => self.call(owner, name, arguments, span),
            Syntax::NewArray(ty, length) => {
                typed(*ty, Kind::Call(Function::NewArray, vec![self.value_as(length, Type::Int)?]))
            }
            Syntax::ArrayOf(ty, items) => self.array_of(*ty, items, span),
            Syntax::NewScanner(source)
                if self.class_path(source).as_deref() == Some("System.in") =>
            {
                self.check_scanner_is_known(Some(Type::Tool(java_values::Tool::Scanner)), span)?;
                typed(
                    Type::Tool(java_values::Tool::Scanner),
                    Kind::Call(Function::NewScanner, Vec::new()),
                )
            }
            Syntax::NewScanner(_) => span.unsupported("a Scanner on anything but `System.in`"),
        }
    }

    pub(super) fn check_scanner_is_known(&self, ty: Option<Type>, span: Span) -> Result<()> {
        if ty == Some(Type::Tool(java_values::Tool::Scanner)) && !self.knows_scanner {
            return span.error("Scanner needs `import java.util.Scanner;` at the top of the file");
        }
        Ok(())
    }

    /// `Math` or `System.out`, unless a variable has taken that name.
    pub(super) fn class_path(&self, expression: &syntax::Expression) -> Option<String> {
        let path = expression.path()?;
        let first = path.split('.').next()?;
        let is_class = self.scope.find(first).is_none()
            && (first.starts_with(char::is_uppercase) || path.contains('.'));
        is_class.then(|| path.strip_prefix("java.lang.").unwrap_or(&path).to_owned())
    }

    fn look_up(&self, name: &str, span: Span) -> Result<&Binding> {
        match self.scope.find(name) {
            None => span.error(format!("there is no variable named `{name}` here")),
            Some(Binding { ty: Type::Void, .. }) => {
                span.unsupported(format!("using `{name}`, which has no value here"))
            }
            Some(binding) => Ok(binding),
        }
    }

    fn field(&mut self, owner: &syntax::Expression, name: &str, span: Span) -> Result<Expression> {
        if let Some(class) = self.class_path(owner) {
            return match java_library::constant(&format!("{class}.{name}")) {
                Some((ty, value)) => self.constant(ty, value, span),
                None => span.unsupported(format!("`{class}.{name}`")),
            };
        }
        let owner = self.value(owner)?;
        match (owner.ty, name) {
            (Type::Array(_), "length") => Ok(Expression {
                kind: Kind::Call(Function::ArrayLength, vec![owner]),
                ty: Type::Int,
                span,
            }),
            (Type::String, "length") => {
                span.error("a String's length is `length()`, with brackets")
            }
            (ty, _) => span.error(format!("`{ty}` has no field `{name}`")),
        }
    }

    fn array_of(
        &mut self,
        ty: Option<Type>,
        items: &[syntax::Expression],
        span: Span,
    ) -> Result<Expression> {
        let Some(ty @ Type::Array(&element)) = ty else {
            return span.error(
                "values in braces need to be declared as an array, and only of one dimension",
            );
        };
        let items = items.iter().map(|item| self.value_as(item, element)).collect::<Result<_>>()?;
        Ok(Expression { kind: Kind::Call(Function::ArrayOf, items), ty, span })
    }

    fn place(&mut self, target: &syntax::Expression) -> Result<(Place, Type)> {
        match &target.kind {
            Syntax::Name(name) => {
                let Binding { variable, ty, is_sealed, .. } = self.look_up(name, target.span)?;
                let repeats =
                    self.targets.iter().any(|outer| outer.is_loop && variable.slot < outer.slots);
                if *is_sealed || (variable.is_final && repeats) {
                    return target
                        .span
                        .error(format!("`{name}` is final, so it is given a value only once"));
                }
                Ok((Place::Variable(variable.clone()), *ty))
            }
            Syntax::Index(array, index) => match self.value(array)? {
                array @ Expression { ty: Type::Array(&element), .. } => Ok((
                    Place::Element(Box::new(array), Box::new(self.value_as(index, Type::Int)?)),
                    element,
                )),
                other => {
                    other.span.error(format!("`[]` needs an array, but this is `{}`", other.ty))
                }
            },
            _ => target.span.error("only a variable or an array's element can be given a value"),
        }
    }

    fn assign(
        &mut self,
        target: &syntax::Expression,
        operator: Option<Operator>,
        value: &syntax::Expression,
        span: Span,
    ) -> Result<Expression> {
        let (place, ty) = self.place(target)?;
        let (compound, value) = match operator {
            None => (None, self.value_as(value, ty)?),
            Some(operator) => self.compound(ty, operator, value, span)?,
        };
        Ok(Expression {
            kind: Kind::Assign(Box::new(Assignment {
                place,
                compound,
                value,
                yields_old_value: false,
            })),
            ty,
            span,
        })
    }

    fn step(
        &mut self,
        target: &syntax::Expression,
        operator: Operator,
        is_postfix: bool,
        span: Span,
    ) -> Result<Expression> {
        let (place, ty) = self.place(target)?;
        if !ty.is_numeric() {
            return span
                .error(format!("`{operator}{operator}` needs a number, but this is `{ty}`"));
        }
        let one = syntax::Expression { kind: Syntax::Literal(Type::Int, Value::Int(1)), span };
        let (compound, value) = self.compound(ty, operator, &one, span)?;
        Ok(Expression {
            kind: Kind::Assign(Box::new(Assignment {
                place,
                compound,
                value,
                yields_old_value: is_postfix,
            })),
            ty,
            span,
        })
    }
}

pub(super) fn convert(value: Expression, ty: Type) -> Result<Expression> {
    let span = value.span;
    Ok(match value.constant() {
        _ if value.ty == ty => value,
        Some(constant) => {
            Expression { kind: Kind::Constant(constant.clone().convert(ty)?), ty, span }
        }
        None => Expression { kind: Kind::Convert(Box::new(value)), ty, span },
    })
}

/// Such a constant may be used as a `char` without a cast.
pub(super) fn is_char_sized_constant(value: &Expression) -> bool {
    matches!(value.constant(), Some(Value::Int(0..=0xffff)))
}
