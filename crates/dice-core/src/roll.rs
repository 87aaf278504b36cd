use std::fmt;
use std::str::FromStr;

use crate::{Die, Generator};

/// Five six-sided dice, in the order they were thrown.
///
/// It parses from `6-2-3-2-2`, `6,2,3,2,2`, `6 2 3 2 2` or `62322`, and prints as the first.
///
/// ```
/// let roll: dice_core::Roll = "62322".parse()?;
/// assert_eq!(roll.to_string(), "6-2-3-2-2");
/// assert!(roll.is_three_of_a_kind());
/// # Ok::<(), dice_core::RollError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Roll([u8; 5]);

/// Why some dice are not a [`Roll`].
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RollError {
    /// There were this many dice, not five.
    #[error("a roll has 5 dice, such as 6-2-3-2-2, but this has {0}")]
    WrongCount(usize),
    /// This is not a number from 1 to 6.
    #[error("{0:?} is not a face of a die, which shows 1 to 6")]
    WrongFace(String),
}

/// Writes the message, since this is what `main` prints when `?` ends it.
impl fmt::Debug for RollError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Roll {
    /// How many different rolls there are: 6⁵.
    pub const COUNT: usize = 7776;

    /// The roll that shows these faces.
    pub fn new(faces: [u8; 5]) -> Result<Self, RollError> {
        match faces.iter().find(|face| !(1..=6).contains(*face)) {
            Some(face) => Err(RollError::WrongFace(face.to_string())),
            None => Ok(Self(faces)),
        }
    }

    /// The roll made of five results of [`Die::roll`], in an array or a `Vec`.
    ///
    /// ```
    /// use dice_core::{Die, Generator, Roll};
    ///
    /// let mut generator = Generator::new();
    /// let mut dice = Vec::new();
    /// for _ in 0..5 {
    ///     dice.push(Die::default().roll(&mut generator));
    /// }
    /// assert_eq!(Roll::from_dice(&dice)?.sum(), dice.iter().sum());
    /// # Ok::<(), dice_core::RollError>(())
    /// ```
    pub fn from_dice(dice: impl AsRef<[u32]>) -> Result<Self, RollError> {
        let mut faces = Vec::new();
        for &die in dice.as_ref() {
            faces.push(u8::try_from(die).map_err(|_| RollError::WrongFace(die.to_string()))?);
        }
        let count = faces.len();
        Self::new(faces.try_into().or(Err(RollError::WrongCount(count)))?)
    }

    /// Throws five dice, one after another.
    pub fn random(generator: &mut Generator) -> Self {
        Self(std::array::from_fn(|_| Die::default().roll(generator) as u8))
    }

    /// Every roll once, in order from `1-1-1-1-1` to `6-6-6-6-6`. All are equally likely.
    ///
    /// ```
    /// let lowest = dice_core::Roll::all().filter(|roll| roll.sum() <= 6);
    /// assert_eq!(lowest.count(), 6);
    /// ```
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        const PLACE_VALUES: [usize; 5] = [1296, 216, 36, 6, 1];
        (0..Self::COUNT)
            .map(|number| Self(PLACE_VALUES.map(|place| (number / place % 6) as u8 + 1)))
    }

    /// What each die shows.
    pub fn faces(self) -> [u8; 5] {
        self.0
    }

    /// The total of the five faces.
    pub fn sum(self) -> u32 {
        self.0.into_iter().map(u32::from).sum()
    }

    /// How many dice show each face, ones first.
    pub(crate) fn face_counts(self) -> [u8; 6] {
        let mut counts = [0; 6];
        for face in self.0 {
            counts[usize::from(face) - 1] += 1;
        }
        counts
    }
}

impl FromStr for Roll {
    type Err = RollError;

    fn from_str(text: &str) -> Result<Self, RollError> {
        // A roll copied from a PDF may have any kind of dash.
        let is_separator = |c: char| c.is_whitespace() || ",-‐‑–−".contains(c);
        let mut dice: Vec<&str> = text.split(is_separator).filter(|die| !die.is_empty()).collect();
        if let [digits] = dice[..]
            && digits.bytes().all(|byte| byte.is_ascii_digit())
        {
            dice = digits.split_inclusive(|_| true).collect();
        }
        let faces = dice
            .iter()
            .map(|&die| die.parse().map_err(|_| RollError::WrongFace(die.to_owned())))
            .collect::<Result<Vec<u8>, _>>()?;
        Self::new(faces.try_into().map_err(|_| RollError::WrongCount(dice.len()))?)
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.map(|face| face.to_string()).join("-"))
    }
}
