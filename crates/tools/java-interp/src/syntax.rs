//! Reads Java source into a syntax tree, or explains the first syntax error in words that a
//! beginner can act on. Only this module uses tree-sitter.

mod characters;
mod code;
mod file;
mod literals;
mod members;
mod mistakes;
mod node;
pub(crate) mod tree;
mod types;

use node::Node;

use crate::values::{Limit, Result};

/// Reads bare statements or a whole file.
pub(crate) fn parse(source: &str) -> Result<tree::File> {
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

/// Whether `source` has no syntax error. This is quick, since it does not try to explain one.
pub fn is_well_formed(source: &str) -> bool {
    characters::tidy(source)
        .and_then(|source| node::parse_tree(&source))
        .is_ok_and(|tree| !tree.root_node().has_error())
}
