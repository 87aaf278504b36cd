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
    let five_alike = exact(Category::FiveOfAKind);
    let includes_five =
        category == Category::FullHouse && value > exact(category) + five_alike / 2.0;
    exact(category) + if includes_five { five_alike } else { 0.0 }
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
    let odds_on = |category| exact(category) / (100.0 - exact(category));
    Some((outer, (odds_on(category) / odds_on(outer)).sqrt()))
}
