//! What Linux's `/proc` shows of a running program.

mod architecture;
mod call;
mod processes;
mod watcher;

pub(crate) use processes::{kill_strays, thread_times};
pub(crate) use watcher::Watcher;
