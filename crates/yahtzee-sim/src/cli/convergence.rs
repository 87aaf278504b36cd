//! A run's results along the way, for the plot.

use std::ops::ControlFlow;

use super::method::Roller;
use crate::SimulationError;
use crate::chunk::CHUNK_ROLLS;
use crate::sliced::Counts;

pub(super) const FIRST_POINT: u64 = 100;
const POINTS_PER_DECADE: f64 = 40.0;

/// Makes the same rolls as `roller.roll(rolls, 0, progress)`, and shows `record` the counts at
/// points spread evenly on a log axis. The last ones shown are the ones returned.
pub(super) fn follow(
    roller: Roller,
    rolls: u64,
    progress: impl Fn(u64) -> ControlFlow<()> + Sync,
    mut record: impl FnMut(Counts),
) -> Result<Counts, SimulationError> {
    let mut whole_chunks = Counts::default();
    let mut counts = Counts::default();
    for point in points(rolls) {
        let chunks = point / CHUNK_ROLLS;
        let done = whole_chunks.rolls / CHUNK_ROLLS;
        whole_chunks += roller.roll(chunks * CHUNK_ROLLS, done, &progress)?;
        if whole_chunks.rolls < chunks * CHUNK_ROLLS {
            record(whole_chunks);
            return Ok(whole_chunks);
        }
        // The chunk that this point falls in is begun here, and rolled afresh for the next point.
        counts = roller.roll(point, chunks, |_| ControlFlow::Continue(()))?;
        counts += whole_chunks;
        record(counts);
    }
    Ok(counts)
}

fn points(rolls: u64) -> impl Iterator<Item = u64> {
    (0..)
        .map(|step| {
            (FIRST_POINT as f64 * 10_f64.powf(f64::from(step) / POINTS_PER_DECADE)).round() as u64
        })
        .take_while(move |&point| point < rolls)
        .chain([rolls])
}

#[cfg(test)]
mod tests {
    use dice_core::FullHouseRule;

    use super::*;
    use crate::cli::method::Method;

    /// Returns the last point, after checking every tenth against a plain run of that length.
    fn check(method: Method, rolls: u64, progress: ControlFlow<()>) -> u64 {
        let roller = Roller { method, seed: 7, rule: FullHouseRule::TwoFaces, threads: 2 };
        let mut seen = Vec::new();
        let last = follow(roller, rolls, |_| progress, |counts| seen.push(counts)).unwrap();
        assert!(seen.is_sorted_by(|a, b| a.rolls < b.rolls));
        assert!(seen[0].rolls == FIRST_POINT && seen.last() == Some(&last));
        for &counts in seen.iter().rev().step_by(10) {
            assert_eq!(
                counts,
                roller.roll(counts.rolls, 0, |_| ControlFlow::Continue(())).unwrap()
            );
        }
        last.rolls
    }

    #[test]
    fn each_point_is_a_shorter_run() {
        for method in [Method::Tally, Method::Sliced] {
            assert_eq!(check(method, 1_000_001, ControlFlow::Continue(())), 1_000_001);
        }
    }

    #[test]
    fn a_stopped_run_ends_on_a_shorter_run() {
        for method in [Method::Tally, Method::Sliced] {
            assert!(check(method, 1 << 40, ControlFlow::Break(())) < 1 << 30);
        }
    }
}
