//! `labs grade` as an instructor runs it.

mod attention;
mod folder;
mod sites;
mod support;
mod text;
#[cfg(unix)]
mod trouble;
