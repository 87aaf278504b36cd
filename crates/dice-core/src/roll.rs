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

    /// Makes the roll that shows these faces. Each must be from 1 to 6.
    pub fn new(faces: [u8; 5]) -> Result<Self, RollError> {
        for face in faces {
            if !(1..=6).contains(&face) {
                return Err(RollError::WrongFace(face.to_string()));
            }
        }
        Ok(Self(faces))
    }

    /// Makes a roll from five results of [`Die::roll`], in an array or a `Vec`.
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
            match u8::try_from(die) {
                Ok(face) => faces.push(face),
                Err(_) => return Err(RollError::WrongFace(die.to_string())),
            }
        }
        Self::from_slice(&faces)
    }

    /// Makes a roll from `faces`, if there are five of them.
    fn from_slice(faces: &[u8]) -> Result<Self, RollError> {
        match *faces {
            [a, b, c, d, e] => Self::new([a, b, c, d, e]),
            _ => Err(RollError::WrongCount(faces.len())),
        }
    }

    /// Throws five dice, one after another.
    pub fn random(generator: &mut Generator) -> Self {
        Self(std::array::from_fn(|_| Die::default().roll(generator) as u8))
    }

    /// Lists every roll once, in order from `1-1-1-1-1` to `6-6-6-6-6`. All are equally likely.
    ///
    /// ```
    /// let lowest = dice_core::Roll::all().filter(|roll| roll.sum() <= 6);
    /// assert_eq!(lowest.count(), 6);
    /// ```
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::from_number)
    }

    /// Makes the roll whose dice are the five digits of `number` in base 6, each plus one.
    fn from_number(number: usize) -> Self {
        const PLACE_VALUES: [usize; 5] = [1296, 216, 36, 6, 1];
        Self(PLACE_VALUES.map(|value| (number / value % 6) as u8 + 1))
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
        let mut dice: Vec<&str> = text.split(is_separator).filter(|die| !die.is_empty()).collect();
        // In `62322`, each digit is a die.
        if let [digits] = dice[..]
            && digits.bytes().all(|byte| byte.is_ascii_digit())
        {
            dice = digits.matches(char::is_numeric).collect();
        }
        let mut faces = Vec::new();
        for die in dice {
            match die.parse() {
                Ok(face) => faces.push(face),
                Err(_) => return Err(RollError::WrongFace(die.to_owned())),
            }
        }
        Self::from_slice(&faces)
    }
}

/// Whether `character` can stand between two dice. A roll copied from a PDF may have any dash.
fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",-‐‑–−".contains(character)
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.map(|face| face.to_string()).join("-"))
    }
}
