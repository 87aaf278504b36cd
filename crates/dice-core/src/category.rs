use std::fmt;

use crate::Roll;

/// One of Yahtzee's six special categories. They overlap: four of a kind is also three of a kind.
///
/// ```
/// use dice_core::{Category, FullHouseRule, Roll};
///
/// let roll: Roll = "5-5-5-1-5".parse()?;
/// assert!(Category::FourOfAKind.matches(roll, FullHouseRule::default()));
/// assert_eq!(Category::FourOfAKind.to_string(), "Four of a kind");
/// # Ok::<(), dice_core::RollError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Category {
    /// At least three dice alike.
    ThreeOfAKind,
    /// At least four dice alike.
    FourOfAKind,
    /// All five dice alike: a Yahtzee.
    FiveOfAKind,
    /// Three of a kind and a pair.
    FullHouse,
    /// At least four faces in sequence.
    SmallStraight,
    /// Five faces in sequence.
    LargeStraight,
}

/// Whether five of a kind counts as a full house.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum FullHouseRule {
    /// It does not, as in the game's rules: 300 rolls of 7,776 are a full house.
    #[default]
    TwoFaces,
    /// It does, being three of a kind and a pair: 306 rolls of 7,776 are a full house.
    FiveOfAKindToo,
}

impl Category {
    /// The six categories, in the handout's order.
    pub const ALL: [Self; 6] = [
        Self::ThreeOfAKind,
        Self::FourOfAKind,
        Self::FiveOfAKind,
        Self::FullHouse,
        Self::SmallStraight,
        Self::LargeStraight,
    ];

    /// Whether `roll` is in this category.
    pub fn matches(self, roll: Roll, rule: FullHouseRule) -> bool {
        match (self, rule) {
            (Self::ThreeOfAKind, _) => roll.is_three_of_a_kind(),
            (Self::FourOfAKind, _) => roll.is_four_of_a_kind(),
            (Self::FiveOfAKind, _) => roll.is_five_of_a_kind(),
            (Self::FullHouse, FullHouseRule::TwoFaces) => roll.is_full_house(),
            (Self::FullHouse, FullHouseRule::FiveOfAKindToo) => {
                roll.is_full_house() || roll.is_five_of_a_kind()
            }
            (Self::SmallStraight, _) => roll.is_small_straight(),
            (Self::LargeStraight, _) => roll.is_large_straight(),
        }
    }
}

impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::ThreeOfAKind => "Three of a kind",
            Self::FourOfAKind => "Four of a kind",
            Self::FiveOfAKind => "Five of a kind",
            Self::FullHouse => "Full house",
            Self::SmallStraight => "Small straight",
            Self::LargeStraight => "Large straight",
        })
    }
}

/// The handout's six rules.
impl Roll {
    /// Whether at least three dice are alike, as in `6-2-3-2-2`.
    pub fn is_three_of_a_kind(self) -> bool {
        self.has_alike(3)
    }

    /// Whether at least four dice are alike, as in `5-5-5-1-5`.
    pub fn is_four_of_a_kind(self) -> bool {
        self.has_alike(4)
    }

    /// Whether all five dice are alike, as in `4-4-4-4-4`.
    pub fn is_five_of_a_kind(self) -> bool {
        self.has_alike(5)
    }

    /// Whether it is a Yahtzee, which is the game's name for five of a kind.
    pub fn is_yahtzee(self) -> bool {
        self.is_five_of_a_kind()
    }

    /// Whether three dice show one face and two show another, as in `2-2-3-3-3`.
    pub fn is_full_house(self) -> bool {
        let counts = self.face_counts();
        counts.contains(&3) && counts.contains(&2)
    }

    /// Whether four faces are in sequence, as in `3-1-3-4-2`.
    pub fn is_small_straight(self) -> bool {
        self.has_run(4)
    }

    /// Whether five faces are in sequence, as in `6-5-3-4-2`.
    pub fn is_large_straight(self) -> bool {
        self.has_run(5)
    }

    /// Whether at least this many dice show the same face.
    fn has_alike(self, dice: u8) -> bool {
        self.face_counts().iter().any(|&count| count >= dice)
    }

    /// Whether there are this many faces in sequence, each shown by some die.
    fn has_run(self, length: usize) -> bool {
        self.face_counts().windows(length).any(|run| !run.contains(&0))
    }
}
