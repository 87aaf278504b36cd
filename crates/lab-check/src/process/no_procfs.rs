//! What stands in for `procfs.rs` where there is no `/proc`.

use std::path::Path;

use super::running::Activity;

pub(super) enum Watcher {}

impl Watcher {
    #[cfg(unix)]
    pub(super) fn new<Device>(_process: u32, _terminal: Device) -> Option<Self> {
        None
    }

    pub(super) fn expect_to_read(&mut self, _bytes: usize) {}

    pub(super) fn activity(&mut self) -> Activity {
        Activity::Unknown
    }
}

pub(super) fn kill_strays(_folder: &Path) -> bool {
    false
}
