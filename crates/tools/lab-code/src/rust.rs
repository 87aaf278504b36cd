//! What must be known of a Rust file to call its functions, and the changes that allow it.
//!
//! In each change, every line keeps its number.

mod items;
mod types;

pub use self::items::{Item, ItemKind, items};
pub use self::types::{Holds, Type};
use crate::code::{Code, insertion};
use crate::tokens::{self, Token};
use crate::visits::parts_of;

/// A name that is called with arguments, or that has a path before it.
pub struct Use<'a> {
    /// The name alone, such as `guess`.
    pub name: &'a str,
    /// All of its path, such as `rules::guess`.
    pub path: String,
}

/// Lists the places where `code` may use a function that takes arguments.
pub fn uses(code: &Code) -> Vec<Use<'_>> {
    let tokens = code.tokens();
    let mut uses = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let mut start = index;
        while let [.., _, Token { text: "::", .. }] = tokens[..start] {
            start -= 2;
        }
        let is_declared = matches!(tokens[..index], [.., Token { text: "fn", .. }]);
        // A bare name may be a variable, and a call without arguments is of a namesake.
        let is_a_use = match tokens[index + 1..] {
            [Token { text: "::", .. }, ..] => false,
            [Token { text: "(", start: bracket }, ..] => {
                !code.text()[bracket + 1..].trim_start().starts_with(')')
            }
            _ => start < index,
        };
        if is_a_use && !is_declared {
            let path = tokens[start..=index].iter().map(|token| token.text).collect();
            uses.push(Use { name: token.text, path });
        }
    }
    uses
}

/// Lists the statics of `code` that can change, with those in a macro such as `thread_local!`.
pub fn changing_statics(code: &Code) -> Vec<&str> {
    let tokens = code.tokens();
    let mut names = Vec::new();
    for declaration in tokens.split(|token| token.text == "static").skip(1) {
        let head = declaration.split(|token| token.text == "=").next().unwrap_or_default();
        let mut name = head.iter().filter(|token| !matches!(token.text, "mut" | "ref"));
        // In a macro, the lifetime `'static` is two tokens.
        let is_declaration = tokens::contain(&head[..head.len().min(3)], ":");
        if is_declaration && head.iter().any(|token| allows_change(token.text)) {
            names.extend(name.next().map(|token| token.text));
        }
    }
    names
}

/// Whether a static can change, if its declaration has this `word` before the `=`.
pub(crate) fn allows_change(word: &str) -> bool {
    word == "mut"
        || ["Once", "Mutex", "RwLock", "Atomic", "Cell"].iter().any(|it| word.contains(it))
}

/// Makes the outermost functions public. A program of one file has had no need of that.
pub fn with_public_functions(code: &Code) -> Code {
    let mut edits = Vec::new();
    for item in parts_of(code.root()) {
        if item.kind() == "function_item" && item.child(0).is_some_and(|it| it.kind() == "fn") {
            edits.push(insertion(item.start_byte(), "pub "));
        }
    }
    code.edited(edits)
}

/// Says where the module of this `name` is, so that its own modules are looked for beside it.
pub fn with_path_of_module(code: &Code, name: &str) -> Code {
    let mut edits = Vec::new();
    for visit in code.visits() {
        if visit.kind == "mod_item"
            && code.field_of(visit.node, "name") == name
            && visit.node.child_by_field_name("body").is_none()
        {
            edits.push(insertion(visit.node.start_byte(), format!("#[path = \"{name}.rs\"] ")));
        }
    }
    code.edited(edits)
}

/// Starts each path from `crate` in the module of this `name` instead.
pub fn within_module(code: &Code, name: &str) -> Code {
    let mut edits = Vec::new();
    for run in tokens::find(&code.tokens(), "crate|$crate ::") {
        edits.push(insertion(run[1].start, format!("::{name}")));
    }
    code.edited(edits)
}
