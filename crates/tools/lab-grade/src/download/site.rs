//! The course sites whose layouts are known.

use std::fmt;

/// Where a download or a gradebook export came from. It prints as the site's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Site {
    Canvas,
    Moodle,
    /// Blackboard Learn, in its Original view.
    Blackboard,
    Brightspace,
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}
