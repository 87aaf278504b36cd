//! Five dice to the six categories.
//!
//! The straights depend on which faces are present. The others depend only on how many of the ten
//! pairs of dice differ:
//!
//! | roll        | pairs that differ | in binary |
//! |-------------|------------------:|----------:|
//! | `1-2-3-4-5` |                10 |    `1010` |
//! | `1-1-2-3-4` |                 9 |    `1001` |
//! | `1-1-2-2-3` |                 8 |    `1000` |
//! | `1-1-1-2-3` |                 7 |    `0111` |
//! | `1-1-1-2-2` |                 6 |    `0110` |
//! | `1-1-1-1-2` |                 4 |    `0100` |
//! | `1-1-1-1-1` |                 0 |    `0000` |

use dice_core::FullHouseRule;

use super::bits::{Bits, add};
use super::dice::SlicedDie;

/// Says which rolls are in each category, in the order of [`dice_core::Category::ALL`].
#[inline(always)]
pub(super) fn classify(dice: [SlicedDie; 5], rule: FullHouseRule) -> [Bits; 6] {
    let [eights, fours, twos, ones] = count_differing_pairs(dice);
    let three_of_a_kind = !eights;
    let four_of_a_kind = !eights & !twos;
    let five_of_a_kind = !eights & !fours;
    let three_and_two = fours & twos & !ones;
    let full_house = match rule {
        FullHouseRule::TwoFaces => three_and_two,
        FullHouseRule::FiveOfAKindToo => three_and_two | five_of_a_kind,
    };

    let [has_1, has_2, has_3, has_4, has_5, has_6] = faces_present(dice);
    let small_straight = has_3 & has_4 & ((has_1 & has_2) | (has_2 & has_5) | (has_5 & has_6));
    let large_straight = has_3 & has_4 & has_2 & has_5 & (has_1 | has_6);

    [three_of_a_kind, four_of_a_kind, five_of_a_kind, full_house, small_straight, large_straight]
}

/// Counts the pairs of dice that differ, as four binary digits with the highest first.
///
/// It adds as on paper: the column of ones first, and then what that carried.
#[inline(always)]
fn count_differing_pairs([a, b, c, d, e]: [SlicedDie; 5]) -> [Bits; 4] {
    let (ones, carry_1) = add(0, a.differs(b), a.differs(c));
    let (ones, carry_2) = add(ones, a.differs(d), a.differs(e));
    let (ones, carry_3) = add(ones, b.differs(c), b.differs(d));
    let (ones, carry_4) = add(ones, b.differs(e), c.differs(d));
    let (ones, carry_5) = add(ones, c.differs(e), d.differs(e));

    let (twos, carry_6) = add(carry_1, carry_2, carry_3);
    let (twos, carry_7) = add(twos, carry_4, carry_5);

    let (fours, eights) = add(0, carry_6, carry_7);
    [eights, fours, twos, ones]
}

/// Says in which rolls some die shows a 1, in which a 2, and so on to 6.
#[inline(always)]
fn faces_present(dice: [SlicedDie; 5]) -> [Bits; 6] {
    let mut present = [0; 6];
    for die in dice {
        for (present, shown) in present.iter_mut().zip(die.faces()) {
            *present |= shown;
        }
    }
    present
}
