/// What the system can tell about a running program.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub(crate) enum Activity {
    /// It has taken our last line, and is blocked reading the next.
    Reading,
    Busy,
    /// Only its silence can tell.
    Unknown,
}
