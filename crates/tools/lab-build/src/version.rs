//! Telling when a program may be refused only because the installed language is too old.
//!
//! That is so when the current grammar accepts the program, unless the compiler's first complaint
//! is of something that is wrong in every version, or of a name that no version has.

use lab_code::Code;
use lab_text::{regex, shorten};

use crate::note::{Note, NoteKind};

/// The newest versions that are known. With one of these, a refusal is the program's own fault.
pub(crate) const NEWEST_JAVA: u32 = 25;
pub(crate) const NEWEST_PYTHON_3: u32 = 14;
pub(crate) const NEWEST_NODE: u32 = 24;

/// How many characters of a complaint are quoted.
const LONGEST_COMPLAINT: usize = 120;

/// Each name that Java's library has gained since JDK 8, with a version that gave it a new meaning.
///
/// `xtask/NewerNames.java` writes the file.
const NEWER_JAVA_NAMES: &str = include_str!("../java/newer-names.txt");
/// The same for the keywords that an older javac takes for the names of classes.
const NEWER_JAVA_KEYWORDS: &str = "var 10\nyield 14\nrecord 16\nsealed 17";

/// Makes the note for the Java file `code`, of which javac's `version` says these `messages`.
pub(crate) fn note_on_java(version: u32, code: &Code, messages: &str) -> Option<Note> {
    let (_, errors) = messages.split_once(": error: ")?;
    let first_error = errors.split(": error: ").next()?;
    let mut complaint = first_error.lines().next()?.to_owned();
    let mut needed = NEWEST_JAVA;
    if let Some(name) = unknown_name(first_error) {
        needed = version_that_added(name)?;
        complaint += &format!(" ({name})");
    } else if is_wrong_in_any_java(first_error) {
        return None;
    }
    if version >= needed || !code.is_readable() {
        return None;
    }
    Some(note("JDK ", version, needed, &complaint))
}

/// Makes the note for the file `code`, of which this `version` of Python 3 says these `messages`.
pub(crate) fn note_on_python(version: u32, code: &Code, messages: &str) -> Option<Note> {
    let wrong_in_any = regex!(
        "Missing parentheses in call|outside (of )?(function|loop)|not properly in loop|cannot assign\
         |Maybe you meant|argument follows|leading zeros|invalid (non-printable )?character\
         |expected 'except'|duplicate argument|global declaration|unicode error"
    );
    // Other errors are of indentation, which the grammar does not check.
    let complaint = regex!(r"(?m)^SyntaxError: .*").find(messages)?.as_str();
    if version >= NEWEST_PYTHON_3 || wrong_in_any.is_match(complaint) || !code.is_readable() {
        return None;
    }
    Some(note("Python 3.", version, NEWEST_PYTHON_3, complaint))
}

/// Makes the note for the file `code`, of which this `version` of Node says these `messages`.
pub(crate) fn note_on_javascript(version: u32, code: &Code, messages: &str) -> Option<Note> {
    // New syntax looks like this to an old Node. Its other complaints are of what the program means.
    let unknown =
        regex!(r"(?m)^SyntaxError: (Unexpected (token|identifier)|Invalid (or|regular)).*");
    let complaint = unknown.find(messages)?.as_str();
    if version >= NEWEST_NODE || !code.is_readable() {
        return None;
    }
    Some(note("Node ", version, NEWEST_NODE, complaint))
}

/// Words the note for a toolchain whose `name` goes before its number.
fn note(name: &str, installed: u32, newest: u32, complaint: &str) -> Note {
    let complaint = shorten(complaint, LONGEST_COMPLAINT);
    let text = format!(
        "If this program works on another computer, it may need a newer version here, \
         up to {name}{newest}. This one has {name}{installed}, which says: {complaint}"
    );
    Note::new(NoteKind::MayNeedNewerTools, text)
}

/// Gives the name for which javac's `error` says that it found nothing, or nothing to fit.
fn unknown_name(error: &str) -> Option<&str> {
    let unknown = regex!(
        r"(?m)(?:^ +symbol: +\w+|^no suitable \w+ found for|^method|^constructor) (?:<.*>)?(\w+)(?:$|\(| in )"
    );
    Some(unknown.captures(error)?.get(1)?.as_str())
}

