//! The course sites whose layouts are known.

use std::fmt;

/// Where a download or a gradebook export came from. It prints as the site's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Site {
    /// Instructure's Canvas.
    Canvas,
    /// Moodle.
    Moodle,
    /// Blackboard Learn, in its Original view.
    Blackboard,
    /// D2L's Brightspace.
    Brightspace,
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Canvas => "Canvas",
            Self::Moodle => "Moodle",
            Self::Blackboard => "Blackboard",
            Self::Brightspace => "Brightspace",
        })
    }
}
