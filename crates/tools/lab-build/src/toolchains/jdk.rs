//! Finding `javac` and the `java` that goes with it, and the options that both get.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use lab_process::Runner;
use lab_text::regex;

use crate::error::BuildError;
use crate::tools::{broken, find, launch, no_ones_folder, options};

/// The folders, side by side, that javac runs in and writes to.
pub(crate) const SOURCES: &str = "java";
pub(crate) const CLASSES: &str = "classes";

/// For a quick start, no file of statistics left by a killed JVM, and UTF-8 in any locale.
const JVM_OPTIONS: &str = "-XX:+IgnoreUnrecognizedVMOptions -XX:TieredStopAtLevel=1 \
    -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -Dstdin.encoding=UTF-8 \
    -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 \
    -Dsun.stdout.encoding=UTF-8 -Dsun.stderr.encoding=UTF-8";

/// A window would wait for ever. The rest save a sixth of a short run: the JDK's stored classes are
/// used at the address that they were stored for, and code that runs only at the start is not compiled.
const RUN_OPTIONS: &str = "-Djava.awt.headless=true \
    -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0 -XX:CompileThresholdScaling=3";

/// The JVM takes neither folder from the environment. Left to size its own heap on a large
/// machine, it would pass the limit on memory with mere garbage.
const CONFINED_OPTIONS: &str = "-Duser.home=. -Djava.io.tmpdir=. -Xmx896m";

/// The variables that add options to `java`. For each that is set, it prints "Picked up ...".
const OPTION_VARIABLES: [&str; 3] = ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"];

/// A compiler, and a JVM that can run what it makes.
pub(crate) struct Jdk {
    /// The folder that it is installed in.
    home: PathBuf,
    /// The number of its version of Java, such as 17.
    pub(crate) version: u32,
    pub(crate) javac: PathBuf,
    /// The program that starts the JVM.
    pub(crate) java: PathBuf,
    /// The arguments of that program, up to the class path.
    pub(crate) java_arguments: Vec<OsString>,
}

impl Jdk {
    /// Finds the `javac` on the PATH and its own `java`, since the `java` there may be older.
    pub(crate) fn find(runner: &Runner) -> Result<Self, BuildError> {
        let mut javac = find("javac")?;
        let real_javac = dunce::canonicalize(&javac)?;
        let installed = real_javac.ancestors().nth(2).and_then(read_release);
        let is_behind_launcher = installed.is_none();
        let (home, version) = match installed {
            Some(installed) => installed,
            None => ask_for_home_and_version(&javac, runner)?,
        };
        // A version manager's launcher needs the user's home folder.
        if is_behind_launcher && runner.access().is_some() {
            javac = tool_in(&home, "javac").unwrap_or(javac);
        }
        let java = tool_in(&home, "java")?;
        let mut jdk = Self { home, version, javac, java, java_arguments: Vec::new() };
        jdk.permit(runner);
        // A confined JVM never sees them, and they may hold a password.
        let has_outside_options = runner.access().is_none() && jdk.take_over_outside_options();
        jdk.java_arguments.extend(options(JVM_OPTIONS));
        jdk.java_arguments.extend(options(RUN_OPTIONS));
        if runner.access().is_some() {
            jdk.java_arguments.extend(options(CONFINED_OPTIONS));
        }
        // Otherwise javac runs on the very same JVM, so compiling shows that it starts.
        if is_behind_launcher || has_outside_options {
            jdk.check_that_java_starts(runner)?;
        }
        Ok(jdk)
    }

    /// Lets `runner` use it, if that is confined.
    pub(crate) fn permit(&self, runner: &Runner) {
        if let Some(access) = runner.access() {
            access.allow_toolchain_at(&self.home);
            access.allow_toolchain_of(&self.javac);
        }
    }

    /// Returns the options for the JVM that javac itself runs on.
    pub(crate) fn javac_options() -> Vec<OsString> {
        // Messages are read in English, to find a missing `package` line.
        let all = JVM_OPTIONS.split_whitespace().chain(["-Duser.language=en"]);
        all.map(|option| format!("-J{option}").into()).collect()
    }

