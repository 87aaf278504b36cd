use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::OnceLock;

use lab_process::Launch;
use lab_text::last_line;

use crate::error::BuildError;
use crate::project::{Project, find};

/// Reports a syntax error as Python itself would, without running or writing anything.
const COMPILE: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

pub(crate) fn build(project: &Project<'_>) -> Result<Launch, BuildError> {
    let python = interpreter(project)?;
    let main = OsString::from(project.main.argument());
    project
        .compile(&python, ["-I".into(), "-S".into(), "-c".into(), COMPILE.into(), main.clone()])?;
    Ok(project.launch(python, [main]))
}

/// The interpreter itself. What is on the PATH is often a launcher, which is slow to go through.
fn interpreter(project: &Project<'_>) -> Result<PathBuf, BuildError> {
    static FOUND: OnceLock<PathBuf> = OnceLock::new();
    if let Some(python) = FOUND.get() {
        return Ok(python.clone());
    }
    let commands: &[&[&str]] =
        if cfg!(windows) { &[&["py", "-3"], &["python"]] } else { &[&["python3"], &["python"]] };
    // Python 2 has no `-I`, and the stand-in that Windows ships runs nothing.
    let question = ["-I", "-X", "utf8", "-c", "import sys; print(sys.executable)"];
    for command in commands {
        let Ok(program) = find(&command[..1]) else { continue };
        let launch = Launch {
            folder: None,
            ..project.launch(program, command[1..].iter().chain(&question))
        };
        let answer = project.runner.run_tool(&launch)?;
        if answer.succeeded {
            return Ok(FOUND.get_or_init(|| last_line(&answer.text).into()).clone());
        }
    }
    Err(BuildError::NotInstalled(commands[0][0].to_owned()))
}
