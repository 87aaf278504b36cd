//! What a thread is doing, as told by the system call that it is blocked in.

use std::fs;
use std::os::unix::fs::{FileTypeExt, MetadataExt};
use std::path::Path;

/// `/dev/tty`, which is each process's own terminal.
const OWN_TERMINAL: u64 = libc::makedev(5, 0);

/// Newer architectures have only the newer forms of these calls.
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
const OLD_POLLS: [libc::c_long; 3] = [libc::SYS_poll, libc::SYS_select, libc::SYS_epoll_wait];
#[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
const OLD_POLLS: [libc::c_long; 0] = [];

/// What one thread is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ThreadState {
    /// It is on a core, or waiting for one.
    Running,
    /// Nothing but our input will wake it.
    Reading,
    /// It is an event loop, as in Node, that our input or another thread's work will wake.
    Listening,
    /// The same, but a timer will wake it too.
    ListeningWithTimer,
    /// It could be waiting for our input, or for anything else.
    Polling,
    /// It is waiting for other threads or processes.
    Idle,
    /// It is waiting for something else, such as a clock or a disk.
    Blocked,
}

/// Reads `call`, the text of a thread's `syscall` file. `terminal` is the device that we type on.
pub(super) fn thread_state(thread: &Path, call: &str, terminal: u64) -> ThreadState {
    if call.starts_with("running") {
        return ThreadState::Running;
    }
    let Some((number, [first, _, _, fourth, fifth])) = parse(call) else {
        return ThreadState::Blocked;
    };
    match number {
        libc::SYS_read | libc::SYS_readv if is_terminal(thread, first, terminal) => {
            ThreadState::Reading
        }
        libc::SYS_futex | libc::SYS_wait4 | libc::SYS_waitid => ThreadState::Idle,
        // With nothing to poll, the calls below are a way to sleep.
        _ if first == 0 => ThreadState::Blocked,
        // One descriptor and no time limit: this is how GNU readline waits.
        libc::SYS_pselect6 if first == 1 && fifth == 0 && is_terminal(thread, 0, terminal) => {
            ThreadState::Reading
        }
        // The time limit is a C `int`, and -1 for none.
        libc::SYS_epoll_pwait => event_loop(thread, first, fourth as i32 >= 0, terminal),
        libc::SYS_ppoll | libc::SYS_pselect6 | libc::SYS_epoll_pwait2 => ThreadState::Polling,
        _ if OLD_POLLS.contains(&number) => ThreadState::Polling,
        _ => ThreadState::Blocked,
    }
}

/// Splits a call into its number and its first arguments.
fn parse(call: &str) -> Option<(libc::c_long, [u64; 5])> {
    let mut fields = call.split(' ');
    let number = fields.next()?.parse().ok()?;
    let mut arguments = [0; 5];
    for argument in &mut arguments {
        *argument = u64::from_str_radix(fields.next()?.strip_prefix("0x")?, 16).ok()?;
    }
    Some((number, arguments))
}

/// Looks at what a thread that is blocked on the descriptor `epoll` has asked to be woken by.
fn event_loop(thread: &Path, epoll: u64, has_timer: bool, terminal: u64) -> ThreadState {
    let Ok(list) = fs::read_to_string(thread.join(format!("fdinfo/{epoll}"))) else {
        return ThreadState::Polling;
    };
    let mut listens = false;
    for descriptor in list.lines().filter_map(awaited_input) {
        match file_kind(thread, descriptor, terminal) {
            FileKind::Terminal => listens = true,
            // The reply may be coming from somewhere that we cannot see.
            FileKind::Socket => return ThreadState::Polling,
            FileKind::Other => {}
        }
    }
    match (listens, has_timer) {
        (true, false) => ThreadState::Listening,
        (true, true) => ThreadState::ListeningWithTimer,
        (false, false) => ThreadState::Idle,
        (false, true) => ThreadState::Blocked,
    }
}

/// The descriptor in a line such as `tfd: 18 events: 19 data: 12`, if input on it is awaited.
fn awaited_input(line: &str) -> Option<u64> {
    let mut fields = line.strip_prefix("tfd:")?.split_whitespace();
    let descriptor = fields.next()?.parse().ok()?;
    let events = u32::from_str_radix(fields.nth(1)?, 16).ok()?;
    if events & libc::EPOLLIN as u32 != 0 { Some(descriptor) } else { None }
}

/// What a descriptor stands for.
#[derive(PartialEq)]
enum FileKind {
    Terminal,
    Socket,
    Other,
}

/// Whether a thread's `descriptor` is the terminal that we type on.
fn is_terminal(thread: &Path, descriptor: u64, terminal: u64) -> bool {
    file_kind(thread, descriptor, terminal) == FileKind::Terminal
}

/// Looks up what a thread's `descriptor` stands for.
fn file_kind(thread: &Path, descriptor: u64, terminal: u64) -> FileKind {
    match fs::metadata(thread.join(format!("fd/{descriptor}"))) {
        Ok(file) if [terminal, OWN_TERMINAL].contains(&file.rdev()) => FileKind::Terminal,
        Ok(file) if file.file_type().is_socket() => FileKind::Socket,
        _ => FileKind::Other,
    }
}

#[test]
fn calls_are_told_apart() {
    // A thread's folder, in which /dev/null is the terminal.
    let folder = tempfile::tempdir().unwrap();
    let thread = folder.path();
    let terminal = fs::metadata("/dev/null").unwrap().rdev();
    fs::create_dir(thread.join("fd")).unwrap();
    fs::create_dir(thread.join("fdinfo")).unwrap();
    std::os::unix::fs::symlink("/dev/null", thread.join("fd/0")).unwrap();
    fs::write(thread.join("fdinfo/7"), "pos: 0\ntfd:  0 events:  19 data: 0\n").unwrap();
    fs::write(thread.join("fdinfo/8"), "pos: 0\ntfd:  0 events:  1c data: 0\n").unwrap();

    for (number, arguments, expected) in [
        (libc::SYS_read, "0x0 0x1 0x1 0x0 0x0", ThreadState::Reading),
        (libc::SYS_read, "0x3 0x1 0x1 0x0 0x0", ThreadState::Blocked),
        (libc::SYS_pselect6, "0x1 0x1 0x0 0x0 0x0", ThreadState::Reading),
        (libc::SYS_pselect6, "0x1 0x1 0x0 0x0 0x1", ThreadState::Polling),
        (libc::SYS_pselect6, "0x0 0x0 0x0 0x0 0x1", ThreadState::Blocked),
        (libc::SYS_epoll_pwait, "0x7 0x1 0x1 0xffffffff 0x0", ThreadState::Listening),
        (libc::SYS_epoll_pwait, "0x7 0x1 0x1 0x3e8 0x0", ThreadState::ListeningWithTimer),
        (libc::SYS_epoll_pwait, "0x8 0x1 0x1 0xffffffff 0x0", ThreadState::Idle),
    ] {
        let call = format!("{number} {arguments}");
        assert_eq!(thread_state(thread, &call, terminal), expected, "{call}");
    }
}
