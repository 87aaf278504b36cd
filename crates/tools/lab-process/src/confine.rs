//! Confining a command, so that it can reach only what it is permitted. This needs no privilege.
//!
//! Linux's Landlock limits files and signals, seccomp refuses the system calls that would get
//! round it, and a [`Guard`] limits memory, processes and the size of files.
//! `docs/instructors/confinement.md` lists the rules.
//!
//! A confined command starts the running executable again, whose `main` must begin with
//! [`start_if_asked`]. That process confines itself and then becomes the program. So every rule
//! holds before the program's first instruction, no thread of the caller is ever within the
//! program's reach, and no `unsafe` is needed.

mod access;
mod confinement;
mod environment;
mod guard;
#[cfg_attr(
    not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))),
    path = "confine/unsupported.rs"
)]
mod linux;
mod permit;
mod request;
mod start;
mod version;
mod view;

pub(crate) use access::RUNS;
pub use access::{Access, BUILDS};
pub use confinement::{CannotConfine, Confinement};
pub use environment::cargo_home;
pub(crate) use guard::{Guard, Limits};
pub use linux::OrdinaryUser;
pub(crate) use permit::Permit;
pub(crate) use start::failure_to_start;
pub use start::start_if_asked;
