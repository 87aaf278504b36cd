#![doc = include_str!("../README.md")]

mod characters;
mod code;
mod file;
mod literals;
mod members;
mod mistakes;
mod node;
pub mod tree;
mod types;

use java_values::{Limit, Result};

use node::Node;

/// Reads bare statements or a whole file.
pub fn parse(source: &str) -> Result<tree::File> {
    Limit::Source.check(source.len())?;
    read(source).map_err(|error| mistakes::other_language(source).unwrap_or(error))
}

fn read(source: &str) -> Result<tree::File> {
    let source = &characters::tidy(source)?;
    let tree = node::parse_tree(source)?;
    let root = Node { raw: tree.root_node(), source };
    if root.raw.has_error() {
        return Err(mistakes::explain(root));
    }
    file::read(root)
}

/// Whether `source` has no syntax error. This is quicker than [`parse`], which looks for the best advice on one.
pub fn is_well_formed(source: &str) -> bool {
    characters::tidy(source)
        .and_then(|source| node::parse_tree(&source))
        .is_ok_and(|tree| !tree.root_node().has_error())
}
