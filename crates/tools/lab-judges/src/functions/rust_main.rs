//! Writing the `main` that calls a Rust program's functions, as they are declared.

use std::collections::BTreeSet;

use lab_build::Source;
use lab_code::rust::{Item, ItemKind};
use lab_code::{Code, Language, rust};

use crate::functions::function::{Function, Takes};
use crate::functions::rust_signature::{Obstacle, Signature};

const HARNESS: &str = include_str!("../../harness/labs_harness.rs");

/// What is known of the student's crate.
struct Crate {
    /// The code of the file that has `main`.
    root: Code,
    items: Vec<Item>,
    /// The names of the statics that can change.
    statics: BTreeSet<String>,
}

/// Writes a `main` for the crate that starts in `root`, unless that file cannot be read.
pub(crate) fn rust_main(
    functions: &[Function],
    root: &Source,
    sources: &[Source],
) -> Option<String> {
    let program = Crate::read(root, sources)?;
    let mut arms = String::new();
    for function in functions {
        let name = function.snake_case;
        match program.call(function) {
            Ok(call) => arms += &format!("{name:?} => {{ {call} }}\n"),
            Err(Obstacle::Unfit) => {}
            Err(fault) => {
                // It stands alone, so that no call that does not compile can hide it.
                arms = format!("{name:?} => labs_harness::report({:?}),\n", fault.word());
                break;
            }
        }
    }
    Some(format!(
        "#[allow(warnings)] mod labs_harness {{\n{HARNESS}}}\n\
         #[allow(warnings)] fn main() {{\n\
         match labs_harness::name().as_str() {{\n{arms}_ => labs_harness::report(\"unfit\") }} }}\n"
    ))
}

impl Crate {
    /// Reads the Rust files among `sources`.
    fn read(root: &Source, sources: &[Source]) -> Option<Self> {
        let mut program =
            Self { root: root.code.clone(), items: Vec::new(), statics: BTreeSet::new() };
        for source in sources.iter().filter(|source| source.language() == Language::Rust) {
            match rust::items(&source.code) {
                Some(items) => program.items.extend(items),
                None if source.text() == root.text() => return None,
                None => {}
            }
            program
                .statics
                .extend(rust::changing_statics(&source.code).into_iter().map(str::to_owned));
        }
        Some(program)
    }

    /// Writes the statements that call `function` and report on it.
    ///
    /// Of several namesakes, it takes the first that can be called, or else the least faulty.
    fn call(&self, function: &Function) -> Result<String, Obstacle> {
        let used = path_in(&self.root, function);
        let mut calls = Vec::new();
        for item in &self.items {
            let is_function = !matches!(item.kind, ItemKind::Alias | ItemKind::Macro);
            if is_function && function.is_called(&item.name) {
                calls.push(self.call_item(function, item, used.as_ref().unwrap_or(&item.name)));
            }
        }
        // It may come from another crate.
        let absence = if used.is_some() { Obstacle::Unfit } else { Obstacle::Missing };
        calls.into_iter().min_by_key(|call| call.as_ref().err().copied()).unwrap_or(Err(absence))
    }

    /// Writes the statements that call `item` by its `path`, as the handout's `function`.
    fn call_item(&self, function: &Function, item: &Item, path: &str) -> Result<String, Obstacle> {
        let signature = Signature::new(item, &self.items);
        let call = format!("{path}({})", signature.arguments(function.takes)?.join(", "));
        let mut code = String::new();
        if self.uses_a_static(item) {
            code += "if labs_harness::is_second_try() { labs_harness::report(\"unfit\") }\n";
        }
        if matches!(function.takes, Takes::Dice(_)) && signature.names_counts() {
            code += "if !labs_harness::is_second_try() { labs_harness::report(\"counts\") }\n";
        }
        Ok(match function.takes {
            Takes::Dice(_) => format!("{code}labs_harness::call_on_rolls(|faces| {call})"),
            Takes::Heading => format!("{code}labs_harness::call_once(|| drop({call}))"),
            _ => format!("{code}labs_harness::call_once(|| {call})"),
        })
    }

    /// Whether `start`, or any item that it leads to, names a static that can change.
    fn uses_a_static(&self, start: &Item) -> bool {
        let mut names = BTreeSet::new();
        let mut unread = vec![start];
        while let Some(item) = unread.pop() {
            for name in &item.words {
                if self.statics.contains(name) {
                    return true;
                } else if names.insert(name) {
                    unread.extend(self.items.iter().filter(|other| other.name == *name));
                }
            }
        }
        false
    }
}

/// Finds the path by which the crate's `root` file uses `function`, such as `rules::guess`.
fn path_in(root: &Code, function: &Function) -> Option<String> {
    let found = rust::uses(root).into_iter().find(|found| function.is_called(found.name))?;
    Some(found.path.trim_start_matches("super::").to_owned())
}
