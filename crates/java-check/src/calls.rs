use super::Lowerer;
use super::expressions::convert;
use super::operations::check_printable;
use crate::program::{Expression, ExpressionKind, Function};
use java_library::{Format, ScannerMethod};
use java_syntax::tree as syntax;
use java_values::Type;
use java_values::{Result, Span};

impl Lowerer {
    pub(super) fn call(
        &mut self,
        owner: &syntax::Expression,
        name: &str,
        arguments: &[syntax::Expression],
        span: Span,
    ) -> Result<Expression> {
        let class = self.class_path(owner);
        let spelt = format!(
            "{}.{name}",
            owner.path().filter(|path| self.scope.find(path).is_none()).unwrap_or_default()
        );
        if let Some(meant) = java_library::miscased(&spelt) {
            return span.error(format!("Java writes `{meant}`, not `{spelt}`"));
        }
        let receiver = class.is_none().then_some(owner);
        let values = receiver.into_iter().chain(arguments).map(|argument| self.value(argument));
        let mut values: Vec<Expression> = values.collect::<Result<_>>()?;
        let types: Vec<Type> = values.iter().map(|value| value.ty).collect();

        let path = format!("{}.{name}", class.as_deref().unwrap_or(""));
        let (function, ty) = match (path.as_str(), &types[..]) {
            ("System.out.print", [_]) => (Function::Print, Type::Void),
            ("System.out.println", [] | [_]) => (Function::Println, Type::Void),
            ("System.out.printf" | "System.out.format", [Type::String, ..]) => {
                (Function::Printf, Type::Void)
            }
            ("System.out.print" | "System.out.println", _) => {
                return span.error(format!("`{name}` takes one value; join several with `+`"));
            }
            (".length", [Type::Array(_)]) => {
                return span.error("an array's length is `length`, with no brackets");
            }
            (".toCharArray", [Type::String]) => (Function::ToCharArray, Type::Char.array()),
            ("String.format", [Type::String, ..]) => (Function::Format, Type::String),
            ("System.exit", [status]) if status.widens_to(Type::Int) => {
                (Function::Exit, Type::Void)
            }
            (_, [Type::Tool(java_values::Tool::Scanner)])
                if let (None, Some((method, ty))) = (&class, ScannerMethod::named(name)) =>
            {
                (Function::Scanner(method), ty)
            }
            _ => {
                let fits = |parameters: &[Type]| {
                    parameters.len() == types.len()
                        && types
                            .iter()
                            .zip(parameters)
                            .all(|(ty, parameter)| ty.widens_to(*parameter))
                };
                let Some(method) =
                    java_library::methods(&path).find(|method| fits(method.parameters))
                else {
                    let (owner, given) = class.map_or_else(
                        || (types[0].to_string(), &types[1..]),
                        |class| (class, &types[..]),
                    );
                    let given: Vec<String> = given.iter().map(Type::to_string).collect();
                    return span.unsupported(format!("`{owner}.{name}({})`", given.join(", ")));
                };
                values = values
                    .into_iter()
                    .zip(method.parameters)
                    .map(|(value, ty)| convert(value, *ty))
                    .collect::<Result<_>>()?;
                (Function::Library(method), method.result)
            }
        };

        if matches!(
            function,
            Function::Print | Function::Println | Function::Printf | Function::Format
        ) {
            values.iter().try_for_each(|value| check_printable(value.ty, value.span))?;
        }
        if let (Function::Printf | Function::Format, Some(format)) =
            (function, values.first().and_then(Expression::constant))
        {
            self.work
                .spend(16 * format.weight())
                .map_err(java_values::Error::from)
                .and_then(|()| Format::parse(format.units()?))
                .map_err(|error| java_values::Error::from(error).at(values[0].span))?;
        }
        Ok(Expression { kind: ExpressionKind::Call(function, values), ty, span })
    }
}
