//! What stands in for `linux.rs` on a system that cannot confine.

use std::error::Error;
use std::io;

use super::request::StartRequest;

pub(super) const OWN_EXECUTABLE: &str = "";

const UNSUPPORTED: &str = "that needs Linux, on x86-64 or ARM64";

/// A user as whom root can work. There is none on this system.
pub enum OrdinaryUser {}

impl OrdinaryUser {
    /// Fails, whatever the name.
    pub fn named(_name: &str) -> io::Result<Self> {
        Err(io::Error::other(UNSUPPORTED))
    }

    /// Cannot be called, since there is no such user.
    pub fn work<T: Send>(&self, _work: impl FnOnce() -> T + Send) -> io::Result<T> {
        match *self {}
    }
}

pub(super) fn check_system() -> Result<(), String> {
    Err(UNSUPPORTED.to_owned())
}

pub(super) fn carry_out(_request: &StartRequest) -> Result<(), Box<dyn Error>> {
    Ok(check_system()?)
}
