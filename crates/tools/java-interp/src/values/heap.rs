//! Where arrays, lists and objects live.

use std::collections::HashSet;
use std::rc::Rc;

use crate::values::error::{Error, Result};
use crate::values::exceptions::ARRAY_STORE;
use crate::values::limits::{Limit, Work};
use crate::values::types::Type;
use crate::values::value::{Handle, Value};

/// Unused objects are freed each time that at least this many bytes have been allocated.
const BYTES_BETWEEN_SWEEPS: usize = 8 << 20;
/// What an object counts as, beyond its contents.
const OBJECT_OVERHEAD: usize = 96;
/// The work of following one reference.
const WORK_TO_FOLLOW: usize = 16;

/// Something that variables share, and that can change.
pub(crate) enum Object {
    /// An array, which knows what it may hold.
    Array { element: Type, items: Vec<Value> },
    /// Its `version` goes up with each change of length or order, which a loop over it must notice.
    ArrayList { items: Vec<Value>, version: u64 },
    /// What `List.of` makes.
    FixedList(Vec<Value>),
    /// What `Arrays.asList` makes: a list that reads and writes this array.
    ArrayView(Value),
    /// A `StringBuilder`.
    Builder(Vec<u16>),
    /// An object of one of the program's own classes.
    Instance { layout: Rc<Layout>, fields: Vec<Value> },
}

/// What all the objects of a class have in common.
pub(crate) struct Layout {
    /// The class's index among the program's classes.
    pub(crate) class: usize,
    /// The class's name.
    pub(crate) name: &'static str,
    /// The name and type of each field, in the order of their declarations.
    pub(crate) fields: Vec<(Rc<str>, Type)>,
}

/// All the objects of a run. It notes which of them change.
#[derive(Default)]
pub struct Heap {
    /// A handle is an index here.
    entries: Vec<Option<Entry>>,
    vacancies: Vec<usize>,
    changed: HashSet<Handle>,
    bytes_since_sweep: usize,
}

struct Entry {
    /// When this is the only handle that is left, nothing refers to the object.
    handle: Handle,
    object: Object,
}

impl Object {
    /// The values directly inside it.
    pub(crate) fn contents(&self) -> &[Value] {
        match self {
            Self::Array { items, .. } | Self::ArrayList { items, .. } | Self::FixedList(items) => {
                items
            }
            Self::ArrayView(array) => std::slice::from_ref(array),
            Self::Builder(_) => &[],
            Self::Instance { fields, .. } => fields,
        }
    }

    /// How many elements, characters or fields it has, and the bytes that each takes.
    fn length_and_width(&self) -> (usize, usize) {
        match self {
            Self::Builder(units) => (units.len(), size_of::<u16>()),
            _ => (self.contents().len(), size_of::<Value>()),
        }
    }
}

impl Heap {
    /// Adds `object`, at the cost of its size, and gives a reference to it.
    pub(crate) fn add(&mut self, object: Object, work: &mut Work) -> Result<Value> {
        let (length, width) = object.length_and_width();
        Limit::Elements.check(length)?;
        let bytes = OBJECT_OVERHEAD + length * width;
        work.spend(bytes)?;
        self.bytes_since_sweep += bytes;
        if self.bytes_since_sweep > BYTES_BETWEEN_SWEEPS.max(self.entries.len() * OBJECT_OVERHEAD) {
            self.sweep();
        }

        let index = self.vacancies.pop().unwrap_or(self.entries.len());
        if index == self.entries.len() {
            self.entries.push(None);
        }
        let handle = Handle(Rc::new(index));
        self.entries[index] = Some(Entry { handle: handle.clone(), object });
        Ok(Value::Object(handle))
    }

    /// Frees each object that nothing refers to. Those in a cycle stay until the run ends.
    fn sweep(&mut self) {
        for (index, entry) in self.entries.iter_mut().enumerate().rev() {
            if entry.take_if(|entry| Rc::strong_count(&entry.handle.0) == 1).is_some() {
                self.vacancies.push(index);
            }
        }
        self.bytes_since_sweep = 0;
    }

    /// The object that `reference` names. Throws if it is `null`.
    pub(crate) fn get(&self, reference: &Value) -> Result<&Object> {
        let entry = self.entries[*reference.handle()?.0].as_ref();
        Ok(&entry.ok_or_else(dangling)?.object)
    }

