use lab_text::csv_cell;

use super::Entry;
use crate::judge::BUILDS;

/// A row a submission, and a column for each of `ids`.
pub(super) fn render(
    ids: impl Iterator<Item = &'static str>,
    entries: &[Entry],
) -> anyhow::Result<String> {
    let ids: Vec<&str> = std::iter::once(BUILDS.0).chain(ids).collect();
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record([&["name", "passed"], &ids[..], &["notes"]].concat())?;
    for Entry { name, report, error } in entries {
        // Only `builds` can be missing from a report: it is there only when it failed.
        let unlisted = if error.is_some() { "skip" } else { "pass" };
        let status = |id: &&str| {
            report
                .checks
                .iter()
                .find(|check| check.id == *id)
                .map_or(unlisted.to_owned(), |check| check.status.to_string())
        };
        let mut row = vec![csv_cell(name), report.passed().to_string()];
        row.extend(ids.iter().map(status));
        row.push(csv_cell(&report.notes.join("; ")));
        writer.write_record(row)?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}
