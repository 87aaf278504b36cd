//! Seeing in Linux's `/proc` that a program is waiting for input, with no need to sleep.

use std::fs::{self, File};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{FileExt, MetadataExt};
use std::path::{Path, PathBuf};

use rustix::process::{Pid, Signal, kill_process};

use crate::activity::Activity;

/// `/dev/tty`, which is each process's own terminal.
const OWN_TERMINAL: u64 = libc::makedev(5, 0);

pub(crate) struct Watcher {
    process: u32,
    terminal: u64,
    /// The thread that was last seen reading.
    reader: Option<Reader>,
    typed_anything: bool,
    looks: u32,
}

/// Its files stay open, since they are read for every line.
struct Reader {
    folder: PathBuf,
    syscall: File,
    io: File,
    /// Its count of bytes read will be at least this once it has taken our last line.
    due: u64,
}

enum Doing {
    Reading,
    /// It could be waiting for our input, or for anything else.
    Polling,
    Running,
    Sleeping,
}

impl Watcher {
    /// `None` if `/proc` does not show what is needed.
    pub(crate) fn new(process: u32, terminal: u64) -> Option<Self> {
        let folder = PathBuf::from(format!("/proc/{process}/task/{process}"));
        let readable =
            ["syscall", "io", "children"].iter().all(|file| fs::read(folder.join(file)).is_ok());
        readable.then_some(Self {
            process,
            terminal,
            reader: None,
            typed_anything: false,
            looks: 0,
        })
    }

    pub(crate) fn expect_to_read(&mut self, bytes: usize) {
        (self.typed_anything, self.looks) = (true, 0);
        if let Some(reader) = &mut self.reader {
            reader.due = reader.bytes_read().unwrap_or(0) + bytes as u64;
        }
    }

    pub(crate) fn activity(&mut self) -> Activity {
        self.looks += 1;
        if let Some(reader) = &self.reader {
            // This must come first: until it has our line, it is still blocked in the old read.
            if reader.bytes_read().is_some_and(|count| count < reader.due) {
                return Activity::Busy;
            }
            match read_open(&reader.syscall).map(|call| self.doing(&reader.folder, &call)) {
                Some(Doing::Reading) => return Activity::Reading,
                // Nearly always the same thread reads next, so the others get only some looks.
                _ if !self.looks.is_multiple_of(8) => return Activity::Busy,
                _ => {}
            }
        }
        self.search()
    }

    fn search(&mut self) -> Activity {
        let (mut polling, mut running) = (false, false);
        for folder in threads(self.process) {
            let call = fs::read_to_string(folder.join("syscall")).unwrap_or_default();
            match self.doing(&folder, &call) {
                // With no reader known, nothing shows that a line already typed has been taken.
                Doing::Reading if self.reader.is_none() && self.typed_anything => polling = true,
                Doing::Reading => {
                    if let Some(reader) = Reader::open(folder) {
                        self.reader = Some(reader);
                        return Activity::Reading;
                    }
                }
                Doing::Polling => polling = true,
                Doing::Running => running = true,
                Doing::Sleeping => {}
            }
        }
        if polling && !running { Activity::Unknown } else { Activity::Busy }
    }

    /// `call` is the number and arguments of the system call that a thread is blocked in.
    fn doing(&self, thread: &Path, call: &str) -> Doing {
        let mut fields = call.split(' ');
        let Some(number) = fields.next().and_then(|number| number.parse().ok()) else {
            return if call.starts_with("running") { Doing::Running } else { Doing::Sleeping };
        };
        let first = fields.next().and_then(|field| u64::from_str_radix(field.get(2..)?, 16).ok());
        let is_terminal = |descriptor: u64| {
            let file = fs::metadata(thread.join(format!("fd/{descriptor}")));
            file.is_ok_and(|file| [self.terminal, OWN_TERMINAL].contains(&file.rdev()))
        };
        match number {
            libc::SYS_read | libc::SYS_readv if first.is_some_and(is_terminal) => Doing::Reading,
            // With nothing to poll, these are a way to sleep.
            _ if first == Some(0) => Doing::Sleeping,
            libc::SYS_ppoll
            | libc::SYS_pselect6
            | libc::SYS_epoll_pwait
            | libc::SYS_epoll_pwait2 => Doing::Polling,
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            libc::SYS_poll | libc::SYS_select | libc::SYS_epoll_wait => Doing::Polling,
            _ => Doing::Sleeping,
        }
    }
}

impl Reader {
    fn open(folder: PathBuf) -> Option<Self> {
        let open = |name| File::open(folder.join(name)).ok();
        Some(Self { syscall: open("syscall")?, io: open("io")?, folder, due: 0 })
    }

    /// `None` once the thread has ended.
    fn bytes_read(&self) -> Option<u64> {
        read_open(&self.io)?.strip_prefix("rchar: ")?.lines().next()?.parse().ok()
    }
}

/// Ends any process that left its group but still has `folder` as its `TMPDIR`.
/// Returns whether there was one.
pub(crate) fn kill_strays(folder: &Path) -> bool {
    let mark = [b"TMPDIR=", folder.as_os_str().as_bytes()].concat();
    let kill = |entry: fs::DirEntry| {
        let process = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let environment = fs::read(entry.path().join("environ")).ok()?;
        environment.split(|&byte| byte == 0).find(|variable| *variable == mark)?;
        kill_process(process, Signal::KILL).ok()
    };
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(kill).count() > 0
}

/// The folder of each thread of `process` and of its descendants.
fn threads(process: u32) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for thread in fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten() {
        let children = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
        found.push(thread.path());
        found.extend(children.split_whitespace().flat_map(str::parse).flat_map(threads));
    }
    found
}

fn read_open(file: &File) -> Option<String> {
    let mut buffer = [0; 256];
    let count = file.read_at(&mut buffer, 0).ok()?;
    Some(String::from_utf8_lossy(&buffer[..count]).into_owned())
}
