//! Seeded results are promised for good: no literal in this file may ever change.
//!
//! They come from a separate implementation of xoshiro256++ and SplitMix64, in Python.

use std::collections::{HashMap, HashSet};

use dice_core::{Die, Generator, Roll};

/// Draws five times from the generator of seed 7.
fn first_five<T>(mut draw: impl FnMut(&mut Generator) -> T) -> [T; 5] {
    let mut generator = Generator::from_seed(7);
    std::array::from_fn(|_| draw(&mut generator))
}

#[test]
fn words_are_pinned() {
    for (seed, stream, words) in [
        (0, 0, [0x8be319d8b3a9590a, 0xb37d4178a8eed70e]),
        (7, 0, [0x23ecdb237c862b61, 0x13d686072a142468]),
        (7, 1, [0x41cbbcee4edbc228, 0x4cd3e7146beb2b4d]),
        (u64::MAX, u64::MAX, [0x213199b66d9cdc9a, 0x31c447d881496528]),
    ] {
        let mut generator = Generator::from_stream(seed, stream);
        assert_eq!([generator.next_u64(), generator.next_u64()], words);
    }
}

#[test]
fn numbers_are_pinned() {
    assert_eq!(first_five(|g| g.between(1, 100)), [18, 10, 32, 81, 59]);
    assert_eq!(first_five(|g| g.between(50, -50)), [-33, -41, -19, 30, 8]);
    assert_eq!(first_five(|g| g.between(-3, -3)), [-3; 5]);
    assert_eq!(first_five(|g| g.between(i64::MIN, i64::MAX))[0], -6634687205564077215);
}

#[test]
fn dice_are_pinned() {
    assert_eq!(first_five(|g| Die::new(20).unwrap().roll(g)), [5, 3, 8, 15, 20]);
    assert_eq!(first_five(Roll::random)[0].faces(), [2, 1, 2, 6, 4]);
}

#[test]
fn choices_are_pinned() {
    let numbers = Vec::from_iter(1..=100);
    assert_eq!(first_five(|g| *g.choose(&numbers).unwrap()), [18, 10, 32, 81, 59]);
    assert_eq!(Generator::from_seed(7).choose(&numbers[..0]), None);
}

#[test]
fn every_order_is_as_likely_after_a_shuffle() {
    let mut generator = Generator::from_seed(1);
    generator.shuffle(&mut [0; 0]);
    let mut counts = HashMap::new();
    for _ in 0..60_000 {
        let mut items = [1, 2, 3];
        generator.shuffle(&mut items);
        *counts.entry(items).or_insert(0_u32) += 1;
    }
    // There are 6 orders, and the standard deviation is 91.
    assert!(counts.values().all(|count| count.abs_diff(10_000) < 365), "{counts:?}");
}

#[test]
fn neighbouring_seeds_share_no_stream() {
    let mut words = HashSet::new();
    for seed in 0..100 {
        for stream in 0..100 {
            words.insert(Generator::from_stream(seed, stream).next_u64());
        }
    }
    assert_eq!(words.len(), 10_000);
}

#[test]
fn a_die_is_fair() {
    let mut generator = Generator::from_seed(1);
    let mut counts = [0_u32; 6];
    for _ in 0..60_000 {
        counts[Die::default().roll(&mut generator) as usize - 1] += 1;
    }
    // The standard deviation is 91.
    assert!(counts.iter().all(|count| count.abs_diff(10_000) < 365), "{counts:?}");
}

#[test]
fn generators_without_a_seed_differ() {
    assert_ne!(Generator::new().next_u64(), Generator::new().next_u64());
}
