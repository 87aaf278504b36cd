//! Confining the current process, in a way that cannot be undone.

mod calls;
mod files;
mod user;

use std::error::Error;
use std::fs;
use std::os::unix::process::CommandExt;
use std::process::Command;

use rustix::process::{Resource, Rlimit, getpid, getrlimit, set_child_subreaper, setrlimit};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

pub use self::user::OrdinaryUser;
use super::permit::STOPPED_FILE;
use super::request::StartRequest;
use super::version;

/// The running executable. This path works even if the file has been replaced since the process began.
pub(super) const OWN_EXECUTABLE: &str = "/proc/self/exe";

/// Fails if this system lacks what is needed even to try confinement out.
pub(super) fn check_system() -> Result<(), String> {
    match fs::metadata(OWN_EXECUTABLE) {
        Ok(_) => Ok(()),
        Err(_) => Err("that needs /proc, which is not mounted".to_owned()),
    }
}

/// Confines this process as `request` says, and replaces it with the program, if there is one.
pub(super) fn carry_out(request: &StartRequest) -> Result<(), Box<dyn Error>> {
    lower(Resource::Fsize, STOPPED_FILE)?;
    lower(Resource::Core, 0)?;
    // If memory runs out, the system ends this process before others.
    let _ = fs::write("/proc/self/oom_score_adj", "1000");
    // Orphans stay under this process, where their memory is counted.
    set_child_subreaper(Some(getpid()))?;

    if request.landlock != version::NONE {
        files::restrict(&request.permit, request.landlock)?;
    }
    calls::restrict(request.permit.role, request.landlock)?;
    give_up_privileges()?;

    let [program, arguments @ ..] = &request.command[..] else { return Ok(()) };
    let error = Command::new(program).args(arguments).exec();
    Err(format!("{program:?}: {error}").into())
}

/// Lowers a limit to at most `most`, so that it cannot be raised again.
fn lower(resource: Resource, most: u64) -> rustix::io::Result<()> {
    let current = getrlimit(resource).current.unwrap_or(u64::MAX);
    let limit = Some(current.min(most));
    setrlimit(resource, Rlimit { current: limit, maximum: limit })
}

/// Drops root's special rights, if there are any. Seccomp has ruled out gaining them again.
fn give_up_privileges() -> rustix::io::Result<()> {
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })
}
