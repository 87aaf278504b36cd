//! Builds for Windows on Linux, and runs the tests under Wine with Windows' own compilers.

use std::path::Path;

use anyhow::{Context, ensure};
use xshell::{Shell, cmd};

use crate::commands::Binaries;
use crate::conda;
use crate::cross::{WINDOWS_GNU, cargo_variable, sysroot_flag};

const MINGW_GCC: &str = "x86_64-w64-mingw32-gcc";
const DEBIAN_PACKAGES: &str = "wine wine64 gcc-mingw-w64-x86-64-win32";

/// A Windows toolchain that builds or runs submissions.
struct WindowsTool {
    /// What micromamba installs.
    package: &'static str,
    /// The folder of the package that goes on the PATH.
    folder: &'static str,
    /// A program there that takes `--version`.
    program: &'static str,
}

const TOOLS: [WindowsTool; 4] = [
    // This is gcc 5.3, which is about as old as the MinGW that many students still have.
    WindowsTool { package: "m2w64-gcc", folder: "Library/mingw-w64/bin", program: "gcc" },
    WindowsTool { package: "python=3.12", folder: "", program: "python" },
    // Later ones print a warning each time that they start under Wine 8.
    WindowsTool { package: "openjdk=17", folder: "Library/lib/jvm/bin", program: "javac" },
    WindowsTool { package: "nodejs=22", folder: "", program: "node" },
];

/// Runs every command and every crate's tests, or only `cargo test` with these `arguments`.
pub(crate) fn test(shell: &Shell, arguments: &[String]) -> anyhow::Result<()> {
    prepare(shell)?;
    let options = ["--locked", "--target", WINDOWS_GNU];
    let test = cmd!(shell, "cargo test --no-fail-fast {options...} {arguments...}")
        // Wine has no Rust to build submissions with, and under CI a test would fail for want of it.
        .env_remove("CI")
        // insta would ask Cargo for this.
        .env("INSTA_WORKSPACE_ROOT", shell.current_dir());
    if !arguments.is_empty() {
        return Ok(test.run()?);
    }

    let every_crate = ["--workspace", "--exclude=xtask"];
    cmd!(shell, "cargo build --bins {options...} {every_crate...}").run()?;
    let folder = crate::target_folder(shell).join(WINDOWS_GNU).join("debug");
    Binaries { folder, need_wine: true }.try_all(shell)?;
    Ok(test.args(every_crate).run()?)
}

/// Sets `shell` up so that Cargo builds for Windows when asked to, and `wine` runs what it built.
pub(crate) fn prepare(shell: &Shell) -> anyhow::Result<()> {
    shell.set_var("WINEDEBUG", "-all");
    for tool in ["wine", MINGW_GCC] {
        cmd!(shell, "{tool} --version").quiet().output().with_context(|| {
            format!("this needs {tool}. On Debian or Ubuntu: apt install {DEBIAN_PACKAGES}")
        })?;
    }
    let sysroot = sysroot_flag(shell, WINDOWS_GNU)?;
    shell.set_var(cargo_variable(WINDOWS_GNU, "RUSTFLAGS"), &sysroot);
    shell.set_var(cargo_variable(WINDOWS_GNU, "RUSTDOCFLAGS"), &sysroot);
    shell.set_var(cargo_variable(WINDOWS_GNU, "RUNNER"), "wine");

    // Our own, so that the user's is left alone. It needs neither .NET nor a browser.
    let windows = crate::target_folder(shell).join("wine");
    shell.set_var("WINEPREFIX", &windows);
    shell.set_var("WINEDLLOVERRIDES", "mscoree,mshtml=");
    crate::make_once(shell, &windows, || install_windows(shell, &windows))?;
    install_toolchains(shell)
}

/// Has Wine make a Windows 10 in `folder`, and adds the one library that Wine 8 lacks.
fn install_windows(shell: &Shell, folder: &Path) -> anyhow::Result<()> {
    cmd!(shell, "wine winecfg -v win10").run()?;
    // Otherwise a program that crashes would start Wine's debugger.
    let debugger = r"HKLM\Software\Microsoft\Windows NT\CurrentVersion\AeDebug";
    cmd!(shell, "wine reg delete {debugger} /f").ignore_stdout().run()?;
    let library = folder.join("drive_c/windows/system32/bcryptprimitives.dll");
    if !library.exists() {
        cmd!(shell, "{MINGW_GCC} -shared xtask/wine/process_prng.c -o {library}").run()?;
    }
    Ok(())
}

/// Puts each toolchain on Wine's PATH, and fails if one does not start, as tests would only skip.
fn install_toolchains(shell: &Shell) -> anyhow::Result<()> {
    let mut path = Vec::new();
    for WindowsTool { package, folder, .. } in TOOLS {
        let folder = conda::install_for_windows(shell, &[package])?.join(folder);
        path.push(cmd!(shell, "wine winepath --windows {folder}").read()?);
    }
    shell.set_var("WINEPATH", path.join(";"));
    for WindowsTool { program, .. } in TOOLS {
        let version = cmd!(shell, "wine {program} --version").stdin("").output()?.stdout;
        ensure!(!version.is_empty(), "{program} does not start under Wine");
    }
    Ok(())
}
