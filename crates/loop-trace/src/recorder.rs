//! Makes rows from what a program is heard to do.

use std::collections::{BTreeMap, HashMap, HashSet};

use java_values::{Handle, Limit, Result, Snapshot, Value};
use trace_java::{Event, Listener, Memory, Variable};

use crate::{Options, Row, Table, TraceError};

/// What a row or a cell is counted as, beyond its text.
const OVERHEAD: usize = 24;

pub(crate) struct Recorder<'a> {
    options: &'a Options,
    /// The slots assigned since the last row.
    assigned: HashSet<usize>,
    changed: HashSet<Handle>,
    printed: String,
    columns: HashMap<String, usize>,
    table: Table,
    size: usize,
}

impl Listener for Recorder<'_> {
    fn hear(&mut self, event: Event<'_>, memory: &Memory) -> Result<()> {
        match event {
            Event::Assigned(Variable { value: Value::Tool(..), .. }) => {}
            Event::Assigned(variable) => {
                if !self.columns.contains_key(variable.name) {
                    self.columns.insert(variable.name.to_owned(), self.columns.len());
                    self.table.variables.push(variable.name.to_owned());
                }
                self.assigned.insert(variable.slot);
            }
            Event::Changed(objects) => self.changed = objects,
            Event::Printed(text) => {
                self.printed += text;
                Limit::Table.check(self.printed.len())?;
            }
            Event::StepEnded(line, test) => self.end_row(line, test, memory)?,
        }
        Ok(())
    }
}

impl<'a> Recorder<'a> {
    pub(crate) fn new(options: &'a Options) -> Self {
        let table =
            Table { variables: Vec::new(), rows: Vec::new(), output: String::new(), error: None };
        Self {
            options,
            assigned: HashSet::new(),
            changed: HashSet::new(),
            printed: String::new(),
            columns: HashMap::new(),
            table,
            size: 0,
        }
    }

    /// Adds a row, if there is anything to show.
    fn end_row(
        &mut self,
        line: usize,
        test: Option<(&str, &Value)>,
        memory: &Memory,
    ) -> Result<()> {
        let test = test.filter(|_| self.options.conditions);
        let assigned = std::mem::take(&mut self.assigned);
        let has_changed = |variable: &Variable<'_>| {
            assigned.contains(&variable.slot)
                || matches!(variable.value, Value::Object(handle) if self.changed.contains(handle))
        };
        if test.is_none()
            && self.printed.is_empty()
            && !memory.variables().any(|variable| has_changed(&variable))
        {
            return Ok(());
        }

        // A local variable comes after a field of the same name, and so hides it.
        let mut shown = BTreeMap::new();
        for variable in
            memory.variables().filter(|variable| !matches!(variable.value, Value::Tool(..)))
        {
            if self.options.all_values || has_changed(&variable) {
                shown.insert(self.columns[variable.name], variable);
            }
        }
        let mut values = Vec::with_capacity(shown.len());
        for (column, variable) in shown {
            let text =
                Snapshot::take(variable.value, &memory.heap, &mut Limit::Table.most())?.to_string();
            self.size += OVERHEAD + variable.name.len() + text.len();
            Limit::Table.check(self.size)?;
            values.push((column, text));
        }
        let condition = match test {
            Some((text, value)) => Some(format!("{text} is {}", Snapshot::shallow(value)?)),
            None => None,
        };
        let output = std::mem::take(&mut self.printed);
        self.size += OVERHEAD + condition.as_ref().map_or(0, String::len) + output.len();
        self.table.output += &output;
        self.table.rows.push(Row { line, condition, output, values });
        Ok(Limit::Table.check(self.size)?)
    }

    pub(crate) fn finish(self, error: Option<TraceError>) -> Table {
        Table { error, ..self.table }
    }
}
