//! Listens to a running program, and picks out the steps that are worth a row.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use java_interp::{
    Address, Error, ErrorKind, Event, Handle, Limit, Listener, Memory, Origin, Outcome, Program,
    Result, Settings, Snapshot, Standing, Type, Value, Variable, Work,
};

use crate::steps::step::{Argument, Call, Cell, Change, Condition, Step};

/// An argument with more characters than this is shown in its call by its parameter's name.
const LONGEST_ARGUMENT: usize = 40;
/// No snapshot of more bytes than this can be so short.
const ROOM_FOR_AN_ARGUMENT: usize = 1000;

/// The work of asking whether one variable holds a changed object.
const WORK_TO_SEARCH: usize = 12;
/// The work of repeating one variable's value, beyond its size.
const WORK_TO_REPEAT: usize = 32;

/// How to run a program, and which of its steps to keep.
#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    /// What the run depends on.
    pub(crate) settings: Settings<'a>,
    /// Whether each test is a step that is kept.
    pub(crate) conditions: bool,
    /// Unless this is empty, only these variables are kept, and the steps that change them or print.
    pub(crate) only: &'a [String],
    /// Which variables a step has cells for.
    pub(crate) repeat: Repeat,
}

/// Which variables a step has cells for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Repeat {
    /// Only those that it changed.
    Nothing,
    /// Those in scope too.
    InScope,
    /// Those of the callers too.
    Everything,
}

/// What a run came to, apart from its steps.
pub(crate) struct Recording {
    /// In order of their first values. Variables of one name share a column.
    pub(crate) variables: Vec<String>,
    /// What was typed, each after so many bytes of output.
    pub(crate) typed: Vec<(usize, String)>,
    /// The lines that called one of the program's own methods.
    pub(crate) calling_lines: HashSet<usize>,
    /// What stopped the program, if it did not end normally.
    pub(crate) error: Option<Error>,
}

/// Runs `source`, and gives each step that is worth a row to `keep`.
pub(crate) fn record(
    source: &str,
    request: &Request<'_>,
    keep: &mut dyn FnMut(Step<'_>) -> Result<()>,
) -> Result<Recording> {
    let program = Program::compile(source)?;
    if let Some(name) = request.only.iter().find(|name| !program.has_variable(name)) {
        return Err(Error::invalid(format!("the program has no variable named `{name}`")));
    }

    let mut recorder = Recorder {
        request,
        keep,
        recording: Recording {
            variables: Vec::new(),
            typed: Vec::new(),
            calling_lines: HashSet::new(),
            error: None,
        },
        columns: HashMap::new(),
        calls: Vec::new(),
        pending: Pending::default(),
        bytes_printed: 0,
        work: Work::for_steps(request.settings.max_steps),
    };
    match program.run(&request.settings, &mut recorder).err() {
        Some(error)
            if !matches!(error.kind(), ErrorKind::Thrown(_) | ErrorKind::StillRunning(..)) =>
        {
            Err(error)
        }
        error => Ok(Recording { error, ..recorder.recording }),
    }
}

struct Recorder<'a> {
    request: &'a Request<'a>,
    keep: &'a mut dyn FnMut(Step<'_>) -> Result<()>,
    recording: Recording,
    columns: HashMap<Rc<str>, usize>,
    /// For each piece of code that is running, its call if it is one.
    calls: Vec<Option<Rc<Call>>>,
    pending: Pending,
    bytes_printed: usize,
    /// What may still go into finding the variables that have changed.
    work: Work,
}

/// What has been heard since the last step ended.
#[derive(Default)]
struct Pending {
    variables: BTreeMap<Address, Change>,
    objects: HashSet<Handle>,
    printed: String,
}

impl Listener for Recorder<'_> {
    fn hear(&mut self, event: Event<'_>, memory: &Memory<'_>) -> Result<()> {
        match event {
            Event::Assigned(variable, Origin::Code) => self.note(variable, Change::Direct),
            Event::Assigned(variable, Origin::Supplied) => self.note(variable, Change::Supplied),
            Event::Changed(objects) => self.pending.objects = objects,
            Event::Printed(text) => {
                self.pending.printed += text;
                self.bytes_printed += text.len();
                Limit::Table.check(self.pending.printed.len())?;
            }
            Event::Typed(text) => self.recording.typed.push((self.bytes_printed, text.to_owned())),
            Event::Entered(call) => {
                self.calls.push(call.map(|call| Rc::new(describe(&call, memory))))
            }
            Event::Left => drop(self.calls.pop()),
            Event::StepEnded { line, outcome } => self.end_step(line, outcome, memory)?,
        }
        Ok(())
    }
}