/// Gives the last version of Java that added something with this `name`, if any since 8 did.
fn version_that_added(name: &str) -> Option<u32> {
    let mut lines = NEWER_JAVA_KEYWORDS.lines().chain(NEWER_JAVA_NAMES.lines());
    lines.find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')?.parse().ok())
}

/// Whether javac's `error` is about the program's own types, flow or spelling.
fn is_wrong_in_any_java(error: &str) -> bool {
    let wrong_in_any = regex!(
        "^.*(incompatible types|incomparable types|bad operand|missing return|might not have been\
         |unreported exception|is never thrown|already defined|unreachable|non-static|cannot be dereferenced\
         |does not override|private access|cannot assign|duplicate|outside (of|switch)|array required\
         |unexpected type|not a statement|not allowed here|invalid method declaration|effectively final\
         |does not exist|too large|illegal escape|character\
         |start of expression\\n\\s*(private|protected|public|static) )"
    );
    wrong_in_any.is_match(error)
}

#[cfg(test)]
mod tests {
    use lab_code::Language::{Java, JavaScript, Python};

    use super::*;

    /// Whether a JDK of this `version` is doubted for saying `error` of a class with this `body`.
    fn doubts_java(version: u32, body: &str, error: &str) -> bool {
        let text = format!("class Game {{ void play() {{ {body} }} }}");
        let messages = format!("Game.java:1: error: {error}\n1 error");
        note_on_java(version, &Code::new(text, Java), &messages).is_some()
    }

    #[test]
    fn what_an_old_javac_says_of_newer_java_is_doubted() {
        for (body, error) in [
            (
                "all.getLast();",
                "cannot find symbol\n  symbol:   method getLast()\n  location: variable all of type List<Integer>",
            ),
            ("record Cell(int row) {}", "cannot find symbol\n  symbol:   class record"),
            ("var n = 1;", "cannot find symbol\n  symbol:   class var\n  location: class Game"),
            (
                "dice.nextInt(1, 7);",
                "no suitable method found for nextInt(int,int)\n    method Random.nextInt() is not applicable",
            ),
            (
                "switch (o) { case Integer n when n > 0 -> f(); default -> f(); }",
                ": or -> expected",
            ),
            ("int n = switch (o) { default -> 1; };", "illegal start of expression"),
            (
                "switch (o) { case Face.ONE: f(); }",
                "an enum switch case label must be the unqualified name of an enumeration constant",
            ),
        ] {
            assert!(doubts_java(8, body, error), "{body}");
            assert!(!doubts_java(NEWEST_JAVA, body, error), "{body}");
        }
    }

    #[test]
    fn what_is_wrong_in_any_java_is_not_doubted() {
        for (body, error) in [
            ("int n = 1", "';' expected"),
            ("int n = \"\";", "incompatible types: String cannot be converted to int"),
            ("n++;", "cannot find symbol\n  symbol:   variable n\n  location: class Game"),
            (
                "ArrayLst all;",
                "cannot find symbol\n  symbol:   class ArrayLst\n  location: class Game",
            ),
            ("out.printn();", "cannot find symbol\n  symbol:   method printn()"),
            ("out.println(1, 2);", "no suitable method found for println(int,int)"),
            ("f('ab');", "unclosed character literal"),
            ("play(1);", "method play in class Game cannot be applied to given types;"),
        ] {
            assert!(!doubts_java(8, body, error), "{body}");
        }
    }

    #[test]
    fn only_well_formed_python_and_javascript_are_doubted() {
        let invalid = "SyntaxError: invalid syntax";
        assert!(
            note_on_python(9, &Code::new("match n:\n    case 1: pass\n", Python), invalid)
                .is_some()
        );
        assert!(note_on_python(9, &Code::new("if n\n    pass\n", Python), invalid).is_none());
        assert!(
            note_on_python(9, &Code::new("if n:\npass\n", Python), "IndentationError: expected")
                .is_none()
        );
        assert!(
            note_on_python(
                9,
                &Code::new("print 1\n", Python),
                "SyntaxError: Missing parentheses in call"
            )
            .is_none()
        );

        let unexpected = "SyntaxError: Unexpected token '.'";
        assert!(note_on_javascript(12, &Code::new("a?.b;", JavaScript), unexpected).is_some());
        assert!(note_on_javascript(12, &Code::new("a..b;", JavaScript), unexpected).is_none());
        assert!(
            note_on_javascript(NEWEST_NODE, &Code::new("a?.b;", JavaScript), unexpected).is_none()
        );
    }
}
