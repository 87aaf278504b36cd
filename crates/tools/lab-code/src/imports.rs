//! What a file takes from other files.

use tree_sitter::Node;

use crate::code::Code;
use crate::language::Language;
use crate::visits::{Visit, is_string, parts_of};

impl Code {
    /// Lists what it imports, as that is written.
    ///
    /// | language | examples |
    /// |---|---|
    /// | Java | `java.util.List`, and `java.util` for `java.util.*` |
    /// | Python | `os.path`, and both `game` and `play` for `from game import play` |
    /// | C and C++ | `<stdio.h>`, and `dice.h` for `"dice.h"` |
    /// | Rust | `dice` for `mod dice;` |
    /// | JavaScript | `./dice.js` |
    pub fn imports(&self) -> Vec<&str> {
        let visits = self.visits();
        self.places_of_imports(&visits)
            .into_iter()
            .map(|index| self.import_in(visits[index].node))
            .collect()
    }

    /// Lists where among its `visits` each thing that it imports is named.
    pub(crate) fn places_of_imports(&self, visits: &[Visit<'_>]) -> Vec<usize> {
        let mut places = Vec::new();
        for (index, &Visit { kind, parent, .. }) in visits.iter().enumerate() {
            let holder = visits[parent];
            let is_import = match self.language() {
                Language::Java => {
                    holder.kind == "import_declaration" && kind.ends_with("identifier")
                }
                Language::Python => kind == "dotted_name" && holder.kind.contains("import"),
                // The grammar of C may make nothing of the rest of a file that is really C++.
                Language::C | Language::CPlusPlus => {
                    index > 0 && visits[index - 1].kind == "#include"
                }
                Language::Rust => {
                    holder.kind == "mod_item"
                        && kind == "identifier"
                        && holder.node.child_by_field_name("body").is_none()
                }
                Language::JavaScript => {
                    is_string(kind) && self.takes_a_module(holder, visits[holder.parent].node)
                }
            };
            if is_import {
                places.push(index);
            }
        }
        places
    }

    /// Whether it is JavaScript that calls `require`, and has no `import` statement.
    pub fn is_common_js(&self) -> bool {
        self.language() == Language::JavaScript
            && self.has("require (")
            && parts_of(self.root()).iter().all(|part| part.kind() != "import_statement")
    }

    /// Whether a string in this `holder` names a module of JavaScript. `outer` is what holds that.
    fn takes_a_module(&self, holder: Visit<'_>, outer: Node<'_>) -> bool {
        match holder.kind {
            "import_statement" | "export_statement" => true,
            "arguments" => matches!(self.field_of(outer, "function"), "require" | "import"),
            _ => false,
        }
    }

    /// Gives the text of a `node` that names an import, without any quotes.
    fn import_in(&self, node: Node<'_>) -> &str {
        if is_string(node.kind()) { self.between_quotes(node) } else { self.text_of(node) }
    }
}

/// Lists the modules that a `statement` of Python `code` imports.
pub(crate) fn modules_of<'a>(statement: Node<'_>, code: &'a Code) -> Vec<&'a str> {
    let field = match statement.kind() {
        "import_statement" => "name",
        "import_from_statement" => "module_name",
        _ => return Vec::new(),
    };
    let mut modules = Vec::new();
    for module in statement.children_by_field_name(field, &mut statement.walk()) {
        // In `import random as r`, the name is one level further down.
        modules.push(code.text_of(module.child_by_field_name("name").unwrap_or(module)));
    }
    modules
}

#[test]
fn imports_are_found_in_code_alone() {
    for (language, text, expected) in [
        (Language::Java, "import a.B; import static c.D.*; // import e.F;", "a.B c.D"),
        (Language::Python, "import a.b as c\nfrom .d import e\n'''\nimport f\n'''", "a.b d e"),
        (Language::C, "#include <a.h>\n# include \"b.c\"\n/*\n#include <c.h>\n*/", "<a.h> b.c"),
        (Language::Rust, "mod a; mod b {} #[cfg(test)] mod c;", "a"),
        (Language::JavaScript, "import a from './a'; require(`./b`); log('./c');", "./a ./b"),
    ] {
        assert_eq!(Code::new(text, language).imports().join(" "), expected);
    }
}
