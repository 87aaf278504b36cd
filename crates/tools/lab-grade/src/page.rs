//! The class page. Its layout is in `templates/`, where every value is escaped as it is put in.

use std::io::{self, Write};

use askama::Template;
use lab_check::{Report, Status};

use crate::concern::Remedy;
use crate::export::FilledExport;
use crate::names::sort_key;
use crate::results::{BUILDS, ClassResults, StudentResult};
use crate::statistics::{self, Bar, CheckCounts, Group};

/// All that the page shows. Students are in order of name throughout.
#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    results: &'a ClassResults,
    export: Option<&'a FilledExport>,
    attention: usize,
    concerns: Vec<(Remedy, Vec<Group<'a>>)>,
    without_row: Vec<&'a StudentResult>,
    looks: Vec<Group<'a>>,
    checks: Vec<CheckCounts<'a>>,
    /// The score of each student who has one, from the lowest up.
    scores: Vec<f64>,
    spread: Vec<Bar>,
    /// Every student, under the first letter of their name.
    letters: Vec<(char, &'a [&'a StudentResult])>,
}

/// Writes the page.
pub(crate) fn write(
    results: &ClassResults,
    export: Option<&FilledExport>,
    file: &mut impl Write,
) -> io::Result<()> {
    let entries = results.by_name();
    let mut checks = vec![statistics::check(&entries, BUILDS, "compiles")];
    for check in &results.checks {
        checks.push(statistics::check(&entries, check.id, check.title));
    }
    let mut scores: Vec<f64> =
        entries.iter().filter_map(|entry| entry.grade()).map(Report::score).collect();
    scores.sort_by(f64::total_cmp);
    let letters = entries.chunk_by(|one, next| initial(one) == initial(next));

    let page = Page {
        results,
        export,
        attention: results.count(StudentResult::needs_attention),
        concerns: statistics::concerns(&entries),
        without_row: entries.iter().copied().filter(|entry| entry.lacks_row).collect(),
        looks: statistics::looks(&entries),
        checks,
        spread: statistics::spread(&scores, results.max_score),
        scores,
        letters: letters.map(|entries| (initial(entries[0]), entries)).collect(),
    };
    page.write_into(file)
}

/// Gives the letter under which a student is listed.
fn initial(entry: &StudentResult) -> char {
    sort_key(&entry.name).chars().next().unwrap_or(' ')
}

impl Page<'_> {
    /// Gives the mean score, to one decimal place. There must be a score.
    fn mean(&self) -> f64 {
        let mean = self.scores.iter().sum::<f64>() / self.scores.len() as f64;
        (mean * 10.0).round() / 10.0
    }

    /// Gives a bar's height, as a percentage of the tallest one's.
    fn height(&self, bar: &Bar) -> usize {
        let tallest = self.spread.iter().map(|bar| bar.count).fold(1, usize::max);
        (100 * bar.count).div_ceil(tallest)
    }
}
