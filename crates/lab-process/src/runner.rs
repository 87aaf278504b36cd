//! The temporary folder of one submission, and the processes that run there.

use std::cell::Cell;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::rc::Rc;
use std::time::Duration;

use tempfile::TempDir;

use crate::error::ProcessError;
use crate::interrupt::check_interrupt;
use crate::launch::{Connection, Launch, Pace};
use crate::procfs;
use crate::quiet::KnownReplies;
use crate::removal::remove;
use crate::reply::{Oddity, State};
use crate::run::Run;

/// The least time that a compiler or a simulation gets.
const COMPUTATION_LIMIT: Duration = Duration::from_secs(60);
/// The environment variable that numbers the processes of one [`Runner`], in the order started.
pub const RUN_NUMBER: &str = "LAB_CHECK_RUN";

/// Owns the temporary folder of one submission, and starts all its processes.
pub struct Runner {
    folder: TempDir,
    timeout: Duration,
    connection: Connection,
    /// How many processes have been started.
    started: Cell<u64>,
}

/// What came of running a compiler or another tool.
#[derive(Clone, Debug)]
pub struct ToolOutput {
    /// Whether it ended with status 0.
    pub succeeded: bool,
    /// Whether it was stopped at its time limit.
    pub timed_out: bool,
    /// All that it printed.
    pub text: String,
}

impl Runner {
    /// Makes the folder. `timeout` is how long a reply may take.
    pub fn new(timeout: Duration, connection: Connection) -> Result<Self, ProcessError> {
        let folder = tempfile::Builder::new().prefix("lab-check-").tempdir()?;
        Ok(Self { folder, timeout, connection, started: Cell::new(0) })
    }

    /// The temporary folder, which is removed when this is dropped.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Makes an empty folder in the temporary one, with a name of its own that starts with `purpose`.
    pub fn new_folder(&self, purpose: &str) -> io::Result<PathBuf> {
        Ok(TempDir::with_prefix_in(format!("{purpose}-"), self.folder())?.keep())
    }

    /// How submissions are connected.
    pub fn connection(&self) -> Connection {
        self.connection
    }

    /// Runs a compiler or another tool to its end.
    pub fn run_tool(&self, launch: &Launch) -> Result<ToolOutput, ProcessError> {
        let mut run = self.start(launch, Connection::Pipes, Pace::Computation, None)?;
        let reply = run.reply_to(None)?;
        let timed_out = matches!(reply.state, State::Hung(_));
        let text = match reply.state {
            State::Hung(limit) => format!("The compiler ran for over {} s.", limit.as_secs()),
            _ => reply.text,
        };
        Ok(ToolOutput { succeeded: run.succeeded(), timed_out, text })
    }

    /// Ends any process that got away from its run, and says so if there was one.
    pub fn end_strays(&self) -> Option<Oddity> {
        procfs::kill_strays(self.folder()).then_some(Oddity::LeftAChild)
    }

    /// Starts `launch` in the very folder that it names.
    pub(crate) fn start(
        &self,
        launch: &Launch,
        connection: Connection,
        pace: Pace,
        known: Option<Rc<KnownReplies>>,
    ) -> Result<Run, ProcessError> {
        check_interrupt()?;
        let limit = match pace {
            Pace::Dialogue => self.timeout,
            Pace::Computation => self.timeout.max(COMPUTATION_LIMIT),
        };
        Run::start(self.command(launch), connection, limit, known).map_err(|error| {
            io::Error::new(error.kind(), format!("{:?}: {error}", launch.program)).into()
        })
    }

    /// Makes the command, with an environment that asks for plain and prompt output.
    fn command(&self, launch: &Launch) -> Command {
        let mut command = Command::new(&launch.program);
        command.args(&launch.arguments);
        if let Some(folder) = &launch.folder {
            command.current_dir(folder);
        }
        // Its own temporary files then go with ours.
        for name in ["TMPDIR", "TMP", "TEMP"] {
            command.env(name, self.folder());
        }
        for name in ["PYTHONUNBUFFERED", "PYTHONUTF8", "PYTHONDONTWRITEBYTECODE", "NO_COLOR"] {
            command.env(name, "1");
        }
        self.started.set(self.started.get() + 1);
        command.env(RUN_NUMBER, self.started.get().to_string());
        command.env("TERM", "dumb").env("RUST_BACKTRACE", "0");
        command
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.end_strays();
        // `TempDir` alone would give up at a read-only folder.
        let _ = remove(self.folder());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_read_only_folder_is_removed_too() {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;

    let as_an_ordinary_user = std::thread::spawn(|| {
        // Root may remove anything. On Linux, one thread can give that right up.
        if rustix::process::geteuid().is_root() {
            rustix::thread::set_thread_uid(rustix::process::Uid::from_raw(65534)).unwrap();
        }
        let runner = Runner::new(Duration::from_secs(5), Connection::BEST).unwrap();
        let folder = runner.folder().to_owned();
        fs::create_dir_all(folder.join("locked/hidden/inside")).unwrap();
        for (name, mode) in [("locked/hidden", 0o000), ("locked", 0o555)] {
            fs::set_permissions(folder.join(name), fs::Permissions::from_mode(mode)).unwrap();
        }
        drop(runner);
        assert!(!folder.exists());
    });
    as_an_ordinary_user.join().unwrap();
}
