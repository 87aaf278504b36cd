//! Each site's own rules: how to tell its header, and how to read its columns and its students.

pub(super) mod blackboard;
pub(super) mod brightspace;
pub(super) mod canvas;
pub(super) mod moodle;
