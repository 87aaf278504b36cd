//! Starting the program, calling methods, and making objects.

use std::rc::Rc;

use super::assignments::not_null;
use super::statements::Completion;
use super::{ClassState, Machine, with_room};
use crate::library::{Host, LibraryMethod, World};
use crate::program::{Class, ClassId, Method, MethodId, Role};
use crate::run::event::{Call, Event, Origin, StepKind};
use crate::run::stack::{Memory, Standing};
use crate::values::exceptions::{EXCEPTION, INITIALIZER, STACK_OVERFLOW};
use crate::values::{Error, ErrorKind, Object, Result, Type, Value, try_map};

/// How many calls may run at once. Java's own limit is between 9,000 and 20,000 for a small method.
const DEEPEST_CALLS: usize = 12_000;
/// How many variables, statements and expressions all of those may have open, which bounds their memory.
const LARGEST_STACK: usize = 250_000;

impl<'p> Machine<'p> {
    /// Runs `main`, which counts as no call.
    pub(super) fn start(&mut self, arguments: &[String]) -> Result<()> {
        let program = self.program;
        let main = &program.methods[program.main];
        self.initialize(main.class)?;
        let object = match program.main_constructor {
            Some(constructor) => Some(self.construct(constructor, Vec::new())?),
            None => None,
        };

        self.in_frame(program.main, |machine| {
            machine.tell(Event::Entered(None))?;
            let mut parameters = main.parameters.iter();
            if let Some(object) = object
                && let Some(this) = parameters.next()
            {
                machine.stack.store(this, object);
            }
            if program.uses_arguments
                && let Some(args) = parameters.next()
            {
                machine.step(main.span, |machine| {
                    let strings = try_map(arguments, |text| Value::from_text(text))?;
                    machine.stack.store(args, machine.world.add_array(Type::String, strings)?);
                    machine.tell_assigned(machine.stack.address(args), Origin::Supplied)
                })?;
            }
            machine.body(main)
        })?;
        Ok(())
    }

    /// Gives the static fields of `class` their values, if this is its first use.
    pub(super) fn initialize(&mut self, class: ClassId) -> Result<()> {
        match self.classes[class] {
            ClassState::InUse => return Ok(()),
            ClassState::Failed => {
                let what = "using a class whose static fields threw an exception";
                return Err(Error::unsupported(what));
            }
            ClassState::Unused => self.classes[class] = ClassState::InUse,
        }
        let initializer = self.program.classes[class].initializer;
        let Err(error) = self.call(initializer, Vec::new()) else { return Ok(()) };
        self.classes[class] = ClassState::Failed;
        match (error.kind(), error.span()) {
            (ErrorKind::Thrown(thrown), Some(span)) if thrown.class.is_a(EXCEPTION) => {
                Err(Error::from(INITIALIZER.because(thrown)).at(span))
            }
            _ => Err(error),
        }
    }

    /// Makes an object, and runs its `constructor`.
    pub(super) fn construct(
        &mut self,
        constructor: MethodId,
        mut arguments: Vec<Value>,
    ) -> Result<Value> {
        let class = &self.program.classes[self.program.methods[constructor].class];
        let object = self.world.add(Object::Instance {
            layout: Rc::clone(&class.layout),
            fields: class.initial_fields.clone(),
        })?;
        arguments.insert(0, object.clone());
        self.call(constructor, arguments)?;
        Ok(object)
    }

    /// Calls one of the program's own methods. A receiver is the first argument.
    pub(super) fn call(&mut self, id: MethodId, arguments: Vec<Value>) -> Result<Value> {
        let method = &self.program.methods[id];
        match method.role {
            Role::Static => self.initialize(method.class)?,
            Role::Instance => {
                not_null(&arguments[0], method.parameters[0].ty)?;
            }
            Role::Constructor | Role::Initializer => {}
        }
        if let Some(line) = self.line {
            self.report_step(line, StepKind::Calling)?;
        }
        self.in_frame(id, |machine| {
            machine.enter(method, arguments)?;
            machine.body(method)
        })
    }

