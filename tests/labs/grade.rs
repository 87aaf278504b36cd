//! `labs grade` as an instructor runs it.

mod attention;
mod folder;
mod importers;
mod owners;
mod sites;
mod support;
mod text;
#[cfg(unix)]
mod trouble;
