//! Telling whether the system calls in `/proc` have the numbers that we know them by.
//!
//! Each architecture has its own: `read` is 0 on x86-64, 3 on i386 and 63 on 64-bit Arm.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::sync::LazyLock;

/// The kind of processor that an executable is for, as its ELF header says.
#[derive(PartialEq)]
struct Architecture {
    word_size: u8,
    machine: [u8; 2],
}

/// Whether `/proc` shows all that a watcher needs, and by our own numbers.
///
/// In an emulated container it shows the host's. So this looks at a call that is known: a thread
/// that reads its own `syscall` file finds itself in `read`.
pub(crate) fn proc_is_usable() -> bool {
    static IS_USABLE: LazyLock<bool> = LazyLock::new(|| {
        let own = Path::new("/proc/thread-self");
        let has_files = own.join("io").exists() && own.join("children").exists();
        has_files && fs::read_to_string(own.join("syscall")).is_ok_and(|call| is_read(&call))
    });
    *IS_USABLE
}

/// Whether a thread is known to run code for another architecture than ours.
pub(super) fn is_foreign(thread: &Path) -> bool {
    static OURS: LazyLock<Option<Architecture>> =
        LazyLock::new(|| Architecture::of(Path::new("/proc/self")));
    match (&*OURS, Architecture::of(thread)) {
        (Some(ours), Some(theirs)) => *ours != theirs,
        _ => false,
    }
}

/// Whether the text of a `syscall` file shows a call of `read`.
fn is_read(call: &str) -> bool {
    call.starts_with(&format!("{} ", libc::SYS_read))
}

impl Architecture {
    /// Reads the architecture of the thread or process whose folder in `/proc` this is.
    fn of(folder: &Path) -> Option<Self> {
        let mut header = [0; 20];
        File::open(folder.join("exe")).ok()?.read_exact(&mut header).ok()?;
        Some(Self { word_size: header[4], machine: [header[18], header[19]] })
    }
}

#[test]
fn another_architecture_is_noticed() {
    assert!(is_read(&format!("{} 0x3 0x7fca4cfc0000 0x20", libc::SYS_read)));
    assert!(!is_read(&format!("{} 0x3 0x7fca4cfc0000 0x20", libc::SYS_read + 63)));

    assert!(!is_foreign(Path::new("/proc/thread-self")));
    let thread = tempfile::tempdir().unwrap();
    let motorola_68000 = b"\x7fELF\x01\x02\x01\0\0\0\0\0\0\0\0\0\0\x02\0\x04";
    fs::write(thread.path().join("exe"), motorola_68000).unwrap();
    assert!(is_foreign(thread.path()));
}
