//! Times one Rust way of rolling: `rust-peers NAME ROLLS` prints the seconds and six counts.

use std::hint::black_box;
use std::time::Instant;

use anyhow::bail;
use dice_core::{Category, FullHouseRule, Roll};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt};

fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [name, rolls] = &arguments[..] else {
        bail!("expected a name and a number of rolls");
    };
    let rolls = rolls.parse()?;
    let generator: Xoshiro256PlusPlus = rand::make_rng();

    let start = Instant::now();
    let counts = match name.as_str() {
        "random-range" => random_range(generator, rolls),
        "generator" => generator_alone(generator, rolls),
        _ => bail!("there is no peer named {name:?}"),
    };
    let counts: Vec<String> = counts.iter().map(u64::to_string).collect();
    println!("{} {}", start.elapsed().as_secs_f64(), counts.join(" "));
    Ok(())
}

fn random_range(mut generator: Xoshiro256PlusPlus, rolls: u64) -> Vec<u64> {
    let mut tally = vec![0; Roll::COUNT];
    for _ in 0..rolls {
        tally[generator.random_range(0..Roll::COUNT as u32) as usize] += 1;
    }
    by_category(tally)
}

/// Makes the words that the tally would use, and counts nothing.
fn generator_alone(mut generator: Xoshiro256PlusPlus, rolls: u64) -> Vec<u64> {
    let words = rolls * 8192 / Roll::COUNT as u64 / 4;
    black_box((0..words).fold(0, |mixed, _| mixed ^ generator.next_u64()));
    Vec::new()
}

fn by_category(tally: Vec<u64>) -> Vec<u64> {
    let count = |category: Category| {
        let pairs = Roll::all().zip(&tally);
        let matching = pairs.filter(|&(roll, _)| category.matches(roll, FullHouseRule::TwoFaces));
        matching.map(|(_, count)| count).sum()
    };
    Category::ALL.map(count).to_vec()
}
