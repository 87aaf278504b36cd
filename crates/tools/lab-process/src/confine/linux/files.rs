//! Landlock's part: which files can be opened, and on newer kernels which processes signalled.

use std::error::Error;
use std::io::{self, IsTerminal};

use landlock::{
    ABI, Access, AccessFs, BitFlags, LandlockStatus, Ruleset, RulesetAttr, RulesetCreatedAttr,
    Scope, make_bitflags, path_beneath_rules,
};

use crate::confine::permit::Permit;
use crate::confine::version;

const DEVICES: [&str; 5] = ["/dev/full", "/dev/null", "/dev/random", "/dev/urandom", "/dev/zero"];
/// The names of a process's own terminal. One that was given none would reach the user's.
const TERMINAL: [&str; 2] = ["/dev/tty", "/proc/self/fd/0"];

/// What may not be made even in a program's own folder, since the checker opens what is there.
const SPECIAL_FILES: BitFlags<AccessFs> =
    make_bitflags!(AccessFs::{MakeBlock | MakeChar | MakeFifo | MakeSock | MakeSym});

/// Limits this process to what `permit` names, or fails if it lacks this version of `landlock`.
pub(super) fn restrict(permit: &Permit, landlock: u8) -> Result<(), Box<dyn Error>> {
    let wanted = ABI::from(i32::from(landlock));
    let everything = AccessFs::from_all(wanted);
    let mut ruleset = Ruleset::default().handle_access(everything)?;
    if landlock >= version::WITH_SIGNALS {
        ruleset = ruleset.scope(Scope::Signal)?;
    }
    let terminal = if io::stdin().is_terminal() { &TERMINAL[..] } else { &[] };
    let status = ruleset
        .create()?
        .add_rules(path_beneath_rules(&permit.readable, AccessFs::from_read(wanted)))?
        .add_rules(path_beneath_rules([&permit.own_folder], everything & !SPECIAL_FILES))?
        .add_rules(path_beneath_rules(DEVICES.iter().chain(terminal), everything))?
        .restrict_self()?;

    match status.landlock {
        LandlockStatus::Available { effective_abi, .. } if effective_abi >= wanted => Ok(()),
        _ => Err("Landlock, which came with Linux 5.13, is missing or switched off".into()),
    }
}
