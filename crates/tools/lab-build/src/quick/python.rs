//! An interpreter that forks, for a Python program that starts no process and relies on no hash.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::Path;

use lab_text::regex;

use crate::sources::{Language, Source};

const HELPER: &str = include_str!("../../python/labs_forks.py");

/// Writes the helper in `folder`, and gives the last of the interpreter's arguments.
///
/// There are none if a fork might not act as a fresh run of `main`, among these `sources`, would.
pub(crate) fn prepare(sources: &[Source], main: &Source, folder: &Path) -> Option<Vec<OsString>> {
    let mut modules = BTreeSet::new();
    for source in sources.iter().filter(|source| source.language == Language::Python) {
        if needs_fresh_runs(&source.text) {
            return None;
        }
        modules.extend(modules_to_share(&source.text));
    }
    let helper = folder.join("labs_forks.py");
    fs::write(&helper, HELPER).ok()?;
    let mut arguments = vec![helper.into(), main.argument().into()];
    arguments.extend(modules.into_iter().map(OsString::from));
    Some(arguments)
}

/// Whether a file might start a process, depend on a hash or sleep. Any doubt counts as a use.
///
/// A process could outlive its run. Text is hashed differently in each fresh run and alike in all
/// forks, which decides the order of a set. Fresh runs can sleep side by side.
fn needs_fresh_runs(text: &str) -> bool {
    let starts_a_process = regex!(
        r"\b(subprocess|multiprocessing|concurrent|asyncio|ctypes|pty|webbrowser)\b|\b(system|popen|fork\w*|\w*spawn[lvp]*e?|exec[lv]\w*)\s*\("
    );
    let comment_or_text =
        regex!(r#"(?s)#[^\n]*|""".*?"""|'''.*?'''|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'"#);
    let hashes = regex!(r"\b(set|frozenset|hash)\s*\(|\{[^:{}]+\}");
    let code = comment_or_text.replace_all(text, "0");
    starts_a_process.is_match(&code) || hashes.is_match(&code) || code.contains("sleep")
}

/// Lists the standard modules that a file always imports, of those that act the same after a fork.
fn modules_to_share(text: &str) -> Vec<&str> {
    let shared = regex!(
        r"^(collections|csv|dataclasses|datetime|decimal|enum|fractions|functools|itertools|json|math|random|re|statistics|string|textwrap|time|typing)$"
    );
    let mut modules = Vec::new();
    for import in regex!(r"(?m)^(?:from (\w+)|import ([\w, ]+))").captures_iter(text) {
        let (_, [names]) = import.extract();
        modules.extend(names.split([',', ' ']).filter(|name| shared.is_match(name)));
    }
    modules
}

#[test]
fn processes_and_sets_need_fresh_runs() {
    for text in ["os.system('clear')", "import subprocess", "print({'a', 'b'})", "set(words)"] {
        assert!(needs_fresh_runs(text), "{text}");
    }
    for text in ["print(f'{a}, {b}')", "ages = {'a': 1}", "seen = {}", "# set (the) system up"] {
        assert!(!needs_fresh_runs(text), "{text}");
    }
}

#[test]
fn only_modules_that_are_always_imported_are_shared() {
    let text =
        "import os, random as r\nfrom math import pi\nif x:\n    import json\nimport numpy\n";
    assert_eq!(modules_to_share(text), ["random", "math"]);
}
