//! Exact odds, by counting futures. Each throw has 7,776 of them, however many dice it throws, so
//! every count is a whole number and all counts for the same number of throws can be compared.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::{Category, Chance, FullHouseRule, Roll};

const FUTURES_PER_THROW: u64 = Roll::COUNT as u64;

/// How many throws a player has left. A turn has three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Throws {
    /// One throw.
    One = 1,
    /// Two throws.
    Two = 2,
    /// Three throws.
    Three = 3,
}

/// The best dice to set aside, and the chance that they give.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Keep {
    /// Their faces, lowest first.
    pub faces: Vec<u8>,
    /// The chance of ending in the category.
    pub chance: Chance,
}

/// The odds for a player who aims at one category and always keeps the best dice for it.
impl Category {
    /// The chance of ending in this category, starting with no dice on the table.
    ///
    /// ```
    /// use dice_core::{Category, FullHouseRule, Throws};
    ///
    /// let chance = Category::FiveOfAKind.chance(Throws::Three, FullHouseRule::default());
    /// assert_eq!(chance.to_string(), "347897/7558272");
    /// ```
    pub fn chance(self, throws: Throws, rule: FullHouseRule) -> Chance {
        let wins = Player::new(self, rule).wins(Vec::new(), throws as u32);
        Chance::new(wins, FUTURES_PER_THROW.pow(throws as u32))
    }

    /// What to keep of `roll` with `throws` still to come.
    ///
    /// Of equally good choices it takes the fewest dice, and then the highest.
    ///
    /// ```
    /// use dice_core::{Category, FullHouseRule, Throws};
    ///
    /// let roll = "2-3-4-5-5".parse()?;
    /// let keep = Category::LargeStraight.best_keep(roll, Throws::One, FullHouseRule::default());
    /// assert_eq!(keep.faces, [2, 3, 4, 5]);
    /// assert_eq!(keep.chance.to_string(), "1/3");
    /// # Ok::<(), dice_core::RollError>(())
    /// ```
    pub fn best_keep(self, roll: Roll, throws: Throws, rule: FullHouseRule) -> Keep {
        let (wins, faces) = Player::new(self, rule).best_keep(roll, throws as u32);
        Keep { faces, chance: Chance::new(wins, FUTURES_PER_THROW.pow(throws as u32)) }
    }
}

struct Player {
    aim: Category,
    rule: FullHouseRule,
    known_wins: HashMap<(Vec<u8>, u32), u64>,
}

impl Player {
    fn new(aim: Category, rule: FullHouseRule) -> Self {
        Self { aim, rule, known_wins: HashMap::new() }
    }

    /// How many futures win, when `kept` is on the table and the other dice are in the air.
    /// `throws` includes this one.
    fn wins(&mut self, mut kept: Vec<u8>, throws: u32) -> u64 {
        kept.sort_unstable();
        if let Some(&wins) = self.known_wins.get(&(kept.clone(), throws)) {
            return wins;
        }
        let landed = kept[..].try_into().ok().and_then(|faces| Roll::new(faces).ok());
        let wins = match landed {
            Some(roll) if throws > 1 => FUTURES_PER_THROW * self.best_keep(roll, throws - 1).0,
            Some(roll) => FUTURES_PER_THROW * u64::from(self.aim.matches(roll, self.rule)),
            // One more die lands. The division is exact, since 7,776 is 6 to the fifth.
            None => {
                let with = |face| [&kept[..], &[face]].concat();
                (1..=6).map(|face| self.wins(with(face), throws)).sum::<u64>() / 6
            }
        };
        self.known_wins.insert((kept, throws), wins);
        wins
    }

    fn best_keep(&mut self, roll: Roll, throws: u32) -> (u64, Vec<u8>) {
        let mut faces = roll.faces();
        faces.sort_unstable();
        // Each of the five bits says whether to keep one die.
        let choices = (0..32).map(|bits| {
            let dice = (0..5).filter(|die| bits & (1 << die) != 0);
            let kept: Vec<u8> = dice.map(|die| faces[die]).collect();
            (self.wins(kept.clone(), throws), Reverse(kept.len()), kept)
        });
        let (wins, _, kept) = choices.max().unwrap_or_default();
        (wins, kept)
    }
}
