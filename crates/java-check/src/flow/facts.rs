/// What may be so at one point of a program, over all the paths that lead there.
#[derive(Clone)]
pub(super) struct Facts {
    pub(super) is_reachable: bool,
    /// For each slot, `UNASSIGNED`, `ASSIGNED`, both, or with no path neither.
    slots: Vec<u8>,
}

const UNASSIGNED: u8 = 1;
const ASSIGNED: u8 = 2;

impl Facts {
    pub(super) fn at_start(slots: usize) -> Self {
        Self { is_reachable: true, slots: vec![UNASSIGNED; slots] }
    }

    /// After a jump.
    pub(super) fn nowhere(&self) -> Self {
        Self { is_reachable: false, ..self.vacuous() }
    }

    /// Inside `if (false)`: no path leads there, yet Java calls it reachable.
    pub(super) fn vacuous(&self) -> Self {
        Self { is_reachable: self.is_reachable, slots: vec![0; self.slots.len()] }
    }

    /// Carries the facts off by a jump.
    pub(super) fn take(&mut self) -> Self {
        std::mem::replace(self, self.nowhere())
    }

    pub(super) fn join(&mut self, other: &Self) {
        self.is_reachable |= other.is_reachable;
        self.slots.iter_mut().zip(&other.slots).for_each(|(ours, theirs)| *ours |= theirs);
    }

    pub(super) fn assign(&mut self, slot: usize) {
        self.slots[slot] = ASSIGNED;
    }

    pub(super) fn forget(&mut self, slot: usize) {
        self.slots[slot] = UNASSIGNED;
    }

    pub(super) fn forget_from(&mut self, slot: usize) {
        self.slots[slot..].fill(UNASSIGNED);
    }

    pub(super) fn may_be_unassigned(&self, slot: usize) -> bool {
        self.slots[slot] & UNASSIGNED != 0
    }

    pub(super) fn may_be_assigned(&self, slot: usize) -> bool {
        self.slots[slot] & ASSIGNED != 0
    }
}
