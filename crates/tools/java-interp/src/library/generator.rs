//! The generator behind `Random`, by the algorithms in Java's documentation.

const MULTIPLIER: u64 = 0x5_DEEC_E66D;
const INCREMENT: u64 = 11;
const STATE_BITS: u32 = 48;

/// A linear congruential generator.
pub(crate) struct Generator {
    state: u64,
}

impl Generator {
    pub(crate) fn new(seed: i64) -> Self {
        Self { state: seed as u64 ^ MULTIPLIER }
    }

    /// Steps on, and gives the top `count` bits of the state.
    pub(crate) fn bits(&mut self, count: u32) -> i32 {
        self.state =
            self.state.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT) % (1 << STATE_BITS);
        (self.state >> (STATE_BITS - count)) as i32
    }

    pub(crate) fn long(&mut self) -> i64 {
        (i64::from(self.bits(32)) << 32).wrapping_add(self.bits(32).into())
    }

    pub(crate) fn double(&mut self) -> f64 {
        let numerator = (i64::from(self.bits(26)) << 27) + i64::from(self.bits(27));
        numerator as f64 / (1_i64 << 53) as f64
    }

    /// A number from 0 up to a positive `bound`.
    pub(crate) fn below(&mut self, bound: i32) -> i32 {
        if bound.count_ones() == 1 {
            return ((i64::from(bound) * i64::from(self.bits(31))) >> 31) as i32;
        }
        self.remainder(bound)
    }

    /// A number from `origin` up to a greater `bound`. Java finds it in another way than [`Self::below`].
    pub(crate) fn between(&mut self, origin: i32, bound: i32) -> i32 {
        let count = bound.wrapping_sub(origin);
        if count.count_ones() == 1 {
            return (self.bits(32) & count.wrapping_sub(1)) + origin;
        } else if count > 0 {
            return self.remainder(count) + origin;
        }
        loop {
            let candidate = self.bits(32);
            if (origin..bound).contains(&candidate) {
                return candidate;
            }
        }
    }

    /// Draws until the number is outside the last, incomplete run of `count`, so that there is no bias.
    fn remainder(&mut self, count: i32) -> i32 {
        loop {
            let drawn = self.bits(31);
            if (drawn - drawn % count).checked_add(count - 1).is_some() {
                return drawn % count;
            }
        }
    }
}