    /// As [`Self::get`], and notes that the object has changed.
    pub(crate) fn change(&mut self, reference: &Value) -> Result<&mut Object> {
        let handle = reference.handle()?;
        self.changed.insert(handle.clone());
        Ok(&mut self.entries[*handle.0].as_mut().ok_or_else(dangling)?.object)
    }

    /// The objects that have changed since this was last asked.
    pub(crate) fn take_changed(&mut self) -> HashSet<Handle> {
        std::mem::take(&mut self.changed)
    }

    /// The elements of an array or a list.
    pub(crate) fn items(&self, sequence: &Value) -> Result<&[Value]> {
        match self.get(sequence)? {
            Object::Array { items, .. }
            | Object::ArrayList { items, .. }
            | Object::FixedList(items) => Ok(items),
            Object::ArrayView(array) => self.items(array),
            Object::Builder(_) | Object::Instance { .. } => Err(sequence.type_mismatch("sequence")),
        }
    }

    /// The elements of an array, to be changed. Throws unless it may hold all the `newcomers`.
    pub(crate) fn change_array(
        &mut self,
        array: &Value,
        newcomers: &[Value],
    ) -> Result<&mut [Value]> {
        if let Object::Array { element, .. } = self.get(array)?
            && element.is_reference()
        {
            for newcomer in newcomers {
                let ty = self.type_of(newcomer)?;
                if !self.is_instance(newcomer, *element)? && ty != Type::Null {
                    let cause = format!("an array of `{element}` cannot hold `{ty}`");
                    return Err(ARRAY_STORE.because(cause).into());
                }
            }
        }
        match self.change(array)? {
            Object::Array { items, .. } => Ok(items),
            _ => Err(array.type_mismatch("array")),
        }
    }

    /// The class of a reference. A list does not know its type of element, so it fits any list type.
    pub(crate) fn type_of(&self, reference: &Value) -> Result<Type> {
        Ok(match reference {
            Value::Boolean(_) => Type::Boxed(&Type::Boolean),
            Value::Byte(_) => Type::Boxed(&Type::Byte),
            Value::Short(_) => Type::Boxed(&Type::Short),
            Value::Char(_) => Type::Boxed(&Type::Char),
            Value::Int(_) => Type::Boxed(&Type::Int),
            Value::Long(_) => Type::Boxed(&Type::Long),
            Value::Float(_) => Type::Boxed(&Type::Float),
            Value::Double(_) => Type::Boxed(&Type::Double),
            Value::String(_) => Type::String,
            Value::BigInteger(_) => Type::BigInteger,
            Value::Tool(tool, _) => Type::Tool(*tool),
            Value::Exception(thrown) => Type::Exception(thrown.class),
            Value::Null => Type::Null,
            Value::Void => return Err(reference.type_mismatch("reference")),
            Value::Object(_) => match self.get(reference)? {
                Object::Array { element, .. } => element.array(),
                Object::ArrayList { .. } => Type::ArrayList(&Type::Null),
                Object::FixedList(_) | Object::ArrayView(_) => Type::List(&Type::Null),
                Object::Builder(_) => Type::StringBuilder,
                Object::Instance { layout, .. } => Type::Class(layout.name),
            },
        })
    }

    /// Java's `instanceof`.
    pub(crate) fn is_instance(&self, reference: &Value, ty: Type) -> Result<bool> {
        Ok(*reference != Value::Null && self.type_of(reference)?.widens_to(ty))
    }

    /// Whether `value` is one of the `targets`, or holds one at any depth.
    pub fn reaches(
        &self,
        value: &Value,
        targets: &HashSet<Handle>,
        work: &mut Work,
    ) -> Result<bool> {
        let mut seen = HashSet::new();
        let mut unvisited = vec![value];
        while let Some(value) = unvisited.pop() {
            let Value::Object(handle) = value else { continue };
            if targets.contains(handle) {
                return Ok(true);
            }
            let object = self.get(value)?;
            let is_leaf = matches!(object, Object::Array { element, .. } if element.is_plain());
            if !is_leaf && seen.insert(handle) {
                work.spend(OBJECT_OVERHEAD + WORK_TO_FOLLOW * object.contents().len())?;
                unvisited.extend(object.contents());
            }
        }
        Ok(false)
    }
}

fn dangling() -> Error {
    Error::internal("an object was let go of while it was in use")
}
