//! Reads how much memory a running command holds. Only Linux says.

use std::fs;

/// Adds up the peak resident memory of `process` and its living descendants, in KiB.
pub(super) fn of_family(process: u32) -> u64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or_default();
    let mut total = peak.trim_end_matches("kB").trim().parse().unwrap_or(0);
    for thread in fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten() {
        let children = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
        for child in children.split_whitespace().flat_map(str::parse) {
            total += of_family(child);
        }
    }
    total
}
