//! Confining this very process, for good.

mod calls;
mod files;

use std::error::Error;
use std::fs;
use std::os::unix::process::CommandExt;
use std::process::Command;

use rustix::process::{Resource, Rlimit, getpid, getrlimit, set_child_subreaper, setrlimit};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use crate::confine::request::{LARGEST_FILE, Order};

/// This works even if the file has been replaced since the process began.
pub(crate) const OWN_EXECUTABLE: &str = "/proc/self/exe";

/// Fails where it is not even worth a trial.
pub(crate) fn check_system() -> Result<(), String> {
    match fs::metadata(OWN_EXECUTABLE) {
        Ok(_) => Ok(()),
        Err(_) => Err("that needs /proc, which is not mounted".to_owned()),
    }
}

/// Confines this process as `order` says, and replaces it with the order's program, if it has one.
pub(crate) fn carry_out(order: &Order) -> Result<(), Box<dyn Error>> {
    // One byte more, so that a file that tried to pass the limit can be told by its size.
    lower(Resource::Fsize, LARGEST_FILE + 1)?;
    lower(Resource::Core, 0)?;
    // If memory runs out, the system ends this process before others.
    let _ = fs::write("/proc/self/oom_score_adj", "1000");
    // Orphans stay under this process, where their memory is counted.
    set_child_subreaper(Some(getpid()))?;

    let signals = files::restrict(&order.permit, order.landlock)?;
    calls::restrict(order.permit.role, signals)?;
    give_up_privileges()?;

    let [program, arguments @ ..] = &order.command[..] else { return Ok(()) };
    let error = Command::new(program).args(arguments).exec();
    Err(format!("{program:?}: {error}").into())
}

/// Lowers a limit to at most `most`, so that it cannot be raised again.
fn lower(resource: Resource, most: u64) -> rustix::io::Result<()> {
    let limit = Some(getrlimit(resource).current.map_or(most, |current| current.min(most)));
    setrlimit(resource, Rlimit { current: limit, maximum: limit })
}

/// Drops root's special rights, if there are any. Landlock has ruled out gaining them again.
fn give_up_privileges() -> rustix::io::Result<()> {
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })
}
