//! What stands in for `linux.rs` on a system that cannot confine.

use std::error::Error;

use crate::confine::request::Order;

pub(crate) const OWN_EXECUTABLE: &str = "";

pub(crate) fn check_system() -> Result<(), String> {
    Err("that needs Linux, on x86-64 or ARM64".to_owned())
}

pub(crate) fn carry_out(_order: &Order) -> Result<(), Box<dyn Error>> {
    Ok(check_system()?)
}
