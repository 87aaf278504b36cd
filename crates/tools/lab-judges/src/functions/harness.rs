//! The source of the harness for each language.
//!
//! Java and Python find a function while they run. For Rust, each call is written to fit.

use lab_build::{Harness, Language, Source};
use lab_text::regex;

use crate::functions::check::Functions;
use crate::functions::function::{Function, Takes};

const JAVA: &str = include_str!("../../harness/LabsHarness.java");
const PYTHON: &str = include_str!("../../harness/labs_harness.py");
const RUST: &str = include_str!("../../harness/labs_harness.rs");

/// How the student declared a function in Rust.
struct Declaration {
    name: String,
    /// Each is a name and its type.
    parameters: Vec<String>,
}

impl Harness for Functions {
    fn source(&self, main: &Source, sources: &[Source]) -> Option<String> {
        match main.language {
            Language::Python => Some(PYTHON.to_owned()),
            Language::Java => Some(JAVA.to_owned()),
            Language::Rust => {
                let rust = sources.iter().filter(|source| source.language == Language::Rust);
                let code: String = rust.map(Source::code).collect();
                Some(rust_main(self.list, &main.code(), &code))
            }
            Language::C | Language::CPlusPlus | Language::JavaScript => None,
        }
    }
}

/// Writes a `main` for the crate whose `root` file and whole `code` these are.
fn rust_main(functions: &[Function], root: &str, code: &str) -> String {
    let mut arms = String::new();
    for function in functions {
        arms += &format!("{:?} => {},\n", function.snake_case, rust_call(function, root, code));
    }
    let missing = report("missing");
    let unfit = report("unfit");
    let has_shared_state =
        regex!(r"\bstatic\s+(mut\b|\w+\s*:[^=]*(Once|Mutex|RwLock|Atomic))").is_match(code);
    format!(
        "#[allow(warnings)] mod labs_harness {{\n{RUST}}}\n\
         #[allow(warnings)] fn main() {{\n\
         if {has_shared_state} && labs_harness::is_second_try() {{ {unfit} }}\n\
         match labs_harness::name().as_str() {{\n{arms}_ => {missing} }} }}\n"
    )
}

/// Writes the expression that calls `function` and reports on it.
fn rust_call(function: &Function, root: &str, code: &str) -> String {
    let used = path_in(root, function);
    let Some(Declaration { name, parameters }) = declaration(function, code) else {
        // It may come from another crate, or be generic.
        let may_exist = used.is_some() || is_generic(function, code);
        return report(if may_exist { "unfit" } else { "missing" });
    };
    let needed = function.takes.count();
    if parameters.len() < needed {
        return report("too-few");
    } else if parameters.len() > needed || parameters[0].ends_with("self") {
        return report("unfit");
    }

    let path = used.unwrap_or(name);
    if let Takes::Dice(_) = function.takes {
        // How often each face came up has the same type as the dice, so only its name tells.
        if regex!(r"count|freq|tall[yi]|occur|\bhist").is_match(&parameters[0]) {
            return report("unfit");
        }
        let as_vec = if parameters[0].contains("Vec") { ".to_vec()" } else { "" };
        let dice = format!("{}faces.map(|face| face as _){as_vec}", borrow(&parameters[0]));
        return format!("labs_harness::call_on_rolls(|faces| {path}({dice}))");
    }
    let mut arguments = Vec::new();
    for (index, parameter) in parameters.iter().enumerate() {
        arguments.push(if parameter.ends_with("str") {
            format!("labs_harness::argument::<String>({index}).leak()")
        } else {
            format!("{}labs_harness::argument({index})", borrow(parameter))
        });
    }
    format!("labs_harness::call_once(|| {path}({}))", arguments.join(", "))
}

/// Writes the expression that reports `word`, in place of a call.
fn report(word: &str) -> String {
    format!("labs_harness::report({word:?})")
}

/// Finds where `code` declares `function`. Of several namesakes, it takes the one that fits best.
fn declaration(function: &Function, code: &str) -> Option<Declaration> {
    let mut namesakes = Vec::new();
    for found in regex!(r"\bfn\s+(\w+)\s*\(([^)]*)").captures_iter(code) {
        if function.is_called(&found[1]) {
            let parameters = found[2].split(',').map(str::trim).filter(|text| !text.is_empty());
            let parameters = parameters.map(str::to_owned).collect();
            namesakes.push(Declaration { name: found[1].to_owned(), parameters });
        }
    }
    namesakes.into_iter().min_by_key(|namesake| namesake.parameters.len() != function.takes.count())
}

/// Whether `code` declares `function` with type parameters.
fn is_generic(function: &Function, code: &str) -> bool {
    regex!(r"\bfn\s+(\w+)\s*<").captures_iter(code).any(|found| function.is_called(&found[1]))
}

/// Finds the path by which the crate's `root` file uses `function`, such as `rules::guess`.
fn path_in(root: &str, function: &Function) -> Option<String> {
    let mention =
        regex!(r"\b(?<declared>fn\s+)?(?<path>(?:\w+::)*(?<name>\w+))\s*(?<brackets>\(\s*\)?)?");
    for found in mention.captures_iter(root) {
        if found.name("declared").is_some() || !function.is_called(&found["name"]) {
            continue;
        }
        // A bare name may be a variable, and a call without arguments is of a namesake.
        let is_a_use = match found.name("brackets") {
            Some(brackets) => !brackets.as_str().ends_with(')'),
            None => found["path"].contains("::"),
        };
        if is_a_use {
            return Some(found["path"].trim_start_matches("super::").to_owned());
        }
    }
    None
}

/// Gives what must stand before a value for it to suit `parameter`.
fn borrow(parameter: &str) -> &'static str {
    if parameter.contains("&mut") {
        "&mut "
    } else if parameter.contains('&') {
        "&"
    } else {
        ""
    }
}
