//! The columns that hold grades, and which of them is to be filled.

use crate::gradebook::error::GradebookError;
use crate::gradebook::number;
use crate::gradebook::person::Person;
use crate::gradebook::spelling::key;

/// What a site's module reads from an export.
#[derive(Debug)]
pub(crate) struct Contents {
    /// The columns for assignments.
    pub(crate) columns: Vec<Column>,
    pub(crate) people: Vec<Person>,
    /// The headers of the columns that each person's `keys` go under.
    pub(crate) key_titles: Vec<String>,
}

/// A column for one assignment's grades. Totals, which the site works out, are not among them.
#[derive(Clone, Debug)]
pub(crate) struct Column {
    /// Where it is, counting from 0.
    pub(crate) index: usize,
    /// Its whole header.
    pub(crate) header: String,
    /// The assignment's name.
    pub(crate) title: String,
    /// The site's number for it.
    pub(crate) id: Option<String>,
    /// What its grades are out of.
    pub(crate) maximum: Maximum,
}

/// What an export says that a column's grades are out of.
#[derive(Clone, Debug)]
pub(crate) enum Maximum {
    /// So many points, as the export spells the number.
    Points(String),
    /// Scores cannot go in it. This ends a sentence about the column with the cause and the fix.
    Unusable(&'static str),
}

impl Column {
    /// Whether `name` is this column's header, title or id.
    fn goes_by(&self, name: &str) -> bool {
        [&self.header, &self.title].into_iter().chain(&self.id).any(|own| key(own) == key(name))
    }

    /// Reads the number that scores are scaled to.
    pub(crate) fn points(&self) -> Result<f64, GradebookError> {
        let reason = match &self.maximum {
            Maximum::Unusable(reason) => (*reason).to_owned(),
            Maximum::Points(text) => match number::read(text) {
                Some(points) if points > 0.0 => return Ok(points),
                Some(_) => "is worth no points; give it some on the site, and export again".into(),
                None => format!(
                    "is out of {text:?}, which is not clearly one number; in the file, write it \
                     like 1000 or 12.5"
                ),
            },
        };
        Err(GradebookError::Unfillable { title: self.title.clone(), reason })
    }
}

/// Picks the column that `wanted` names by its header, title or id, or else the only one.
pub(crate) fn choose<'a>(
    columns: &'a [Column],
    wanted: Option<&str>,
) -> Result<&'a Column, GradebookError> {
    let titles = columns.iter().map(|column| column.title.clone()).collect();
    let wanted = match (columns, wanted) {
        ([], _) => return Err(GradebookError::NoColumns),
        ([only], None) => return Ok(only),
        (_, None) => return Err(GradebookError::SeveralColumns(titles)),
        (_, Some(wanted)) => wanted,
    };
    let named: Vec<&Column> = columns.iter().filter(|column| column.goes_by(wanted)).collect();
    match named[..] {
        [] => Err(GradebookError::UnknownColumn { wanted: wanted.to_owned(), titles }),
        [only] => Ok(only),
        _ => Err(GradebookError::SharedTitle(named.iter().map(|c| c.header.clone()).collect())),
    }
}
