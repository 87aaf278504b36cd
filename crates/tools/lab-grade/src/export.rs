//! The instructor's export of the gradebook, matched with the class and then filled in.

use std::path::Path;

use anyhow::{Context, bail};
use lab_text::escape;

use crate::args::Args;
use crate::download::{Download, Site};
use crate::gradebook::{Filled, Gradebook, Match, Matching, Roster, Score, Upload};
use crate::names::short_list;
use crate::results::ClassResults;

/// An export, and where each student of the download is in it.
pub(crate) struct Export {
    gradebook: Gradebook,
    matching: Matching,
}

/// The scores for the site, and what is to be said of them, which is safe to show.
pub(crate) struct FilledExport {
    pub(crate) upload: Upload,
    pub(crate) site: Site,
    /// How many cells were filled, in which column and on what scale.
    pub(crate) account: String,
    /// Each earlier mark that a score took the place of, with whose it is.
    pub(crate) replaced: Vec<String>,
    /// The students who handed nothing in.
    pub(crate) only_in_export: Vec<String>,
}

impl FilledExport {
    /// Whether the site takes the students' feedback back in a zip.
    pub(crate) fn takes_feedback(&self) -> bool {
        self.site == Site::Moodle
    }
}

impl Export {
    /// Matches `download` with the `roster` that was read from `path`. One that has none of the
    /// students is taken for the wrong file.
    pub(crate) fn new(
        path: &Path,
        roster: Roster,
        download: &Download,
        args: &Args,
    ) -> anyhow::Result<Self> {
        let column = args.column.as_deref();
        let gradebook =
            Gradebook::new(roster, column, download.site).with_context(|| format!("{path:?}"))?;
        if let (None, Some(title)) = (column, &download.assignment)
            && !gradebook.column_is_called(title)
        {
            let column = gradebook.column();
            bail!(
                "the download is of {title:?}, but the column in {path:?} is {column:?}\n\
                 Export the right column, or add --column {column:?} to fill this one."
            );
        }
        let matching = gradebook.match_students(&download.students, args.groups);
        if matching.students.iter().all(Match::is_missing) {
            // A remark may give the cause, such as anonymous grading.
            let remarks = short_list(&download.remarks);
            let advice = format!("Are both from the same course and assignment? {remarks}");
            bail!("none of the download's students is in {path:?}\n{}", advice.trim_end());
        }
        Ok(Self { gradebook, matching })
    }

    /// Says which rows are whose.
    pub(crate) fn matching(&self) -> &Matching {
        &self.matching
    }

    /// Fills in the score of every student who has a grade and a row.
    pub(crate) fn fill(&self, results: &ClassResults) -> FilledExport {
        let mut scores = Vec::new();
        for entry in &results.entries {
            let grade = entry.grade();
            scores.push(grade.map(|it| Score { earned: it.score(), possible: it.max_score() }));
        }
        let Filled { upload, replaced } = self.gradebook.fill(&self.matching, &scores);

        let column = escape(self.gradebook.column());
        let cells = upload.count();
        let maximum = self.gradebook.maximum;
        let scale = if maximum == results.max_score {
            format!("out of {maximum}")
        } else {
            format!("scaled from {} to {maximum}", results.max_score)
        };
        FilledExport {
            upload,
            site: self.gradebook.site(),
            account: format!("{cells} filled in under \"{column}\", {scale}"),
            replaced: replaced.iter().map(|change| escape(change)).collect(),
            only_in_export: self.matching.only_in_export.iter().map(|name| escape(name)).collect(),
        }
    }
}
