//! The odds of Yahtzee's categories. The task is in task.md.

mod random;

const ROLLS: u32 = 1_000_000;

/// Returns whether one face shows three times or more.
fn is_three_of_a_kind(dice: [i32; 5]) -> bool {
    // TODO
    false
}

/// Returns whether one face shows four times or more.
fn is_four_of_a_kind(dice: [i32; 5]) -> bool {
    // TODO
    false
}

/// Returns whether all five dice show the same face.
fn is_five_of_a_kind(dice: [i32; 5]) -> bool {
    // TODO
    false
}

/// Returns whether one face shows three times, and another twice.
fn is_full_house(dice: [i32; 5]) -> bool {
    // TODO
    false
}

/// Returns whether the dice show four faces in a row, in any order.
fn is_small_straight(dice: [i32; 5]) -> bool {
    // TODO
    false
}

/// Returns whether the dice show five faces in a row, in any order.
fn is_large_straight(dice: [i32; 5]) -> bool {
    // TODO
    false
}

/// Throws five dice.
fn throw_dice() -> [i32; 5] {
    let mut dice = [0; 5];
    for die in &mut dice {
        *die = random::between(1, 6);
    }
    dice
}

fn main() {
    // TODO: Throw the dice ROLLS times, and count the throws in each category.

    // TODO: Print each count as a percentage.
}
