//! The Yahtzee lab as its handout describes it: throw five dice, test each category, count.

use dice_core::{Category, FullHouseRule, Generator, Roll};

const ROLLS: u32 = 1_000_000;

fn main() {
    let mut generator = Generator::new();
    let mut counts = Category::ALL.map(|category| (category, 0));
    for _ in 0..ROLLS {
        let roll = Roll::random(&mut generator);
        for (category, count) in &mut counts {
            if category.matches(roll, FullHouseRule::TwoFaces) {
                *count += 1;
            }
        }
    }
    for (category, count) in counts {
        let percent = 100.0 * f64::from(count) / f64::from(ROLLS);
        println!("{category}: {percent:.4}%");
    }
}
