//! The source of the harness for each language.
//!
//! Java and Python find a function while they run. For Rust, each call is written to fit.

use lab_build::{Harness, Language, Source};
use lab_text::regex;

use crate::Functions;
use crate::function::{Function, Takes};

const JAVA: &str = include_str!("../harness/LabsHarness.java");
const PYTHON: &str = include_str!("../harness/labs_harness.py");
const RUST: &str = include_str!("../harness/labs_harness.rs");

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
                Some(self.rust_main(&main.code(), &rust.map(Source::code).collect::<String>()))
            }
            Language::C | Language::CPlusPlus | Language::JavaScript => None,
        }
    }
}

impl Functions {
    /// Writes a `main` for the crate whose `root` file and whole `code` these are.
    fn rust_main(&self, root: &str, code: &str) -> String {
        let mut arms = String::new();
        for function in self.list {
            arms += &format!("{:?} => {},\n", function.snake_case, rust_call(function, root, code));
        }
        let other = report("missing");
        format!(
            "#[allow(warnings)] mod labs_harness {{\n{RUST}}}\n\
             #[allow(warnings)] fn main() {{ match labs_harness::name().as_str() {{\n{arms}_ => {other} }} }}\n"
        )
    }
}

/// Writes the expression that calls `function` and reports on it.
fn rust_call(function: &Function, root: &str, code: &str) -> String {
    let used = path_in(root, function);
    let Some(Declaration { name, parameters }) = declaration(function, code) else {
        // It may come from another crate, or be generic.
        return report(if used.is_some() || is_generic(function, code) {
            "unfit"
        } else {
            "missing"
        });
    };
    let needed = match function.takes {
        Takes::Dice(_) | Takes::Heading => 1,
        Takes::GuessAndSecret | Takes::WordAndTimes => 2,
    };
    if parameters.len() < needed {
        return report("too-few");
    } else if parameters.len() > needed || parameters[0].ends_with("self") {
        return report("unfit");
    }

    let path = used.unwrap_or(name);
    if let Takes::Dice(_) = function.takes {
        // How often each face came up has the same type as the dice, so only its name tells.
        if regex!("count|freq|tall[yi]|hist|occur").is_match(&parameters[0]) {
            return report("unfit");
        }
        let as_vec = if parameters[0].contains("Vec") { ".to_vec()" } else { "" };
        let dice = format!("{}faces.map(|face| face as _){as_vec}", borrow(&parameters[0]));
        return format!("labs_harness::call_on_rolls(|faces| {path}({dice}))");
    }
    let mut arguments = Vec::new();
    for (index, parameter) in parameters.iter().enumerate() {
        let kind = if parameter.ends_with("str") { "String" } else { "_" };
        arguments.push(format!("{}labs_harness::argument::<{kind}>({index})", borrow(parameter)));
    }
    format!("labs_harness::call_once(|| {path}({}))", arguments.join(", "))
}

fn report(outcome: &str) -> String {
    format!("labs_harness::report({outcome:?})")
}

/// Finds where `code` declares `function`.
fn declaration(function: &Function, code: &str) -> Option<Declaration> {
    let mut declarations = regex!(r"\bfn\s+(\w+)\s*\(([^)]*)").captures_iter(code);
    let found = declarations.find(|found| function.is_called(&found[1]))?;
    let parameters = found[2].split(',').map(str::trim).filter(|parameter| !parameter.is_empty());
    Some(Declaration {
        name: found[1].to_owned(),
        parameters: parameters.map(str::to_owned).collect(),
    })
}

fn is_generic(function: &Function, code: &str) -> bool {
    regex!(r"\bfn\s+(\w+)\s*<").captures_iter(code).any(|found| function.is_called(&found[1]))
}

/// Finds the path by which the crate's `root` file calls `function`, such as `rules::guess`.
fn path_in(root: &str, function: &Function) -> Option<String> {
    let mention = regex!(r"\b(?<declared>fn\s+)?(?<path>(?:\w+::)*(?<name>\w+))\s*\(");
    for found in mention.captures_iter(root) {
        if found.name("declared").is_none() && function.is_called(&found["name"]) {
            return Some(found["path"].to_owned());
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
