//! It makes a command that can reach only what it is permitted, with
//! Linux's Landlock for files and signals, and seccomp for the rest. It needs no privilege.
//!
//! The command starts the running executable again, whose `main` must begin with `start_if_asked`. That process confines
//! itself and then becomes the program. So every limit holds before the program's first instruction, no thread of the caller
//! is ever within the program's reach, and no `unsafe` is needed.

mod access;
mod confinement;
mod environment;
mod guard;
#[cfg_attr(
    not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))),
    path = "confine/unsupported.rs"
)]
mod linux;
mod request;
mod start;
mod view;

pub use access::Access;
pub(crate) use access::RUNS;
pub use confinement::{CannotConfine, Confinement};
pub use environment::cargo_home;
pub(crate) use guard::{Guard, Limits};
pub(crate) use request::Permit;
pub(crate) use start::failure_to_start;
pub use start::start_if_asked;
