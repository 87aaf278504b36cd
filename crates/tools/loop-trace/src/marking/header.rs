//! What each cell of a student's header names.

use std::collections::HashMap;

use crate::steps::{Column, Columns};

/// Other names for the columns that are no variable's.
const SYNONYMS: [(Column, &[&str]); 4] = [
    (Column::Line, &["line number", "line no", "line num", "line nr"]),
    (Column::Call, &["method", "method call"]),
    (Column::Returns, &["return", "return value", "returned"]),
    (Column::Output, &["console", "screen", "printed"]),
];
/// The names of a column that only counts the rows.
const COUNTERS: [&str; 4] = ["step", "row", "", "iteration"];

/// The names that the columns of one table go by.
pub(crate) struct Names {
    /// As we write them.
    headings: HashMap<String, Column>,
    /// The variables' own names, even where those are another column's too.
    variables: HashMap<String, Column>,
    /// Any of those, and the synonyms, by their [`loose`] spellings. The likelier column comes first.
    loosely: HashMap<String, Vec<Column>>,
}

impl Names {
    pub(crate) fn new(columns: Columns<'_>) -> Self {
        let headings: Vec<_> =
            columns.all().into_iter().map(|column| (columns.heading(column), column)).collect();
        let variables: Vec<_> =
            columns.variables.iter().cloned().zip((0..).map(Column::Variable)).collect();
        let synonyms = SYNONYMS
            .iter()
            .flat_map(|(column, names)| names.iter().map(|name| (name.to_string(), *column)));
        let mut loosely: HashMap<String, Vec<Column>> = HashMap::new();
        for (name, column) in headings.iter().chain(&variables).cloned().chain(synonyms) {
            loosely.entry(loose(&name)).or_default().push(column);
        }
        Self {
            headings: headings.into_iter().collect(),
            variables: variables.into_iter().collect(),
            loosely,
        }
    }

    /// The column that each cell of `header` names. Closer matches claim their columns first.
    pub(crate) fn identify(&self, header: &[String]) -> Vec<Option<Column>> {
        // A variable named `output` or `line` has first claim on that word.
        let mut columns = vec![None; header.len()];
        let mut claim = |candidates_for: &dyn Fn(&String) -> Vec<Column>| {
            for (place, name) in header.iter().enumerate() {
                if columns[place].is_none() {
                    columns[place] = candidates_for(name)
                        .into_iter()
                        .find(|&column| !columns.contains(&Some(column)));
                }
            }
        };
        claim(&|name| self.headings.get(name).copied().into_iter().collect());
        claim(&|name| self.variables.get(name).copied().into_iter().collect());
        claim(&|name| self.loosely.get(&loose(name)).cloned().unwrap_or_default());
        columns
    }
}

/// Whether a column that is not the table's needs no remark, since it only counts the rows.
pub(crate) fn is_counter(name: &str) -> bool {
    COUNTERS.contains(&loose(name).trim_end_matches("number").trim_end_matches("no"))
}

/// `name` without its case, spaces, punctuation, brackets and Markdown's emphasis.
fn loose(name: &str) -> String {
    name.to_lowercase().replace([' ', '\u{a0}', '#', '.', ':', '_', '-', '*', '[', ']'], "")
}
