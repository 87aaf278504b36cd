//! Thirteen random bits to five fair dice.
//!
//! A die's six faces are 2 × 3: odd or even, and a base-3 digit. Five bits say which dice are even.
//! The other eight have 256 patterns, and five digits need 243 of them. Dividing by 3 would take
//! many gates. Instead we use that a digit's two bits can also say 3, which is free to mean more.
//!
//! A *code* is such a digit and one more bit, its flag. It names eight of the nine pairs of digits,
//! all but 2-2:
//!
//! | the code's digit | its pair                 |
//! |------------------|--------------------------|
//! | 0 to 2           | the digit, then the flag |
//! | 3                | the flag, then 2         |
//!
//! The eight bits are two codes, `a` and `b`, and a digit `c`. A 3 in `c` says that a pair is 2-2.
//! That pair needs no code, so `b` is free to say which pair it is, and to hold the fifth digit:
//!
//! | `c`    | `b`'s digit | `b`'s flag | first pair | second pair | fifth digit | patterns |
//! |--------|-------------|------------|------------|-------------|-------------|---------:|
//! | 0 to 2 | any         | any        | `a`        | `b`         | `c`         |      192 |
//! | 3      | 0 to 2      | 0          | `a`        | 2-2         | `b`'s digit |       24 |
//! | 3      | 0 to 2      | 1          | 2-2        | `a`         | `b`'s digit |       24 |
//! | 3      | 3           | 0          | 2-2        | 2-2         | `a`'s digit |        3 |
//!
//! The last row also needs `a`'s flag to be 0 and its digit not to be 3. That makes 243, and the
//! other 13 patterns are no roll, so that none is favoured. Densely packed decimal fits three
//! decimal digits into ten bits in the same way.
//!
//! Say that `a` has digit 3 and flag 1, `b` has digit 0 and flag 1, and `c` is 3. That is the third
//! row, so the digits are 2-2, 1-2 and 0. If only the first die is even, the roll is `6-5-3-5-1`.

use super::bits::{Bits, choose};

/// How many random bits are drawn for a roll.
pub(super) const PATTERN_BITS: usize = 13;

/// One die of each roll. Its digit is 0 for the faces 1 and 2, 1 for 3 and 4, and 2 for 5 and 6.
#[derive(Clone, Copy)]
pub(super) struct SlicedDie {
    is_even: Bits,
    digit: Digit,
}

/// A number of two bits. In a die that counts, it is never 3.
#[derive(Clone, Copy)]
struct Digit {
    ones: Bits,
    twos: Bits,
}

/// Three bits that name a pair of digits.
#[derive(Clone, Copy)]
struct Code {
    digit: Digit,
    flag: Bits,
}

/// Gives each pattern's five dice, and says which patterns are rolls at all.
#[inline(always)]
pub(super) fn decode(pattern: [Bits; PATTERN_BITS]) -> ([SlicedDie; 5], Bits) {
    let [is_even @ .., a_ones, a_twos, a_flag, b_ones, b_twos, b_flag, c_ones, c_twos] = pattern;
    let a = Code { digit: Digit { ones: a_ones, twos: a_twos }, flag: a_flag };
    let b = Code { digit: Digit { ones: b_ones, twos: b_twos }, flag: b_flag };
    let c = Digit { ones: c_ones, twos: c_twos };

    let some_are_2_2 = c.is_three();
    let both_are_2_2 = some_are_2_2 & b.digit.is_three();
    let first_pair_is_2_2 = both_are_2_2 | (some_are_2_2 & b.flag);
    let second_pair_is_2_2 = both_are_2_2 | (some_are_2_2 & !b.flag);
    let is_roll = !(both_are_2_2 & (a.digit.is_three() | a.flag | b.flag));

    let second_code = Code {
        digit: Digit::choose(some_are_2_2, a.digit, b.digit),
        flag: choose(some_are_2_2, a.flag, b.flag),
    };
    let [first, second] = a.unpack(first_pair_is_2_2);
    let [third, fourth] = second_code.unpack(second_pair_is_2_2);
    let fifth = Digit::choose(both_are_2_2, a.digit, Digit::choose(some_are_2_2, b.digit, c));

    let digits = [first, second, third, fourth, fifth];
    let dice = std::array::from_fn(|die| SlicedDie { is_even: is_even[die], digit: digits[die] });
    (dice, is_roll)
}

impl Code {
    /// Gives the pair that this names, or 2-2 in the rolls where `is_2_2` holds.
    #[inline(always)]
    fn unpack(self, is_2_2: Bits) -> [Digit; 2] {
        let flag = Digit { ones: self.flag, twos: 0 };
        let two = Digit { ones: 0, twos: !0 };
        let is_three = self.digit.is_three();
        [
            Digit::choose(is_2_2, two, Digit::choose(is_three, flag, self.digit)),
            Digit::choose(is_2_2 | is_three, two, flag),
        ]
    }
}

impl Digit {
    /// Says in which rolls the digit is 3.
    #[inline(always)]
    fn is_three(self) -> Bits {
        self.ones & self.twos
    }

    /// Gives `yes` in the rolls where `condition` holds, and `no` in the others.
    #[inline(always)]
    fn choose(condition: Bits, yes: Self, no: Self) -> Self {
        Self {
            ones: choose(condition, yes.ones, no.ones),
            twos: choose(condition, yes.twos, no.twos),
        }
    }
}

impl SlicedDie {
    /// Says in which rolls the two dice show different faces.
    #[inline(always)]
    pub(super) fn differs(self, other: Self) -> Bits {
        (self.is_even ^ other.is_even)
            | (self.digit.ones ^ other.digit.ones)
            | (self.digit.twos ^ other.digit.twos)
    }

    /// Says in which rolls the die shows a 1, in which a 2, and so on to 6.
    #[inline(always)]
    pub(super) fn faces(self) -> [Bits; 6] {
        let odd = !self.is_even;
        let even = self.is_even;
        let middle = self.digit.ones;
        let high = self.digit.twos;
        let low = !(middle | high);
        [low & odd, low & even, middle & odd, middle & even, high & odd, high & even]
    }
}
