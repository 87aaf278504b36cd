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

struct Terminal(Pty);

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

impl Link for Terminal {
    fn read(&mut self, output: &mut Vec<u8>, patience: Duration) {
        let mut polled = [PollFd::new(&self.0, PollFlags::IN)];
        let ready = poll(&mut polled, Timespec::try_from(patience).ok().as_ref());
        let before = output.len();
        self.read_rest(output);
        // A closed terminal is always "ready", and on macOS so may any be.
        if ready != Ok(0) && output.len() == before {
            std::thread::sleep(patience);
        }
    }

    fn read_rest(&mut self, output: &mut Vec<u8>) {
        let mut buffer = [0; 4096];
        while output.len() <= OUTPUT_LIMIT
            && let Ok(count @ 1..) = self.0.read(&mut buffer)
        {
            output.extend(&buffer[..count]);
        }
    }

    fn write(&mut self, line: &str) {
        let _ = self.0.write_all(line.as_bytes());
    }

    fn echoes(&self) -> bool {
        true
    }
}
