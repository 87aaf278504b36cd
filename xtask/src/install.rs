//! Installs as a user would, outside the checkout, and runs what was installed.

use std::path::Path;

use anyhow::ensure;
use xshell::{Shell, cmd};

use crate::LABS;

pub(crate) fn run(shell: &Shell) -> anyhow::Result<()> {
    // Not `shell.create_temp_dir`, which takes the same name on every run.
    let scratch = tempfile::tempdir()?;
    let scratch = scratch.path();
    let url = format!("file://{}", shell.current_dir().canonicalize()?.display());
    // A new path each time: in an old one, packages are verified against stale siblings.
    shell.set_var("CARGO_TARGET_DIR", scratch.join("target"));
    // Only so that this takes minutes, not an hour.
    shell.set_var("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0");
    cmd!(shell, "cargo package --workspace --exclude xtask --locked").run()?;

    shell.change_dir(scratch);
    let names = LABS.map(|(name, _)| name);
    cmd!(shell, "cargo install --git {url} labs {names...} --locked --root from-git").run()?;
    try_everything(shell, &scratch.join("from-git/bin"))?;

    // The packages name each other by version, and are in no registry.
    let mut patches = "[patch.crates-io]\n".to_owned();
    let version = env!("CARGO_PKG_VERSION");
    let packages = shell.create_dir("packages")?;
    for archive in shell.read_dir("target/package")? {
        let file = archive.file_name().unwrap_or_default().to_string_lossy();
        if let Some(name) = file.strip_suffix(&format!("-{version}.crate")) {
            cmd!(shell, "tar -xzf {archive} -C {packages}").run()?;
            patches += &format!("{name}.path = \"packages/{name}-{version}\"\n");
        }
    }
    shell.write_file(".cargo/config.toml", patches)?;
    for name in names.into_iter().chain(["labs"]) {
        cmd!(shell, "cargo install --quiet --path packages/{name}-{version} --root from-packages")
            .run()?;
    }
    try_everything(shell, &scratch.join("from-packages/bin"))
}

fn try_everything(shell: &Shell, bin: &Path) -> anyhow::Result<()> {
    let labs = bin.join("labs");
    let check = format!("squares -- {} patterns squares", labs.display());
    let runs = [
        ("guess", "--secret 5", "5\nn\n", "in 1 try!"),
        ("yahtzee", "--seed 7", "", "Full house: 3.8666%"),
        ("yahtzee", "classify 22333", "", "Full house"),
        ("yahtzee", "odds --throws 3", "", "347897/7558272"),
        ("typing", "--word a --times 1", "\na\n", "Accuracy: 100%"),
        ("patterns", "twisty", "4\n1\n", r"#\#\"),
        ("patterns", "squares --size 2", "", "212"),
        ("trace", "--sample 2 --format csv", "", "7,,Message 2"),
        ("check", &check, "", "4 passed"),
        ("completions", "bash", "", "--five-is-full-house"),
    ];
    for (subcommand, arguments, input, expected) in runs {
        let own =
            LABS.iter().filter(|lab| lab.1 == subcommand).map(|lab| shell.cmd(bin.join(lab.0)));
        for command in own.chain([cmd!(shell, "{labs} {subcommand}")]) {
            let output = command.args(arguments.split(' ')).stdin(input).read()?;
            ensure!(output.contains(expected), "{subcommand} {arguments} printed:\n{output}");
        }
    }
    let desk = shell.create_temp_dir()?;
    let _there = shell.push_dir(desk.path());
    cmd!(shell, "{labs} new typing --language rust").run()?;
    let report = cmd!(shell, "{labs} check typing").ignore_status().read()?;
    ensure!(report.contains("printed nothing"), "the starter's report is:\n{report}");

    shell.create_dir("class")?;
    std::fs::rename(desk.path().join("typing"), desk.path().join("class/student"))?;
    for grade in [cmd!(shell, "{labs} grade"), shell.cmd(bin.join("lab-grade"))] {
        let options = ["typing", "class", "--out", "results", "--force"];
        grade.args(options).args((!cfg!(target_os = "linux")).then_some("--unconfined")).run()?;
        let sheet = shell.read_file("results/grades.csv")?;
        ensure!(sheet.contains("student,,false,graded,0,"), "the starter's grade is:\n{sheet}");
    }

    println!("Every command runs in {}.", bin.display());
    Ok(())
}
