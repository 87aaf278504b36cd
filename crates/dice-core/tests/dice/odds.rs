//! The exact odds, against known fractions and against trying every future.

use std::collections::HashMap;

use dice_core::{Category, FullHouseRule, Roll, Throws};

const RULE: FullHouseRule = FullHouseRule::TwoFaces;

#[test]
fn one_throw_is_the_share_of_all_rolls() {
    assert_eq!(
        Category::ALL.map(|category| category.chance(Throws::One, RULE).to_string()),
        ["23/108", "13/648", "1/1296", "25/648", "25/162", "5/162"]
    );
}

#[test]
fn three_throws_give_the_known_fractions() {
    assert_eq!(
        Category::ALL.map(|category| category.chance(Throws::Three, RULE).to_string()),
        [
            "234053/314928",
            "2197897/7558272",
            "347897/7558272",
            "5485535/15116544",
            "753572225/1224440064",
            "319695199/1224440064",
        ]
    );
    let generous = Category::FullHouse.chance(Throws::Three, FullHouseRule::FiveOfAKindToo);
    assert_eq!(generous.to_string(), "461237/1259712");
}

#[test]
fn chances_compare_by_size() {
    use Category::*;
    let mut categories = Category::ALL;
    categories.sort_by_key(|category| category.chance(Throws::Three, RULE));
    let expected =
        [FiveOfAKind, LargeStraight, FourOfAKind, FullHouse, SmallStraight, ThreeOfAKind];
    assert_eq!(categories, expected);
}

/// Lists every way to keep some dice of `hand`.
fn subsets(hand: Roll) -> Vec<Vec<u32>> {
    let mut subsets = vec![Vec::new()];
    for face in hand.faces() {
        for mut subset in subsets.clone() {
            subset.push(face);
            subsets.push(subset);
        }
    }
    subsets
}

/// Finds the worth of keeping `kept`, by going through every way that the other dice can land.
fn brute_force(kept: &[u32], worth: &HashMap<[u32; 5], u64>) -> u64 {
    let mut total = 0;
    for roll in Roll::all().take(6_usize.pow(5 - kept.len() as u32)) {
        let mut faces = roll.faces();
        faces[..kept.len()].copy_from_slice(kept);
        faces.sort_unstable();
        total += worth[&faces];
    }
    total * 6_u64.pow(kept.len() as u32)
}

#[test]
fn what_to_keep_agrees_with_brute_force() {
    let hands: Vec<Roll> = Roll::all().filter(|roll| roll.faces().is_sorted()).collect();
    for category in Category::ALL {
        let mut worth = HashMap::new();
        for &hand in &hands {
            worth.insert(hand.faces(), u64::from(category.matches(hand, RULE)));
        }
        for (throws, futures) in [(Throws::One, 7776), (Throws::Two, 7776 * 7776)] {
            let mut tried = HashMap::new();
            let mut best = HashMap::new();
            for (index, &hand) in hands.iter().enumerate() {
                let mut most = 0;
                for kept in subsets(hand) {
                    let wins =
                        tried.entry(kept).or_insert_with_key(|kept| brute_force(kept, &worth));
                    most = most.max(*wins);
                }
                best.insert(hand.faces(), most);

                // A sample keeps the test quick; two throws depend on every one-throw result.
                if index % 23 == 0 {
                    let keep = category.best_keep(hand, throws, RULE);
                    assert!(subsets(hand).contains(&keep.faces), "{category} from {hand}");
                    assert_eq!(tried[&keep.faces], most, "{category} from {hand}");
                    assert_eq!(keep.chance.numerator() * futures, most * keep.chance.denominator());
                }
            }
            worth = best;
        }
    }
}

#[test]
fn ties_keep_the_fewest_dice_and_then_the_highest() {
    for (category, roll, expected) in [
        (Category::ThreeOfAKind, "6-2-3-2-2", vec![2, 2, 2]),
        (Category::FiveOfAKind, "5-2-5-2-1", vec![5, 5]),
        (Category::FiveOfAKind, "1-2-3-4-6", vec![]),
    ] {
        assert_eq!(category.best_keep(roll.parse().unwrap(), Throws::Two, RULE).faces, expected);
    }
}
