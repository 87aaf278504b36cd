//! Seeing that a program is waiting for input, with no need to sleep.

use std::fs::{self, File};
use std::ops::Range;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use super::architecture::{is_foreign, proc_is_usable};
use super::processes::{helpers, threads};
use super::thread_state::{ThreadState, thread_state};
use crate::activity::Activity;

/// Nearly always one thread does all the reading, so the rest get only one look in this many.
const LOOKS_PER_SEARCH: u32 = 12;
/// After this many looks, a program that took only the start of a line has thrown the rest away.
const LOOKS_FOR_A_WHOLE_LINE: u32 = 100;

/// Watches one run of a program.
pub(crate) struct Watcher {
    process: u32,
    /// The device that we type on.
    terminal: u64,
    /// The thread that was last seen waiting for input.
    reader: Option<Reader>,
    /// Whether a line was typed with no reader known. Nothing can show that it has been taken.
    typed_blind: bool,
    /// How often we have looked since the last line was typed.
    looks: u32,
}

/// A thread that reads our input. Its files stay open, since they are read for every line.
struct Reader {
    folder: PathBuf,
    syscall: File,
    io: File,
    /// Where our last line lies in its count of bytes read, until it has taken that.
    line: Option<Range<u64>>,
}

impl Watcher {
    /// Starts to watch `process`, unless `/proc` does not show what is needed.
    pub(crate) fn new(process: u32, terminal: u64) -> Option<Self> {
        if !proc_is_usable() || fs::read(format!("/proc/{process}/syscall")).is_err() {
            return None;
        }
        Some(Self { process, terminal, reader: None, typed_blind: false, looks: 0 })
    }

    /// Notes that a line of this many bytes is about to be typed.
    pub(crate) fn expect_to_read(&mut self, bytes: usize) {
        self.looks = 0;
        match &mut self.reader {
            Some(reader) => {
                reader.line = reader.bytes_read().map(|count| count..count + bytes as u64)
            }
            None => self.typed_blind = true,
        }
    }

    /// Looks at what the program is doing now.
    pub(crate) fn activity(&mut self) -> Activity {
        self.looks += 1;
        let is_time_to_search = self.looks.is_multiple_of(LOOKS_PER_SEARCH);
        let Some(reader) = &mut self.reader else {
            if self.is_working() && !is_time_to_search {
                return Activity::Busy;
            }
            return self.search();
        };
        // This must come first: until it has our line, it is still blocked in the old call.
        if reader.is_yet_to_take_line(self.looks) {
            return Activity::Busy;
        }
        match reader.state(self.terminal) {
            Some(ThreadState::Reading) => Activity::Reading,
            Some(ThreadState::Listening) => self.confirm_listening(),
            Some(ThreadState::Running | ThreadState::Idle | ThreadState::Blocked)
                if !is_time_to_search =>
            {
                Activity::Busy
            }
            _ => self.search(),
        }
    }

    /// Whether one of the first two threads is running, which spares a search during start-up.
    /// A JVM starts up in its second.
    fn is_working(&self) -> bool {
        let Ok(threads) = fs::read_dir(format!("/proc/{}/task", self.process)) else {
            return false;
        };
        threads
            .flatten()
            .take(2)
            .any(|thread| self.state_of(&thread.path()) == ThreadState::Running)
    }

    /// Looks at every thread, and makes one that waits for our input the reader.
    fn search(&mut self) -> Activity {
        let mut is_unclear = false;
        let mut is_running = false;
        for thread in threads(self.process) {
            let state = self.state_of(&thread);
            match state {
                ThreadState::Running => is_running = true,
                _ if is_foreign(&thread) => is_unclear = true,
                ThreadState::Idle | ThreadState::Blocked => {}
                ThreadState::Polling => is_unclear = true,
                _ if self.typed_blind => is_unclear = true,
                ThreadState::Reading | ThreadState::Listening | ThreadState::ListeningWithTimer => {
                    self.reader = Reader::open(thread);
                    match state {
                        ThreadState::Reading => return Activity::Reading,
                        ThreadState::Listening => return self.confirm_listening(),
                        _ => is_unclear = true,
                    }
                }
            }
        }
        if is_unclear && !is_running { Activity::Unknown } else { Activity::Busy }
    }

    /// Finds out whether the reader, an event loop, has nothing left to wait for but our input.
    fn confirm_listening(&self) -> Activity {
        let Some(reader) = &self.reader else { return Activity::Busy };
        let bytes_read = reader.bytes_read();
        for thread in helpers(&reader.folder) {
            match self.state_of(&thread) {
                ThreadState::Idle => {}
                ThreadState::Running => return Activity::Busy,
                _ => return Activity::Unknown,
            }
        }
        // A thread that finished meanwhile has woken the loop, which then reads a message from it.
        let still_listens = reader.state(self.terminal) == Some(ThreadState::Listening);
        if still_listens && reader.bytes_read() == bytes_read {
            Activity::Reading
        } else {
            Activity::Busy
        }
    }

    /// Looks at what any one thread is doing.
    fn state_of(&self, thread: &Path) -> ThreadState {
        match File::open(thread.join("syscall")).ok().as_ref().and_then(read_open) {
            Some(call) => thread_state(thread, &call, self.terminal),
            // It has ended, or it is not ours to look at.
            None => ThreadState::Blocked,
        }
    }
}

impl Reader {
    fn open(folder: PathBuf) -> Option<Self> {
        let syscall = File::open(folder.join("syscall")).ok()?;
        let io = File::open(folder.join("io")).ok()?;
        Some(Self { folder, syscall, io, line: None })
    }

    /// What it is doing, or `None` once it has ended.
    fn state(&self, terminal: u64) -> Option<ThreadState> {
        Some(thread_state(&self.folder, &read_open(&self.syscall)?, terminal))
    }

    /// Whether it is alive, and has not finished reading our last line.
    fn is_yet_to_take_line(&mut self, looks: u32) -> bool {
        if let Some(line) = &self.line
            && let Some(count) = self.bytes_read()
            && count < line.end
            && (count == line.start || looks < LOOKS_FOR_A_WHOLE_LINE)
        {
            return true;
        }
        self.line = None;
        false
    }

    /// How many bytes it has read from all files, or `None` once it has ended.
    fn bytes_read(&self) -> Option<u64> {
        read_open(&self.io)?.strip_prefix("rchar: ")?.lines().next()?.parse().ok()
    }
}

/// Reads the start of a file in `/proc` as it is now.
fn read_open(file: &File) -> Option<String> {
    let mut buffer = [0; 256];
    let count = file.read_at(&mut buffer, 0).ok()?;
    Some(String::from_utf8_lossy(&buffer[..count]).into_owned())
}
