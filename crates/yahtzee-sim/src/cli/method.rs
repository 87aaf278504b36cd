//! The two ways of rolling, behind one function.

use std::ops::ControlFlow;

use dice_core::{Category, FullHouseRule};

use crate::counts::Counts;
use crate::{Simulation, SimulationError, sliced};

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
    /// Counts a run of `rolls` rolls, without those of the chunks before `first_chunk`.
    ///
    /// `progress` is told of each chunk and may stop the run, as in [`Simulation::run_with`].
    pub(super) fn roll(
        self,
        rolls: u64,
        first_chunk: u64,
        progress: impl Fn(u64) -> ControlFlow<()> + Sync,
    ) -> Result<Counts, SimulationError> {
        let simulation = Simulation::new(rolls, self.seed).threads(self.threads);
        match self.method {
            Method::Tally => {
                let tally = simulation.run_from(first_chunk, progress)?;
                let categories = Category::ALL
                    .map(|category| tally.count(|roll| category.matches(roll, self.rule)));
                Ok(Counts { rolls: tally.total(), categories })
            }
            Method::Sliced => {
                let totals =
                    simulation.share_out(first_chunk, progress, |total: &mut Counts, chunk| {
                        let rolls = u64::from(chunk.rolls);
                        *total += sliced::roll_chunk(self.seed, chunk.number, rolls, self.rule);
                    })?;
                let mut counts = Counts::default();
                for total in totals {
                    counts += total;
                }
                Ok(counts)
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
        roller.roll(rolls, 0, |_| ControlFlow::Continue(())).unwrap()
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
