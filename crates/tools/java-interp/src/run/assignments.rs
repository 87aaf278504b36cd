//! Reading and assigning variables, fields and elements.

use super::Machine;
use crate::program::{Assignable, Assignment, Local, StaticId};
use crate::run::event::Origin;
use crate::run::stack::Address;
use crate::values::exceptions::{ARRAY_INDEX, NULL_POINTER};
use crate::values::{Object, Result, Type, Value};

/// An [`Assignable`] whose object, or array and index, have been evaluated but not yet checked.
enum Location<'p> {
    Variable(&'p Local),
    Static(StaticId),
    Element { array: Value, index: i32 },
    Field { object: Value, class: Type, index: usize },
}

impl<'p> Machine<'p> {
    pub(super) fn read(&mut self, assignable: &'p Assignable) -> Result<Value> {
        let location = self.locate(assignable)?;
        self.load(&location)
    }

    /// Makes an assignment to something of type `ty`, and gives its value as an expression.
    pub(super) fn assign(&mut self, assignment: &'p Assignment, ty: Type) -> Result<Value> {
        let location = self.locate(&assignment.assignable)?;
        let Some(compound) = assignment.compound else {
            // With a plain `=`, a bad index or a null is noticed only after the right side has run.
            let new = self.evaluate(&assignment.value)?;
            self.store(location, new.clone())?;
            return Ok(new);
        };
        let old = self.load(&location)?;
        let operand = old.clone().convert(compound.operand_type)?;
        let new =
            self.apply(compound.operator, &operand, &assignment.value)?.convert(ty.unboxed())?;
        self.store(location, new.clone())?;
        Ok(if compound.yields_old_value { old } else { new })
    }

    pub(super) fn assign_variable(&mut self, variable: &'p Local, value: Value) -> Result<()> {
        self.stack.store(variable, value);
        self.tell_assigned(self.stack.address(variable), Origin::Code)
    }

    /// Shows a static field that is declared with no value. Earlier code may have given it one.
    pub(super) fn declare_static(&mut self, field: StaticId) -> Result<()> {
        self.stack.store_static(field, self.stack.load_static(field).clone());
        self.tell_assigned(Address::Static(field), Origin::Supplied)
    }

    fn locate(&mut self, assignable: &'p Assignable) -> Result<Location<'p>> {
        Ok(match assignable {
            Assignable::Variable(variable) => Location::Variable(variable),
            Assignable::Static { field, object, .. } => {
                if let Some(ignored) = object {
                    self.evaluate(ignored)?;
                }
                Location::Static(*field)
            }
            Assignable::Element { array, index } => Location::Element {
                array: self.evaluate(array)?,
                index: self.evaluate(index)?.int()?,
            },
            Assignable::Field { object, index, .. } => {
                Location::Field { object: self.evaluate(object)?, class: object.ty, index: *index }
            }
        })
    }

    fn load(&mut self, location: &Location<'p>) -> Result<Value> {
        let value = match location {
            Location::Variable(variable) => self.stack.load(variable)?,
            Location::Static(field) => {
                self.initialize(self.program.statics[*field].class)?;
                self.stack.load_static(*field)
            }
            Location::Element { array, index } => {
                let items = self.elements(array)?;
                &items[checked_index(*index, items.len())?]
            }
            Location::Field { object, class, index } => {
                match self.world.heap.get(not_null(object, *class)?)? {
                    Object::Instance { fields, .. } => &fields[*index],
                    _ => return Err(object.type_mismatch("object with fields")),
                }
            }
        };
        Ok(value.clone())
    }

    fn store(&mut self, location: Location<'p>, value: Value) -> Result<()> {
        match location {
            Location::Variable(variable) => self.assign_variable(variable, value)?,
            Location::Static(field) => {
                self.initialize(self.program.statics[field].class)?;
                self.stack.store_static(field, value);
                self.tell_assigned(Address::Static(field), Origin::Code)?;
            }
            Location::Element { array, index } => {
                let index = checked_index(index, self.elements(&array)?.len())?;
                let items = self.world.heap.change_array(&array, std::slice::from_ref(&value))?;
                items[index] = value;
            }
            Location::Field { object, class, index } => {
                match self.world.heap.change(not_null(&object, class)?)? {
                    Object::Instance { fields, .. } => fields[index] = value,
                    _ => return Err(object.type_mismatch("object with fields")),
                }
            }
        }
        Ok(())
    }

    /// The elements of `array`. Throws if it is `null`.
    pub(super) fn elements(&self, array: &Value) -> Result<&[Value]> {
        self.world.heap.items(not_null(array, "array")?)
    }
}

/// Throws if `reference` is `null`, and says `what` is.
pub(super) fn not_null(reference: &Value, what: impl std::fmt::Display) -> Result<&Value> {
    if *reference == Value::Null {
        return Err(NULL_POINTER.because(format!("the {what} is null")).into());
    }
    Ok(reference)
}

fn checked_index(index: i32, length: usize) -> Result<usize> {
    let found = usize::try_from(index).ok().filter(|&index| index < length);
    found.ok_or_else(|| ARRAY_INDEX.bad_element(index, length).into())
}
