//! The gates against dice-core's rules, and the vectors against one roll at a time.

use dice_core::{Category, FullHouseRule, Generator, Roll};
use fearless_simd::{Level, dispatch};
use rand::{Rng, SeedableRng};
use rand_sfc::Sfc64;

use super::bits::Bits;
use super::categories::classify;
use super::chunk::{Block, roll, roll_chunk};
use super::dice::{PATTERN_BITS, SlicedDie, decode};
use super::streams::Streams;
use crate::chunk::Chunk;
use crate::counts::Counts;

const RULES: [FullHouseRule; 2] = [FullHouseRule::TwoFaces, FullHouseRule::FiveOfAKindToo];

fn is_set(bits: Bits, place: usize) -> bool {
    bits >> place & 1 == 1
}

/// Slices the 8,192 patterns into words, 64 at a time.
fn every_pattern() -> Vec<[Bits; PATTERN_BITS]> {
    let mut sliced = vec![[0; PATTERN_BITS]; (1 << PATTERN_BITS) / 64];
    for pattern in 0..1 << PATTERN_BITS {
        for (bit, word) in sliced[pattern / 64].iter_mut().enumerate() {
            *word |= ((pattern as u64 >> bit) & 1) << (pattern % 64);
        }
    }
    sliced
}

/// Reads the roll at one place in the words, where each die must show exactly one face.
fn roll_at(dice: [SlicedDie; 5], place: usize) -> Roll {
    let faces = dice.map(|die| {
        let shown: Vec<u32> =
            (1..=6).filter(|&face| is_set(die.faces()[face as usize - 1], place)).collect();
        assert_eq!(shown.len(), 1);
        shown[0]
    });
    Roll::new(faces).unwrap()
}

/// Gives the rolls among 64 patterns with their places, from the highest place down.
fn rolls_of(pattern: [Bits; PATTERN_BITS]) -> impl Iterator<Item = (usize, Roll)> {
    let (dice, is_roll) = decode(pattern);
    let places = (0..64).rev().filter(move |&place| is_set(is_roll, place));
    places.map(move |place| (place, roll_at(dice, place)))
}

/// Makes the rolls of a chunk's first blocks without vectors, from rand_sfc's generator.
fn plain_rolls(seed: u64, chunk: u64, blocks: usize) -> Vec<Roll> {
    let mut seeder = Generator::from_stream(seed, chunk);
    let mut generators: [Sfc64; 8] = std::array::from_fn(|_| {
        let words: [[u8; 8]; 3] = std::array::from_fn(|_| seeder.next_u64().to_le_bytes());
        Sfc64::from_seed(words.as_flattened().try_into().unwrap())
    });
    let mut rolls = Vec::new();
    for _ in 0..blocks {
        let words: Vec<u64> =
            (0..PATTERN_BITS * 128).map(|word| generators[word % 8].next_u64()).collect();
        for word in 0..128 {
            let pattern = std::array::from_fn(|bit| words[bit * 128 + word]);
            rolls.extend(rolls_of(pattern).map(|(_, roll)| roll));
        }
    }
    rolls
}

/// Lists the instruction sets that this processor can run, plain words among them.
fn levels() -> Vec<Level> {
    let best = Level::new();
    let levels = [
        Some(Level::fallback()),
        Some(Level::baseline()),
        #[cfg(target_arch = "x86_64")]
        best.as_sse4_2().map(Level::Sse4_2),
        #[cfg(target_arch = "x86_64")]
        best.as_avx2().map(Level::Avx2),
        Some(best),
    ];
    levels.into_iter().flatten().collect()
}

#[test]
fn the_patterns_give_every_roll_exactly_once() {
    let mut rolls: Vec<Roll> = Vec::new();
    for pattern in every_pattern() {
        rolls.extend(rolls_of(pattern).map(|(_, roll)| roll));
    }
    rolls.sort();
    assert!(rolls.into_iter().eq(Roll::all()));
}

#[test]
fn the_worked_example_is_right() {
    let pattern = [1, 0, 0, 0, 0, 1, 1, 1, 0, 0, 1, 1, 1];
    assert_eq!(roll_at(decode(pattern).0, 0).to_string(), "6-5-3-5-1");
}

#[test]
fn the_gates_agree_with_the_rules_on_every_roll() {
    for rule in RULES {
        let mut compared = 0;
        for pattern in every_pattern() {
            let in_category = classify(decode(pattern).0, rule);
            for (place, roll) in rolls_of(pattern) {
                let expected = Category::ALL.map(|category| category.matches(roll, rule));
                assert_eq!(in_category.map(|bits| is_set(bits, place)), expected, "{roll}");
                compared += 1;
            }
        }
        assert_eq!(compared, 7776);
    }
}

/// Gives the first `rolls` rolls of chunk 3 of seed 7.
fn chunk_of(rolls: u64) -> Chunk {
    Chunk { seed: 7, number: 3, rolls: rolls as u32 }
}

#[test]
fn a_run_of_any_length_counts_the_first_rolls_of_the_plain_way() {
    let rolls = plain_rolls(7, 3, 2);
    let mut block = Block::new();
    for rule in RULES {
        let mut expected = Counts::default();
        for &next in &rolls {
            // Some short runs, and those that end about where the first block does.
            if expected.rolls < 200 || (7650..7900).contains(&expected.rolls) {
                assert_eq!(roll_chunk(&mut block, chunk_of(expected.rolls), rule), expected);
            }
            let categories = Category::ALL.map(|category| category.matches(next, rule).into());
            expected += Counts { rolls: 1, categories };
        }
        assert_eq!(roll_chunk(&mut block, chunk_of(expected.rolls), rule), expected);
    }
}

/// These may never change. They come from NumPy's SFC64, decoded one pattern at a time.
#[test]
fn every_instruction_set_gives_the_pinned_counts() {
    for (seed, chunk, rolls, categories) in [
        (7, 0, 262_144, [56160, 5267, 212, 10049, 40193, 8034]),
        (0, 1, 10_000, [2100, 202, 8, 381, 1543, 303]),
        (u64::MAX, u64::MAX, 1000, [201, 9, 0, 32, 154, 30]),
    ] {
        for level in levels() {
            let seeder = Generator::from_stream(seed, chunk);
            let counts = dispatch!(level, simd => {
                roll(&mut Block::new(), Streams::new(simd, seeder), rolls, FullHouseRule::TwoFaces)
            });
            assert_eq!(counts, Counts { rolls, categories }, "{level:?}");
        }
    }
}
