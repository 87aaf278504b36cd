//! An archive for people who have no Rust.

use std::env::consts::{ARCH, EXE_EXTENSION, OS};

use xshell::{Shell, cmd};

const COMPLETIONS: [(&str, &str); 4] =
    [("bash", "labs.bash"), ("fish", "labs.fish"), ("powershell", "_labs.ps1"), ("zsh", "_labs")];

pub(crate) fn run(shell: &Shell) -> anyhow::Result<()> {
    cmd!(shell, "cargo build --release --locked --workspace --exclude xtask --bins").run()?;
    let labs = crate::release_labs(shell);
    let dist = crate::target_folder(shell).join("dist");
    let name = format!("labs-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    shell.remove_path(&dist)?;
    let folder = shell.create_dir(dist.join(&name))?;

    for binary in crate::LABS.map(|(name, _)| name).into_iter().chain(["labs"]) {
        shell.copy_file(labs.with_file_name(binary).with_extension(EXE_EXTENSION), &folder)?;
    }
    for (name, file) in COMPLETIONS {
        let script = cmd!(shell, "{labs} completions {name}").read()?;
        shell.write_file(folder.join("completions").join(file), script + "\n")?;
    }
    for file in ["README.md", "ARCHITECTURE.md", "LICENSE-APACHE", "LICENSE-MIT"] {
        shell.copy_file(file, &folder)?;
    }
    let docs = shell.create_dir(folder.join("docs"))?;
    for page in shell.read_dir("docs")? {
        shell.copy_file(page, &docs)?;
    }

    // All three systems come with tar.
    let _inside = shell.push_dir(&dist);
    cmd!(shell, "tar -czf {name}.tar.gz {name}").run()?;
    println!("{}", dist.join(name + ".tar.gz").display());
    Ok(())
}
