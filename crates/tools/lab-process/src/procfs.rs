//! What Linux's `/proc` shows of a running program.

mod architecture;
mod processes;
mod thread_state;
mod watcher;

pub(crate) use architecture::proc_is_usable;
pub(crate) use processes::{
    descendants, has_ended, kill_group, kill_strays, peak_memory, thread_times,
};
pub(crate) use watcher::Watcher;
