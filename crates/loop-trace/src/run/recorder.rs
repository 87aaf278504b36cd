//! The variables and the output, and the rows made from changes to them.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use crate::error::{Result, TraceError};
use crate::java::{Array, Value};
use crate::program::Variable;
use crate::{Options, Row, Table, limits};

/// What a row or a cell is counted as, beyond its text.
const OVERHEAD: usize = 24;

pub(super) struct Recorder<'a> {
    options: &'a Options,
    /// By slot. A variable with no value yet is `None`.
    stack: Vec<Option<Slot>>,
    /// The slots assigned since the last row.
    changed: Vec<usize>,
    printed: String,
    columns: HashMap<Rc<str>, usize>,
    table: Table,
    size: usize,
}

struct Slot {
    /// A Scanner has none.
    column: Option<usize>,
    value: Value,
}

impl<'a> Recorder<'a> {
    pub(super) fn new(options: &'a Options) -> Self {
        Self {
            options,
            stack: Vec::new(),
            changed: Vec::new(),
            printed: String::new(),
            columns: HashMap::new(),
            table: Table {
                variables: Vec::new(),
                rows: Vec::new(),
                output: String::new(),
                error: None,
            },
            size: 0,
        }
    }

    /// The program has been checked, so the variable has a value.
    pub(super) fn load(&self, variable: &Variable) -> Value {
        self.stack
            .get(variable.slot)
            .and_then(Option::as_ref)
            .map_or(Value::Null, |slot| slot.value.clone())
    }

    pub(super) fn store(&mut self, variable: &Variable, value: Value) {
        let column = (!matches!(value, Value::Scanner(_))).then(|| {
            *self.columns.entry(Rc::clone(&variable.name)).or_insert_with(|| {
                self.table.variables.push(variable.name.to_string());
                self.table.variables.len() - 1
            })
        });
        self.stack.resize_with(self.stack.len().max(variable.slot + 1), || None);
        self.stack[variable.slot] = Some(Slot { column, value });
        self.changed.push(variable.slot);
    }

    /// Every variable that holds this array has changed.
    pub(super) fn array_changed(&mut self, array: &Array) {
        for (index, slot) in self.stack.iter().enumerate() {
            if matches!(slot, Some(Slot { value: Value::Array(other), .. }) if Rc::ptr_eq(array, other))
            {
                self.changed.push(index);
            }
        }
        self.changed.sort_unstable();
        self.changed.dedup();
    }

    pub(super) fn leave_scope(&mut self, slots: usize) {
        self.stack.truncate(slots);
    }

    pub(super) fn print(&mut self, units: &[u16]) -> Result<()> {
        self.printed += &String::from_utf16(units)
            .or(Err(TraceError::unsupported("printing half of a surrogate pair")))?;
        limits::TABLE.check(self.printed.len())
    }

    /// Adds a row, if there is anything to show.
    pub(super) fn end_row(&mut self, line: usize, test: Option<(&str, &Value)>) -> Result<()> {
        let test = test.filter(|_| self.options.conditions);
        let mut slots = std::mem::take(&mut self.changed);
        let shown = |index: &usize| {
            self.stack.get(*index)?.as_ref().and_then(|slot| Some((slot.column?, &slot.value)))
        };
        if test.is_none()
            && self.printed.is_empty()
            && !slots.iter().any(|slot| shown(slot).is_some())
        {
            return Ok(());
        }
        if self.options.all_values {
            slots = (0..self.stack.len()).collect();
        }

        // A local variable comes after a field of the same name, and so hides it.
        let mut values = Vec::new();
        for (column, value) in slots.iter().filter_map(shown).collect::<BTreeMap<_, _>>() {
            let text = value.literal();
            self.size += OVERHEAD + self.table.variables[column].len() + text.len();
            limits::TABLE.check(self.size)?;
            values.push((column, text));
        }
        values.shrink_to_fit();
        let condition = test.map(|(text, value)| format!("{text} is {}", value.literal()));
        let output = std::mem::take(&mut self.printed);
        self.size += OVERHEAD + condition.as_ref().map_or(0, String::len) + output.len();
        self.table.output += &output;
        self.table.rows.push(Row { line, condition, output, values });
        limits::TABLE.check(self.size)
    }

    pub(super) fn finish(self, error: Option<TraceError>) -> Table {
        Table { error, ..self.table }
    }
}
