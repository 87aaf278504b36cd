//! Rolling one chunk of a run. Seeded results depend on every constant here, so none of them may change.

use std::ops::Range;

use dice_core::{Generator, Roll};

/// How many rolls make a chunk. It is fixed, so that the thread count cannot change the result.
pub(crate) const CHUNK_ROLLS: u64 = 1 << 18;

/// A draw is 13 bits: 0 to 8,191. Those below 7,776 each stand for one roll, and the rest are
/// thrown away, so every roll is equally likely.
const DRAW_VALUES: usize = 1 << 13;

/// How often each draw came up, in the order of [`Roll::all`]; zero from 7,776 up.
///
/// A `u32` cannot overflow within a chunk, and keeps the table small enough for the fastest cache.
pub(crate) type DrawCounts = [u32; DRAW_VALUES];

/// A part of a run. It has a stream of the seed to itself, so any thread can roll it at any time.
#[derive(Clone, Copy)]
pub(crate) struct Chunk {
    pub(crate) seed: u64,
    pub(crate) number: u64,
    /// [`CHUNK_ROLLS`], or fewer in the last chunk.
    pub(crate) rolls: u32,
}

impl Chunk {
    /// Lists the chunks that hold these `rolls` of a seed. They must start at the start of a chunk.
    pub(crate) fn covering(seed: u64, rolls: Range<u64>) -> Vec<Self> {
        let mut chunks = Vec::new();
        for number in rolls.start / CHUNK_ROLLS..rolls.end.div_ceil(CHUNK_ROLLS) {
            let left = rolls.end - number * CHUNK_ROLLS;
            chunks.push(Self { seed, number, rolls: left.min(CHUNK_ROLLS) as u32 });
        }
        chunks
    }

    /// Makes its rolls, and counts them. This is the hot loop.
    pub(crate) fn roll(self) -> DrawCounts {
        let mut generator = Generator::from_stream(self.seed, self.number);
        let mut counts = [0; DRAW_VALUES];

        // Testing each draw would cost more than counting it. So count them all, then see how many
        // were no roll, and draw that many again.
        let mut missing = self.rolls;
        while missing >= 8 {
            for _ in 0..missing / 8 {
                for word in [generator.next_u64(), generator.next_u64()] {
                    for draw in four_draws(word) {
                        counts[draw] += 1;
                    }
                }
            }
            let thrown_away = &mut counts[Roll::COUNT..];
            missing = missing % 8 + thrown_away.iter().sum::<u32>();
            thrown_away.fill(0);
        }

        // Eight more could now overshoot, so the last few go one by one.
        let draws = std::iter::repeat_with(|| generator.next_u64()).flat_map(four_draws);
        for draw in draws.filter(|&draw| draw < Roll::COUNT).take(missing as usize) {
            counts[draw] += 1;
        }
        counts
    }
}

/// Cuts four draws from `word`: the bottom and top 13 bits of each half, which are quickest to get.
fn four_draws(word: u64) -> [usize; 4] {
    [0, 19, 32, 51].map(|shift| (word >> shift) as usize % DRAW_VALUES)
}
