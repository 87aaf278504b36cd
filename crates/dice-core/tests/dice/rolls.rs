//! Reading rolls, and the categories that they fall in.

use dice_core::Category::{self, *};
use dice_core::{Die, DieError, FullHouseRule, Generator, Roll, RollError};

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

#[test]
fn a_category_parses_from_its_name_however_that_is_written() {
    for text in ["full-house", "Full house", " FULL_HOUSE\n", "FullHouse"] {
        assert_eq!(text.parse(), Ok(FullHouse));
    }
    for category in Category::ALL {
        assert_eq!(category.to_string().parse(), Ok(category));
    }
    assert_eq!("3 of a kind".parse(), Ok(ThreeOfAKind));
    assert_eq!("Yahtzee!".parse(), Ok(FiveOfAKind));
    for text in ["", "straight", "6 of a kind"] {
        let message = format!("{:?}", text.parse::<Category>().unwrap_err());
        assert!(
            message.starts_with(&format!("{text:?} is not a category; choose three-of-a-kind"))
        );
    }
}

#[test]
fn scores_are_those_of_the_printed_scorecard() {
    for (roll, expected) in [
        ("5-5-5-2-1", [18, 0, 0, 0, 0, 0]),
        ("2-2-2-2-6", [14, 14, 0, 0, 0, 0]),
        ("4-4-4-4-4", [20, 20, 50, 0, 0, 0]),
        ("3-3-3-5-5", [19, 0, 0, 25, 0, 0]),
        ("1-2-3-4-6", [0, 0, 0, 0, 30, 0]),
        ("2-3-4-5-6", [0, 0, 0, 0, 30, 40]),
    ] {
        let roll = roll.parse().unwrap();
        let scores = Category::ALL.map(|category| category.score(roll, FullHouseRule::TwoFaces));
        assert_eq!(scores, expected, "{roll}");
    }
    assert_eq!(FullHouse.score("44444".parse().unwrap(), FullHouseRule::FiveOfAKindToo), 25);
}

#[test]
fn a_face_that_no_die_has_is_counted_no_times() {
    let roll = Roll::new([6, 2, 3, 2, 2]).unwrap();
    assert_eq!([0, 1, 2, 3, 6, 7].map(|face| roll.count(face)), [0, 0, 3, 1, 1, 0]);
}

#[test]
fn kept_dice_stay_in_their_places_and_the_others_are_thrown() {
    let roll = Roll::new([5, 3, 5, 3, 5]).unwrap();
    // Seed 7 throws 2, 1, 2, 6 and 4.
    for (keep, expected) in [
        (vec![], [2, 1, 2, 6, 4]),
        (vec![3, 5, 5], [5, 3, 5, 2, 1]),
        (vec![3, 3], [2, 3, 1, 3, 2]),
        (vec![3, 3, 5, 5, 5], [5, 3, 5, 3, 5]),
    ] {
        let next = roll.reroll_keeping(keep, &mut Generator::from_seed(7));
        assert_eq!(next.unwrap().faces(), expected);
    }
    let error = roll.reroll_keeping([3, 3, 3], &mut Generator::from_seed(7)).unwrap_err();
    assert_eq!(error.to_string(), "5-3-5-3-5 has too few 3s to keep those dice");
    let error = roll.reroll_keeping([9], &mut Generator::from_seed(7));
    assert_eq!(error, Err(RollError::WrongFace("9".into())));
    assert!(roll.reroll_keeping([], &mut Generator::from_seed(7)).is_ok());
}
