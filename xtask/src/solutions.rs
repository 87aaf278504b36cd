//! The correct solutions that the checker is tried on, and the checker to try.

use std::path::{Path, PathBuf};

use xshell::{Shell, cmd};

/// This has a folder of solutions for each lab.
pub(crate) const FOLDER: &str = "tests/solutions";

/// One correct solution to a lab.
pub(crate) struct Solution {
    pub(crate) lab: String,
    /// Its file or folder.
    pub(crate) path: PathBuf,
    /// As in `guess/Lab4d.java`.
    pub(crate) name: String,
}

/// Lists every solution, lab by lab.
pub(crate) fn all(shell: &Shell) -> anyhow::Result<Vec<Solution>> {
    let mut solutions = Vec::new();
    for folder in shell.read_dir(FOLDER)? {
        let lab = folder.file_name().unwrap_or_default().display().to_string();
        for path in shell.read_dir(&folder)? {
            let name = format!("{lab}/{}", path.file_name().unwrap_or_default().display());
            solutions.push(Solution { lab: lab.clone(), path, name });
        }
    }
    Ok(solutions)
}

/// Builds `labs` and copies it to `folder`, so that a build meanwhile does not change what is tried.
pub(crate) fn build_checker(shell: &Shell, folder: &Path) -> anyhow::Result<PathBuf> {
    cmd!(shell, "cargo build --release --bin labs").run()?;
    let name = format!("labs{}", std::env::consts::EXE_SUFFIX);
    let built = crate::target_folder(shell).join("release").join(&name);
    let labs = folder.join(name);
    shell.copy_file(built, &labs)?;
    Ok(labs)
}
