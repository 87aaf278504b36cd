//! What a new process is told, on its command line, about confining itself.

use std::ffi::OsString;
use std::path::PathBuf;

/// The most bytes that a confined program may put in one file.
pub(crate) const LARGEST_FILE: u64 = 100 << 20;

/// The first argument of a process that is to confine itself.
const MARK: &str = "--start-confined";
/// What parts the readable paths, which are absolute, from the program's command line.
const END_OF_PATHS: &str = "--";

/// What one confined process, and all that it starts, may do.
#[derive(Clone, Debug, PartialEq)]
pub struct Permit {
    /// What it is there for.
    pub role: Role,
    /// The one folder that it may write in. It is also its home and temporary folder.
    pub own_folder: PathBuf,
    /// The other files and folders that it may read and run.
    pub readable: Vec<PathBuf>,
}

/// What a confined process is there for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// It is a compiler or the like, which must be able to mark a file as executable.
    Tool,
    /// It is a stranger's program.
    Program,
}

/// A permit, with the command that is to run under it.
#[derive(Debug, PartialEq)]
pub(crate) struct Order {
    /// The newest version of Landlock to use, which tests lower to act as on an older kernel.
    pub(crate) landlock: u8,
    pub(crate) permit: Permit,
    /// A program and its arguments, or nothing for a mere trial.
    pub(crate) command: Vec<OsString>,
}

impl Order {
    /// Writes it as arguments. More of the program's own may follow them.
    pub(crate) fn into_arguments(self) -> Vec<OsString> {
        let role = match self.permit.role {
            Role::Tool => "tool",
            Role::Program => "program",
        };
        let mut arguments = vec![MARK.into(), self.landlock.to_string().into(), role.into()];
        arguments.push(self.permit.own_folder.into());
        arguments.extend(self.permit.readable.into_iter().map(OsString::from));
        arguments.push(END_OF_PATHS.into());
        arguments.extend(self.command);
        arguments
    }

    /// Reads it back, unless the `arguments` are those of an ordinary start.
    pub(crate) fn parse(mut arguments: impl Iterator<Item = OsString>) -> Option<Self> {
        arguments.next().filter(|first| first == MARK)?;
        let landlock = arguments.next()?.to_str()?.parse().ok()?;
        let role = match arguments.next()?.to_str()? {
            "tool" => Role::Tool,
            "program" => Role::Program,
            _ => return None,
        };
        let own_folder = arguments.next()?.into();
        let paths = arguments.by_ref().take_while(|argument| argument != END_OF_PATHS);
        let permit = Permit { role, own_folder, readable: paths.map(PathBuf::from).collect() };
        Some(Self { landlock, permit, command: arguments.collect() })
    }
}

#[test]
fn an_order_is_read_as_it_was_written() {
    let order = || Order {
        landlock: 3,
        permit: Permit { role: Role::Tool, own_folder: "/a b".into(), readable: vec!["/c".into()] },
        command: vec!["/bin/sh".into(), "--".into()],
    };
    assert_eq!(Order::parse(order().into_arguments().into_iter()), Some(order()));
    assert_eq!(Order::parse(["check".into()].into_iter()), None);
}
