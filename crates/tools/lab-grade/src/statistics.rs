//! What the class has in common: its concerns, its failures and its scores.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use lab_check::{Check, Status};
use lab_text::mask_numbers;

use crate::concern::Remedy;
use crate::results::{BUILDS, StudentResult};

/// The highest score up to which the spread has a bar for each point. Past it, each is a tenth.
const MOST_POINT_BARS: f64 = 12.0;

/// The students of whom the same thing is said.
pub(crate) struct Group<'a> {
    /// How it is put for the first of them.
    pub(crate) text: &'a str,
    pub(crate) entries: Vec<&'a StudentResult>,
}

/// How the students with a grade did on one check.
pub(crate) struct CheckCounts<'a> {
    pub(crate) id: &'a str,
    pub(crate) title: &'a str,
    pub(crate) passed: usize,
    pub(crate) failed: usize,
    pub(crate) skipped: usize,
    /// Those who failed, by the gist of the reason, whatever numbers are in it.
    pub(crate) failures: Vec<Group<'a>>,
}

/// The scores in one part of the range.
pub(crate) struct Bar {
    pub(crate) label: String,
    pub(crate) count: usize,
}

/// Groups the students who need attention by what is to be done, and then by the cause.
pub(crate) fn concerns<'a>(entries: &[&'a StudentResult]) -> Vec<(Remedy, Vec<Group<'a>>)> {
    let mut causes: BTreeMap<Remedy, Vec<_>> = BTreeMap::new();
    for &entry in entries {
        for concern in &entry.concerns {
            causes.entry(concern.remedy).or_default().push((concern.cause.as_str(), entry));
        }
    }
    causes.into_iter().map(|(remedy, said)| (remedy, group(said, str::to_owned))).collect()
}

/// Groups the students whose grade asks for a look by the note that does so.
pub(crate) fn looks<'a>(entries: &[&'a StudentResult]) -> Vec<Group<'a>> {
    let mut said = Vec::new();
    for &entry in entries {
        said.extend(entry.looks.iter().map(|note| (note.as_str(), entry)));
    }
    group(said, str::to_owned)
}

/// Counts the verdicts on the check `id`.
pub(crate) fn check<'a>(
    entries: &[&'a StudentResult],
    id: &'a str,
    title: &'a str,
) -> CheckCounts<'a> {
    let mut passed = 0;
    let mut skipped = 0;
    let mut reasons = Vec::new();
    for &entry in entries {
        match entry.status(id) {
            Some(Status::Pass) => passed += 1,
            Some(Status::Skip) => skipped += 1,
            Some(Status::Fail) => reasons.push((entry.check(id).map_or("", gist), entry)),
            None => {}
        }
    }
    let failed = reasons.len();
    CheckCounts { id, title, passed, failed, skipped, failures: group(reasons, mask_numbers) }
}

/// Finds the line that best says why `check` failed: a compiler's first error, or else the first.
fn gist(check: &Check) -> &str {
    if check.id == BUILDS
        && let Some(line) = check.detail.lines().find(|line| line.to_lowercase().contains("error"))
    {
        return line;
    }
    check.detail.lines().next().unwrap_or_default()
}

/// Gathers the students for whom what is `said` has the same `key`, with the largest group first.
fn group<'a>(said: Vec<(&'a str, &'a StudentResult)>, key: fn(&str) -> String) -> Vec<Group<'a>> {
    let mut by_key = BTreeMap::new();
    for (text, entry) in said {
        by_key.entry(key(text)).or_insert(Group { text, entries: Vec::new() }).entries.push(entry);
    }
    let mut groups: Vec<Group> = by_key.into_values().collect();
    groups.sort_by_key(|group| Reverse(group.entries.len()));
    groups
}

/// Counts `scores` from 0 to `max_score`. Only full marks are in the last bar.
pub(crate) fn spread(scores: &[f64], max_score: f64) -> Vec<Bar> {
    let are_whole = scores.iter().chain([&max_score]).all(|score| score.fract() == 0.0);
    let is_by_point = are_whole && max_score <= MOST_POINT_BARS;
    let steps = if is_by_point { max_score } else { 10.0 };
    let mut bars = Vec::new();
    for step in 0..=steps as usize {
        let label = if is_by_point { step.to_string() } else { format!("{}%", step * 10) };
        bars.push(Bar { label, count: 0 });
    }
    for score in scores {
        // The nudge keeps a share such as 0.21 of 0.7 from falling just short of its step.
        let step = (score * steps / max_score + 1e-9).min(steps);
        bars[step as usize].count += 1;
    }
    bars
}

#[test]
fn every_score_is_in_its_bar() {
    fn counts(scores: &[f64], max_score: f64) -> Vec<usize> {
        spread(scores, max_score).iter().map(|bar| bar.count).collect()
    }
    assert_eq!(counts(&[0.0, 2.0, 3.0, 3.0], 3.0), [1, 0, 1, 2]);
    assert_eq!(counts(&[0.21, 0.69, 0.7], 0.7), [0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 1]);
    assert_eq!(counts(&[9.0, 10.0], 100.0), [1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    assert_eq!(counts(&[0.0], 0.0), [1]);
}