    /// Does `work` in a new frame for the method `id`.
    fn in_frame(
        &mut self,
        id: MethodId,
        work: impl FnOnce(&mut Self) -> Result<Value>,
    ) -> Result<Value> {
        self.one_call_deeper(|machine| {
            machine.stack.push(id);
            let result = work(machine);
            machine.stack.pop()?;
            machine.tell(Event::Left)?;
            result
        })
    }

    fn one_call_deeper(&mut self, work: impl FnOnce(&mut Self) -> Result<Value>) -> Result<Value> {
        // `main` is the first, and does not count.
        if self.calls > DEEPEST_CALLS || self.nesting + self.stack.slots() > LARGEST_STACK {
            let cause = format!("{} calls are waiting, each for the next", self.calls - 1);
            return Err(STACK_OVERFLOW.because(cause).into());
        }
        self.calls += 1;
        let result = with_room(|| work(self));
        self.calls -= 1;
        result
    }

    /// Gives the parameters their values, which is a step at the method's header if it has one.
    fn enter(&mut self, method: &'p Method, arguments: Vec<Value>) -> Result<()> {
        for (parameter, value) in method.parameters.iter().zip(arguments) {
            self.stack.store(parameter, value);
        }
        let memory = Memory { stack: &self.stack, heap: &self.world.heap };
        let mut parameters = Vec::new();
        for parameter in &method.parameters {
            if let Some(variable) = memory.variable(self.stack.address(parameter))
                && variable.standing != Standing::This
            {
                parameters.push(variable);
            }
        }
        let is_constructor = method.role == Role::Constructor;
        let call = match method.role {
            Role::Initializer => None,
            _ => Some(Call { name: &method.name, is_constructor, parameters: parameters.clone() }),
        };
        self.listener.hear(Event::Entered(call), &memory)?;
        for parameter in parameters {
            self.listener.hear(Event::Assigned(parameter, Origin::Code), &memory)?;
        }
        if method.is_written {
            self.count_step(method.span)?;
            self.end_step(method.span, StepKind::Header)?;
        }
        Ok(())
    }

    fn body(&mut self, method: &'p Method) -> Result<Value> {
        match self.execute_all(&method.body)? {
            Completion::Normal => Ok(Value::Void),
            Completion::Return(value) => Ok(value),
            Completion::Break(_) | Completion::Continue(_) | Completion::Yield(..) => {
                Err(Error::internal("a jump left its method"))
            }
        }
    }

    /// Calls a library method. Its `receiver`, if it has one, is the first argument and of this type.
    pub(super) fn call_library(
        &mut self,
        method: &LibraryMethod,
        arguments: &[Value],
        receiver: Option<Type>,
    ) -> Result<Value> {
        if let Some(ty) = receiver {
            not_null(&arguments[0], ty)?;
        }
        let result = method.call(self, arguments);
        let typed = self.world.input.take_typed();
        if !typed.is_empty() {
            self.tell(Event::Typed(&typed))?;
        }
        result
    }

    /// The class of `object`, if it is one of the program's own.
    fn class_of(&self, object: &Value) -> Result<Option<&'p Class>> {
        Ok(match self.world.heap.get(object)? {
            Object::Instance { layout, .. } => Some(&self.program.classes[layout.class]),
            _ => None,
        })
    }
}

impl Host for Machine<'_> {
    fn world(&mut self) -> &mut World {
        &mut self.world
    }

    fn print(&mut self, units: &[u16]) -> Result<()> {
        let text = String::from_utf16(units)
            .map_err(|_| Error::unsupported("printing half of a surrogate pair"))?;
        self.tell(Event::Printed(&text))
    }

    fn own_to_string(&mut self, object: &Value) -> Result<Option<Value>> {
        let method = self.class_of(object)?.and_then(|class| class.to_string);
        method.map(|method| self.call(method, vec![object.clone()])).transpose()
    }

    fn own_equals(&mut self, object: &Value, other: &Value) -> Result<Option<Value>> {
        let method = self.class_of(object)?.and_then(|class| class.equals);
        method.map(|method| self.call(method, vec![object.clone(), other.clone()])).transpose()
    }

    fn deeper(&mut self, work: &dyn Fn(&mut dyn Host) -> Result<Value>) -> Result<Value> {
        self.one_call_deeper(|machine| work(machine))
    }
}
