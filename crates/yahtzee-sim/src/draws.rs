//! The hot loop. Seeded results depend on every constant here, so none of them may change.

use dice_core::Roll;

use crate::chunk::Chunk;

/// A draw is 13 bits: 0 to 8,191. Those below 7,776 each stand for one roll, and the rest are
/// thrown away, so every roll is equally likely.
const DRAW_VALUES: usize = 1 << 13;

/// How often each draw came up in one batch.
///
/// A `u32` keeps the table small enough for the fastest cache. To overflow one, a batch would need
/// some 30 trillion rolls, which is hours of work.
pub(crate) struct DrawCounts(Box<[u32; DRAW_VALUES]>);

impl DrawCounts {
    /// Makes a table of zeros.
    pub(crate) fn new() -> Self {
        Self(Box::new([0; DRAW_VALUES]))
    }

    /// Makes the rolls of `chunk`, and returns the table with them counted in.
    pub(crate) fn add_chunk(mut self, chunk: Chunk) -> Self {
        let mut generator = chunk.generator();
        let counts = &mut *self.0;

        // Testing each draw would cost more than counting it. So count them all, then see how many
        // were no roll, and draw that many again.
        let mut missing = chunk.rolls;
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
        while missing > 0 {
            for draw in four_draws(generator.next_u64()) {
                if draw < Roll::COUNT && missing > 0 {
                    counts[draw] += 1;
                    missing -= 1;
                }
            }
        }
        self
    }

    /// Makes one table of two.
    pub(crate) fn merge(mut self, other: Self) -> Self {
        for (count, more) in self.0.iter_mut().zip(other.0.iter()) {
            *count += more;
        }
        self
    }

    /// How often each roll came up, in the order of [`Roll::all`].
    pub(crate) fn of_rolls(&self) -> &[u32] {
        &self.0[..Roll::COUNT]
    }
}

/// Cuts four draws from `word`: the bottom and top 13 bits of each half, which are quickest to get.
fn four_draws(word: u64) -> [usize; 4] {
    [0, 19, 32, 51].map(|shift| (word >> shift) as usize % DRAW_VALUES)
}
