//! Runs `lab-grade` as an instructor would.

mod attention;
mod folder;
mod sites;
mod support;
mod text;
#[cfg(unix)]
mod trouble;
