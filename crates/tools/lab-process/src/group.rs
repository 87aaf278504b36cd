//! A process with all its descendants, which are ended together when this is dropped.

use std::io;
use std::process::{Command, ExitStatus};

/// The processes of one run.
pub(crate) trait Processes {
    /// The number of the first process.
    fn id(&self) -> u32;

    /// How the first process ended, if it has.
    fn status(&mut self) -> Option<ExitStatus>;

    /// Ends every process, without waiting. Returns whether any is known to have been there.
    fn kill(&mut self) -> bool;

    /// Whether they are known to have been killed, and that has taken effect.
    fn is_gone(&mut self) -> bool {
        false
    }
}

/// A process that we started, and its descendants.
pub(crate) struct Group {
    #[cfg(unix)]
    leader: std::process::Child,
    #[cfg(windows)]
    leader: Box<dyn process_wrap::std::ChildWrapper>,
    killed: bool,
}

impl Processes for Group {
    fn id(&self) -> u32 {
        self.leader.id()
    }

    fn status(&mut self) -> Option<ExitStatus> {
        let first = &mut self.leader;
        // The job itself has no status until all its processes have ended.
        #[cfg(windows)]
        let first = first.inner_mut();
        first.try_wait().ok().flatten()
    }

    fn kill(&mut self) -> bool {
        // Only once: afterwards the group's number may be given to someone else.
        if self.killed {
            return false;
        }
        self.killed = true;
        self.signal_all()
    }

    fn is_gone(&mut self) -> bool {
        self.killed && matches!(self.leader.try_wait(), Ok(Some(_)))
    }
}

#[cfg(unix)]
impl Group {
    /// Starts `command` in a group of its own.
    pub(crate) fn spawn(mut command: Command) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;
        Ok(Self::led_by(command.process_group(0).spawn()?))
    }

    /// Takes over `leader`, which must have been started in a group of its own.
    pub(crate) fn led_by(leader: std::process::Child) -> Self {
        Self { leader, killed: false }
    }

    fn signal_all(&mut self) -> bool {
        use rustix::process::{Pid, Signal, kill_process_group};
        kill_process_group(Pid::from_child(&self.leader), Signal::KILL).is_ok()
    }
}

#[cfg(windows)]
impl Group {
    /// Starts `command` in a job of its own.
    pub(crate) fn spawn(command: Command) -> io::Result<Self> {
        use process_wrap::std::{CommandWrap, JobObject};
        let leader = CommandWrap::from(command).wrap(JobObject).spawn()?;
        Ok(Self { leader, killed: false })
    }

    fn signal_all(&mut self) -> bool {
        let _ = self.leader.start_kill();
        false
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill();
        let _ = self.leader.wait();
    }
}
