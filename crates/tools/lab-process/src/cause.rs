//! Why a program failed, according to its compiler or its runtime.
//!
//! This is the only place where output is read for a cause. What a program prints of its own accord
//! is never one: a program about a bank may well say "Permission denied".

use std::process::ExitStatus;

use lab_text::{regex, shorten};
use regex_lite::Regex;

/// How many characters of a message are kept.
const LONGEST_MESSAGE: usize = 200;

/// What marks a runtime's error that has no stack trace: in Rust, C++, Node, Java and the loader.
const RUNTIME_MARKS: [&str; 5] = [
    ": Os { code: ",
    "  what():  ",
    "[Error: E",
    "java.lang.OutOfMemoryError: ",
    "error while loading shared libraries: ",
];

/// A known cause of failure, with the words that told of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cause {
    /// Which cause it is.
    pub kind: CauseKind,
    /// The words that name it, such as `No space left on device` or `scanf_s`.
    pub words: String,
    /// The line in which they stand.
    pub line: String,
}

/// The causes that are told apart. Where several are told of, the first in this order counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CauseKind {
    /// The machine ran out of disk space, processes or threads.
    Shortage,
    /// The system denied access to something.
    Denial,
    /// A file, a header or a library is not there.
    Missing,
    /// The program calls a function that only Visual C++ has.
    VisualCPlusPlus,
    /// The language or its library lacks something here, which another version may have.
    OtherVersion,
    /// The program tried to open a window.
    Window,
    /// Java was asked to read an empty line as a number.
    EmptyNumber,
    /// Java's `Scanner` was asked for a number, and met something else.
    InputMismatch,
    /// Python's `int` was given something that is no integer.
    InvalidInteger,
}

impl CauseKind {
    /// The kinds that a compiler can tell of.
    const FROM_COMPILERS: [Self; 5] =
        [Self::Shortage, Self::Denial, Self::Missing, Self::VisualCPlusPlus, Self::OtherVersion];

    /// The kinds that a runtime can tell of.
    const FROM_RUNTIMES: [Self; 8] = [
        Self::Shortage,
        Self::Denial,
        Self::Missing,
        Self::OtherVersion,
        Self::Window,
        Self::EmptyNumber,
        Self::InputMismatch,
        Self::InvalidInteger,
    ];

    /// The words in which compilers and runtimes tell of it.
    fn pattern(self) -> &'static Regex {
        match self {
            Self::Shortage => regex!(
                "No space left on device|not enough space on the disk|Disk quota exceeded\
                 |Resource temporarily unavailable|unable to create native thread"
            ),
            // The first version of Landlock denies a move as if it were to another disk.
            Self::Denial => regex!(
                "Permission denied|Operation not permitted|AccessDeniedException|EACCES\
                 |cross-device link"
            ),
            Self::Missing => regex!(
                "No such file or directory|cannot find the (file|path) specified|' file not found\
                 |FileNotFound(Error|Exception)|NoSuchFileException|ENOENT\
                 |(No module named|Cannot find (module|package)) '\
                 |unlinked crate `|undeclared crate\
                 |package \\w+\\.\\S+ does not exist"
            ),
            Self::VisualCPlusPlus => {
                regex!(r"\b(\w*scanf|\w*printf|gets|fopen|strn?cpy|strn?cat)_s\b")
            }
            Self::OtherVersion => regex!(concat!(
                // Rust calls the feature unstable.
                r"error\[E0658\]",
                // C or C++ lacks a name of a later standard.
                r"|(a member of|in namespace) .std\b|\b(nullptr|constexpr)\W undeclared",
                // Visual C++ has more in each header, and more names.
                r"|did you forget to .#include <\w+>|std::exception::exception\(|reference to \W(min|max|_?getche?)\W",
                r"|(reference to|error:|type name) \W([a-z]+_s|errno_t|_countof|__int64|_?itoa|_?str(lwr|upr|rev|icmp))\W",
                // Python lacks a name in a standard module, a method or a keyword argument.
                r"|(' from|Error: module) '(math|random|statistics|itertools|functools|typing|enum)'",
                r"|no attribute '(remove(pre|suf)fix|bit_count|is_integer)'|(zip|replace)\(\) takes no keyword",
                // Python cannot read `list[int]` or `int | None`.
                r"|'type' object is not subscriptable|for \|: '(type|types\.GenericAlias)'",
            )),
            Self::Window => regex!("HeadlessException|TclError"),
            Self::EmptyNumber => regex!("For input string: \"\""),
            Self::InputMismatch => regex!("InputMismatchException"),
            Self::InvalidInteger => regex!("ValueError: invalid literal for int"),
        }
    }
}

