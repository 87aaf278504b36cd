//! The columns of a table, and their headings.

/// One column of a table.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Column {
    Line,
    Call,
    /// A variable, by its index among the table's variables.
    Variable(usize),
    Condition,
    Returns,
    Output,
}

/// What decides which columns a table has.
#[derive(Clone, Copy)]
pub(crate) struct Columns<'a> {
    pub(crate) variables: &'a [String],
    pub(crate) has_calls: bool,
    pub(crate) has_conditions: bool,
}

impl Columns<'_> {
    /// The columns, from the left.
    pub(crate) fn all(self) -> Vec<Column> {
        let mut columns = vec![Column::Line];
        if self.has_calls {
            columns.push(Column::Call);
        }
        columns.extend((0..self.variables.len()).map(Column::Variable));
        if self.has_conditions {
            columns.push(Column::Condition);
        }
        if self.has_calls {
            columns.push(Column::Returns);
        }
        columns.push(Column::Output);
        columns
    }

    /// The columns' headings, from the left.
    pub(crate) fn header(self) -> Vec<String> {
        self.all().into_iter().map(|column| self.heading(column)).collect()
    }

    /// The heading of `column`. A variable that is named like another column says that it is one.
    pub(crate) fn heading(self, column: Column) -> String {
        let heading = match column {
            Column::Line => "Line",
            Column::Call => "Call",
            Column::Condition => "Condition",
            Column::Returns => "Returns",
            Column::Output => "Output",
            Column::Variable(index) => {
                let name = &self.variables[index];
                let others = Self { variables: &[], has_conditions: true, ..self };
                let is_taken = others.header().iter().any(|other| other.eq_ignore_ascii_case(name));
                return if is_taken { format!("{name} (variable)") } else { name.clone() };
            }
        };
        heading.to_owned()
    }
}
