//! An archive for people who have no Rust.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use walkdir::WalkDir;
use xshell::{Shell, cmd};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::commands::Binaries;
use crate::cross::WINDOWS_GNU;
use crate::windows;

const COMPLETIONS: [(&str, &str); 4] =
    [("bash", "labs.bash"), ("fish", "labs.fish"), ("powershell", "_labs.ps1"), ("zsh", "_labs")];

/// The files and folders of the checkout that go in too.
const MANUAL: [&str; 7] = [
    "README.md",
    "ARCHITECTURE.md",
    "CHANGELOG.md",
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "docs",
    "examples",
];

/// Writes the archive for this system, or from Linux for Windows, once every command has run.
pub(crate) fn run(shell: &Shell, for_windows: bool) -> anyhow::Result<()> {
    let need_wine = for_windows && !cfg!(windows);
    let (target, system) = if need_wine {
        windows::prepare(shell)?;
        (WINDOWS_GNU.to_owned(), "x86_64-windows".to_owned())
    } else {
        use std::env::consts::{ARCH, OS};
        (cmd!(shell, "rustc --print host-tuple").read()?, format!("{ARCH}-{OS}"))
    };
    let built = Binaries { folder: build(shell, &target)?, need_wine };

    let name = format!("labs-{}-{system}", env!("CARGO_PKG_VERSION"));
    let dist = crate::target_folder(shell).join("dist");
    shell.remove_path(dist.join(&name))?;
    let packed = Binaries { folder: shell.create_dir(dist.join(&name))?, need_wine };
    for binary in crate::LABS.map(|(name, _)| name).into_iter().chain(["labs"]) {
        shell.copy_file(built.file(binary), packed.file(binary))?;
        if target.contains("linux") {
            check_is_static(shell, &packed.file(binary))?;
        }
    }
    packed.try_all(shell)?;
    add_completions_and_manual(shell, &packed)?;

    let archive;
    if packed.are_for_windows() {
        archive = dist.join(format!("{name}.zip"));
        write_zip(&dist, &name, &archive)?;
    } else {
        archive = dist.join(format!("{name}.tar.gz"));
        cmd!(shell, "tar -czf {archive} -C {dist} {name}").run()?;
    }
    println!("{}", archive.display());
    Ok(())
}

/// Builds the binaries for `target`, and returns their folder.
///
/// The C library is linked in, or they would need a glibc as new as this machine's, or Visual
/// C++'s runtime. macOS has no such option and no such need.
fn build(shell: &Shell, target: &str) -> anyhow::Result<PathBuf> {
    let mut options = vec![format!("--target={target}")];
    if !target.contains("apple") {
        options
            .push(format!("--config=target.{target}.rustflags=['-Ctarget-feature=+crt-static']"));
    }
    cmd!(shell, "cargo build --release --locked --workspace --exclude xtask --bins {options...}")
        // Either would overrule that setting.
        .env_remove("RUSTFLAGS")
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .run()?;
    Ok(crate::target_folder(shell).join(target).join("release"))
}

/// Fails if the Linux `binary` needs any library in order to start.
fn check_is_static(shell: &Shell, binary: &Path) -> anyhow::Result<()> {
    let needs = cmd!(shell, "ldd {binary}").ignore_status().ignore_stderr().read()?;
    ensure!(!needs.contains(".so"), "{} needs:\n{needs}", binary.display());
    Ok(())
}

/// Puts all that is not a binary beside the `binaries`.
fn add_completions_and_manual(shell: &Shell, binaries: &Binaries) -> anyhow::Result<()> {
    for (name, file) in COMPLETIONS {
        let script = binaries.command(shell, "labs").args(["completions", name]).read()?;
        shell.write_file(binaries.folder.join("completions").join(file), script + "\n")?;
    }
    for name in MANUAL {
        for file in files_in(&shell.current_dir(), name)? {
            shell.write_file(binaries.folder.join(&file), shell.read_binary_file(&file)?)?;
        }
    }
    Ok(())
}

/// Writes the folder `name` in `parent` to a zip, which Windows opens by itself.
fn write_zip(parent: &Path, name: &str, archive: &Path) -> anyhow::Result<()> {
    let mut zip = ZipWriter::new(File::create(archive)?);
    for file in files_in(parent, name)? {
        zip.start_file_from_path(&file, SimpleFileOptions::default())?;
        zip.write_all(&std::fs::read(parent.join(file))?)?;
    }
    zip.finish().with_context(|| format!("cannot write {}", archive.display()))?;
    Ok(())
}

/// Lists the file `name` in `parent`, or every file under the folder, as paths from `parent`.
fn files_in(parent: &Path, name: &str) -> anyhow::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(parent.join(name)).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            files.push(entry.path().strip_prefix(parent)?.to_owned());
        }
    }
    Ok(files)
}
