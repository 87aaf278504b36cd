//! What is known of the variables at one point of a method.

/// Whether a point in a method can be reached, and which variables may have values there.
#[derive(Clone)]
pub(crate) struct Facts {
    pub(crate) is_reachable: bool,
    /// For each slot, `UNASSIGNED`, `ASSIGNED`, both, or with no path neither.
    slots: Vec<u8>,
}

const UNASSIGNED: u8 = 1;
const ASSIGNED: u8 = 2;

impl Facts {
    pub(crate) fn at_start(slots: usize) -> Self {
        Self { is_reachable: true, slots: vec![UNASSIGNED; slots] }
    }

    /// The facts where no path leads, as after a jump.
    pub(crate) fn nowhere(&self) -> Self {
        Self { is_reachable: false, ..self.vacuous() }
    }

    /// The facts inside `if (false)`: no path leads there, yet Java calls it reachable.
    pub(crate) fn vacuous(&self) -> Self {
        Self { is_reachable: self.is_reachable, slots: vec![0; self.slots.len()] }
    }

    /// Returns the facts for a jump to carry to its target, and leaves this point unreachable.
    pub(crate) fn take(&mut self) -> Self {
        std::mem::replace(self, self.nowhere())
    }

    /// Adds the paths of `other`.
    pub(crate) fn join(&mut self, other: &Self) {
        self.is_reachable |= other.is_reachable;
        for (ours, theirs) in self.slots.iter_mut().zip(&other.slots) {
            *ours |= theirs;
        }
    }

    pub(crate) fn assign(&mut self, slot: usize) {
        self.slots[slot] = ASSIGNED;
    }

    pub(crate) fn forget(&mut self, slot: usize) {
        self.slots[slot] = UNASSIGNED;
    }

    pub(crate) fn forget_from(&mut self, slot: usize) {
        self.slots[slot..].fill(UNASSIGNED);
    }

    /// Allows for an assignment that may or may not have been made.
    pub(crate) fn perhaps_assign(&mut self, slot: usize) {
        self.slots[slot] |= ASSIGNED;
    }

    /// Carries the facts through a `finally` block, at whose end `after` holds.
    pub(crate) fn pass_through(&mut self, after: &Self) {
        self.is_reachable &= after.is_reachable;
        for (ours, theirs) in self.slots.iter_mut().zip(&after.slots) {
            let assigned = if self.is_reachable { (*ours | theirs) & ASSIGNED } else { 0 };
            *ours = (*ours & theirs & UNASSIGNED) | assigned;
        }
    }

    pub(crate) fn may_be_unassigned(&self, slot: usize) -> bool {
        self.slots[slot] & UNASSIGNED != 0
    }

    pub(crate) fn may_be_assigned(&self, slot: usize) -> bool {
        self.slots[slot] & ASSIGNED != 0
    }
}
