//! Landlock's part: which files can be opened, and on newer kernels which processes signalled.

use std::error::Error;
use std::io::{self, IsTerminal};

use landlock::{
    ABI, Access, AccessFs, BitFlags, LandlockStatus, Ruleset, RulesetAttr, RulesetCreatedAttr,
    Scope, make_bitflags, path_beneath_rules,
};

use super::calls::Signals;
use crate::confine::permit::Permit;

/// Before this version, which came with Linux 6.2, any file could be emptied.
const OLDEST: ABI = ABI::V3;
/// This version, of Linux 6.12, added signals. Nothing later is used.
const WITH_SIGNALS: ABI = ABI::V6;

const DEVICES: [&str; 5] = ["/dev/full", "/dev/null", "/dev/random", "/dev/urandom", "/dev/zero"];
/// The names of a process's own terminal. One that was given none would reach the user's.
const TERMINAL: [&str; 2] = ["/dev/tty", "/proc/self/fd/0"];

/// What may not be made even in a program's own folder, since the checker opens what is there.
const SPECIAL_FILES: BitFlags<AccessFs> =
    make_bitflags!(AccessFs::{MakeBlock | MakeChar | MakeFifo | MakeSock | MakeSym});

/// Limits this process to what `permit` names, with Landlock's `newest` version at most.
pub(super) fn restrict(permit: &Permit, newest: u8) -> Result<Signals, Box<dyn Error>> {
    let wanted = ABI::from(i32::from(newest)).clamp(ABI::V1, WITH_SIGNALS);
    let everything = AccessFs::from_all(wanted);
    let mut ruleset = Ruleset::default().handle_access(everything)?;
    if wanted == WITH_SIGNALS {
        ruleset = ruleset.scope(Scope::Signal)?;
    }
    let terminal = if io::stdin().is_terminal() { &TERMINAL[..] } else { &[] };
    let status = ruleset
        .create()?
        .add_rules(path_beneath_rules(&permit.readable, AccessFs::from_read(wanted)))?
        .add_rules(path_beneath_rules([&permit.own_folder], everything & !SPECIAL_FILES))?
        .add_rules(path_beneath_rules(DEVICES.iter().chain(terminal), everything))?
        .restrict_self()?;

    let LandlockStatus::Available { effective_abi, .. } = status.landlock else {
        return Err("Linux's Landlock is missing or switched off".into());
    };
    match effective_abi.min(wanted) {
        WITH_SIGNALS => Ok(Signals::AlreadyLimited),
        version if version >= OLDEST => Ok(Signals::StillFree),
        _ => Err("that needs Linux 6.2 or later".into()),
    }
}
