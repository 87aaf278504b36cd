//! Preparing the helpers that run a Java or a Python program without starting its interpreter each time.
//!
//! A program gets none if it might do something that its helper could not undo between runs.

mod class_file;
mod classes;
pub(crate) mod java;
mod jdk_use;
pub(crate) mod python;
mod resident;
