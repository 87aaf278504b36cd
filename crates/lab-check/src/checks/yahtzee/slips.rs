//! Common mistakes, known by the figures that they give.

use dice_core::{Category, FullHouseRule, Roll};

use super::figures::{Figure, Figures};
use super::{ROLLS, TOLERANCE, exact_percent};

#[derive(Clone, Copy)]
pub(super) struct Slip {
    pub(super) cause: &'static str,
    pub(super) affects_all: bool,
}

/// A category, a wrong rule for it, and what to call that.
type WrongRule = (Category, fn(Roll) -> bool, &'static str);

const WRONG_RULES: [WrongRule; 8] = [
    (
        Category::ThreeOfAKind,
        |roll| roll.is_three_of_a_kind() && !roll.is_four_of_a_kind(),
        "exactly three alike, but four and five alike count too",
    ),
    (
        Category::ThreeOfAKind,
        |roll| roll.is_three_of_a_kind() && !roll.is_four_of_a_kind() && !roll.is_full_house(),
        "three alike and nothing better, but a roll counts in every category that it fits",
    ),
    (
        Category::FourOfAKind,
        |roll| roll.is_four_of_a_kind() && !roll.is_five_of_a_kind(),
        "exactly four alike, but five alike counts too",
    ),
    (
        Category::FullHouse,
        |roll| roll.is_full_house() && sorted(roll)[0] == sorted(roll)[2],
        "finding only one of 2-2-2-3-3 and 2-2-3-3-3",
    ),
    (
        Category::SmallStraight,
        |roll| sorted(roll).windows(4).any(|run| run.windows(2).all(|pair| pair[0] + 1 == pair[1])),
        "missing a straight with a pair inside it, such as 1-2-3-3-4",
    ),
    (
        Category::SmallStraight,
        |roll| roll.is_small_straight() && !roll.is_large_straight(),
        "missing either a straight with a stray die, such as 1-2-3-4-6, or a large straight, which is a small one too",
    ),
    (
        Category::SmallStraight,
        |roll| roll.is_small_straight() && !sorted(roll).is_sorted_by(|a, b| a < b),
        "missing both 1-2-3-4-6 and the large straights, which are small ones too",
    ),
    (
        Category::LargeStraight,
        |roll| sorted(roll) == [1, 2, 3, 4, 5],
        "finding only one of 1-2-3-4-5 and 2-3-4-5-6",
    ),
];

pub(super) fn explain(category: Category, figure: Figure) -> Option<Slip> {
    let exact = exact_percent(|roll| category.matches(roll, FullHouseRule::TwoFaces));
    let wrong_units = [
        (100.0, "a fraction, not a percentage: multiply by 100.0"),
        (100.0 / ROLLS, "a count of rolls, not a percentage"),
    ];
    if figure.value == 0.0 {
        let cause = "a count that never goes up, or for dividing one integer by another";
        return Some(Slip { cause, affects_all: category == Category::ThreeOfAKind });
    }
    if let Some((_, cause)) =
        wrong_units.iter().find(|(factor, _)| figure.times(*factor).is_near(exact, TOLERANCE))
    {
        return Some(Slip { cause, affects_all: true });
    }
    let mut rules = WRONG_RULES.iter().filter(|rule| rule.0 == category);
    let (_, _, cause) = rules.find(|rule| figure.is_near(exact_percent(rule.1), TOLERANCE))?;
    Some(Slip { cause, affects_all: false })
}

/// Only a full house, at 3.86% or 3.94%, tells cutting off from rounding.
pub(super) fn is_integer_division(figures: &Figures) -> bool {
    let [_, _, _, full_house, ..] = figures;
    full_house.is_some_and(|figure| figure.value == 3.0)
        && figures.iter().flatten().all(|figure| figure.value.fract() == 0.0)
}

fn sorted(roll: Roll) -> [u8; 5] {
    let mut faces = roll.faces();
    faces.sort_unstable();
    faces
}
