//! What stands in for `linux.rs` on a system that cannot confine.

use std::error::Error;

use super::request::StartRequest;

pub(super) const OWN_EXECUTABLE: &str = "";

pub(super) fn check_system() -> Result<(), String> {
    Err("that needs Linux, on x86-64 or ARM64".to_owned())
}

pub(super) fn carry_out(_request: &StartRequest) -> Result<(), Box<dyn Error>> {
    Ok(check_system()?)
}
