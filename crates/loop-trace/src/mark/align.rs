//! Lining a student's rows up with the real ones, some of which are optional.

use super::key::{Difference, Key};
use super::sheet::SheetRow;

/// The numbers are rows of the key.
pub(super) enum Mistake<'a> {
    Wrong(&'a SheetRow, usize),
    /// Before this row, or at the end.
    Missing(Option<&'a SheetRow>, usize),
    /// With the real row that comes next, if any does.
    Extra(&'a SheetRow, Option<usize>),
}

pub(super) fn first_mistake<'a>(key: &Key<'_>, rows: &'a [SheetRow]) -> Option<Mistake<'a>> {
    let (matched, position) = follow(key, 0, rows);
    let required = key.next_required(position);
    let (row, rest) = match (&rows[matched..], required) {
        ([], None) => return None,
        ([], Some(required)) => return Some(Mistake::Missing(None, required)),
        ([row, rest @ ..], _) => (row, rest),
    };
    // A row that can only be meant for one of the optional ones.
    let is_on_its_line =
        |&index: &usize| !matches!(key.difference(index, row), Some(Difference::Line));
    let optional = (position..required.unwrap_or(key.len())).find(is_on_its_line);
    if let Some(index) = optional
        .filter(|_| !row.condition.is_empty() || !required.as_ref().is_some_and(is_on_its_line))
    {
        return Some(Mistake::Wrong(row, index));
    }
    let Some(required) = required else { return Some(Mistake::Extra(row, None)) };

    // Take the explanation after which the table goes on rightly for longest. In a tie, the first.
    let reach = |position, rows: &[SheetRow]| {
        let (matched, position) = follow(key, position, rows);
        std::cmp::Reverse((matched == rows.len() && key.next_required(position).is_none(), matched))
    };
    let explanations = [
        (reach(required + 1, rest), Mistake::Wrong(row, required)),
        (reach(required + 1, &rows[matched..]), Mistake::Missing(Some(row), required)),
        (reach(position, rest), Mistake::Extra(row, Some(required))),
    ];
    explanations.into_iter().min_by_key(|(reach, _)| *reach).map(|(_, mistake)| mistake)
}

/// How many of `rows` fit the key from `start`, and the furthest place in the key that they lead to.
fn follow(key: &Key<'_>, start: usize, rows: &[SheetRow]) -> (usize, usize) {
    // Every place that some alignment has reached, in order.
    let mut positions = vec![start];
    let mut matched = 0;
    for row in rows {
        let mut next = Vec::new();
        let mut unseen = 0;
        for &position in &positions {
            if position < unseen {
                continue;
            }
            // Among optional rows the earliest match is best, since the others can still be passed.
            let required = key.next_required(position);
            let fits = |&index: &usize| key.difference(index, row).is_none();
            let optional = (position..required.unwrap_or(key.len())).find(fits);
            next.extend(optional.into_iter().chain(required.filter(fits)).map(|index| index + 1));
            unseen = required.unwrap_or(key.len()) + 1;
        }
        if next.is_empty() {
            break;
        }
        (positions, matched) = (next, matched + 1);
    }
    (matched, positions.last().copied().unwrap_or(start))
}
