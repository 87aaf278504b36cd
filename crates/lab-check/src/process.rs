//! Real processes: starting them, telling when they wait, and leaving nothing of them behind.

mod group;
mod output;
mod pipes;
#[cfg_attr(not(target_os = "linux"), path = "process/no_procfs.rs")]
mod procfs;
mod quiet;
mod running;
#[cfg(unix)]
mod terminal;

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::CheckError;
use crate::conversation::{Exchange, Pace, Program, Reply, State};
use quiet::Habits;
use running::Running;

/// Once set, every process is ended and no more are started.
pub(crate) static INTERRUPTED: AtomicBool = AtomicBool::new(false);

const COMPUTATION_LIMIT: Duration = Duration::from_secs(60);
const LEFT_A_CHILD: &str = "The program left another process running, which was ended.";

/// How programs are connected to the checker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub(crate) enum Connection {
    /// A terminal, and `/proc` to see the program wait
    Watched,
    /// A terminal and quiet time, as on macOS
    Quiet,
    /// Pipes and quiet time, as on Windows
    Pipes,
}

impl Connection {
    pub(crate) const BEST: Self = if cfg!(unix) { Self::Watched } else { Self::Pipes };
}

/// A command line, and the folder to run it in if not the current one.
#[derive(Clone, Debug)]
pub(crate) struct Launch {
    pub(crate) program: PathBuf,
    pub(crate) arguments: Vec<OsString>,
    pub(crate) folder: Option<PathBuf>,
}

/// Owns the temporary folder of one submission, and runs all its processes.
pub(crate) struct Runner {
    folder: TempDir,
    timeout: Duration,
    pub(crate) connection: Connection,
    notes: RefCell<BTreeSet<&'static str>>,
    /// A failure of ours, which must not be blamed on the submission.
    error: OnceCell<io::Error>,
}

/// A built submission.
pub(crate) struct Executable<'a> {
    runner: &'a Runner,
    launch: Launch,
    habits: Rc<Habits>,
    /// The next run, started early so that its start-up overlaps with the current one.
    spare: Cell<Option<Running<'a>>>,
}

impl Runner {
    pub(crate) fn new(timeout: Duration, connection: Connection) -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix("lab-check-").tempdir()?;
        Ok(Self { folder, timeout, connection, notes: RefCell::default(), error: OnceCell::new() })
    }

    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub(crate) fn program(&self, launch: Launch) -> Executable<'_> {
        Executable { runner: self, launch, habits: Rc::default(), spare: Cell::new(None) }
    }

    /// Runs a compiler to its end. Returns what it printed, as `Err` if it did not succeed.
    pub(crate) fn run_tool(&self, launch: &Launch) -> io::Result<Result<String, String>> {
        let mut running = Running::start(self, launch, Connection::Pipes, Pace::Computation, None)?;
        let Reply { text, state } = running.reply_to(None);
        Ok(match state {
            _ if running.succeeded() => Ok(text),
            State::Hung(limit) => Err(format!("The compiler ran for over {} s.", limit.as_secs())),
            _ => Err(text),
        })
    }

    pub(crate) fn note(&self, note: &'static str) {
        self.notes.borrow_mut().insert(note);
    }

    /// Returns the notes, unless something happened that makes the verdicts worthless.
    pub(crate) fn finish(&self) -> Result<Vec<String>, CheckError> {
        if procfs::kill_strays(self.folder()) {
            self.note(LEFT_A_CHILD);
        }
        if INTERRUPTED.load(Relaxed) {
            return Err(CheckError::Interrupted);
        }
        if let Some(error) = self.error.get() {
            return Err(io::Error::new(error.kind(), error.to_string()).into());
        }
        Ok(self.notes.take().into_iter().map(String::from).collect())
    }

    fn command(&self, launch: &Launch) -> Command {
        let mut command = Command::new(&launch.program);
        command.args(&launch.arguments);
        if let Some(folder) = &launch.folder {
            command.current_dir(folder);
        }
        // Its own temporary files then go with ours.
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.folder())));
        command.envs(
            ["PYTHONUNBUFFERED", "PYTHONUTF8", "PYTHONDONTWRITEBYTECODE", "NO_COLOR"]
                .map(|name| (name, "1")),
        );
        command.env("TERM", "dumb").env("RUST_BACKTRACE", "0");
        command
    }

    fn limit(&self, pace: Pace) -> Duration {
        match pace {
            Pace::Dialogue => self.timeout,
            Pace::Computation => self.timeout.max(COMPUTATION_LIMIT),
        }
    }
}

impl Program for Executable<'_> {
    fn start(&self, pace: Pace) -> Box<dyn Exchange + '_> {
        let habits = || (pace == Pace::Dialogue).then(|| Rc::clone(&self.habits));
        let start =
            || Running::start(self.runner, &self.launch, self.runner.connection, pace, habits());
        match self.spare.take().map_or_else(start, Ok) {
            Ok(running) => {
                if pace == Pace::Dialogue {
                    self.spare.set(start().ok());
                }
                Box::new(running)
            }
            Err(error) => {
                let message = format!("{:?}: {error}", self.launch.program);
                let _ = self.runner.error.set(io::Error::new(error.kind(), message));
                Box::new(NeverStarted)
            }
        }
    }

    fn let_a_second_pass(&self) {
        // It has already read the clock.
        self.spare.set(None);
        let start = Instant::now();
        while start.elapsed() < Duration::from_millis(1050) && !INTERRUPTED.load(Relaxed) {
            std::thread::sleep(Duration::from_millis(25));
        }
    }
}

struct NeverStarted;

impl Exchange for NeverStarted {
    fn reply_to(&mut self, _line: Option<&str>) -> Reply {
        Reply { text: String::new(), state: State::Ended }
    }
}
