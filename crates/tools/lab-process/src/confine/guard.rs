//! Ending a confined run that takes too much of the machine.
//!
//! The system's own limits would not do: they count memory that a JVM only reserves, and all the
//! user's processes together. A thread does the looking, since nobody reads a run started early.

use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use walkdir::WalkDir;

use super::permit::{LARGEST_FILE, Permit, Role, STOPPED_FILE};
use crate::procfs;

const BETWEEN_LOOKS: Duration = Duration::from_millis(50);
const MOST_PROCESSES: usize = 256;
/// The memory that a program may use, in GiB.
const PROGRAMS_GIB: u64 = 1;
/// A tool may use more, since Cargo runs a compiler on each core.
const TOOLS_GIB: u64 = 4;

/// What one run may take.
#[derive(Clone)]
pub(crate) struct Limits {
    memory_in_gib: u64,
    /// Where a file that is too large would be. A tool says for itself that it could not write.
    folder: Option<PathBuf>,
}

/// Holds one run to its limits.
pub(crate) struct Guard {
    /// Dropping this stops the thread.
    stop: Sender<()>,
    thread: JoinHandle<Option<String>>,
}

impl Limits {
    /// Gives the limits that go with `permit`.
    pub(crate) fn of(permit: &Permit) -> Self {
        match permit.role {
            Role::Tool => Self { memory_in_gib: TOOLS_GIB, folder: None },
            Role::Program => {
                Self { memory_in_gib: PROGRAMS_GIB, folder: Some(permit.own_folder.clone()) }
            }
        }
    }

    /// Says which limit `leader` and its descendants have passed, if any.
    fn passed_by(&self, leader: u32) -> Option<String> {
        let processes = procfs::descendants(leader, MOST_PROCESSES + 1);
        if processes.len() > MOST_PROCESSES {
            return Some(format!("it started over {MOST_PROCESSES} processes"));
        }
        let memory: u64 = processes.into_iter().filter_map(procfs::peak_memory).sum();
        if memory > self.memory_in_gib << 30 {
            return Some(format!("it used over {} GiB of memory", self.memory_in_gib));
        }
        self.passed_by_a_file()
    }

    /// Says so if a file has reached the size at which the system refuses to write more.
    pub(crate) fn passed_by_a_file(&self) -> Option<String> {
        for entry in WalkDir::new(self.folder.as_ref()?).into_iter().flatten() {
            // A larger one cannot be the program's, so it is one of the instructor's.
            if entry.metadata().is_ok_and(|file| file.len() == STOPPED_FILE) {
                return Some(format!("it wrote a file of over {} MiB", LARGEST_FILE >> 20));
            }
        }
        None
    }
}

impl Guard {
    /// Starts to watch the group that the process `leader` leads.
    pub(crate) fn start(leader: u32, limits: Limits) -> io::Result<Self> {
        let (stop, stopped) = mpsc::channel();
        let thread = thread::Builder::new().spawn(move || {
            while stopped.recv_timeout(BETWEEN_LOOKS) == Err(RecvTimeoutError::Timeout) {
                let excess = limits.passed_by(leader);
                // What outlives the leader can no longer be counted.
                if excess.is_some() || procfs::has_ended(leader) {
                    procfs::kill_group(leader);
                    return excess.or_else(|| limits.passed_by_a_file());
                }
            }
            limits.passed_by_a_file()
        })?;
        Ok(Self { stop, thread })
    }

    /// Stops watching, and says which limit was passed, if any.
    pub(crate) fn finish(self) -> Option<String> {
        drop(self.stop);
        self.thread.join().ok()?
    }
}
