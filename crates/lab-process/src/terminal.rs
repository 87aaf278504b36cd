//! A program on a pseudo-terminal, where even C flushes its prompts.

use std::io::{self, Read, Write};
use std::process::Command;
use std::time::Duration;

use pty_process::blocking::{self, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{OFlags, fcntl_setfl};

use crate::group::Group;
use crate::link::{Link, OUTPUT_LIMIT};
use crate::procfs::Watcher;

/// The side of a terminal that has the keyboard and the screen.
struct Terminal(Pty);

/// Starts `command` on a new terminal.
pub(crate) fn spawn(command: Command) -> io::Result<(Group, Box<dyn Link>, Option<Watcher>)> {
    let (ours, theirs) = blocking::open().map_err(io::Error::other)?;
    // Wide, so that line editors wrap nothing.
    ours.resize(pty_process::Size::new(200, 500)).map_err(io::Error::other)?;
    fcntl_setfl(&ours, OFlags::NONBLOCK)?;
    let device = rustix::fs::fstat(&theirs)?.st_rdev;
    let child = blocking::Command::from(command).spawn(theirs).map_err(io::Error::other)?;
    let watcher = Watcher::new(child.id(), device);
    Ok((Group::led_by(child), Box::new(Terminal(ours)), watcher))
}

impl Terminal {
    /// Appends some output without waiting, and tells whether there was any.
    fn read_some(&mut self, output: &mut Vec<u8>) -> bool {
        let mut buffer = [0; 4096];
        let Ok(count @ 1..) = self.0.read(&mut buffer) else { return false };
        output.extend(&buffer[..count]);
        true
    }
}

impl Link for Terminal {
    fn read(&mut self, output: &mut Vec<u8>, patience: Duration) {
        let mut polled = [PollFd::new(&self.0, PollFlags::IN)];
        let ready = poll(&mut polled, Timespec::try_from(patience).ok().as_ref());
        // A closed terminal is always "ready", and on macOS so may any be.
        if ready != Ok(0) && !self.read_some(output) {
            std::thread::sleep(patience);
        }
    }

    fn read_rest(&mut self, output: &mut Vec<u8>) {
        while output.len() <= OUTPUT_LIMIT && self.read_some(output) {}
    }

    fn type_line(&mut self, line: &str) {
        // Enter sends a carriage return, which the terminal makes a newline unless keys are read raw.
        let _ = self.0.write_all(format!("{line}\r").as_bytes());
    }

    fn echoes(&self) -> bool {
        true
    }
}
