//! Finding a program's processes and threads.
//!
//! Any of them can end while it is being looked at, so a file that cannot be read is no error.

use std::collections::HashMap;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, kill_process, kill_process_group, waitid,
};

use crate::activity::ThreadTimes;

/// Lists the folder of each thread of `process` and of its descendants, the oldest first.
pub(super) fn threads(process: u32) -> Vec<PathBuf> {
    let mut found = Vec::new();
    let mut unread = vec![process];
    while let Some(process) = unread.pop() {
        for thread in own_threads(process) {
            unread.extend(children(&thread));
            found.push(thread);
        }
    }
    found
}

/// Lists `process` and its descendants. It stops at `enough`, since they may go on multiplying.
pub(crate) fn descendants(process: u32, enough: usize) -> Vec<u32> {
    let mut found = vec![process];
    let mut read = 0;
    while read < found.len() && found.len() < enough {
        for thread in own_threads(found[read]) {
            found.extend(children(&thread));
        }
        read += 1;
    }
    found
}

/// Reads the most bytes of real memory that `process` has had at once.
pub(crate) fn peak_memory(process: u32) -> Option<u64> {
    // Any thread shows it, but the first may have ended.
    own_threads(process).iter().find_map(|thread| read_peak_memory(thread))
}

/// Reads the peak memory of a process from the status of one of its threads.
fn read_peak_memory(thread: &Path) -> Option<u64> {
    let status = fs::read(thread.join("status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: u64 = peak.trim_end_matches("kB").trim().parse().ok()?;
    Some(kibibytes << 10)
}

/// Whether our child `process` has ended, and is yet to be waited for.
pub(crate) fn has_ended(process: u32) -> bool {
    let Some(process) = Pid::from_raw(process.cast_signed()) else { return false };
    let just_look = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    matches!(waitid(WaitId::Pid(process), just_look), Ok(Some(_)))
}

/// Ends every process in the group of our child `leader`.
pub(crate) fn kill_group(leader: u32) {
    if let Some(leader) = Pid::from_raw(leader.cast_signed()) {
        let _ = kill_process_group(leader, Signal::KILL);
    }
}

/// Lists the threads that may be working for `thread`: the others in its process, and those of
/// the processes that it started.
pub(super) fn helpers(thread: &Path) -> Vec<PathBuf> {
    let mut found = thread.parent().map(numbered_folders).unwrap_or_default();
    found.retain(|other| other != thread);
    for child in children(thread) {
        found.extend(threads(child));
    }
    found
}

/// Reads the times of each thread of `process` and of its descendants, by the thread's id.
pub(crate) fn thread_times(process: u32) -> HashMap<u32, ThreadTimes> {
    let mut found = HashMap::new();
    for thread in threads(process) {
        if let (Some(id), Some(times)) = (id(&thread), read_times(&thread)) {
            found.insert(id, times);
        }
    }
    found
}

/// Ends any process that left its group but still has `folder`, or one in it, as its `TMPDIR`.
///
/// Returns whether one had `folder` itself. A helper's fork has another, and may be ending already.
pub(crate) fn kill_strays(folder: &Path) -> bool {
    let mark = [b"TMPDIR=", folder.as_os_str().as_bytes()].concat();
    let mut found = false;
    for process in numbered_folders(Path::new("/proc")) {
        if let Ok(environment) = fs::read(process.join("environ"))
            && let Some(rest) = environment
                .split(|&byte| byte == 0)
                .find_map(|variable| variable.strip_prefix(&mark[..]))
            && matches!(rest, [] | [b'/', ..])
            && let Some(id) = id(&process)
            && let Some(id) = Pid::from_raw(id.cast_signed())
        {
            found |= kill_process(id, Signal::KILL).is_ok() && rest.is_empty();
        }
    }
    found
}

/// Lists the folder of each thread of `process` itself.
fn own_threads(process: u32) -> Vec<PathBuf> {
    numbered_folders(Path::new(&format!("/proc/{process}/task")))
}

/// Lists the processes that `thread` has started.
fn children(thread: &Path) -> Vec<u32> {
    let Ok(list) = fs::read_to_string(thread.join("children")) else { return Vec::new() };
    list.split_whitespace().flat_map(str::parse).collect()
}

/// Reads what the scheduler has done with `thread`.
fn read_times(thread: &Path) -> Option<ThreadTimes> {
    let schedule = fs::read_to_string(thread.join("schedstat")).ok()?;
    let mut nanoseconds = schedule.split(' ');
    let worked = Duration::from_nanos(nanoseconds.next()?.parse().ok()?);
    let waited = Duration::from_nanos(nanoseconds.next()?.parse().ok()?);
    // A kernel that keeps no such account shows zeros, even for a thread that has run.
    if schedule.trim() == "0 0 0" {
        return None;
    }
    // The state follows the name, which is in brackets and may hold anything.
    let status = fs::read(thread.join("stat")).ok()?;
    let after_name = status.rsplit(|&byte| byte == b')').next()?;
    Some(ThreadTimes { worked, waited, wants_a_core: after_name.starts_with(b" R") })
}

/// Lists the folders of the processes or threads under `parent`.
fn numbered_folders(parent: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let folder = entry.path();
        if id(&folder).is_some() {
            found.push(folder);
        }
    }
    found
}

/// Reads the id of a process or thread from the name of its folder.
fn id(folder: &Path) -> Option<u32> {
    folder.file_name()?.to_str()?.parse().ok()
}