impl Cause {
    /// Finds a cause in a runtime's own `message`, such as the text of an uncaught exception.
    pub fn in_runtime_message(message: &str) -> Option<Self> {
        Self::in_lines(&[message], &CauseKind::FROM_RUNTIMES)
    }

    /// Finds a cause in a program's `output`, reading only what a runtime put there.
    ///
    /// That is the line above a stack trace, or one in a form that only a runtime writes.
    pub fn in_program_output(output: &str) -> Option<Self> {
        let mut messages = Vec::new();
        for (line, next) in with_next_line(output) {
            if starts_a_stack_trace(next) || RUNTIME_MARKS.iter().any(|mark| line.contains(mark)) {
                messages.push(line);
            }
        }
        Self::in_lines(&messages, &CauseKind::FROM_RUNTIMES)
    }

    /// Finds a cause in the first `most_lines` of a compiler's `output`.
    ///
    /// Lines that quote the program, or that are about a name in it, are passed over.
    pub fn in_compiler_output(output: &str, most_lines: usize) -> Option<Self> {
        let mut messages = Vec::new();
        let mut previous = "";
        for (line, next) in with_next_line(output).take(most_lines) {
            if !is_quotation(previous, line, next) && !only_names_an_error(line) {
                messages.push(line);
            }
            previous = line;
        }
        Self::in_lines(&messages, &CauseKind::FROM_COMPILERS)
    }

    /// Finds the first of these `kinds` that any of the `lines` tells of.
    fn in_lines(lines: &[&str], kinds: &[CauseKind]) -> Option<Self> {
        for &kind in kinds {
            for line in lines {
                if let Some(found) = kind.pattern().find(line) {
                    let line = shorten(line.trim(), LONGEST_MESSAGE);
                    return Some(Self { kind, words: found.as_str().to_owned(), line });
                }
            }
        }
        None
    }
}

/// Pairs each line of `text` with the one below it, which is empty for the last.
fn with_next_line(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.lines().zip(text.lines().skip(1).chain([""]))
}

/// Whether a compiler's `line`, which comes between `previous` and `next`, is the program's own.
fn is_quotation(previous: &str, line: &str, next: &str) -> bool {
    // rustc shows a change that it suggests with `-`, `+` or `~` in place of the bar.
    let is_numbered = regex!(r"^ *\d+ [-+~|]").is_match(line);
    let is_underlined = regex!(r"^[\s~]*\^[\s~^]*$").is_match(next);
    // Python underlines nothing in a line that is wrongly indented.
    is_numbered || is_underlined || previous.starts_with("  File \"")
}

/// Whether a compiler's `line` is such as "unreported exception FileNotFoundException".
///
/// An error that has really happened is followed by a colon and its message.
fn only_names_an_error(line: &str) -> bool {
    regex!(r"(Exception|\bENOENT|\bEACCES)\b([^:]|$)").is_match(line)
}

/// Whether `line` is the first that Java or Node writes below an error's message.
fn starts_a_stack_trace(line: &str) -> bool {
    let is_frame = line.starts_with("\tat ") || line.starts_with("    at ");
    (is_frame && line.ends_with(')')) || line == "Require stack:"
}

/// Says what ended a program, if it did not end of its own accord.
///
/// A `status` other than 0 is not enough: its `output` must show an uncaught error too.
pub(crate) fn crash(status: ExitStatus, output: &str) -> Option<String> {
    match status.code() {
        Some(0) => None,
        // Unix reports a crash as a signal, and Windows as a negative status.
        None => Some(status.to_string()),
        Some(code) if code < -1000 => {
            uncaught_error(output).or(Some(format!("{} ({status})", windows_exception(code))))
        }
        Some(_) => uncaught_error(output),
    }
}

/// Finds what a language's runtime says of the error that ended a program.
fn uncaught_error(text: &str) -> Option<String> {
    // Each alternative has one group, which is the message.
    let cause = regex!(concat!(
        r"(?ms)Exception in thread \S+ (.*?)$", // Java
        r"|Traceback \(most.*^(\w[^\n]*)$",     // Python
        r"|(panicked at .*?\n.*?)$",            // Rust
        r"|^(Error: (?:Could not find or load|Main method).*?)$", // Java's launcher
        r"|^(\w+Error: .*?)$",                  // Node
        r"|(terminate called [^\n]*)",          // C++
    ));
    let found = cause.captures(text)?.iter().skip(1).flatten().next()?;
    Some(shorten(&found.as_str().replace('\n', " "), LONGEST_MESSAGE))
}

