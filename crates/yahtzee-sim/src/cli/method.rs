//! The two ways of rolling, behind one function.

use std::ops::{ControlFlow, Range};

use dice_core::FullHouseRule;
use rayon::ThreadPool;

use crate::counts::Counts;
use crate::simulation::tally_rolls;
use crate::{Simulation, SimulationError, batches, sliced};

/// The value of `--method`: the library's [`Tally`](crate::Tally), or the [`sliced`] kernel.
#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Method {
    #[default]
    Tally,
    Sliced,
}

impl Method {
    /// Gives the name that `--method` takes.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Tally => "tally",
            Self::Sliced => "sliced",
        }
    }
}

/// How to roll: all the settings of a run except the number of rolls.
#[derive(Clone, Copy, Debug)]
pub(super) struct Roller {
    pub(super) method: Method,
    pub(super) seed: u64,
    pub(super) rule: FullHouseRule,
    /// 0 means one for each core.
    pub(super) threads: usize,
}

impl Roller {
    /// Starts the threads for a run of this many rolls.
    pub(super) fn start_threads(self, rolls: u64) -> Result<ThreadPool, SimulationError> {
        Simulation::new(rolls, self.seed).threads(self.threads).start_threads()
    }

    /// Makes these `rolls` of the seed, which must start at the start of a chunk, and counts them.
    ///
    /// `progress` is told of each batch and may stop the run, as in [`Simulation::run_with`].
    pub(super) fn roll(
        self,
        pool: &ThreadPool,
        rolls: Range<u64>,
        progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Counts {
        match self.method {
            Method::Tally => Counts::of(&tally_rolls(pool, self.seed, rolls, progress), self.rule),
            Method::Sliced => {
                let mut counts = Counts::default();
                batches::roll_in_turn(pool, self.seed, rolls, progress, |chunks| {
                    counts += sliced::count_chunks(chunks, self.rule);
                });
                counts
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chunk::CHUNK_ROLLS;

    fn sliced(rolls: u64, seed: u64, threads: usize) -> Counts {
        let roller =
            Roller { method: Method::Sliced, seed, rule: FullHouseRule::TwoFaces, threads };
        let pool = roller.start_threads(rolls).unwrap();
        roller.roll(&pool, 0..rolls, |_| ControlFlow::Continue(()))
    }

    /// These may never change. They come from NumPy's SFC64, decoded one pattern at a time.
    #[test]
    fn sliced_counts_are_pinned() {
        for (rolls, seed, categories) in [
            (1_000_000, 7, [213948, 19998, 787, 38375, 153963, 30793]),
            (CHUNK_ROLLS + 1, 0, [56123, 5253, 238, 10214, 40467, 8150]),
            (1000, u64::MAX, [220, 26, 1, 31, 151, 34]),
        ] {
            assert_eq!(sliced(rolls, seed, 0), Counts { rolls, categories });
        }
    }

    #[test]
    fn threads_change_no_sliced_count_and_the_total_is_exact() {
        for rolls in [1, 5, CHUNK_ROLLS - 1, CHUNK_ROLLS, CHUNK_ROLLS + 1, 8 * CHUNK_ROLLS + 1] {
            let [one, two, seven] = [1, 2, 7].map(|threads| sliced(rolls, 3, threads));
            assert_eq!(one.rolls, rolls);
            assert!(one == two && one == seven, "{rolls} rolls");
        }
    }
}
