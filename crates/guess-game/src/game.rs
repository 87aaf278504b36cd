use std::cmp::Ordering;

/// One game: a secret number, and the tries made at it.
///
/// ```
/// use guess_game::{Game, Hint};
///
/// let mut game = Game::new(33);
/// assert_eq!(game.guess(25), Hint::TooLow);
/// assert_eq!(game.tries(), 1);
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    secret: i64,
    tries: u64,
}

/// How a guess compares with the secret. [`Game::guess`] returns one, for you to `match` on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hint {
    /// The guess is below the secret.
    TooLow,
    /// The guess is above the secret.
    TooHigh,
    /// The guess is the secret.
    Correct,
}

impl Game {
    /// Starts a game in which `secret` is the number to find.
    ///
    /// `Generator::new().between(1, 100)` picks one at random. A test passes one that it knows.
    pub fn new(secret: i64) -> Self {
        Self { secret, tries: 0 }
    }

    /// Counts a try, and says how `number` compares with the secret.
    ///
    /// You can pass an `i64`, an `i32` or a `u32`, with no cast.
    ///
    /// ```
    /// use guess_game::{Game, Hint};
    ///
    /// let reply = match Game::new(33).guess(50) {
    ///     Hint::TooLow => "Higher.",
    ///     Hint::TooHigh => "Lower.",
    ///     Hint::Correct => "Right!",
    /// };
    /// assert_eq!(reply, "Lower.");
    /// ```
    pub fn guess(&mut self, number: impl Into<i128>) -> Hint {
        self.tries += 1;
        let number: i128 = number.into();
        match number.cmp(&i128::from(self.secret)) {
            Ordering::Less => Hint::TooLow,
            Ordering::Greater => Hint::TooHigh,
            Ordering::Equal => Hint::Correct,
        }
    }

    /// The number to find, for telling a player who has lost, or for saying how close a guess was.
    ///
    /// ```
    /// let game = guess_game::Game::new(33);
    /// assert_eq!(game.secret().abs_diff(40), 7);
    /// ```
    pub fn secret(&self) -> i64 {
        self.secret
    }

    /// How many guesses were made, the winning one included.
    pub fn tries(&self) -> u64 {
        self.tries
    }
}
