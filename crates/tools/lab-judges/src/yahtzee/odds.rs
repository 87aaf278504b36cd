//! The exact percentages, and how the categories overlap.

use std::sync::LazyLock;

use dice_core::{Category, FullHouseRule, Roll};

/// Gives a category's exact percentage, by the game's rules.
pub(crate) fn exact(category: Category) -> f64 {
    static PERCENTAGES: LazyLock<[f64; 6]> = LazyLock::new(|| {
        Category::ALL.map(|kind| percent_of(|roll| kind.matches(roll, FullHouseRule::TwoFaces)))
    });
    PERCENTAGES[category as usize]
}

/// Gives the right percentage nearest to `value`. A full house may include five of a kind.
pub(crate) fn nearest_right(category: Category, value: f64) -> f64 {
    if category != Category::FullHouse {
        return exact(category);
    }
    full_house(value > exact(category) + exact(Category::FiveOfAKind) / 2.0)
}

/// Gives the percentage of full houses, by a rule that `includes_five` of a kind or does not.
pub(crate) fn full_house(includes_five: bool) -> f64 {
    exact(Category::FullHouse) + if includes_five { exact(Category::FiveOfAKind) } else { 0.0 }
}

/// Works out what percentage of all rolls `rule` accepts.
pub(crate) fn percent_of(rule: impl Fn(Roll) -> bool) -> f64 {
    100.0 * Roll::all().filter(|&roll| rule(roll)).count() as f64 / Roll::COUNT as f64
}

/// Gives the category that holds all of this one's rolls, and how their figures correlate.
pub(crate) fn enclosing(category: Category) -> Option<(Category, f64)> {
    let outer = match category {
        Category::FourOfAKind | Category::FullHouse => Category::ThreeOfAKind,
        Category::FiveOfAKind => Category::FourOfAKind,
        Category::LargeStraight => Category::SmallStraight,
        Category::ThreeOfAKind | Category::SmallStraight => return None,
    };
    Some((outer, (odds_on(category) / odds_on(outer)).sqrt()))
}

/// Gives the rolls that are in `category` for each one that is not.
fn odds_on(category: Category) -> f64 {
    exact(category) / (100.0 - exact(category))
}
