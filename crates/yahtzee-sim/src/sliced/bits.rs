//! The two circuits that stand in for `if` and `+`.

/// One yes-or-no fact about each of 64 rolls: a roll has the same place in every word.
pub(super) type Bits = u64;

/// Gives `yes` in the rolls where `condition` holds, and `no` in the others.
#[inline(always)]
pub(super) fn choose(condition: Bits, yes: Bits, no: Bits) -> Bits {
    (condition & yes) | (!condition & no)
}

/// Adds three bits in each roll, and gives the sum's low bit and its carry: a full adder.
#[inline(always)]
pub(super) fn add(a: Bits, b: Bits, c: Bits) -> (Bits, Bits) {
    let sum = a ^ b ^ c;
    let carry = (a & b) | ((a ^ b) & c);
    (sum, carry)
}
