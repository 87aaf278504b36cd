//! Telling whether a Python program acts the same in an interpreter that forks.

use tree_sitter::Node;

use crate::code::Code;
use crate::imports::modules_of;
use crate::visits::{Visit, is_string, parts_of};

/// The standard modules that act the same after a fork.
const SHARED: [&str; 18] = [
    "collections",
    "csv",
    "dataclasses",
    "datetime",
    "decimal",
    "enum",
    "fractions",
    "functools",
    "itertools",
    "json",
    "math",
    "random",
    "re",
    "statistics",
    "string",
    "textwrap",
    "time",
    "typing",
];
/// The names by which a program may start a process or sleep, apart from `system`.
///
/// A process could outlive its run. Fresh runs can sleep side by side.
const NEED_FRESH_RUNS: &str = "subprocess|multiprocessing|concurrent|asyncio|ctypes|pty|webbrowser\
    |popen|fork|forkpty|posix_spawn|posix_spawnp|sleep\
    |spawn|spawnl|spawnle|spawnlp|spawnlpe|spawnv|spawnve|spawnvp|spawnvpe\
    |execl|execle|execlp|execlpe|execv|execve|execvp|execvpe";

/// Lists the standard modules that `code` always imports, of those that act the same after a fork.
///
/// There is no list if it cannot be read, or needs fresh runs.
pub fn modules_to_share(code: &Code) -> Option<Vec<&str>> {
    if !code.is_readable() || code.has(NEED_FRESH_RUNS) || runs_a_command(code) {
        return None;
    }
    let mut modules = Vec::new();
    for statement in parts_of(code.root()) {
        modules.extend(modules_of(statement, code));
    }
    modules.retain(|name| SHARED.contains(name));
    Some(modules)
}

/// Whether `code` uses `system`, other than to clear the screen, which ends at once.
fn runs_a_command(code: &Code) -> bool {
    let visits = code.visits();
    for &Visit { node, kind, parent } in &visits {
        if kind == "identifier" && code.text_of(node) == "system" {
            let call = visits[visits[parent].parent].node;
            let arguments = call.child_by_field_name("arguments").map(parts_of).unwrap_or_default();
            let only_clears = code.field_of(call, "function") == "os.system"
                && matches!(arguments[..], [command] if clears_the_screen(command, code));
            if !only_clears {
                return true;
            }
        }
    }
    false
}

/// Whether a `command` in `code` is `"clear"` or `"cls"`, or a choice between those.
fn clears_the_screen(command: Node<'_>, code: &Code) -> bool {
    let choices = match parts_of(command)[..] {
        [one, _, other] if command.kind() == "conditional_expression" => vec![one, other],
        _ => vec![command],
    };
    choices
        .iter()
        .all(|&it| is_string(it.kind()) && matches!(code.between_quotes(it), "clear" | "cls"))
}

#[test]
fn processes_and_sleep_need_fresh_runs() {
    for text in [
        "from os import system as run",
        "os.system('clear; sleep 9 &')",
        "import subprocess",
        "time.sleep(1)",
    ] {
        assert_eq!(modules_to_share(&Code::new(text, crate::Language::Python)), None, "{text}");
    }
    for text in [
        "print(f'{a}, {b}')",
        "for a in {'a': 1}.items(): b",
        "print({1, 2})",
        "# set (the) system up",
        "os.system('cls' if os.name == 'nt' else 'clear')",
    ] {
        assert_eq!(
            modules_to_share(&Code::new(text, crate::Language::Python)),
            Some(Vec::new()),
            "{text}"
        );
    }
}

#[test]
fn only_modules_that_are_always_imported_are_shared() {
    let text =
        "import os, random as r\nfrom math import pi\nif x:\n    import json\nimport numpy\n";
    assert_eq!(
        modules_to_share(&Code::new(text, crate::Language::Python)).unwrap(),
        ["random", "math"]
    );
}
