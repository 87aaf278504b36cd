//! An export that has been read, before a column is chosen.

use std::path::Path;

use crate::download::Fit;
use crate::gradebook::column::Contents;
use crate::gradebook::error::GradebookError;
use crate::gradebook::file::{self, BYTE_ORDER_MARK};
use crate::gradebook::index::PeopleIndex;
use crate::gradebook::sites;
use crate::gradebook::spelling::has_same_letters;
use crate::gradebook::table::Table;

/// The people and the columns of a course site's export.
#[derive(Debug)]
pub(crate) struct Roster {
    pub(super) table: Table,
    pub(super) contents: Contents,
    pub(super) has_byte_order_mark: bool,
    ids: PeopleIndex,
}

impl Roster {
    /// Reads the export at `path`.
    pub(crate) fn read(path: &Path) -> Result<Self, GradebookError> {
        let text = file::read(path)?;
        let table = Table::find(&text)?;
        let contents = sites::read(table.site, &table.header, &table.records)?;
        if contents.people.is_empty() {
            return Err(GradebookError::NoStudents);
        }
        let ids = PeopleIndex::by_id(&contents.people);
        Ok(Self { table, contents, has_byte_order_mark: text.starts_with(BYTE_ORDER_MARK), ids })
    }

    /// Tells how well a `name` and an `id` from the name of a Canvas file fit a row.
    pub(crate) fn fit(&self, name: &str, id: &str) -> Fit {
        match self.ids.find(id).first() {
            None => Fit::NoRow,
            Some(&row) if has_same_letters(name, &self.contents.people[row].name) => Fit::IdAndName,
            Some(_) => Fit::IdOnly,
        }
    }
}
