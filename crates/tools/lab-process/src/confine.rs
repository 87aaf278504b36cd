#![doc = include_str!("../README.md")]

mod confinement;
mod environment;
#[cfg_attr(
    not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))),
    path = "elsewhere.rs"
)]
mod linux;
mod order;
mod start;
mod view;

pub use confinement::{CannotConfine, Confinement};
pub use environment::cargo_home;
pub use order::{LARGEST_FILE, Permit, Role};
pub use start::{failure_to_start, start_if_asked};
pub use view::View;
