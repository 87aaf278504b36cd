//! An ordinary user, who owns a desk and has Rust in the home folder.

use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use serde_json::Value;
use tempfile::TempDir;

use crate::desk::Desk;
use crate::report::reports_in;
use crate::support::{LABS, finish};
use crate::tools::skip_except_in_ci;

/// The user `nobody`, whom root becomes.
const NOBODY: u32 = 65534;

/// A lab that any program passes by printing `done`.
pub(super) const LAB: &str = "# Lab\n\n## Finishes\n\n```run\n{done}\n```\n";

pub(super) struct User {
    pub(super) desk: Desk,
    /// It holds links to root's files, so the user does not own it.
    home: TempDir,
}

impl User {
    /// Makes one, unless this system cannot confine or lacks what builds `file`.
    pub(super) fn for_testing(file: &str) -> Option<Self> {
        let user = Self { desk: Desk::with_tool_for(file)?, home: TempDir::new().unwrap() };
        fs::set_permissions(&user.home, fs::Permissions::from_mode(0o755)).unwrap();
        link_or_copy(Path::new(LABS), user.home.path());
        user.desk.write("course/lab.md", LAB);

        let trial = finish(&mut user.command("course course --confine"));
        if trial.stderr.contains("cannot confine") {
            skip_except_in_ci(&trial.stderr);
            return None;
        }
        Some(user)
    }

    /// Puts the running Rust toolchain in the home folder, behind a launcher as rustup does.
    pub(super) fn install_rust(&self) {
        let asked = finish(Command::new("rustc").args(["--print", "sysroot"]));
        let root = Path::new(asked.stdout.trim());
        // One that came with the system is there for every user.
        if root == Path::new("/usr") {
            return;
        }
        let installed = self.in_home(".toolchains/rust");
        fs::create_dir_all(&installed).unwrap();
        for part in ["bin", "lib"] {
            link_or_copy(&root.join(part), &installed);
        }
        for tool in ["rustc", "cargo"] {
            self.add_launcher(tool, &format!("\"$HOME/.toolchains/rust/bin/{tool}\""));
        }
    }

    /// Puts a script `name` first on the PATH, which runs `real`, as a version manager does.
    pub(super) fn add_launcher(&self, name: &str, real: &str) {
        let launcher = self.in_home("bin").join(name);
        fs::create_dir_all(self.in_home("bin")).unwrap();
        // Through a shell, since a file that this process had open may not be runnable at once.
        let write = r#"printf '#!/bin/sh\nexec %s "$@"\n' "$1" > "$2" && chmod 755 "$2""#;
        succeed(Command::new("sh").args(["-c", write, "sh", real]).arg(launcher));
    }

    pub(super) fn in_home(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// Makes the command that runs `labs check ARGUMENTS` as this user, on the desk.
    ///
    /// It uses the version of Landlock in the variable `LANDLOCK`, unless the arguments name one.
    pub(super) fn command(&self, arguments: &str) -> Command {
        let mut command =
            self.desk.command_for(self.in_home("labs"), &format!("check {arguments}"));
        if let Ok(version) = env::var("LANDLOCK")
            && !arguments.contains("--landlock")
        {
            command.args(["--landlock", &version]);
        }
        let path = format!("{}:{}", self.in_home("bin").display(), env::var("PATH").unwrap());
        command.env("HOME", self.home.path()).env("PATH", path);
        command
            .env("CARGO_HOME", self.desk.path("cargo"))
            .env("XDG_CACHE_HOME", self.desk.path(""));
        if rustix::process::geteuid().is_root() {
            let owner = format!("{NOBODY}:{NOBODY}");
            let folders = [self.desk.folder.path(), self.desk.temporary.path()];
            succeed(Command::new("chown").args(["-hR", &owner]).args(folders));
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    }

    /// Gives the JSON reports of the submissions that `arguments` name.
    pub(super) fn judge_all(&self, arguments: &str) -> Vec<Value> {
        reports_in(&self.desk.finish(self.command(arguments).args(["--format", "json"])))
    }

    /// Gives the JSON report of one submission to [`LAB`].
    pub(super) fn judge(&self, submission: &str, options: &str) -> Value {
        self.desk.report(&mut self.command(&format!("course {submission} {options}")))
    }
}

/// Puts a file or folder `into` a folder that an ordinary user can reach.
fn link_or_copy(from: &Path, into: &Path) {
    if !Command::new("cp").arg("-Rl").args([from, into]).output().unwrap().status.success() {
        succeed(Command::new("cp").args(["-R", "--remove-destination"]).args([from, into]));
    }
}

#[track_caller]
pub(super) fn succeed(command: &mut Command) {
    finish(command).expect(0, &[]);
}
