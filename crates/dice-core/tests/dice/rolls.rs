//! Reading rolls, and the categories that they fall in.

use dice_core::Category::{self, *};
use dice_core::{Die, DieError, FullHouseRule, Roll, RollError};

#[track_caller]
fn check(roll: &str, expected: &[Category]) {
    let roll = roll.parse().unwrap();
    let mut found = Category::ALL.to_vec();
    found.retain(|category| category.matches(roll, FullHouseRule::TwoFaces));
    assert_eq!(found, expected);
}

#[test]
fn the_handouts_examples() {
    check("6-2-3-2-2", &[ThreeOfAKind]);
    check("5-5-5-1-5", &[ThreeOfAKind, FourOfAKind]);
    check("4-4-4-4-4", &[ThreeOfAKind, FourOfAKind, FiveOfAKind]);
    check("2-2-3-3-3", &[ThreeOfAKind, FullHouse]);
    check("3-5-3-4-2", &[SmallStraight]);
    check("6-5-3-4-6", &[SmallStraight]);
    check("5-1-3-4-2", &[SmallStraight, LargeStraight]);
}

#[test]
fn a_pair_or_a_stray_die_does_not_hide_a_small_straight() {
    check("1-2-3-3-4", &[SmallStraight]);
    check("1-2-3-4-6", &[SmallStraight]);
    check("1-2-3-5-6", &[]);
}

#[test]
fn all_rolls_give_the_known_counts() {
    for (rule, expected) in [
        (FullHouseRule::TwoFaces, [1656, 156, 6, 300, 1200, 240]),
        (FullHouseRule::FiveOfAKindToo, [1656, 156, 6, 306, 1200, 240]),
    ] {
        for (category, count) in Category::ALL.into_iter().zip(expected) {
            assert_eq!(Roll::all().filter(|&roll| category.matches(roll, rule)).count(), count);
        }
    }
}

#[test]
fn all_rolls_come_once_in_order_and_read_back() {
    assert_eq!(Roll::all().len(), 6_usize.pow(5));
    assert!(Roll::all().is_sorted_by(|a, b| a < b));
    for roll in Roll::all() {
        assert_eq!(roll.to_string().parse(), Ok(roll));
    }
}

#[test]
fn every_spelling_is_the_same_roll() {
    for text in ["6-2-3-2-2", "6,2,3,2,2", "6, 2, 3, 2, 2", "62322", " 6 2 3 2 2 ", "6–2–3–2–2"]
    {
        assert_eq!(text.parse(), Roll::new([6, 2, 3, 2, 2]));
    }
}

#[test]
fn a_bad_roll_says_what_is_wrong() {
    for (text, count) in [("", 0), ("1234", 4), ("1-2-3-4-5-6", 6)] {
        assert_eq!(text.parse::<Roll>(), Err(RollError::WrongCount(count)));
    }
    for (text, face) in [("12347", "7"), ("0-1-2-3-4", "0"), ("1 2 3 4 16", "16"), ("é", "é")] {
        assert_eq!(text.parse::<Roll>(), Err(RollError::WrongFace(face.into())));
    }
}

#[test]
fn main_prints_an_error_as_a_sentence() {
    let error = Roll::new([1, 2, 3, 4, 7]).unwrap_err();
    assert_eq!(format!("{error:?}"), "\"7\" is not a face of a die, which shows 1 to 6");
}

#[test]
fn a_die_needs_a_face() {
    assert_eq!(Die::new(0), Err(DieError::NoFaces));
    assert_eq!(format!("{:?}", Die::new(0).unwrap_err()), "a die needs at least one face");
}

#[test]
fn thrown_dice_make_a_roll() {
    assert_eq!(Roll::from_dice([6, 2, 3, 2, 2]).unwrap().faces(), [6, 2, 3, 2, 2]);
    assert_eq!(Roll::from_dice(vec![1, 2]), Err(RollError::WrongCount(2)));
    // As a byte, 257 would be a 1.
    for face in [0, 7, 257] {
        let wrong = Err(RollError::WrongFace(face.to_string()));
        assert_eq!(Roll::from_dice([1, 2, 3, 4, face]), wrong);
    }
}

#[test]
fn the_yahtzees_are_the_six_rolls_of_one_face() {
    let yahtzees = Roll::all().filter(|roll| roll.is_yahtzee()).map(Roll::faces);
    assert!(yahtzees.eq([[1; 5], [2; 5], [3; 5], [4; 5], [5; 5], [6; 5]]));
}
