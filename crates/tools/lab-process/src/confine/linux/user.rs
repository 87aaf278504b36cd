//! Working as an ordinary user, in a process that root started.

use std::{io, panic, thread};

use rustix::fs::Mode;
use rustix::process::{DumpableBehavior, Gid, Uid, geteuid, set_dumpable_behavior, umask};
use rustix::thread::{set_thread_gid, set_thread_groups, set_thread_uid};

/// A user without special rights, as whom root can work.
pub struct OrdinaryUser {
    user: Uid,
    group: Gid,
}

impl OrdinaryUser {
    /// Looks the user up, and lets them read the files that this process makes from now on.
    pub fn named(name: &str) -> io::Result<Self> {
        if !geteuid().is_root() {
            return Err(io::Error::other("only root can work as another user"));
        }
        let found = nix::unistd::User::from_name(name)?;
        let found = found.ok_or(io::Error::other("there is no such user"))?;
        if found.uid.is_root() {
            return Err(io::Error::other("that is not an ordinary user"));
        }
        umask(Mode::WGRP | Mode::WOTH);
        // The answer is kept. Once the process is closed to the user, it could not be found out.
        crate::procfs::proc_is_usable();
        Ok(Self {
            user: Uid::from_raw(found.uid.as_raw()),
            group: Gid::from_raw(found.gid.as_raw()),
        })
    }

    /// Does `work` with only this user's rights, as do the threads and processes that it starts.
    pub fn work<T: Send>(&self, work: impl FnOnce() -> T + Send) -> io::Result<T> {
        // On Linux each thread has its own user, so the caller stays root.
        thread::scope(|scope| {
            let thread = thread::Builder::new().spawn_scoped(scope, || {
                set_thread_groups(&[])?;
                set_thread_gid(self.group)?;
                set_thread_uid(self.user)?;
                // The user's other processes must not read this one's memory or its open files.
                set_dumpable_behavior(DumpableBehavior::NotDumpable)?;
                Ok(work())
            })?;
            thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
        })
    }
}
