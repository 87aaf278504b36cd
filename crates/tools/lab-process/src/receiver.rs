//! Taking a program's output on Unix, with as little delay as can be.

use std::fs::File;
use std::io::Read;
use std::os::fd::OwnedFd;
use std::rc::Rc;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use crate::link::{OUTPUT_LIMIT, PAUSE_WHEN_CLOSED};

/// For a wait as short as this, going to sleep and being woken would take much of the time.
const SHORT_WAIT: Duration = Duration::from_micros(200);
/// If giving way loses us the core for this long, other work wants it.
const LONG_ABSENCE: Duration = Duration::from_millis(1);
/// We then do not give way for this many times as long, so that a busy machine loses little by it.
const RESPITE: u32 = 20;

/// Reads a terminal or a pipe that is set not to block.
pub(crate) struct Receiver {
    file: Rc<File>,
    /// A wait also ends when there is something to read here.
    alarm: Option<Rc<OwnedFd>>,
    /// Until this time, waiting is done by sleeping alone.
    crowded_until: Instant,
}

impl Receiver {
    pub(crate) fn new(file: Rc<File>, alarm: Option<Rc<OwnedFd>>) -> Self {
        Self { file, alarm, crowded_until: Instant::now() }
    }

    /// Waits up to `patience` for output, then appends it. More may be left.
    pub(crate) fn read(&mut self, output: &mut Vec<u8>, patience: Duration) {
        if patience < SHORT_WAIT && Instant::now() >= self.crowded_until {
            return self.read_awake(output, patience);
        }
        let mut polled = vec![PollFd::new(&self.file, PollFlags::IN)];
        if let Some(alarm) = &self.alarm {
            polled.push(PollFd::new(alarm, PollFlags::IN));
        }
        let ready = poll(&mut polled, Timespec::try_from(patience).ok().as_ref());
        let is_alarm = polled.get(1).is_some_and(|alarm| !alarm.revents().is_empty());
        // A closed terminal is always "ready", and on macOS so may any be.
        if ready != Ok(0) && !self.read_some(output) && !is_alarm {
            std::thread::sleep(patience.min(PAUSE_WHEN_CLOSED));
        }
    }

    /// Appends all the output that there is now, but nothing far past the limit.
    pub(crate) fn read_rest(&mut self, output: &mut Vec<u8>) {
        while output.len() <= OUTPUT_LIMIT && self.read_some(output) {}
    }

    /// Appends some output without waiting, and tells whether there was any.
    fn read_some(&self, output: &mut Vec<u8>) -> bool {
        let mut buffer = [0; 4096];
        let Ok(count @ 1..) = self.file.as_ref().read(&mut buffer) else { return false };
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
