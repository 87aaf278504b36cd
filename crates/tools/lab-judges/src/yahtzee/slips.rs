//! Common mistakes, known by the figures that they give.

use dice_core::{Category, Roll};

use crate::yahtzee::experiment::Experiment;
use crate::yahtzee::figures::Figures;
use crate::yahtzee::odds;
use crate::yahtzee::sample::{Mean, TOLERANCE};

/// A wrong rule for a category.
struct WrongRule {
    accepts: fn(Roll) -> bool,
    /// Completes "That is the figure for …".
    cause: &'static str,
}

/// Lists every slip that gives a category this figure. Each completes "That is the figure for …".
pub(crate) fn explain(category: Category, mean: Mean) -> Vec<&'static str> {
    if let Some(unit) = wrong_unit(category, mean) {
        return vec![unit];
    }
    let mut causes = Vec::new();
    for rule in wrong_rules(category) {
        if is_surely(mean, odds::percent_of(rule.accepts)) {
            causes.push(rule.cause);
        }
    }
    if category == Category::FullHouse
        && let Some(rejected) = mean.experiment.rejected_full_house()
        && mean.is_near(rejected, TOLERANCE)
    {
        causes.push(if rejected > odds::exact(category) {
            "counting five of a kind as a full house, which this lab does not"
        } else {
            "leaving out five of a kind, which this lab counts as a full house"
        });
    }
    causes
}

/// Whether a wrong figure comes of a slip that would spoil the others too.
pub(crate) fn affects_all(category: Category, mean: Option<Mean>) -> bool {
    let Some(mean) = mean else { return false };
    wrong_unit(category, mean).is_some()
        || (category == Category::ThreeOfAKind && mean.value == 0.0)
}

/// Explains figures that are all cut down to whole numbers.
pub(crate) fn integer_division(figures: &Figures, experiment: Experiment) -> Option<&'static str> {
    let exact = odds::exact(Category::FullHouse);
    if exact - TOLERANCE * experiment.standard_error(exact) < 3.5 {
        // So few rolls may fairly give a figure that rounds to 3.
        return None;
    }
    // Only a full house, at 3.86% or 3.94%, tells cutting off from rounding.
    let is_cut = figures.get(&Category::FullHouse)?.value == 3.0;
    if !is_cut || figures.values().any(|figure| figure.value.fract() != 0.0) {
        return None;
    }
    Some(
        "Every figure is cut down to a whole number: a full house, at nearly 4%, shows as 3.\n\
         Keep the decimals: do not divide one integer by another, or make the result an integer.",
    )
}

/// Explains figures by which every roll is five of a kind, and none is a straight.
pub(crate) fn dice_all_alike(figures: &Figures) -> Option<&'static str> {
    let is_always = figures.get(&Category::FiveOfAKind)?.value == 100.0;
    let is_never = figures.get(&Category::SmallStraight)?.value == 0.0;
    if !is_always || !is_never {
        return None;
    }
    Some(
        "Every roll was counted as five of a kind, and none as a straight.\n\
         Print the dice of a few rolls, to see whether they differ.",
    )
}

/// Names the unit in which a figure would be right, if that is not the percentage.
fn wrong_unit(category: Category, mean: Mean) -> Option<&'static str> {
    if mean.value == 0.0 {
        None
    } else if is_right_times(100.0, category, mean) {
        Some("a fraction, not a percentage: multiply by 100.0")
    } else if is_right_times(mean.experiment.one_roll(), category, mean) {
        Some("a count of rolls, not a percentage")
    } else {
        None
    }
}

/// Whether a figure would be right if it were multiplied by `factor`.
fn is_right_times(factor: f64, category: Category, mean: Mean) -> bool {
    let scaled = Mean { value: mean.value * factor, last_digit: mean.last_digit * factor, ..mean };
    is_surely(scaled, odds::exact(category))
}

/// Whether `mean` is near `figure`, and has digits enough that it is not near many another too.
fn is_surely(mean: Mean, figure: f64) -> bool {
    mean.is_near(figure, TOLERANCE) && mean.last_digit < figure / 10.0
}

/// Lists the wrong rules that students often write for a category.
fn wrong_rules(category: Category) -> &'static [WrongRule] {
    match category {
        Category::ThreeOfAKind => &[
            WrongRule {
                accepts: |roll| roll.is_three_of_a_kind() && !roll.is_four_of_a_kind(),
                cause: "exactly three alike, but four and five alike count too",
            },
            WrongRule {
                accepts: |roll| roll.is_three_of_a_kind() && faces(roll).len() == 3,
                cause: "three alike and nothing better, but a roll counts wherever it fits",
            },
        ],
        Category::FourOfAKind => &[WrongRule {
            accepts: |roll| roll.is_four_of_a_kind() && !roll.is_five_of_a_kind(),
            cause: "exactly four alike, but five alike counts too",
        }],
        Category::FiveOfAKind => &[],
        Category::FullHouse => &[WrongRule {
            accepts: |roll| roll.is_full_house() && sorted(roll)[0] == sorted(roll)[2],
            cause: "finding only one of 2-2-2-3-3 and 2-2-3-3-3",
        }],
        Category::SmallStraight => &[
            WrongRule {
                accepts: |roll| sorted(roll).windows(4).any(is_run),
                cause: "missing a straight with a pair inside it, such as 1-2-3-3-4",
            },
            WrongRule {
                accepts: |roll| faces(roll).windows(4).any(|four| is_run(four) && four[0] < 3),
                cause: "never looking for 3-4-5-6, or for 1-2-3-4",
            },
            WrongRule {
                accepts: |roll| roll.is_small_straight() && is_run(&faces(roll)),
                cause: "missing a straight with a stray die, such as 1-2-3-4-6",
            },
            WrongRule {
                accepts: |roll| roll.is_small_straight() && !roll.is_large_straight(),
                cause: "missing the large straights, which are small ones too",
            },
            WrongRule {
                accepts: |roll| roll.is_small_straight() && faces(roll).len() == 4,
                cause: "missing both 1-2-3-4-6 and the large straights, which are small ones too",
            },
        ],
        Category::LargeStraight => &[WrongRule {
            accepts: |roll| faces(roll) == [1, 2, 3, 4, 5],
            cause: "finding only one of 1-2-3-4-5 and 2-3-4-5-6",
        }],
    }
}

/// Lists a roll's dice, lowest first.
fn sorted(roll: Roll) -> Vec<u32> {
    let mut dice = roll.faces().to_vec();
    dice.sort_unstable();
    dice
}

/// Lists the different faces of a roll, lowest first.
fn faces(roll: Roll) -> Vec<u32> {
    let mut faces = sorted(roll);
    faces.dedup();
    faces
}

/// Whether each die is one more than the last.
fn is_run(dice: &[u32]) -> bool {
    dice.is_sorted_by(|low, high| low + 1 == *high)
}
