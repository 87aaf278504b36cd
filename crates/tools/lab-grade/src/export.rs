//! The instructor's export of the gradebook, matched with the class and then filled in.

use std::path::Path;

use anyhow::{Context, bail};
use lab_text::escape;

use crate::download::{Download, Site};
use crate::gradebook::{Filled, Gradebook, Match, Matching, Score};
use crate::names::short_list;
use crate::results::ClassResults;

/// An export, and where each student of the download is in it.
pub(crate) struct Export {
    gradebook: Gradebook,
    matching: Matching,
}

/// An export with the scores in it. Its text is safe to show.
pub(crate) struct FilledExport {
    pub(crate) bytes: Vec<u8>,
    pub(crate) site: Site,
    /// How many cells were filled, in which column and on what scale.
    pub(crate) account: String,
    /// Each earlier mark that a score took the place of, with whose it is.
    pub(crate) replaced: Vec<String>,
    /// The students who handed nothing in.
    pub(crate) only_in_export: Vec<String>,
}

impl Export {
    /// Reads the export at `path`. One that has none of the students is taken for the wrong file.
    pub(crate) fn open(
        path: &Path,
        column: Option<&str>,
        download: &Download,
    ) -> anyhow::Result<Self> {
        let gradebook =
            Gradebook::open(path, column, download.site).with_context(|| format!("{path:?}"))?;
        if let (None, Some(title)) = (column, &download.assignment)
            && !gradebook.column_is_called(title)
        {
            let column = gradebook.column();
            bail!(
                "the download is of {title:?}, but the column in {path:?} is {column:?}\n\
                 Export the right column, or add --column {column:?} to fill this one."
            );
        }
        let matching = gradebook.match_students(&download.students);
        if matching.students.iter().all(|found| matches!(found, Match::Missing)) {
            // A remark may give the cause, such as anonymous grading.
            let remarks = short_list(&download.remarks);
            let advice = format!("Are both from the same course and assignment? {remarks}");
            bail!("none of the download's students is in {path:?}\n{}", advice.trim_end());
        }
        Ok(Self { gradebook, matching })
    }

    /// Says of each student, in the download's order, whether a row is theirs.
    pub(crate) fn matches(&self) -> &[Match] {
        &self.matching.students
    }

    /// Fills in the score of every student who has a grade and a row.
    pub(crate) fn fill(&self, results: &ClassResults) -> FilledExport {
        let mut scores = Vec::new();
        for entry in &results.entries {
            let grade = entry.grade();
            scores.push(grade.map(|it| Score { earned: it.score(), possible: it.max_score() }));
        }
        let Filled { bytes, cells, replaced } = self.gradebook.fill(&self.matching, &scores);

        let column = escape(self.gradebook.column());
        let scale = match self.gradebook.maximum {
            Some(maximum) if maximum != results.max_score => {
                format!("scaled from {} to {maximum}", results.max_score)
            }
            _ => format!("out of {}", results.max_score),
        };
        FilledExport {
            bytes,
            site: self.gradebook.site(),
            account: format!("{cells} filled in under \"{column}\", {scale}"),
            replaced: replaced.iter().map(|change| escape(change)).collect(),
            only_in_export: self.matching.only_in_export.iter().map(|name| escape(name)).collect(),
        }
    }
}
