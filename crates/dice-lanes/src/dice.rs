//! Thirteen random bits to five fair dice.
//!
//! A die's six faces are 2 × 3: odd or even, and a base-3 digit. Five bits say which dice are even.
//! The other eight have 256 patterns, and five digits need 243 of them. Dividing by 3 would take
//! many gates, so the digits are packed as in densely packed decimal.
//!
//! A pair of digits has nine cases. Three bits can name eight, which leaves out 2-2. So the eight
//! bits are read as two codes of three bits, `a` and `b`, and a digit `c`. Two bits can also say
//! 3, which is no digit, and that is the sign that a pair is 2-2:
//!
//! | `c`    | `b`'s digit | the two pairs                          | fifth digit | patterns  |
//! |--------|-------------|----------------------------------------|-------------|-----------|
//! | 0 to 2 | any         | `a` and `b`                            | `c`         | 8 × 8 × 3 |
//! | 3      | 0 to 2      | `a` and 2-2, swapped if `b` is flagged | `b`'s       | 8 × 2 × 3 |
//! | 3      | 3           | 2-2 and 2-2                            | `a`'s       | 3 of 16   |
//!
//! That is 192 + 48 + 3 = 243. The other 13 patterns are no roll, so that none is favoured.

use crate::bits::{Bits, choose};

/// How many random bits are drawn for a roll.
pub(crate) const PATTERN_BITS: usize = 13;

/// One die of each roll. Its digit is 0 for the faces 1 and 2, 1 for 3 and 4, and 2 for 5 and 6.
#[derive(Clone, Copy)]
pub(crate) struct Die {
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
pub(crate) fn decode(pattern: [Bits; PATTERN_BITS]) -> ([Die; 5], Bits) {
    let [is_even @ .., a1, a2, a_flag, b1, b2, b_flag, c1, c2] = pattern;
    let a = Code { digit: Digit { ones: a1, twos: a2 }, flag: a_flag };
    let b = Code { digit: Digit { ones: b1, twos: b2 }, flag: b_flag };
    let c = Digit { ones: c1, twos: c2 };

    let some_are_2_2 = c.is_three();
    let both_are_2_2 = some_are_2_2 & b.digit.is_three();
    let is_roll = !(both_are_2_2 & (a.digit.is_three() | a.flag | b.flag));

    let second_code = Code {
        digit: Digit::choose(some_are_2_2, a.digit, b.digit),
        flag: choose(some_are_2_2, a.flag, b.flag),
    };
    let [first, second] = a.unpack(both_are_2_2 | (some_are_2_2 & b.flag));
    let [third, fourth] = second_code.unpack(both_are_2_2 | (some_are_2_2 & !b.flag));
    let fifth = Digit::choose(both_are_2_2, a.digit, Digit::choose(some_are_2_2, b.digit, c));

    let digits = [first, second, third, fourth, fifth];
    let dice = std::array::from_fn(|die| Die { is_even: is_even[die], digit: digits[die] });
    (dice, is_roll)
}

impl Code {
    /// Gives the pair that this names, or 2-2 in the rolls where `is_2_2` holds.
    ///
    /// The pair is the code's digit and then its flag, unless that digit is 3. Then it is the flag and a 2.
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
    #[inline(always)]
    fn is_three(self) -> Bits {
        self.ones & self.twos
    }

    #[inline(always)]
    fn choose(condition: Bits, yes: Self, no: Self) -> Self {
        Self {
            ones: choose(condition, yes.ones, no.ones),
            twos: choose(condition, yes.twos, no.twos),
        }
    }
}

impl Die {
    /// Says in which rolls the two dice show different faces.
    #[inline(always)]
    pub(crate) fn differs(self, other: Self) -> Bits {
        (self.is_even ^ other.is_even)
            | (self.digit.ones ^ other.digit.ones)
            | (self.digit.twos ^ other.digit.twos)
    }

    /// Says in which rolls the die shows a 1, in which a 2, and so on to 6.
    #[inline(always)]
    pub(crate) fn faces(self) -> [Bits; 6] {
        let (odd, even) = (!self.is_even, self.is_even);
        let (middle, high) = (self.digit.ones, self.digit.twos);
        let low = !(middle | high);
        [low & odd, low & even, middle & odd, middle & even, high & odd, high & even]
    }
}
