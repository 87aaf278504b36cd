//! The hot loop. Seeded results depend on the size of a block and the order of its words.

use dice_core::FullHouseRule;
use fearless_simd::{Level, Simd, dispatch};

use super::bits::Bits;
use super::categories::classify;
use super::dice::{PATTERN_BITS, decode};
use super::streams::Streams;
use crate::chunk::Chunk;
use crate::counts::Counts;

const ROW_WORDS: usize = 128;

/// One fact about every pattern of a block.
type Row = [Bits; ROW_WORDS];

/// 128 words of 64 random patterns, and what they turned out to be.
///
/// At 20 KiB it stays in the fastest cache. It is aligned so that no vector lies across two
/// cache lines.
#[repr(align(64))]
pub(super) struct Block {
    patterns: [Row; PATTERN_BITS],
    is_roll: Row,
    in_category: [Row; 6],
}

/// Makes the rolls of `chunk`, with the widest vectors that the processor has.
pub(super) fn roll_chunk(block: &mut Block, chunk: Chunk, rule: FullHouseRule) -> Counts {
    let seeder = chunk.generator();
    let rolls = u64::from(chunk.rolls);
    // This compiles `roll` once for each instruction set, and calls the best one.
    dispatch!(Level::new(), simd => roll(block, Streams::new(simd, seeder), rolls, rule))
}

/// Rolls a block at a time, in three passes: generate, classify and count.
#[inline(always)]
pub(super) fn roll<S: Simd>(
    block: &mut Block,
    mut streams: Streams<S>,
    rolls: u64,
    rule: FullHouseRule,
) -> Counts {
    let mut counts = Counts::default();
    while counts.rolls < rolls {
        streams.fill(block.patterns.as_flattened_mut());
        block.run_gates(rule);
        counts += block.count_up_to(rolls - counts.rolls);
    }
    counts
}

impl Block {
    /// Makes room for a block. Each use overwrites all of it, so it can serve many chunks.
    pub(super) fn new() -> Box<Self> {
        Box::new(Self {
            patterns: [[0; ROW_WORDS]; PATTERN_BITS],
            is_roll: [0; ROW_WORDS],
            in_category: [[0; ROW_WORDS]; 6],
        })
    }

    /// Decodes and classifies every pattern. The compiler makes this loop take a vector at a time.
    #[inline(always)]
    fn run_gates(&mut self, rule: FullHouseRule) {
        for word in 0..ROW_WORDS {
            let pattern = std::array::from_fn(|bit| self.patterns[bit][word]);
            let (dice, is_roll) = decode(pattern);
            self.is_roll[word] = is_roll;
            for (row, bits) in self.in_category.iter_mut().zip(classify(dice, rule)) {
                row[word] = bits & is_roll;
            }
        }
    }

    /// Counts the block's rolls, after striking out any beyond the first `wanted`.
    #[inline(always)]
    fn count_up_to(&mut self, wanted: u64) -> Counts {
        let mut counts = Counts { rolls: count_bits(&self.is_roll), categories: [0; 6] };
        if counts.rolls > wanted {
            self.keep_first_rolls(wanted);
            counts.rolls = wanted;
        }
        for (count, row) in counts.categories.iter_mut().zip(&self.in_category) {
            *count = count_bits(row);
        }
        counts
    }

    /// Strikes all but the first `wanted` rolls out of every row.
    #[inline(always)]
    fn keep_first_rolls(&mut self, wanted: u64) {
        keep_first(&mut self.is_roll, wanted);
        for row in &mut self.in_category {
            for (bits, is_roll) in row.iter_mut().zip(&self.is_roll) {
                *bits &= is_roll;
            }
        }
    }
}

/// Counts the bits that are set in `row`.
#[inline(always)]
fn count_bits(row: &Row) -> u64 {
    let mut count = 0;
    for bits in row {
        count += u64::from(bits.count_ones());
    }
    count
}

/// Clears all but the first `wanted` of the bits that are set. Within a word, high bits come first.
#[inline(always)]
fn keep_first(row: &mut Row, mut wanted: u64) {
    for word in row {
        if wanted == 0 {
            // Quicker than a bit at a time.
            *word = 0;
        }
        while u64::from(word.count_ones()) > wanted {
            // This clears the lowest bit that is set.
            *word &= *word - 1;
        }
        wanted -= u64::from(word.count_ones());
    }
}
