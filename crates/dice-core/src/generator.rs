use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// A source of random numbers: xoshiro256++, by Blackman and Vigna.
///
/// A seed gives the same numbers on every machine and in every release. The rand crate promises
/// that only for raw bits, so this type does its own seeding and picks its own numbers in a range.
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
    /// Makes a generator that gives different numbers each time the program runs.
    ///
    /// Make one at the start of `main`, and lend it as `&mut generator` to whatever needs it.
    ///
    /// # Panics
    ///
    /// If the operating system has no source of randomness.
    pub fn new() -> Self {
        Self(rand::make_rng())
    }

    /// Makes a generator that always gives the same numbers for the same `seed`, as a test needs.
    ///
    /// It is that seed's [stream](Generator::from_stream) number 0.
    pub fn from_seed(seed: u64) -> Self {
        Self::from_stream(seed, 0)
    }

    /// Makes one of a seed's many *streams*: generators whose numbers are unrelated to each other.
    /// Use one for each player, say, or for each piece of work.
    ///
    /// ```
    /// use dice_core::Generator;
    ///
    /// let mut first_player = Generator::from_stream(7, 1);
    /// let mut second_player = Generator::from_stream(7, 2);
    /// assert_ne!(first_player.next_u64(), second_player.next_u64());
    /// ```
    pub fn from_stream(seed: u64, stream: u64) -> Self {
        // The first two words can be solved for the seed and the stream, so no two pairs share a
        // state. With plain `seed + stream`, neighbouring seeds would share nearly all streams.
        let first = split_mix(split_mix(seed).wrapping_add(stream));
        let second = split_mix(first.wrapping_add(seed));
        let third = split_mix(second);
        let fourth = split_mix(third);

        let mut state = [0; 32];
        for (bytes, word) in state.chunks_mut(8).zip([first, second, third, fourth]) {
            bytes.copy_from_slice(&word.to_le_bytes());
        }
        Self(Xoshiro256PlusPlus::from_seed(state))
    }

    /// Draws 64 random bits: any `u64` at all. For a number in a range, use [`Generator::between`].
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Picks a number from `a` to `b`, both included, with each equally likely. The two may come in
    /// either order. They and the result are `i64`s. To pick from a list, use [`Generator::choose`].
    ///
    /// ```
    /// let secret = dice_core::Generator::new().between(-50, 50);
    /// assert!((-50..=50).contains(&secret));
    /// ```
    pub fn between(&mut self, a: i64, b: i64) -> i64 {
        let span = a.abs_diff(b);
        let spare_bits = span.leading_zeros();
        // Take just enough bits to cover the span, and draw again if they make too big a number.
        // That is fair, whereas taking a remainder with `%` would favour the small numbers.
        loop {
            let offset = self.next_u64().unbounded_shr(spare_bits);
            if offset <= span {
                return a.min(b).wrapping_add_unsigned(offset);
            }
        }
    }

    /// Picks one of `items`, with each equally likely, or gives `None` if there are none.
    ///
    /// ```
    /// let mut generator = dice_core::Generator::new();
    /// let hands = ["rock", "paper", "scissors"];
    /// if let Some(hand) = generator.choose(&hands) {
    ///     println!("I play {hand}.");
    /// }
    /// ```
    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        if items.is_empty() {
            return None;
        }
        Some(&items[self.index_up_to(items.len() - 1)])
    }

    /// Puts `items` in a random order, with each order equally likely.
    ///
    /// ```
    /// let mut cards = vec![1, 2, 3, 4, 5];
    /// dice_core::Generator::from_seed(7).shuffle(&mut cards);
    /// assert_eq!(cards, [3, 5, 4, 1, 2]);
    /// ```
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        // Fisher and Yates's method: fill each place, from the back, with one of the items left.
        for last in (1..items.len()).rev() {
            items.swap(self.index_up_to(last), last);
        }
    }

    /// Picks an index from 0 to `last`, both included.
    fn index_up_to(&mut self, last: usize) -> usize {
        self.between(0, last as i64) as usize
    }
}

impl Default for Generator {
    fn default() -> Self {
        Self::new()
    }
}

/// Scrambles `word`, so that no two words give the same result. This is one step of SplitMix64,
/// by Steele, Lea and Flood.
fn split_mix(word: u64) -> u64 {
    let word = word.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let word = (word ^ (word >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ (word >> 31)
}
