//! The hot loop. Seeded results depend on every constant here, so none of them may change.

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

/// Makes the first `rolls` rolls of a seed's chunk.
pub(crate) fn roll_chunk(seed: u64, chunk: u64, rolls: u32) -> DrawCounts {
    let mut generator = Generator::from_stream(seed, chunk);
    let mut counts = [0; DRAW_VALUES];

    // Testing each draw would cost more than counting it. So count them all, then see how many
    // were no roll, and draw that many again.
    let mut missing = rolls;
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

/// Cuts four draws from `word`: the bottom and top 13 bits of each half, which are quickest to get.
fn four_draws(word: u64) -> [usize; 4] {
    [0, 19, 32, 51].map(|shift| (word >> shift) as usize % DRAW_VALUES)
}
