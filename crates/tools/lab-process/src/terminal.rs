//! A program on a pseudo-terminal, where even C flushes its prompts.

use std::io::{self, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::process::Command;
use std::time::{Duration, Instant};

use pty_process::blocking::{self, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{OFlags, fcntl_setfl};

use crate::group::Group;
use crate::launch::Connection;
use crate::link::{Link, OUTPUT_LIMIT, PAUSE_WHEN_CLOSED};
use crate::procfs::Watcher;

/// For a wait as short as this, going to sleep and being woken would take much of the time.
const SHORT_WAIT: Duration = Duration::from_micros(200);
/// If giving way loses us the core for this long, other work wants it.
const LONG_ABSENCE: Duration = Duration::from_millis(1);
/// We then do not give way for this many times as long, so that a busy machine loses little by it.
const RESPITE: u32 = 20;

/// The side of a terminal that has the keyboard and the screen.
struct Terminal {
    pty: Pty,
    /// The program's side, held open because macOS discards unread output when that closes.
    ///
    /// A watched program is on Linux, which keeps the output and wakes us sooner without this.
    _theirs: Option<OwnedFd>,
    /// Until this time, waiting is done by sleeping alone.
    crowded_until: Instant,
}

/// Starts `command` on a new terminal, and watches it if the `connection` and the system allow.
pub(crate) fn spawn(
    command: Command,
    connection: Connection,
) -> io::Result<(Group, Box<dyn Link>, Option<Watcher>)> {
    let (ours, theirs) = blocking::open().map_err(io::Error::other)?;
    // Wide, so that line editors wrap nothing.
    ours.resize(pty_process::Size::new(200, 500)).map_err(io::Error::other)?;
    fcntl_setfl(&ours, OFlags::NONBLOCK)?;
    let device = rustix::fs::fstat(&theirs)?.st_rdev;
    let copy_of_theirs = theirs.as_fd().try_clone_to_owned()?;
    let child = blocking::Command::from(command).spawn(theirs).map_err(io::Error::other)?;
    let is_watched = connection == Connection::Watched;
    let watcher = if is_watched { Watcher::new(child.id(), device) } else { None };
    let held = if watcher.is_none() { Some(copy_of_theirs) } else { None };
    let terminal = Terminal { pty: ours, _theirs: held, crowded_until: Instant::now() };
    Ok((Group::led_by(child), Box::new(terminal), watcher))
}

impl Terminal {
    /// Appends some output without waiting, and tells whether there was any.
    fn read_some(&mut self, output: &mut Vec<u8>) -> bool {
        let mut buffer = [0; 4096];
        let Ok(count @ 1..) = self.pty.read(&mut buffer) else { return false };
        output.extend(&buffer[..count]);
        true
    }

    /// Waits up to `patience` for output by giving way to the program, and staying awake.
    fn read_awake(&mut self, output: &mut Vec<u8>, patience: Duration) {
        let start = Instant::now();
        loop {
            std::thread::yield_now();
            if self.read_some(output) || start.elapsed() >= patience {
                break;
            }
        }
        let absence = start.elapsed();
        if absence > LONG_ABSENCE {
            self.crowded_until = Instant::now() + absence * RESPITE;
        }
    }
}

impl Link for Terminal {
    fn read(&mut self, output: &mut Vec<u8>, patience: Duration) {
        if patience < SHORT_WAIT && Instant::now() >= self.crowded_until {
            return self.read_awake(output, patience);
        }
        let mut polled = [PollFd::new(&self.pty, PollFlags::IN)];
        let ready = poll(&mut polled, Timespec::try_from(patience).ok().as_ref());
        // A closed terminal is always "ready", and on macOS so may any be.
        if ready != Ok(0) && !self.read_some(output) {
            std::thread::sleep(patience.min(PAUSE_WHEN_CLOSED));
        }
    }

    fn read_rest(&mut self, output: &mut Vec<u8>) {
        while output.len() <= OUTPUT_LIMIT && self.read_some(output) {}
    }

    fn type_line(&mut self, line: &str) {
        // Enter sends a carriage return, which the terminal makes a newline unless keys are read raw.
        let _ = self.pty.write_all(format!("{line}\r").as_bytes());
    }

    fn end_input(&mut self) {
        // Ctrl-D, which ends one read only.
        let _ = self.pty.write_all(b"\x04");
    }

    fn echoes(&self) -> bool {
        true
    }
}
