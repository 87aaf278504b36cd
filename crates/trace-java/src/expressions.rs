use super::{Jump, Machine};
use java_check::program::{Assignment, Expression, ExpressionKind, Function, Place, Variable};
use java_library::Format;
use java_values::Error;
use java_values::Limit;
use java_values::exceptions::{ARRAY_INDEX, NEGATIVE_SIZE};
use java_values::{Object, Operator, Thrown, Type, Value};

/// A place, with its array and index worked out but not yet checked.
enum Location<'a> {
    Variable(&'a Variable),
    Element(Value, i32),
}

impl Machine<'_> {
    pub(super) fn evaluate(&mut self, expression: &Expression) -> Result<Value, Jump> {
        self.compute(expression).map_err(|jump| jump.at(expression.span))
    }

    fn compute(&mut self, expression: &Expression) -> Result<Value, Jump> {
        self.work.spend(16)?;
        Ok(match &expression.kind {
            ExpressionKind::Constant(value) => value.clone(),
            ExpressionKind::Declare(variable) => {
                self.memory.leave_scope(variable.slot);
                Value::Void
            }
            ExpressionKind::Read(place) => {
                let location = self.locate(place)?;
                self.load(&location)?
            }
            ExpressionKind::Assign(assignment) => self.assign(assignment, expression.ty)?,
            ExpressionKind::Convert(operand) => self.evaluate(operand)?.convert(expression.ty)?,
            ExpressionKind::Unary(operator, operand) => operator.apply(self.evaluate(operand)?)?,
            ExpressionKind::Binary(operator, left, right) => match (operator, self.evaluate(left)?)
            {
                (Operator::AndThen, left @ Value::Boolean(false))
                | (Operator::OrElse, left @ Value::Boolean(true)) => left,
                (_, left) => self.apply(*operator, &left, right)?,
            },
            ExpressionKind::Conditional(test, then, otherwise) => {
                let chosen = if self.evaluate(test)?.boolean()? { then } else { otherwise };
                self.evaluate(chosen)?
            }
            ExpressionKind::Call(function, arguments) => {
                let arguments = arguments
                    .iter()
                    .map(|argument| self.evaluate(argument))
                    .collect::<Result<_, Jump>>()?;
                let result = self.call(*function, arguments, expression.ty)?;
                self.work.spend(result.weight())?;
                result
            }
        })
    }

    fn apply(
        &mut self,
        operator: Operator,
        left: &Value,
        right: &Expression,
    ) -> Result<Value, Jump> {
        let result = operator.apply(left, &self.evaluate(right)?)?;
        if operator == Operator::Concatenate {
            self.work.spend(32 + result.weight())?;
        }
        Ok(result)
    }

    fn assign(&mut self, assignment: &Assignment, ty: Type) -> Result<Value, Jump> {
        let location = self.locate(&assignment.place)?;
        let (old, new) = match assignment.compound {
            None => (Value::Void, self.evaluate(&assignment.value)?),
            Some((operator, wide)) => {
                let old = self.load(&location)?;
                let new = self.apply(operator, &old.clone().convert(wide)?, &assignment.value)?;
                (old, new.convert(ty)?)
            }
        };
        // With a plain `=`, a bad index is noticed only after the right side has run.
        match location {
            Location::Variable(variable) => self.store(variable, new.clone())?,
            Location::Element(array, index) => {
                let index = self.check_index(&array, index)?;
                self.memory.heap.change_array(&array, &[])?[index] = new.clone();
            }
        }
        Ok(if assignment.yields_old_value { old } else { new })
    }

    fn locate<'a>(&mut self, place: &'a Place) -> Result<Location<'a>, Jump> {
        Ok(match place {
            Place::Variable(variable) => Location::Variable(variable),
            Place::Element(array, index) => {
                Location::Element(self.evaluate(array)?, self.evaluate(index)?.int()?)
            }
        })
    }

    fn load(&self, location: &Location<'_>) -> Result<Value, Error> {
        Ok(match location {
            Location::Variable(variable) => self.memory.load(variable.slot)?.value.clone(),
            Location::Element(array, index) => {
                self.memory.heap.items(array)?[self.check_index(array, *index)?].clone()
            }
        })
    }

    fn call(&mut self, function: Function, arguments: Vec<Value>, ty: Type) -> Result<Value, Jump> {
        Ok(match function {
            Function::Library(method) => {
                self.work.spend(method.cost(&arguments))?;
                (method.call)(&arguments)?
            }
            Function::Scanner(method) => self.input.call(&arguments[0], method, &mut self.work)?,
            Function::NewScanner => self.input.new_scanner(),
            Function::NewArray => {
                self.add_array(ty, |element| zeros(element, arguments[0].int()?))?
            }
            Function::ArrayOf => self.add_array(ty, |_| Ok(arguments))?,
            Function::ToCharArray => self.add_array(ty, |_| {
                Ok(arguments[0].units()?.iter().copied().map(Value::Char).collect())
            })?,
            Function::ArrayLength => {
                Value::Int(self.memory.heap.items(&arguments[0])?.len() as i32)
            }
            Function::Print | Function::Println => {
                arguments.iter().try_for_each(|value| self.print(&value.text()?))?;
                if matches!(function, Function::Println) {
                    self.print(&[b'\n'.into()])?;
                }
                Value::Void
            }
            Function::Format | Function::Printf => {
                self.work.spend(16 * arguments[0].weight())?;
                let mut text = Vec::new();
                let written =
                    Format::parse(arguments[0].units()?)?.write(&arguments[1..], &mut text);
                if matches!(function, Function::Printf) {
                    self.print(&text)?;
                }
                written.and_then(|()| Value::string(text))?
            }
            Function::Exit => return Err(Jump::End),
        })
    }
}

impl Machine<'_> {
    fn add_array(
        &mut self,
        ty: Type,
        items: impl FnOnce(Type) -> Result<Vec<Value>, Error>,
    ) -> Result<Value, Error> {
        let element = ty.element().ok_or_else(|| Error::internal("an array of no type"))?;
        self.memory.heap.add(Object::Array { element, items: items(element)? }, &mut self.work)
    }

    fn check_index(&self, array: &Value, index: i32) -> Result<usize, Error> {
        let length = self.memory.heap.items(array)?.len();
        let found = usize::try_from(index).ok().filter(|&index| index < length);
        found.ok_or_else(|| Thrown::bad_index(ARRAY_INDEX, index, length).into())
    }
}

fn zeros(element: Type, length: i32) -> Result<Vec<Value>, Error> {
    let length = usize::try_from(length).map_err(|_| NEGATIVE_SIZE.saying(length))?;
    Limit::Elements.check(length)?;
    Ok(vec![Value::zero(element)?; length])
}
