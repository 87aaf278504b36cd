//! Random numbers that differ from run to run. This file is finished: you need not change it.

use std::cell::Cell;
use std::hash::{BuildHasher, RandomState};

thread_local! {
    /// It starts from a number that the operating system picks.
    static STATE: Cell<u64> = Cell::new(RandomState::new().hash_one(0));
}

/// Picks a number from `low` to `high`, both included.
pub fn between(low: i32, high: i32) -> i32 {
    // SplitMix64, by Steele, Lea and Flood: count in odd steps, and scramble the count.
    let count = STATE.get().wrapping_add(0x9e37_79b9_7f4a_7c15);
    STATE.set(count);
    let bits = (count ^ (count >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    let bits = bits ^ (bits >> 31);

    let choices = u64::from(high.abs_diff(low)) + 1;
    low.wrapping_add((bits % choices) as i32)
}
