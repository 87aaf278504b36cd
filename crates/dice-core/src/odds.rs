//! Exact odds, found by counting *futures*: the equally likely ways that the dice can land.
//!
//! Every throw is counted as 7,776 futures, as if the kept dice were thrown too and then ignored.
//! So each count is a whole number, and counts for the same number of throws can be compared.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::HashMap;

use crate::{Category, Chance, FullHouseRule, Roll};

const FUTURES_PER_THROW: u64 = Roll::COUNT as u64;

thread_local! {
    /// A cache, which changes no result: the players that this thread has asked. They remember their
    /// counts, so that a simulation can ask for advice at every throw.
    static PLAYERS: RefCell<HashMap<(Category, FullHouseRule), Player>> = RefCell::default();
}

/// How many throws a player has left, for [`Category::chance`] and [`Category::best_keep`].
/// A turn has three, so its two choices are `for throws in [Throws::Two, Throws::One]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Throws {
    /// One throw.
    One = 1,
    /// Two throws.
    Two = 2,
    /// Three throws.
    Three = 3,
}

/// The answer of [`Category::best_keep`]: the dice to set aside, and the chance that they give.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Keep {
    /// Their faces, lowest first, as [`Roll::reroll_keeping`] takes them.
    pub faces: Vec<u32>,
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
        let wins = Player::ask(self, rule, |player| player.wins(Vec::new(), throws as u32));
        Chance::new(wins, FUTURES_PER_THROW.pow(throws as u32))
    }

    /// Finds the best dice of `roll` to keep, with `throws` still to come.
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
        let (wins, faces) = Player::ask(self, rule, |player| player.best_keep(roll, throws as u32));
        Keep { faces, chance: Chance::new(wins, FUTURES_PER_THROW.pow(throws as u32)) }
    }
}

/// A player who aims at one category, and remembers each count that has been worked out.
struct Player {
    aim: Category,
    rule: FullHouseRule,
    /// The result of [`Player::wins`], for the dice kept and the number of throws.
    known_wins: HashMap<(Vec<u32>, u32), u64>,
}

impl Player {
    /// Puts a `question` to this thread's player for `aim`, who is made when first needed.
    fn ask<T>(aim: Category, rule: FullHouseRule, question: impl FnOnce(&mut Self) -> T) -> T {
        PLAYERS.with_borrow_mut(|players| {
            let player = players.entry((aim, rule)).or_insert_with(|| Self::new(aim, rule));
            question(player)
        })
    }

    /// Makes a player who has worked nothing out yet.
    fn new(aim: Category, rule: FullHouseRule) -> Self {
        Self { aim, rule, known_wins: HashMap::new() }
    }

    /// Counts the futures that win, when `kept` is on the table and the other dice are in the air.
    /// `throws` includes this one.
    fn wins(&mut self, mut kept: Vec<u32>, throws: u32) -> u64 {
        kept.sort_unstable();
        let situation = (kept, throws);
        if let Some(&wins) = self.known_wins.get(&situation) {
            return wins;
        }
        let (kept, _) = situation;
        let wins = if let [a, b, c, d, e] = kept[..] {
            let roll = Roll::new([a, b, c, d, e]).expect("every face is from 1 to 6");
            FUTURES_PER_THROW * self.wins_from(roll, throws - 1)
        } else {
            // One more die lands. The division is exact, since 7,776 is 6 to the fifth.
            let mut total = 0;
            for face in 1..=6 {
                let mut with_face = kept.clone();
                with_face.push(face);
                total += self.wins(with_face, throws);
            }
            total / 6
        };
        self.known_wins.insert((kept, throws), wins);
        wins
    }

    /// Counts the futures that win, when `roll` has landed and `throws` are still to come.
    fn wins_from(&mut self, roll: Roll, throws: u32) -> u64 {
        if throws == 0 {
            return u64::from(self.aim.matches(roll, self.rule));
        }
        let (wins, _) = self.best_keep(roll, throws);
        wins
    }

    /// Tries all 32 ways to keep some dice of `roll`, and returns the best one's wins and faces.
    fn best_keep(&mut self, roll: Roll, throws: u32) -> (u64, Vec<u32>) {
        let mut faces = roll.faces();
        faces.sort_unstable();
        // Tuples compare from the left: the most wins, then the fewest dice, then the highest.
        let mut best = (0, Reverse(0), Vec::new());
        for choice in 0..32 {
            // Each of the five bits of `choice` says whether to keep one die.
            let mut kept = Vec::new();
            for (die, &face) in faces.iter().enumerate() {
                if choice & (1 << die) != 0 {
                    kept.push(face);
                }
            }
            let wins = self.wins(kept.clone(), throws);
            best = best.max((wins, Reverse(kept.len()), kept));
        }
        let (wins, _, kept) = best;
        (wins, kept)
    }
}
