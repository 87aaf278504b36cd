//! What the library needs from whoever runs the program.

use crate::library::generator::Generator;
use crate::library::input::Input;
use crate::values::{Heap, Object, Result, Type, Value, Work};

/// The interpreter, as a library method sees it.
pub(crate) trait Host {
    /// Everything that a method may read or change.
    fn world(&mut self) -> &mut World;

    /// Shows `text` on the screen.
    fn print(&mut self, text: &[u16]) -> Result<()>;

    /// Calls the `toString` of an object of the program's own. `None` if its class has none.
    fn own_to_string(&mut self, object: &Value) -> Result<Option<Value>>;

    /// Calls the `equals(Object)` of an object of the program's own. `None` if its class has none.
    fn own_equals(&mut self, object: &Value, other: &Value) -> Result<Option<Value>>;

    /// Does `work` one call deeper, so that following a cycle ends in a `StackOverflowError`.
    fn deeper(&mut self, work: &dyn Fn(&mut dyn Host) -> Result<Value>) -> Result<Value>;
}

/// The state of a run, apart from its variables.
pub(crate) struct World {
    /// The arrays, lists and objects.
    pub(crate) heap: Heap,
    /// What the run may still do.
    pub(crate) work: Work,
    /// The time, in milliseconds.
    pub(crate) clock: i64,
    pub(crate) input: Input,
    /// What `Math.random` draws from.
    pub(crate) math_random: Generator,
    /// Every `Random` without a seed draws from this. If each started afresh, a program that makes
    /// one for each roll would roll the same number for ever.
    pub(crate) unseeded: Generator,
    /// For each `Random`, its own generator if it was given a seed.
    pub(crate) seeded: Vec<Option<Generator>>,
}

impl World {
    /// A world in which `input` is typed, and random numbers come from `seed`.
    pub(crate) fn new(input: &str, seed: i64, work: Work) -> Self {
        Self {
            heap: Heap::default(),
            work,
            clock: 0,
            input: Input::new(input),
            math_random: Generator::new(seed),
            unseeded: Generator::new(seed),
            seeded: vec![None],
        }
    }

    /// Puts `object` in the heap.
    pub(crate) fn add(&mut self, object: Object) -> Result<Value> {
        self.heap.add(object, &mut self.work)
    }

    /// Puts a new array in the heap.
    pub(crate) fn add_array(&mut self, element: Type, items: Vec<Value>) -> Result<Value> {
        self.add(Object::Array { element, items })
    }

    /// A copy of the elements of an array or list, at the cost of their size.
    pub(crate) fn copy_items(&mut self, sequence: &Value) -> Result<Vec<Value>> {
        let items = self.heap.items(sequence)?;
        self.work.spend(size_of_val(items))?;
        Ok(items.to_vec())
    }
}