impl Recorder<'_> {
    /// Whether `variable` gets a column.
    fn is_shown(&self, variable: &Variable<'_>) -> bool {
        let only = self.request.only;
        !matches!(variable.ty, Type::Tool(_))
            && (only.is_empty() || only.iter().any(|name| **name == **variable.name))
    }

    /// The column for variables of this `name`, which is added if it is new.
    fn column(&mut self, name: &Rc<str>) -> usize {
        let variables = &mut self.recording.variables;
        *self.columns.entry(Rc::clone(name)).or_insert_with(|| {
            variables.push(name.to_string());
            variables.len() - 1
        })
    }

    fn note(&mut self, variable: Variable<'_>, change: Change) {
        if self.is_shown(&variable) {
            self.column(variable.name);
            self.pending.variables.insert(variable.address, change);
        }
    }

    /// Passes the step on, if there is anything to show.
    fn end_step(&mut self, line: usize, outcome: Outcome<'_>, memory: &Memory<'_>) -> Result<()> {
        let Pending { variables: mut changes, objects, printed: output } =
            std::mem::take(&mut self.pending);
        if !objects.is_empty() {
            self.add_holders(&objects, memory, &mut changes)?;
        }
        let (mut condition, mut returns) = (None, None);
        match outcome {
            Outcome::Tested { text, value } if self.request.conditions => {
                condition =
                    Some(Condition { text: Rc::clone(text), value: Snapshot::shallow(value)? });
            }
            Outcome::Returned(value) => returns = Some(value),
            Outcome::Calling => drop(self.recording.calling_lines.insert(line)),
            Outcome::Tested { .. } | Outcome::Done | Outcome::Header => {}
        }
        let enters_or_returns = matches!(outcome, Outcome::Header | Outcome::Returned(_))
            && self.request.only.is_empty();
        if changes.is_empty() && output.is_empty() && condition.is_none() && !enters_or_returns {
            return Ok(());
        }

        let cells = self.cells(&changes, memory)?;
        let call = self.calls.last().cloned().flatten();
        (self.keep)(Step { line, call, cells, condition, returns, output, heap: memory.heap })
    }

    /// Adds to `changes` each variable that holds one of these `objects`, at any depth.
    fn add_holders(
        &mut self,
        objects: &HashSet<Handle>,
        memory: &Memory<'_>,
        changes: &mut BTreeMap<Address, Change>,
    ) -> Result<()> {
        let variables: Vec<_> = memory.variables().collect();
        self.work.spend(WORK_TO_SEARCH * variables.len())?;
        for (index, variable) in variables.iter().enumerate() {
            if !matches!(variable.value, Value::Object(_)) || !self.is_shown(variable) {
                continue;
            }
            if variable.standing == Standing::Waiting {
                self.work.spend(variables.len() - index)?;
                if variables[index + 1..].iter().any(|nearer| nearer.name == variable.name) {
                    continue;
                }
            }
            if memory.heap.reaches(variable.value, objects, &mut self.work)? {
                let change = if variable.standing == Standing::InScope {
                    Change::Direct
                } else {
                    Change::Indirect
                };
                changes.entry(variable.address).or_insert(change);
            }
        }
        Ok(())
    }

    /// One cell for each column: that of the nearest variable, unless a further one has changed.
    fn cells<'m>(
        &mut self,
        changes: &BTreeMap<Address, Change>,
        memory: &Memory<'m>,
    ) -> Result<Vec<Cell<'m>>> {
        let mut variables = Vec::new();
        if self.request.repeat != Repeat::Nothing {
            for variable in memory.variables() {
                self.work.spend(WORK_TO_REPEAT)?;
                let is_repeated = self.request.repeat == Repeat::Everything
                    || variable.standing != Standing::Waiting;
                // `this` has no column until it has changed.
                if is_repeated
                    && self.is_shown(&variable)
                    && self.columns.contains_key(variable.name)
                {
                    variables.push((variable, Change::None));
                }
            }
        }
        variables.extend(
            changes
                .iter()
                .filter_map(|(&address, &change)| Some((memory.variable(address)?, change))),
        );

        let mut cells = BTreeMap::new();
        for (Variable { name, value, .. }, change) in variables {
            let column = self.column(name);
            cells.insert(column, Cell { column, name, value, change });
        }
        Ok(cells.into_values().collect())
    }
}

/// `call`, with the values that its arguments have now.
fn describe(call: &java_interp::Call<'_>, memory: &Memory<'_>) -> Call {
    let argument = |parameter: &Variable<'_>| {
        let mut room = ROOM_FOR_AN_ARGUMENT;
        let value = Snapshot::take(parameter.value, memory.heap, &mut room).ok();
        let is_short = |value: &Snapshot| {
            matches!(value, Snapshot::Whole(_))
                || value.to_string().chars().count() <= LONGEST_ARGUMENT
        };
        let value = value.filter(|value| is_short(value) && !matches!(parameter.ty, Type::Tool(_)));
        Argument { parameter: Rc::clone(parameter.name), value }
    };
    Call {
        name: call.name.to_owned(),
        is_constructor: call.is_constructor,
        arguments: call.parameters.iter().map(argument).collect(),
    }
}
