//! The random bits: eight SFC64 generators, one to each lane of a vector.
//!
//! SFC64 is by Chris Doty-Humphrey. With AVX2 a step takes nine instructions, since rotating by
//! three whole bytes is just one. The xoshiro256++ of dice-core would take fourteen.
//!
//! Each step waits for the one before. AVX2 holds four lanes, so with eight there is a second
//! vector to work on in the meantime. The number is the same on every processor.

use std::array::from_fn;
use std::hint::black_box;

use dice_core::Generator;
use fearless_simd::prelude::*;
use fearless_simd::u64x8;

const LANES: usize = 8;

/// How many words of each generator are thrown away after seeding, as in the rand_sfc crate.
const WARM_UP_STEPS: usize = 18;

/// The generators. `S` is the instruction set that runs them.
pub(super) struct Streams<S: Simd> {
    state: [u64x8<S>; 3],
    /// The steps so far. It is mixed in, so that no generator can fall into a short cycle.
    counter: u64x8<S>,
}

impl<S: Simd> Streams<S> {
    /// Seeds each generator with three words of `seeder`, and warms it up.
    #[inline(always)]
    pub(super) fn new(simd: S, mut seeder: Generator) -> Self {
        let seeds: [[u64; 3]; LANES] = from_fn(|_| from_fn(|_| seeder.next_u64()));
        let state = from_fn(|word| u64x8::from_fn(simd, |lane| seeds[lane][word]));
        // `black_box` hides from the compiler that the lanes were set one by one. It would
        // otherwise take the vectors apart again after every step, which halves the speed.
        let mut streams = Self { state: black_box(state), counter: u64x8::splat(simd, 1) };
        for _ in 0..WARM_UP_STEPS {
            streams.step();
        }
        streams
    }

    /// Fills `words`, whose length is a multiple of eight, from each generator in turn.
    #[inline(always)]
    pub(super) fn fill(&mut self, words: &mut [u64]) {
        for one_of_each in words.chunks_exact_mut(LANES) {
            self.step().store_slice(one_of_each);
        }
    }

    /// Gives the next word of each generator.
    #[inline(always)]
    fn step(&mut self) -> u64x8<S> {
        let [a, b, c] = self.state;
        let words = a + b + self.counter;
        let rotated_c = (c << 24) | (c >> 40);
        self.state = [b ^ (b >> 11), c + (c << 3), rotated_c + words];
        self.counter += 1;
        words
    }
}
