//! What stands in for `procfs.rs` where there is no `/proc`.

use std::collections::HashMap;
use std::path::Path;

use crate::activity::{Activity, ThreadTimes};

/// A type with no values, since nothing can be watched here.
pub(crate) enum Watcher {}

impl Watcher {
    #[cfg(unix)]
    pub(crate) fn new<Device>(_process: u32, _terminal: Device) -> Option<Self> {
        None
    }

    pub(crate) fn expect_to_read(&mut self, _bytes: usize) {}

    pub(crate) fn activity(&mut self) -> Activity {
        Activity::Unknown
    }
}

pub(crate) fn proc_is_usable() -> bool {
    false
}

pub(crate) fn kill_strays(_folder: &Path) -> bool {
    false
}

pub(crate) fn thread_times(_process: u32) -> HashMap<u32, ThreadTimes> {
    HashMap::new()
}

pub(crate) fn descendants(_process: u32, _enough: usize) -> Vec<u32> {
    Vec::new()
}

pub(crate) fn peak_memory(_process: u32) -> Option<u64> {
    None
}

pub(crate) fn has_ended(_process: u32) -> bool {
    false
}

pub(crate) fn kill_group(_leader: u32) {}
