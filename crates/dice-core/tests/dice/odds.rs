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

fn sorted(roll: Roll) -> [u8; 5] {
    let mut faces = roll.faces();
    faces.sort_unstable();
    faces
}

/// The worth of keeping `kept`, by going through every way that the other dice can land.
fn brute_force(kept: &[u8], worth: &HashMap<[u8; 5], u64>) -> u64 {
    let landings = Roll::all().take(6_usize.pow(5 - kept.len() as u32)).map(|roll| {
        let mut faces = roll.faces();
        faces[..kept.len()].copy_from_slice(kept);
        faces.sort_unstable();
        worth[&faces]
    });
    landings.sum::<u64>() * 6_u64.pow(kept.len() as u32)
}

#[test]
fn what_to_keep_agrees_with_brute_force() {
    let hands: Vec<Roll> = Roll::all().filter(|roll| roll.faces().is_sorted()).collect();
    for category in Category::ALL {
        let mut worth: HashMap<_, _> = hands
            .iter()
            .map(|&hand| (sorted(hand), u64::from(category.matches(hand, RULE))))
            .collect();
        for (throws, futures) in [(Throws::One, 7776), (Throws::Two, 7776 * 7776)] {
            let mut tried = HashMap::new();
            let mut best = HashMap::new();
            for (index, &hand) in hands.iter().enumerate() {
                let subsets =
                    hand.faces().iter().fold(vec![vec![]], |sets: Vec<Vec<u8>>, &face| {
                        sets.into_iter()
                            .flat_map(|set| [[&set[..], &[face]].concat(), set])
                            .collect()
                    });
                let mut try_keeping = |kept: &Vec<u8>| {
                    *tried.entry(kept.clone()).or_insert_with(|| brute_force(kept, &worth))
                };
                let most = subsets.iter().map(&mut try_keeping).max().unwrap();
                best.insert(sorted(hand), most);

                // A sample keeps the test quick; two throws depend on every one-throw result.
                if index % 23 == 0 {
                    let keep = category.best_keep(hand, throws, RULE);
                    assert!(subsets.contains(&keep.faces), "{category} from {hand}");
                    assert_eq!(try_keeping(&keep.faces), most, "{category} from {hand}");
                    assert_eq!(keep.chance.numerator() * futures, most * keep.chance.denominator());
                }
            }
            worth = best;
        }
    }
}

#[test]
fn ties_keep_the_fewest_dice_and_then_the_highest() {
    let keep = |category: Category, roll: &str| {
        category.best_keep(roll.parse().unwrap(), Throws::Two, RULE).faces
    };
    assert_eq!(keep(Category::ThreeOfAKind, "6-2-3-2-2"), [2, 2, 2]);
    assert_eq!(keep(Category::FiveOfAKind, "5-2-5-2-1"), [5, 5]);
    assert_eq!(keep(Category::FiveOfAKind, "1-2-3-4-6"), []);
}
