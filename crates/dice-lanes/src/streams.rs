//! The random bits: eight xoshiro256++ generators, by Blackman and Vigna, one to a vector's lane.
//!
//! Each step of a generator waits for the one before. AVX2 holds four lanes, so with eight there
//! is a second vector to work on in the meantime. The number is the same on every processor.

use dice_core::Generator;
use fearless_simd::prelude::*;
use fearless_simd::u64x8;

/// The generators. `S` is the instruction set that runs them.
pub(crate) struct Streams<S: Simd> {
    state: [u64x8<S>; 4],
}

impl<S: Simd> Streams<S> {
    /// Takes the starting states from `seeder`: everyone's first word, then everyone's second, and so on.
    #[inline(always)]
    pub(crate) fn new(simd: S, mut seeder: Generator) -> Self {
        Self { state: std::array::from_fn(|_| u64x8::from_fn(simd, |_| seeder.next_u64())) }
    }

    /// Fills `words`, whose length is a multiple of eight, from each generator in turn.
    #[inline(always)]
    pub(crate) fn fill(&mut self, words: &mut [u64]) {
        for eight_words in words.chunks_exact_mut(8) {
            self.step().store_slice(eight_words);
        }
    }

    /// Gives the next word of each generator.
    #[inline(always)]
    fn step(&mut self) -> u64x8<S> {
        let [a, b, c, d] = self.state;
        self.state = [a ^ (b ^ d), b ^ (a ^ c), (a ^ c) ^ (b << 17), rotate_left(b ^ d, 45)];
        rotate_left(a + d, 23) + a
    }
}

#[inline(always)]
fn rotate_left<S: Simd>(words: u64x8<S>, bits: u32) -> u64x8<S> {
    (words << bits) | (words >> (64 - bits))
}
