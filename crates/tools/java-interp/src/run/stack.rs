//! The variables of a running program: a frame for each call, and the static fields.

use std::collections::BTreeSet;
use std::rc::Rc;

use crate::program::{Local, MethodId, Program, StaticId};
use crate::values::{Error, Heap, Result, Type, Value};

/// The variables of a running program.
pub(crate) struct Stack<'p> {
    program: &'p Program,
    statics: Vec<Static>,
    frames: Vec<Frame>,
    /// The slots of all the frames, end to end. One that has no value yet is `None`.
    locals: Vec<Option<(&'p Local, Value)>>,
    /// For each method, the frame of its latest call that is still running.
    latest: Vec<Option<usize>>,
    /// Those frames, in order.
    latest_in_order: BTreeSet<usize>,
}

struct Static {
    value: Value,
    /// Whether the code has reached its declaration, or assigned it.
    has_appeared: bool,
}

/// One call that is running.
pub(crate) struct Frame {
    pub(crate) method: MethodId,
    /// How many calls of its method are running, itself included.
    pub(crate) recursion: u64,
    first_local: usize,
    /// The frame of the same method's call before it.
    earlier: Option<usize>,
}

/// The variables and the heap of a running program, for a listener to read.
pub struct Memory<'a> {
    pub(crate) stack: &'a Stack<'a>,
    /// The arrays, lists and objects.
    pub heap: &'a Heap,
}

/// Where a variable is kept. A local one's address is used again once it is out of scope.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Address {
    /// Among the static fields.
    Static(usize),
    /// Among the slots of all the frames.
    Local(usize),
}

/// A variable that has a value.
#[derive(Clone, Copy)]
pub struct Variable<'a> {
    /// Where it is kept.
    pub address: Address,
    /// Its name.
    pub name: &'a Rc<str>,
    /// The type that it is declared with.
    pub ty: Type,
    /// Its value.
    pub value: &'a Value,
    /// Whether the code that is running can see it.
    pub standing: Standing,
}

/// Whether the code that is running can see a variable.
#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    /// It is one of the present call's, or a static field.
    InScope,
    /// It is the present call's `this`.
    This,
    /// It belongs to a call that is waiting for this one.
    Waiting,
}

impl<'p> Stack<'p> {
    pub(crate) fn new(program: &'p Program) -> Self {
        let mut statics = Vec::new();
        for field in &program.statics {
            statics.push(Static { value: field.initial.clone(), has_appeared: false });
        }
        Self {
            program,
            statics,
            frames: Vec::new(),
            locals: Vec::new(),
            latest: vec![None; program.methods.len()],
            latest_in_order: BTreeSet::new(),
        }
    }

    /// Starts a frame for a call of `method`.
    pub(crate) fn push(&mut self, method: MethodId) {
        let index = self.frames.len();
        let earlier = self.latest[method].replace(index);
        let mut recursion = 1;
        if let Some(earlier) = earlier {
            self.latest_in_order.remove(&earlier);
            recursion += self.frames[earlier].recursion;
        }
        self.latest_in_order.insert(index);
        self.frames.push(Frame { method, recursion, first_local: self.locals.len(), earlier });
    }

    /// Ends the present call's frame.
    pub(crate) fn pop(&mut self) -> Result<()> {
        let frame = self.frames.pop().ok_or_else(|| Error::internal("a call ended twice"))?;
        self.locals.truncate(frame.first_local);
        self.latest[frame.method] = frame.earlier;
        self.latest_in_order.remove(&self.frames.len());
        self.latest_in_order.extend(frame.earlier);
        Ok(())
    }

    /// The frame of each running method's latest call.
    pub(crate) fn latest_frames(&self) -> impl Iterator<Item = &Frame> {
        self.latest_in_order.iter().map(|&index| &self.frames[index])
    }

    /// How many slots all the frames have.
    pub(crate) fn slots(&self) -> usize {
        self.locals.len()
    }

    fn first_local(&self) -> usize {
        self.frames.last().map_or(0, |frame| frame.first_local)
    }

    /// Where a `variable` of the present call is kept.
    pub(crate) fn address(&self, variable: &Local) -> Address {
        Address::Local(self.first_local() + variable.slot)
    }

    pub(crate) fn load(&self, variable: &Local) -> Result<&Value> {
        match self.locals.get(self.first_local() + variable.slot) {
            Some(Some((_, value))) => Ok(value),
            _ => Err(Error::internal(format!("`{}` has no value", variable.name))),
        }
    }

    pub(crate) fn store(&mut self, variable: &'p Local, value: Value) {
        let index = self.first_local() + variable.slot;
        if index >= self.locals.len() {
            self.locals.resize(index + 1, None);
        }
        self.locals[index] = Some((variable, value));
    }

    /// Ends the scope of the present call's variables from `first_slot` up.
    pub(crate) fn leave_scope(&mut self, first_slot: usize) {
        self.locals.truncate(self.first_local() + first_slot);
    }

    pub(crate) fn load_static(&self, field: StaticId) -> &Value {
        &self.statics[field].value
    }

    pub(crate) fn store_static(&mut self, field: StaticId, value: Value) {
        self.statics[field] = Static { value, has_appeared: true };
    }
}

impl<'a> Memory<'a> {
    /// The variable at `address`, if it has a value.
    pub fn variable(&self, address: Address) -> Option<Variable<'a>> {
        match address {
            Address::Static(index) => {
                let Static { value, has_appeared } = &self.stack.statics[index];
                if !has_appeared {
                    return None;
                }
                let field = &self.stack.program.statics[index];
                let standing = Standing::InScope;
                Some(Variable { address, name: &field.name, ty: field.ty, value, standing })
            }
            Address::Local(index) => {
                let (variable, value) = self.stack.locals.get(index)?.as_ref()?;
                let standing = if index < self.stack.first_local() {
                    Standing::Waiting
                } else if variable.is_this() {
                    Standing::This
                } else {
                    Standing::InScope
                };
                Some(Variable { address, name: &variable.name, ty: variable.ty, value, standing })
            }
        }
    }

    /// The variables that have values, each after any that it hides: those of the callers, then the
    /// static fields, then those of the present call. Of a recursive method, only its latest call counts.
    pub fn variables(&self) -> impl Iterator<Item = Variable<'a>> {
        let stack = self.stack;
        let waiting = stack.latest_in_order.iter().filter_map(|&index| {
            let next = stack.frames.get(index + 1)?;
            Some(stack.frames[index].first_local..next.first_local)
        });
        let waiting = waiting.flatten().map(Address::Local);
        let statics = (0..stack.statics.len()).map(Address::Static);
        let present = (stack.first_local()..stack.locals.len()).map(Address::Local);
        waiting.chain(statics).chain(present).filter_map(|address| self.variable(address))
    }
}
