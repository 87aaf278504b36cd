use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// A source of random numbers: xoshiro256++, by Blackman and Vigna.
///
/// A seed gives the same numbers on every machine and in every release. rand promises that only
/// for raw words, so seeding and ranges are worked out here.
///
/// ```
/// use dice_core::Generator;
///
/// let first = Generator::from_seed(7).between(1, 100);
/// let again = Generator::from_seed(7).between(1, 100);
/// assert_eq!(first, again);
/// ```
#[derive(Clone, Debug)]
pub struct Generator(Xoshiro256PlusPlus);

impl Generator {
    /// A generator that differs from run to run.
    ///
    /// # Panics
    ///
    /// If the operating system has no source of randomness.
    pub fn new() -> Self {
        Self(rand::make_rng())
    }

    /// Another name for [`Generator::new`].
    pub fn from_entropy() -> Self {
        Self::new()
    }

    /// A generator that repeats for the same `seed`. It is that seed's stream 0.
    pub fn from_seed(seed: u64) -> Self {
        Self::from_stream(seed, 0)
    }

    /// One of a seed's many unrelated generators: one for each player, say, or each piece of work.
    ///
    /// ```
    /// use dice_core::Generator;
    ///
    /// let word = |seed, stream| Generator::from_stream(seed, stream).next_u64();
    /// assert_ne!(word(7, 1), word(7, 2));
    /// assert_ne!(word(7, 1), word(8, 0));
    /// ```
    pub fn from_stream(seed: u64, stream: u64) -> Self {
        // The first two words can be solved for the seed and the stream, so no two pairs share a
        // state. With plain `seed + stream`, neighbouring seeds would share nearly all streams.
        let first = split_mix(split_mix(seed).wrapping_add(stream));
        let second = split_mix(first.wrapping_add(seed));
        let third = split_mix(second);
        let words = [first, second, third, split_mix(third)].map(u64::to_le_bytes);
        let state = std::array::from_fn(|byte| words[byte / 8][byte % 8]);
        Self(Xoshiro256PlusPlus::from_seed(state))
    }

    /// The next 64 random bits.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from `a` to `b`, both included, each equally likely. Either may be the smaller.
    ///
    /// ```
    /// let secret = dice_core::Generator::new().between(-50, 50);
    /// assert!((-50..=50).contains(&secret));
    /// ```
    pub fn between(&mut self, a: i64, b: i64) -> i64 {
        let span = a.abs_diff(b);
        let spare_bits = span.leading_zeros();
        // Drawing again is fair. `word % n` would favour the small numbers.
        loop {
            let offset = self.next_u64().unbounded_shr(spare_bits);
            if offset <= span {
                return a.min(b).wrapping_add_unsigned(offset);
            }
        }
    }
}

impl Default for Generator {
    fn default() -> Self {
        Self::new()
    }
}

/// One step of SplitMix64, by Steele, Lea and Flood: a one-to-one scramble.
fn split_mix(word: u64) -> u64 {
    let word = word.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let word = (word ^ (word >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ (word >> 31)
}
