//! What must be known of a Java file to build it.

mod outline;

pub use self::outline::Outline;
use crate::code::{Code, insertion};
use crate::language::Language;
use crate::tokens;

/// The packages of the frameworks for unit tests.
const TEST_FRAMEWORKS: [&str; 3] = ["org.junit", "junit", "org.testng"];

/// Whether `code` imports from a framework for unit tests.
pub fn uses_a_test_framework(code: &Code) -> bool {
    code.language() == Language::Java && imports_from(code, &TEST_FRAMEWORKS)
}

/// Whether `code` imports anything from one of these `packages`, or from one under them.
pub fn imports_from(code: &Code, packages: &[&str]) -> bool {
    let imports = code.imports();
    packages.iter().any(|package| {
        let prefix = format!("{package}.");
        imports.iter().any(|import| import == package || import.starts_with(&prefix))
    })
}

/// Lists the classes, interfaces, enums and records that `code` declares, at any depth.
pub fn type_names(code: &Code) -> Vec<&str> {
    tokens::find(&code.tokens(), outline::TYPE_DECLARATION).iter().map(|run| run[1].text).collect()
}

/// Whether `code` uses the class `IO`, which Java 25 added.
pub fn uses_io(code: &Code) -> bool {
    code.has("IO .|:: print|println|readln")
}

/// Whether `code` reads from `System.console()`.
pub fn uses_the_console(code: &Code) -> bool {
    code.has("System . console (")
}

/// Whether `code` has a `main` that every version of Java can start.
pub fn has_classic_main(code: &Code) -> bool {
    let tokens = code.tokens();
    let mut heads = tokens.split(|token| matches!(token.text, "{" | "}" | ";"));
    heads.any(|head| {
        ["public", "static", "void main (", "String"].iter().all(|it| tokens::contain(head, it))
    })
}

/// Puts `imports` in place of `import module java.base;`, which is how Java 25 writes them.
pub fn with_base_imports(code: &Code, imports: &str) -> Code {
    let mut edits = Vec::new();
    for run in tokens::find(&code.tokens(), "import module java . base ;") {
        edits.push((run[0].start..run[5].span().end, imports.to_owned()));
    }
    code.edited(edits)
}

/// Puts `opening` after the imports of `code`, and a closing brace at its end.
pub fn enclosed(code: &Code, opening: &str) -> Code {
    let end = code.text().len();
    let tokens = code.tokens();
    let mut statements = tokens.split_inclusive(|token| token.text == ";");
    let start = statements.find(|it| it[0].text != "import").map_or(end, |it| it[0].start);
    code.edited(vec![insertion(start, opening), insertion(end, "\n}\n")])
}
