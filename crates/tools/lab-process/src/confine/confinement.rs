//! Making confined commands.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::permit::{Permit, Role};
use super::request::StartRequest;
use super::start::failure_to_start;
use super::view::View;
use super::{environment, linux, version};

/// A way to start commands confined, which has been seen to work on this system.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Confinement {
    /// Tells which parts of a folder may go in a permit.
    pub(super) view: View,
    /// What every command may read.
    system: Vec<PathBuf>,
    /// The version of Landlock to use.
    landlock: u8,
}

/// Why this system cannot confine a program.
#[derive(Debug, thiserror::Error)]
#[error("this system cannot confine submissions: {0}")]
pub struct CannotConfine(String);

impl Confinement {
    /// Tries confinement out. No command will be able to read the `hidden` files and folders.
    ///
    /// A test may name an `older_landlock` than the kernel has.
    pub fn new(hidden: &[PathBuf], older_landlock: Option<u8>) -> Result<Self, CannotConfine> {
        // Each is tried, since some kernels claim a version of which they have only a part.
        let mut landlock =
            older_landlock.unwrap_or(u8::MAX).clamp(version::FIRST, version::WITH_SIGNALS);
        while let Err(cause) = try_out(landlock) {
            if landlock == version::FIRST {
                return Err(CannotConfine(cause));
            }
            landlock -= 1;
        }
        let view = View::new(hidden);
        Ok(Self { system: view.of_system(), view, landlock })
    }

    /// Tries out all of confinement but its limits on files, which are left to their permissions.
    pub fn without_landlock() -> Result<Self, CannotConfine> {
        try_out(version::NONE).map_err(CannotConfine)?;
        Ok(Self { view: View::new(&[]), system: Vec::new(), landlock: version::NONE })
    }

    /// Whether it is Landlock that decides which files a command can reach.
    pub(super) fn limits_files(&self) -> bool {
        self.landlock != version::NONE
    }

    /// Whether a command is kept from moving even its own files from one folder to another.
    pub(super) fn forbids_moves(&self) -> bool {
        self.landlock == version::FIRST
    }

    /// Makes a command that runs `program` under `permit`, and may read the system's files too.
    pub(crate) fn command(&self, program: &Path, mut permit: Permit) -> Command {
        let mut command = Command::new(linux::OWN_EXECUTABLE);
        command.env_clear().envs(environment::for_home(&permit.own_folder));
        permit.readable.extend_from_slice(&self.system);
        let request =
            StartRequest { landlock: self.landlock, permit, command: vec![program.into()] };
        command.args(request.into_arguments());
        command
    }
}

/// Has a new process confine itself with this version of `landlock`, and tells why if it could not.
fn try_out(landlock: u8) -> Result<(), String> {
    linux::check_system()?;
    let permit = Permit { role: Role::Program, own_folder: "/".into(), readable: Vec::new() };
    let request = StartRequest { landlock, permit, command: Vec::new() };
    let mut trial = Command::new(linux::OWN_EXECUTABLE);
    let ended = trial.args(request.into_arguments()).stdin(Stdio::null()).output();
    let ended = ended.map_err(|error| format!("{}: {error}", linux::OWN_EXECUTABLE))?;
    let said = String::from_utf8_lossy(&ended.stderr);
    match failure_to_start(ended.status, &said) {
        Some(cause) => Err(cause.to_owned()),
        None if ended.status.success() => Ok(()),
        None => Err(format!("a trial ended with {}", ended.status)),
    }
}
