//! A run's results along the way, for the plot.

use std::ops::ControlFlow;

use crate::chunk::CHUNK_ROLLS;
use crate::{Simulation, SimulationError, Tally};

pub(super) const FIRST_POINT: u64 = 100;
const POINTS_PER_DECADE: f64 = 40.0;

/// Makes the same rolls as `simulation(rolls).run_with(progress)`, and shows `record` the tally at
/// points spread evenly on a log axis. The last one shown is the one returned.
pub(super) fn follow(
    simulation: impl Fn(u64) -> Simulation,
    rolls: u64,
    progress: impl Fn(u64) -> ControlFlow<()> + Sync,
    mut record: impl FnMut(&Tally),
) -> Result<Tally, SimulationError> {
    let mut whole_chunks = Tally::default();
    let mut tally = Tally::default();
    for point in points(rolls) {
        let chunks = point / CHUNK_ROLLS;
        let done = whole_chunks.total() / CHUNK_ROLLS;
        let more = simulation(chunks * CHUNK_ROLLS).run_from(done, &progress)?;
        whole_chunks = whole_chunks.merge(&more);
        if whole_chunks.total() < chunks * CHUNK_ROLLS {
            record(&whole_chunks);
            return Ok(whole_chunks);
        }
        // The chunk that this point falls in is begun here, and rolled afresh for the next point.
        let part = simulation(point).run_from(chunks, |_| ControlFlow::Continue(()))?;
        tally = part.merge(&whole_chunks);
        record(&tally);
    }
    Ok(tally)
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
    use super::*;

    /// Returns the last point, after checking every tenth against a plain run of that length.
    fn check(rolls: u64, progress: ControlFlow<()>) -> u64 {
        let simulation = |rolls| Simulation::new(rolls, 7).threads(2);
        let mut seen = Vec::new();
        let last =
            follow(simulation, rolls, |_| progress, |tally| seen.push(tally.clone())).unwrap();
        assert!(seen.is_sorted_by(|a, b| a.total() < b.total()));
        assert!(seen[0].total() == FIRST_POINT && seen.last() == Some(&last));
        for tally in seen.iter().rev().step_by(10) {
            assert!(*tally == simulation(tally.total()).run().unwrap());
        }
        last.total()
    }

    #[test]
    fn each_point_is_a_shorter_run() {
        assert_eq!(check(1_000_001, ControlFlow::Continue(())), 1_000_001);
    }

    #[test]
    fn a_stopped_run_ends_on_a_shorter_run() {
        assert!(check(1 << 40, ControlFlow::Break(())) < 1 << 30);
    }
}
