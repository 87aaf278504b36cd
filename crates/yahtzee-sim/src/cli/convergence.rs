//! A run's results along the way, for the plot.

use std::ops::ControlFlow;

use rayon::ThreadPool;

use super::method::Roller;
use crate::chunk::CHUNK_ROLLS;
use crate::counts::Counts;

/// The number of rolls at which the plot begins.
pub(super) const FIRST_POINT: u64 = 100;
const POINTS_PER_DECADE: f64 = 40.0;

/// Makes the same rolls as `roller.roll(pool, 0..rolls, progress)`, and returns the counts so far at
/// each of [`points`]. There is at least one, and the last is the result of the whole run.
pub(super) fn follow(
    roller: Roller,
    pool: &ThreadPool,
    rolls: u64,
    mut progress: impl FnMut(u64) -> ControlFlow<()>,
) -> Vec<Counts> {
    let mut history = Vec::new();
    let mut whole_chunks = Counts::default();
    for point in points(rolls) {
        let chunk_start = point - point % CHUNK_ROLLS;
        if whole_chunks.rolls < chunk_start {
            whole_chunks += roller.roll(pool, whole_chunks.rolls..chunk_start, &mut progress);
        }
        let was_stopped = whole_chunks.rolls < chunk_start;
        if was_stopped {
            history.push(whole_chunks);
            break;
        }
        // The chunk that this point falls in is begun here, and rolled afresh for the next point.
        let rest = roller.roll(pool, chunk_start..point, |_| ControlFlow::Continue(()));
        history.push(whole_chunks.merge(rest));
    }
    history
}

/// Lists numbers of rolls that are spread evenly on a log axis, from [`FIRST_POINT`] to `rolls`.
fn points(rolls: u64) -> Vec<u64> {
    let mut points = Vec::new();
    loop {
        let decades = points.len() as f64 / POINTS_PER_DECADE;
        let point = (FIRST_POINT as f64 * 10_f64.powf(decades)).round() as u64;
        if point >= rolls {
            points.push(rolls);
            return points;
        }
        points.push(point);
    }
}

#[cfg(test)]
mod tests {
    use dice_core::FullHouseRule;

    use super::*;
    use crate::cli::method::Method;

    /// Returns the last point, after checking every tenth against a plain run of that length.
    fn check(method: Method, rolls: u64, progress: ControlFlow<()>) -> u64 {
        let roller = Roller { method, seed: 7, rule: FullHouseRule::TwoFaces, threads: 2 };
        let pool = roller.start_threads(rolls).unwrap();
        let seen = follow(roller, &pool, rolls, |_| progress);
        assert!(seen.is_sorted_by(|a, b| a.rolls < b.rolls));
        assert_eq!(seen[0].rolls, FIRST_POINT);
        for &counts in seen.iter().rev().step_by(10) {
            assert_eq!(counts, roller.roll(&pool, 0..counts.rolls, |_| ControlFlow::Continue(())));
        }
        seen.last().unwrap().rolls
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