    /// Moves options from the environment to the command line, and says whether there were any.
    ///
    /// The JVM then does not announce them, which would look like the program's first line.
    fn take_over_outside_options(&mut self) -> bool {
        let mut unset = Vec::new();
        let mut outside = Vec::new();
        for name in OPTION_VARIABLES {
            if let Ok(value) = env::var(name) {
                unset.extend(["-u".into(), name.into()]);
                outside.extend(split_options(&value));
            }
        }
        let has_any = !unset.is_empty();
        if has_any && cfg!(unix) {
            let java = std::mem::replace(&mut self.java, "/usr/bin/env".into());
            self.java_arguments = [unset, vec![java.into()], outside].concat();
        }
        has_any
    }

    /// Fails if the JVM does not start with its arguments.
    fn check_that_java_starts(&self, runner: &Runner) -> Result<(), BuildError> {
        let arguments = [self.java_arguments.clone(), options("-version")].concat();
        let answer = runner.run_tool(&launch(&self.java, arguments, runner.folder()))?;
        if answer.succeeded { Ok(()) } else { Err(cannot_start(Path::new("java"), &answer.text)) }
    }
}

/// Blames a tool whose JVM did not start, and shows the outside options, which are the usual cause.
fn cannot_start(tool: &Path, output: &str) -> BuildError {
    let mut cause = output.trim_end().to_owned();
    for name in OPTION_VARIABLES {
        if let Ok(value) = env::var(name) {
            cause += &format!("\n({name} is set to: {value})");
        }
    }
    broken(tool, &cause)
}

/// Gives back `folder` with the version of the JDK in it, if it has a JDK's file `release`.
fn read_release(folder: &Path) -> Option<(PathBuf, u32)> {
    let release = fs::read_to_string(folder.join("release")).ok()?;
    Some((folder.to_owned(), version_in(&release)?))
}

/// Finds the version in a JDK's `release` file or in its properties. JDK 8 calls itself 1.8.
fn version_in(text: &str) -> Option<u32> {
    regex!(r#"(?:JAVA_VERSION="|java\.version = )(?:1\.)?(\d+)"#).captures(text)?[1].parse().ok()
}

/// Finds the tool `name` of the JDK in the folder `home`.
fn tool_in(home: &Path, name: &str) -> Result<PathBuf, BuildError> {
    find(home.join("bin").join(format!("{name}{EXE_SUFFIX}")))
}

/// Asks a `javac` that is a script or a launcher which JDK it stands for.
fn ask_for_home_and_version(javac: &Path, runner: &Runner) -> Result<(PathBuf, u32), BuildError> {
    let arguments = [Jdk::javac_options(), options("-J-XshowSettings:properties -version")];
    let answer = runner.run_trusted(&launch(javac, arguments.concat(), no_ones_folder()))?;
    let home = regex!(r"(?m)^\s*java\.home = (.+)$").captures(&answer.text);
    match home.zip(version_in(&answer.text)) {
        Some((home, version)) => Ok((PathBuf::from(&home[1]), version)),
        None => Err(cannot_start(javac, &answer.text)),
    }
}

/// Splits a variable's value as the JVM does: at spaces, except between quotes.
fn split_options(value: &str) -> Vec<OsString> {
    let mut options = Vec::new();
    for option in regex!(r#"("[^"]*"|'[^']*'|\S)+"#).find_iter(value) {
        let unquoted = regex!(r#""([^"]*)"|'([^']*)'"#).replace_all(option.as_str(), "$1$2");
        options.push(unquoted.into_owned().into());
    }
    options
}

#[test]
fn quotes_keep_an_option_together() {
    assert_eq!(split_options(" -Xmx1g  -Da=\"b 'c\" '-Dd=e f'"), ["-Xmx1g", "-Da=b 'c", "-Dd=e f"]);
}
