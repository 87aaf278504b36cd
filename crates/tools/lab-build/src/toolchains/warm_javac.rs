//! A javac that stays running, since starting one is half the time that a Java submission takes.
//!
//! It is only a short cut. Whatever it does not compile goes to the ordinary javac, which alone
//! can reject a submission.

use std::cell::Cell;
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use lab_process::{Confinement, Connection, Runner, RunningProgram, State, check_interrupt};

use crate::error::BuildError;
use crate::files::copy_folder;
use crate::toolchains::jdk::{CLASSES, Jdk, SOURCES};
use crate::tools::{launch, options};

const SERVER: &str = include_str!("../../java/WarmJavac.java");
const SERVER_FILE: &str = "WarmJavac.java";
const REQUEST_FILE: &str = "request";
/// A small heap keeps it the same size, however large the class. With less room for new objects
/// than this, a third of its time would go on collecting them.
const SERVER_OPTIONS: &str = "-Xms96m -Xmn48m -Xmx256m";
/// It is given up on after it has stopped this often, as it always does before JDK 11.
const MOST_STOPS: u32 = 3;

/// One thread's running javac. Nothing is started before the first Java submission.
pub struct WarmJavac {
    confinement: Option<Confinement>,
    server: Cell<Option<Server>>,
    /// How often a server has stopped, or failed to start.
    stops: Cell<u32>,
}

/// The JVM, and a folder of its own that each submission's files pass through.
struct Server {
    /// This comes first, so that it is ended before its folder is removed.
    run: RunningProgram,
    runner: Runner,
}

impl WarmJavac {
    /// Prepares one, unless this system would not show when it has finished a compilation.
    pub fn new(confinement: Option<Confinement>) -> Option<Self> {
        if !Connection::can_watch() {
            return None;
        }
        Some(Self { confinement, server: Cell::new(None), stops: Cell::new(0) })
    }

    /// Tries what javac would do in `sources` with `arguments`, and says whether it made `classes`.
    pub(crate) fn compile(
        &self,
        jdk: &Jdk,
        sources: &Path,
        arguments: &[OsString],
        classes: &Path,
    ) -> bool {
        if self.stops.get() >= MOST_STOPS {
            return false;
        }
        let server = match self.server.take() {
            Some(server) => Ok(server),
            None => Server::start(jdk, &self.confinement),
        };
        if let Ok(mut server) = server
            && let Ok(has_compiled) = server.compile(sources, arguments, classes)
        {
            self.server.set(Some(server));
            return has_compiled;
        }
        if check_interrupt().is_ok() {
            self.stops.set(self.stops.get() + 1);
        }
        false
    }
}

impl Server {
    /// Starts the JVM in a folder that stands for the sources', so that arguments mean the same.
    fn start(jdk: &Jdk, confinement: &Option<Confinement>) -> Result<Self, BuildError> {
        let runner = Runner::new(Duration::ZERO, Connection::Watched)?;
        let runner = runner.confined_by(confinement.clone());
        jdk.permit(&runner);
        let server = runner.folder().join(SERVER_FILE);
        let request = runner.folder().join(REQUEST_FILE);
        fs::write(&server, SERVER)?;
        let sources = runner.folder().join(SOURCES);
        fs::create_dir(&sources)?;

        let mut arguments = [jdk.java_arguments.clone(), options(SERVER_OPTIONS)].concat();
        arguments.extend([server.into(), request.into()]);
        let run = runner.start_tool(&launch(&jdk.java, arguments, &sources))?;
        let mut server = Self { run, runner };
        server.reply_to(None)?;
        Ok(server)
    }

    /// Compiles a copy of `sources`, and says whether that worked. No file of it stays here.
    fn compile(
        &mut self,
        sources: &Path,
        arguments: &[OsString],
        classes: &Path,
    ) -> Result<bool, BuildError> {
        let own_sources = self.runner.folder().join(SOURCES);
        let own_classes = self.runner.folder().join(CLASSES);
        copy_folder(sources, &own_sources)?;
        fs::create_dir(&own_classes)?;
        let request = arguments.join("\0".as_ref());
        fs::write(self.runner.folder().join(REQUEST_FILE), request.as_encoded_bytes())?;

        let has_compiled = self.reply_to(Some("compile"))?.trim() == "0";
        if has_compiled {
            copy_folder(&own_classes, classes)?;
        }
        fs::remove_dir_all(&own_classes)?;
        empty(&own_sources)?;
        Ok(has_compiled)
    }

    /// Types `line`, and returns what is printed before the next is awaited.
    fn reply_to(&mut self, line: Option<&str>) -> Result<String, BuildError> {
        let reply = self.run.reply_to(line)?;
        match reply.state {
            State::Waiting => Ok(reply.text),
            _ => Err(BuildError::BrokenToolchain(reply.text)),
        }
    }
}

/// Removes all that is in `folder`. The folder must stay, as the JVM is running in it.
fn empty(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() { fs::remove_dir_all(path)? } else { fs::remove_file(path)? }
    }
    Ok(())
}

#[test]
fn it_compiles_in_turn_and_outlives_an_error() {
    let runner = Runner::new(Duration::ZERO, Connection::BEST).unwrap();
    let (Some(javac), Ok(jdk)) = (WarmJavac::new(None), Jdk::find(&runner)) else {
        assert!(!(cfg!(target_os = "linux") && std::env::var_os("CI").is_some()), "no JDK");
        return;
    };
    for (text, is_sound) in [("class A {}", true), ("class A {", false), ("class A {}", true)] {
        let sources = runner.new_folder(SOURCES).unwrap();
        let classes = runner.new_folder(CLASSES).unwrap();
        fs::write(sources.join("A.java"), text).unwrap();
        let arguments = options("-d ../classes A.java");
        assert_eq!(javac.compile(&jdk, &sources, &arguments, &classes), is_sound);
        assert_eq!(classes.join("A.class").exists(), is_sound);
    }
    assert_eq!(javac.stops.get(), 0);
}
