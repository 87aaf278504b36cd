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
pub struct Roll([u32; 5]);

/// Why some dice are not a [`Roll`], or cannot be kept. It prints as a sentence for the player.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RollError {
    /// There were this many dice, not five.
    #[error("a roll has 5 dice, such as 6-2-3-2-2, but this has {0}")]
    WrongCount(usize),
    /// This is not a number from 1 to 6.
    #[error("{0:?} is not a face of a die, which shows 1 to 6")]
    WrongFace(String),
    /// This face was to be kept more often than this roll shows it.
    #[error("{1} has too few {0}s to keep those dice")]
    TooFewToKeep(u32, Roll),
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
    ///
    /// ```
    /// use dice_core::Roll;
    ///
    /// assert!(Roll::new([2, 2, 3, 3, 3])?.is_full_house());
    /// assert!(Roll::new([2, 2, 3, 3, 7]).is_err());
    /// # Ok::<(), dice_core::RollError>(())
    /// ```
    pub fn new(faces: [u32; 5]) -> Result<Self, RollError> {
        for face in faces {
            check_face(face)?;
        }
        Ok(Self(faces))
    }

    /// Makes a roll from a slice or a `Vec`, which must hold five faces from 1 to 6.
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
        let faces = dice.as_ref();
        match *faces {
            [a, b, c, d, e] => Self::new([a, b, c, d, e]),
            _ => Err(RollError::WrongCount(faces.len())),
        }
    }

    /// Throws five dice, one after another.
    ///
    /// ```
    /// use dice_core::{Generator, Roll};
    ///
    /// let mut generator = Generator::from_seed(7);
    /// assert_eq!(Roll::random(&mut generator).faces(), [2, 1, 2, 6, 4]);
    /// ```
    pub fn random(generator: &mut Generator) -> Self {
        Self(std::array::from_fn(|_| Die::default().roll(generator)))
    }

    /// Keeps the dice that show the faces in `keep`, throws the others again, and returns the new
    /// roll. The kept dice stay in their places.
    ///
    /// Name a face once for each die that is to stay, in an array or a `Vec`. It is an
    /// error to keep what is not there. To keep dice by position, see [`Roll::faces`].
    ///
    /// ```
    /// use dice_core::{Generator, Roll};
    ///
    /// let mut generator = Generator::new();
    /// let first = Roll::new([6, 2, 3, 2, 2])?;
    /// let second = first.reroll_keeping([2, 2, 2], &mut generator)?;
    /// assert!(second.is_three_of_a_kind());
    /// assert!(first.reroll_keeping([6, 6], &mut generator).is_err());
    /// # Ok::<(), dice_core::RollError>(())
    /// ```
    pub fn reroll_keeping(
        self,
        keep: impl AsRef<[u32]>,
        generator: &mut Generator,
    ) -> Result<Self, RollError> {
        let mut faces = self.0;
        let mut is_kept = [false; 5];
        for &face in keep.as_ref() {
            check_face(face)?;
            match (0..5).find(|&die| faces[die] == face && !is_kept[die]) {
                Some(die) => is_kept[die] = true,
                None => return Err(RollError::TooFewToKeep(face, self)),
            }
        }
        for die in 0..5 {
            if !is_kept[die] {
                faces[die] = Die::default().roll(generator);
            }
        }
        Ok(Self(faces))
    }

    /// Lists every roll once, in order from `1-1-1-1-1` to `6-6-6-6-6`. All are equally likely.
    ///
    /// ```
    /// let lowest = dice_core::Roll::all().filter(|roll| roll.sum() <= 6);
    /// assert_eq!(lowest.count(), 6);
    /// ```
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..Self::COUNT as u32).map(Self::from_number)
    }

    /// Makes the roll whose dice are the five digits of `number` in base 6, each plus one.
    fn from_number(number: u32) -> Self {
        const PLACE_VALUES: [u32; 5] = [1296, 216, 36, 6, 1];
        Self(PLACE_VALUES.map(|value| number / value % 6 + 1))
    }

    /// What each die shows. To change a die, change this copy and make a [new](Roll::new) roll.
    ///
    /// ```
    /// use dice_core::{Die, Generator, Roll};
    ///
    /// let mut faces = Roll::new([1, 2, 3, 4, 4])?.faces();
    /// faces[4] = Die::default().roll(&mut Generator::new());
    /// assert!(Roll::new(faces)?.is_small_straight());
    /// # Ok::<(), dice_core::RollError>(())
    /// ```
    pub fn faces(self) -> [u32; 5] {
        self.0
    }

    /// The total of the five faces, which is what a scorecard's "Chance" box is worth.
    pub fn sum(self) -> u32 {
        self.0.iter().sum()
    }

    /// How many of the dice show `face`.
    ///
    /// ```
    /// let roll = dice_core::Roll::new([4, 1, 4, 4, 6])?;
    /// let points_for_fours = 4 * roll.count(4);
    /// assert_eq!(points_for_fours, 12);
    /// # Ok::<(), dice_core::RollError>(())
    /// ```
    pub fn count(self, face: u32) -> u32 {
        let mut count = 0;
        for shown in self.0 {
            if shown == face {
                count += 1;
            }
        }
        count
    }

    /// How many dice show each face, ones first.
    pub(crate) fn face_counts(self) -> [u32; 6] {
        let mut counts = [0; 6];
        for face in self.0 {
            counts[face as usize - 1] += 1;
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
        Self::from_dice(faces)
    }
}

/// Fails if no die has `face`.
fn check_face(face: u32) -> Result<(), RollError> {
    match face {
        1..=6 => Ok(()),
        _ => Err(RollError::WrongFace(face.to_string())),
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
