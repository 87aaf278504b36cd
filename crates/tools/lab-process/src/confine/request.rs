//! What a new process is told, on its command line, about confining itself.

use std::ffi::OsString;
use std::path::PathBuf;

use super::permit::{Permit, Role};

/// The first argument of a process that is to confine itself.
const MARK: &str = "--start-confined";
/// The argument that separates the readable paths, which are absolute, from the program's command line.
const END_OF_PATHS: &str = "--";

/// A request to start a command under a permit.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct StartRequest {
    /// The version of Landlock to use.
    pub(super) landlock: u8,
    pub(super) permit: Permit,
    /// A program and its arguments, or nothing if confinement is only being tried out.
    pub(super) command: Vec<OsString>,
}

impl StartRequest {
    /// Writes the request as arguments. More of the program's own may follow them.
    pub(super) fn into_arguments(self) -> Vec<OsString> {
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

    /// Reads a request back, unless the `arguments` are those of an ordinary start.
    pub(super) fn parse(mut arguments: impl Iterator<Item = OsString>) -> Option<Self> {
        if arguments.next()? != MARK {
            return None;
        }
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
fn a_request_is_read_as_it_was_written() {
    let request = StartRequest {
        landlock: 3,
        permit: Permit { role: Role::Tool, own_folder: "/a b".into(), readable: vec!["/c".into()] },
        command: vec!["/bin/sh".into(), "--".into()],
    };
    assert_eq!(StartRequest::parse(request.clone().into_arguments().into_iter()), Some(request));
    assert_eq!(StartRequest::parse(["check".into()].into_iter()), None);
}
