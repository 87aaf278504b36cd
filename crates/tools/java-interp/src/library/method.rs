//! One overload of a library method: its signature, and what it does.

use crate::library::host::Host;
use crate::values::{ExceptionClass, Result, Type, Value};

/// The name under which a class lists its constructors.
pub(crate) const CONSTRUCTOR: &str = "new";

/// What a method does. It is given the receiver, if any, and arguments of the parameters' types.
type Body = fn(&mut dyn Host, &[Value]) -> Result<Value>;

/// One overload of a library method.
///
/// Where a class lists an overload, it also lists each that Java would prefer for some arguments.
pub(crate) struct LibraryMethod {
    /// Its name, which for a constructor is [`CONSTRUCTOR`].
    pub(crate) name: &'static str,
    /// Whether it is called without an object.
    pub(crate) is_static: bool,
    /// Their types, not counting the receiver.
    pub(crate) parameters: &'static [Type],
    /// Whether the last parameter is written with `...`.
    pub(crate) is_variadic: bool,
    /// The type of what it gives.
    pub(crate) result: Type,
    /// The checked exception that it declares.
    pub(crate) throws: Option<&'static ExceptionClass>,
    /// What it asks of its arguments, beyond their types.
    pub(crate) requirement: Option<Requirement>,
    /// Whether it reads the whole of each String that it is given.
    reads_strings: bool,
    body: Body,
}

/// What a method asks of its arguments, which can be checked before the program runs.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Requirement {
    /// The elements can be put in order.
    Ordered,
    /// An argument passed as an `Object` can be turned into text.
    Printable,
    /// The first argument is a format, and the others can be turned into text.
    Format,
}

/// A static method.
pub(crate) const fn function(
    name: &'static str,
    parameters: &'static [Type],
    result: Type,
    body: Body,
) -> LibraryMethod {
    LibraryMethod {
        name,
        is_static: true,
        parameters,
        is_variadic: false,
        result,
        throws: None,
        requirement: None,
        reads_strings: true,
        body,
    }
}

/// A method that is called on an object.
pub(crate) const fn method(
    name: &'static str,
    parameters: &'static [Type],
    result: Type,
    body: Body,
) -> LibraryMethod {
    LibraryMethod { is_static: false, ..function(name, parameters, result, body) }
}

impl LibraryMethod {
    pub(crate) const fn variadic(self) -> Self {
        Self { is_variadic: true, ..self }
    }

    pub(crate) const fn throwing(self, class: &'static ExceptionClass) -> Self {
        Self { throws: Some(class), ..self }
    }

    pub(crate) const fn requiring(self, requirement: Requirement) -> Self {
        Self { requirement: Some(requirement), ..self }
    }

    /// Marks a method that reads little of its Strings, or that counts the work itself.
    pub(crate) const fn charging_own_work(self) -> Self {
        Self { reads_strings: false, ..self }
    }

    /// Runs it, at the cost of the Strings that it reads and makes.
    pub(crate) fn call(&self, host: &mut dyn Host, arguments: &[Value]) -> Result<Value> {
        if self.reads_strings {
            host.world().work.spend(arguments.iter().map(Value::weight).sum())?;
        }
        let result = (self.body)(host, arguments)?;
        host.world().work.spend(result.weight())?;
        Ok(result)
    }
}
