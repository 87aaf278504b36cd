use std::fmt;
use std::str::FromStr;

use crate::Roll;

/// One of Yahtzee's six special categories. They overlap: four of a kind is also three of a kind.
///
/// It parses from its name, such as `full-house`, `Full house` or `FullHouse`. A number may be a
/// digit, as in `3 of a kind`, and `yahtzee` is five of a kind.
///
/// ```
/// use dice_core::{Category, FullHouseRule, Roll};
///
/// let roll: Roll = "5-5-5-1-5".parse()?;
/// let category: Category = "four-of-a-kind".parse()?;
/// assert!(category.matches(roll, FullHouseRule::default()));
/// assert_eq!(category.to_string(), "Four of a kind");
/// # Ok::<(), Box<dyn std::error::Error>>(())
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

/// Whether five of a kind counts as a full house. Courses differ, so [`Category`]'s methods ask.
///
/// Pass `FullHouseRule::default()` for the game's own rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum FullHouseRule {
    /// It does not, as in the game's rules: 300 rolls of 7,776 are a full house.
    #[default]
    TwoFaces,
    /// It does, being three of a kind and a pair: 306 rolls of 7,776 are a full house.
    FiveOfAKindToo,
}

/// The error for a text that names no [`Category`]. It prints as a sentence that lists the names.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error(
    "{0:?} is not a category; choose three-of-a-kind, four-of-a-kind, five-of-a-kind, \
     full-house, small-straight or large-straight"
)]
pub struct CategoryError(String);

/// Writes the message, since this is what `main` prints when `?` ends it.
impl fmt::Debug for CategoryError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Category {
    /// The six categories, in the handout's order. Loop over them with `for category in Category::ALL`.
    pub const ALL: [Self; 6] = [
        Self::ThreeOfAKind,
        Self::FourOfAKind,
        Self::FiveOfAKind,
        Self::FullHouse,
        Self::SmallStraight,
        Self::LargeStraight,
    ];

    /// Whether `roll` is in this category. Use it when the category is in a variable; otherwise a
    /// method such as [`Roll::is_full_house`] is shorter.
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

    /// The points that `roll` earns in this category's box on a scorecard, or 0 if it does not
    /// [match](Category::matches).
    ///
    /// Three or four of a kind earns the sum of all five dice. A full house earns 25, the straights
    /// 30 and 40, and five of a kind 50. For the other boxes, see [`Roll::count`] and [`Roll::sum`].
    ///
    /// ```
    /// use dice_core::{Category, FullHouseRule, Roll};
    ///
    /// let roll = Roll::new([2, 2, 3, 3, 3])?;
    /// let rule = FullHouseRule::default();
    /// assert_eq!(Category::FullHouse.score(roll, rule), 25);
    /// assert_eq!(Category::ThreeOfAKind.score(roll, rule), 13);
    /// assert_eq!(Category::SmallStraight.score(roll, rule), 0);
    /// # Ok::<(), dice_core::RollError>(())
    /// ```
    pub fn score(self, roll: Roll, rule: FullHouseRule) -> u32 {
        if !self.matches(roll, rule) {
            return 0;
        }
        match self {
            Self::ThreeOfAKind | Self::FourOfAKind => roll.sum(),
            Self::FullHouse => 25,
            Self::SmallStraight => 30,
            Self::LargeStraight => 40,
            Self::FiveOfAKind => 50,
        }
    }
}

impl FromStr for Category {
    type Err = CategoryError;

    fn from_str(text: &str) -> Result<Self, CategoryError> {
        let mut name = text.to_lowercase();
        name.retain(char::is_alphanumeric);
        match name.as_str() {
            "threeofakind" | "3ofakind" => Ok(Self::ThreeOfAKind),
            "fourofakind" | "4ofakind" => Ok(Self::FourOfAKind),
            "fiveofakind" | "5ofakind" | "yahtzee" => Ok(Self::FiveOfAKind),
            "fullhouse" => Ok(Self::FullHouse),
            "smallstraight" => Ok(Self::SmallStraight),
            "largestraight" => Ok(Self::LargeStraight),
            _ => Err(CategoryError(text.to_owned())),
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
    fn has_alike(self, dice: u32) -> bool {
        self.face_counts().iter().any(|&count| count >= dice)
    }

    /// Whether there are this many faces in sequence, each shown by some die.
    fn has_run(self, length: usize) -> bool {
        self.face_counts().windows(length).any(|run| !run.contains(&0))
    }
}
