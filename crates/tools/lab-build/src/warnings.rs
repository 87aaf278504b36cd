//! The warnings of a C or C++ compiler that can explain a crash or a wrong answer.

use std::collections::BTreeSet;

use lab_code::c::UnsetVariable;
use lab_process::{Launch, ProcessError, Runner};
use lab_text::{regex, shorten};

use crate::note::Note;

/// What makes a compiler look. gcc finds a bad index only when it optimises.
pub(crate) const OPTIONS: &str = "-O2 -Wall -Wextra -Wint-conversion -Wreturn-type";

const MOST_SHOWN: usize = 3;
const LONGEST_MESSAGE: usize = 200;

/// A way to ask for a program's warnings. That takes as long as building it, so it waits for a failure.
#[derive(Clone, Debug)]
pub struct Warnings {
    /// The compiler, with [`OPTIONS`].
    pub(crate) command: Launch,
    /// The instructor's files, which may be hidden.
    pub(crate) private_files: Vec<String>,
}

impl Warnings {
    /// Makes a note of each of the first few. Runs have shown all that the `tried` variables do.
    pub fn notes(
        &self,
        runner: &Runner,
        tried: &[UnsetVariable],
    ) -> Result<Vec<Note>, ProcessError> {
        let output = runner.run_tool(&self.command)?.text;
        // A header of the system's has a whole path, and so does not match.
        let warning =
            regex!(r"(?m)^(?:\.[/\\])+(.+?):(\d+):\d+: [^:\n]+: (.+) \[-W([^\]=,]+).*\]$");
        let mut places = BTreeSet::new();
        let mut notes = Vec::new();
        for found in warning.captures_iter(&output) {
            let (_, [file, line, message, option]) = found.extract();
            let is_settled = option.ends_with("uninitialized") && is_about(message, tried);
            let is_private = self.private_files.iter().any(|private| private == file);
            if can_explain(option, message)
                && !is_settled
                && !is_private
                // The layout of a line must not hide another mistake in it.
                && places.insert((file, line, option == "misleading-indentation"))
            {
                let message = shorten(&completed(message), LONGEST_MESSAGE);
                notes.push(Note::remark(format!(
                    "The compiler warns of line {line} in {file}, which may be the cause: {message}"
                )));
            }
        }
        notes.truncate(MOST_SHOWN);
        Ok(notes)
    }
}

/// Ends a `message` that gcc would go on with in a note.
fn completed(message: &str) -> String {
    message.replace("guard...", "guard the second statement after it, despite the layout")
}

/// Whether the first name that a `message` quotes is that of one of these `variables`, and of a number.
fn is_about(message: &str, variables: &[UnsetVariable]) -> bool {
    let Some(quoted) = regex!(r"['‘](\w+)").captures(message) else { return false };
    variables.iter().any(|variable| variable.is_numeric && variable.name == quoted[1])
}

/// Whether a warning tells of code that cannot do what it seems to, rather than of its style.
///
/// `option` is what the compiler calls it, without the `-W`.
fn can_explain(option: &str, message: &str) -> bool {
    let mistake = regex!(
        r"(?x)^(?: (?:maybe-|sometimes-)?uninitialized | return-type | infinite-recursion
          | format-(?:extra-args|insufficient-args|invalid-specifier|overflow) | int-conversion
          | array-bounds | aggressive-loop-optimizations | stringop-over(?:flow|read) | fortify-source
          | sizeof-array-argument | sizeof-pointer-div | nonnull | use-after-free | free-nonheap-object
          | return-local-addr | return-stack-address | dangling-pointer
          | div-by-zero | division-by-zero | (?:integer-)?overflow | (?:constant|literal)-conversion
          | address | string-compare | pointer-bool-conversion | multichar | bool-compare
          | tautological-[\w-]*compare | logical-not-parentheses | xor-used-as-pow
          | empty-body | misleading-indentation | unused-comparison | sequence-point | unsequenced )$"
    );
    match option {
        // `scanf("%s", &word)` works, and so does printing a length with `%d`.
        "format" => !regex!(r"char \(\*\)\[|['‘]int['’].* has type ['‘](long unsigned int|unsigned long|[^'’]*size_t(ype)?)['’]").is_match(message),
        // The others only suggest brackets around what may well be meant.
        "parentheses" => regex!("assignment|X<=Y<=Z|chained|operand of .[&|].$").is_match(message),
        // `for (i; i < n; i++)` works, so a value that is merely not used tells nothing.
        "unused-value" => message.contains("comma"),
        _ => mistake.is_match(option),
    }
}

#[test]
fn no_message_breaks_off() {
    assert!(completed("this ‘if’ clause does not guard...").ends_with("despite the layout"));
}

#[test]
fn what_works_all_the_same_explains_nothing() {
    let expects = "format ‘%d’ expects argument of type";
    for (option, message, is_shown) in [
        ("format", &*format!("{expects} ‘int *’, but argument 2 has type ‘int’"), true),
        ("format", &format!("{expects} ‘int’, but argument 2 has type ‘double’"), true),
        ("format", &format!("{expects} ‘int’, but argument 2 has type ‘size_t’"), false),
        ("format", "format specifies type 'char *' but the argument has type 'char (*)[9]'", false),
        ("parentheses", "suggest parentheses around assignment used as truth value", true),
        ("parentheses", "suggest parentheses around ‘&&’ within ‘||’", false),
        ("unused-variable", "unused variable ‘n’", false),
    ] {
        assert_eq!(can_explain(option, message), is_shown, "{message}");
    }
}