/// Names the fault that Windows reports with the status `code`.
fn windows_exception(code: i32) -> &'static str {
    match code.cast_unsigned() {
        0xC000_0005 => "a bad pointer or index",
        0xC000_0094 => "division by zero",
        0xC000_00FD => "a stack overflow",
        0xC000_0135 => "a missing DLL",
        0xC000_0409 => "an abort, or a buffer that overran",
        _ => "Windows ended it",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_runtime_says_is_a_cause() {
        let java = "File: java.io.FileNotFoundException: /a (Permission denied)\n\
                    \tat java.base/java.io.FileInputStream.open0(Native Method)";
        let node = "Error: ENOENT: no such file or directory, open 'a'\n    \
                    at Object.openSync (node:fs:596:3)";
        let node_module = "Error: Cannot find module 'prompt-sync'\nRequire stack:\n- a.js";
        let rust =
            "Error: Os { code: 28, kind: StorageFull, message: \"No space left on device\" }";
        let c_plus_plus = "  what():  filesystem error: cannot copy: Permission denied [a] [/b]";
        for (output, kind) in [
            (java, CauseKind::Denial),
            (node, CauseKind::Missing),
            (node_module, CauseKind::Missing),
            (rust, CauseKind::Shortage),
            (c_plus_plus, CauseKind::Denial),
        ] {
            assert_eq!(Cause::in_program_output(output).unwrap().kind, kind, "{output}");
        }
    }

    #[test]
    fn what_python_lacks_may_be_in_a_newer_one_unless_it_is_the_programs_own() {
        for (message, is_doubted) in [
            ("ImportError: cannot import name 'batched' from 'itertools' (unknown location)", true),
            ("AttributeError: module 'math' has no attribute 'sumprod'", true),
            ("TypeError: unsupported operand type(s) for |: 'type' and 'NoneType'", true),
            ("AttributeError: module 'shapes' has no attribute 'area'", false),
        ] {
            assert_eq!(Cause::in_runtime_message(message).is_some(), is_doubted, "{message}");
        }
    }

    #[test]
    fn what_a_program_says_is_no_cause() {
        for output in [
            "Permission denied",
            "Error: No such file or directory\nTry again: ",
            "No space left on device\n    at the moment",
            "ReferenceError: gets_s is not defined\n    at main (a.js:1:1)",
        ] {
            assert_eq!(Cause::in_program_output(output), None, "{output}");
        }
    }

    #[test]
    fn what_a_compiler_quotes_from_the_source_is_no_cause() {
        for output in [
            "a.c:1:9: error: expected ';'\n    1 | puts(\"Permission denied\")\n      |     ^",
            "A.java:1: error: ';' expected\n\tprintln(\"Permission denied\")\n\t      ^",
            "  File \"./a.py\", line 2\n    print('Permission denied')\nIndentationError: unexpected indent",
            "help: use double quotes\n  |\n1 - f('Permission denied');\n1 + f(\"Permission denied\");",
            "A.java:1: error: unreported exception FileNotFoundException; must be caught",
            "A.java:1: error: cannot find symbol\n  symbol:   class FileNotFoundException",
            "FileNotFoundDemo.java:1: error: ';' expected",
            "a.c:1:9: error: 'ENOENT' undeclared",
        ] {
            // The report may cut the output short at any line.
            for most_lines in 1..5 {
                assert_eq!(Cause::in_compiler_output(output, most_lines), None, "{output}");
            }
        }
    }

    #[test]
    fn what_a_compiler_says_is_a_cause() {
        for (message, kind) in [
            ("a.c:1:10: fatal error: conio.h: No such file or directory", CauseKind::Missing),
            ("a.c:(.text+0x1f): undefined reference to `scanf_s'", CauseKind::VisualCPlusPlus),
            ("a.c:(.text+0x1f): undefined reference to `strlwr'", CauseKind::OtherVersion),
            (
                "a.cpp:1:9: error: ‘numeric_limits’ is not a member of ‘std’",
                CauseKind::OtherVersion,
            ),
            (
                "error[E0658]: use of unstable library feature `int_roundings`",
                CauseKind::OtherVersion,
            ),
            ("error[E0433]: use of unresolved module or unlinked crate `rand`", CauseKind::Missing),
            ("error: java.nio.file.AccessDeniedException: A.class", CauseKind::Denial),
        ] {
            let output =
                format!("{message}\n    1 | #include <conio.h>\n      |          ^~~~~~~~~");
            let cause = Cause::in_compiler_output(&output, 30).unwrap();
            assert_eq!((cause.kind, cause.line.as_str()), (kind, message));
        }
    }
}
