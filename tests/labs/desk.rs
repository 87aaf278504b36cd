//! A temporary folder to put files in, and to run `labs` in.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use serde_json::Value;
use tempfile::TempDir;

use crate::report::reports_in;
use crate::support::{Ended, LABS, finish};
use crate::tools::{self, lacks_tool_for};

/// A folder for a test's files, and another that `labs` must leave empty.
pub(crate) struct Desk {
    pub(crate) folder: TempDir,
    /// What `labs` is given as the system's temporary folder.
    pub(crate) temporary: TempDir,
}

impl Desk {
    pub(crate) fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), temporary: TempDir::new().unwrap() }
    }

    /// Makes one, unless the test must be skipped for want of what builds `file`.
    pub(crate) fn with_tool_for(file: &str) -> Option<Self> {
        if lacks_tool_for(file) { None } else { Some(Self::new()) }
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Lists the names in `folder`, in order.
    pub(crate) fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<String> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Makes the command `labs ARGUMENTS`, which are split at spaces.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        self.command_for(LABS, arguments)
    }

    /// Makes the same, after any commands for the `shell`, such as one that sets a limit.
    pub(crate) fn command_after(&self, shell: &str, arguments: &str) -> Command {
        if shell.is_empty() {
            return self.command(arguments);
        }
        let mut command = self.command_for("sh", "-c");
        command.arg(format!("{shell}; exec \"$0\" \"$@\"")).arg(LABS);
        command.args(arguments.split_whitespace());
        command
    }

    /// Makes the command that runs any `program` here.
    pub(crate) fn command_for(&self, program: impl AsRef<Path>, arguments: &str) -> Command {
        let mut command = tools::command(program.as_ref());
        command.args(arguments.split_whitespace()).current_dir(&self.folder);
        command.envs(["TMPDIR", "TMP"].map(|name| (name, self.temporary.path())));
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs `labs ARGUMENTS`, as [`Self::finish`] does.
    pub(crate) fn run(&self, arguments: &str) -> Ended {
        self.finish(&mut self.command(arguments))
    }

    /// Runs `command`, and checks that it leaves no temporary file.
    pub(crate) fn finish(&self, command: &mut Command) -> Ended {
        let ended = finish(command);
        self.check_nothing_is_left();
        ended
    }

    /// Runs `labs check ARGUMENTS`, and gives the JSON report on the one submission.
    pub(crate) fn judge(&self, arguments: &str) -> Value {
        self.report(&mut self.command(&format!("check {arguments}")))
    }

    /// Runs a `labs check` that has been made already, and gives the same.
    pub(crate) fn report(&self, command: &mut Command) -> Value {
        reports_in(&self.finish(command.args(["--format", "json"]))).remove(0)
    }

    /// Checks that `labs check ARGUMENTS` ends with status 2, and names `cause`.
    #[track_caller]
    pub(crate) fn check_not_judged(&self, arguments: &str, cause: &str) {
        self.run(&format!("check {arguments}")).expect_error(2, cause);
    }

    pub(crate) fn check_nothing_is_left(&self) {
        assert_eq!(fs::read_dir(&self.temporary).unwrap().count(), 0);
    }
}

/// Whether a class can be judged here without `--unconfined`.
pub(crate) fn can_confine() -> bool {
    static CAN_CONFINE: LazyLock<bool> = LazyLock::new(|| {
        let desk = Desk::new();
        desk.write("class/a.pdf", "%PDF");
        !desk.run("check twisty --each class").stderr.contains("--unconfined")
    });
    *CAN_CONFINE
}
