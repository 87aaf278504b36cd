//! The versions of Landlock that changed what a confinement must do.

/// Stands for a system that has no Landlock.
pub(super) const NONE: u8 = 0;
/// This came with Linux 5.13. It lets no file move to another folder, even where both may be written.
pub(super) const FIRST: u8 = 1;
/// This, of Linux 6.12, keeps signals among the confined processes. Nothing later is used.
pub(super) const WITH_SIGNALS: u8 = 6;
