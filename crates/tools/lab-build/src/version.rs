//! Telling when a program may be refused only because the installed language is too old.
//!
//! That is so when the current grammar accepts the program, unless the compiler's first complaint
//! is of something that is wrong in every version.

use lab_text::{regex, shorten};

use crate::grammar;
use crate::note::{Note, NoteKind};
use crate::sources::Language;

/// The newest versions that are known. With one of these, a refusal is the program's own fault.
pub(crate) const NEWEST_JAVA: u32 = 25;
pub(crate) const NEWEST_PYTHON_3: u32 = 14;
pub(crate) const NEWEST_NODE: u32 = 24;

/// How many characters of a complaint are quoted.
const LONGEST_COMPLAINT: usize = 120;

/// Makes the note for the Java file `text`, of which javac's `version` says these `messages`.
///
/// The `program` is all its source, which tells its own classes from the JDK's.
pub(crate) fn note_on_java(
    version: u32,
    text: &str,
    messages: &str,
    program: &str,
) -> Option<Note> {
    let (_, errors) = messages.split_once(": error: ")?;
    let first_error = errors.split(": error: ").next()?;
    if version >= NEWEST_JAVA || is_wrong_in_any_java(first_error, program) {
        return None;
    }
    grammar::parse(text, Language::Java)?;
    let complaint = match regex!(r"symbol: +(.*)").captures(first_error) {
        Some(symbol) => format!("cannot find {}", &symbol[1]),
        None => first_error.lines().next()?.to_owned(),
    };
    Some(note("JDK ", version, NEWEST_JAVA, &complaint))
}

/// Makes the note for the file `text`, of which this `version` of Python 3 says these `messages`.
pub(crate) fn note_on_python(version: u32, text: &str, messages: &str) -> Option<Note> {
    let wrong_in_any = regex!(
        "Missing parentheses in call|outside (of )?(function|loop)|not properly in loop|cannot assign\
         |Maybe you meant|argument follows|leading zeros|invalid (non-printable )?character\
         |duplicate argument|global declaration|unicode error"
    );
    // Other errors are of indentation, which the grammar does not check.
    let complaint = regex!(r"(?m)^SyntaxError: .*").find(messages)?.as_str();
    if version >= NEWEST_PYTHON_3 || wrong_in_any.is_match(complaint) {
        return None;
    }
    grammar::parse(text, Language::Python)?;
    Some(note("Python 3.", version, NEWEST_PYTHON_3, complaint))
}

/// Makes the note for the file `text`, of which this `version` of Node says these `messages`.
pub(crate) fn note_on_javascript(version: u32, text: &str, messages: &str) -> Option<Note> {
    // New syntax looks like this to an old Node. Its other complaints are of what the program means.
    let unknown =
        regex!(r"(?m)^SyntaxError: (Unexpected (token|identifier)|Invalid (or|regular)).*");
    let complaint = unknown.find(messages)?.as_str();
    if version >= NEWEST_NODE {
        return None;
    }
    grammar::parse(text, Language::JavaScript)?;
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

/// Whether javac's `error` is about the `program`'s own names, types or flow.
fn is_wrong_in_any_java(error: &str, program: &str) -> bool {
    if let Some(class) = class_that_lacks_a_member(error) {
        return is_declared_in(program, class) && !may_be_a_newer_class(error, program);
    }
    let wrong_in_any = regex!(
        "^.*(cannot find symbol|incompatible types|incomparable types|bad operand|missing return\
         |might not have been|unreported exception|is never thrown|already defined|unreachable\
         |non-static|cannot be dereferenced|does not override|private access|cannot assign|duplicate\
         |outside (of|switch)|array required|unexpected type|not a statement|not allowed here\
         |invalid method declaration|effectively final|does not exist|too large|illegal (character|escape))"
    );
    wrong_in_any.is_match(error)
}

/// Names the class or package in which javac's `error` says that it found nothing to fit.
fn class_that_lacks_a_member(error: &str) -> Option<&str> {
    // Each alternative has one group, which is the name. An array has no members to gain.
    let owner = regex!(concat!(
        r"(?m)^ +location: (?:.* of type|class|interface|package) ([\w.]+)(?:<.*>)?$",
        r"|^\w+ \w+ in \w+ ([\w.]+)\S* cannot be applied",
        r"|^ +(?:method|constructor) (\w+)\..* is not applicable",
    ));
    let name = owner.captures(error)?.iter().skip(1).flatten().next()?;
    name.as_str().rsplit('.').next()
}

/// Whether the `program` declares this `class`.
fn is_declared_in(program: &str, class: &str) -> bool {
    let declaration = regex!(r"\b(?:class|enum|interface|record)\s+(\w+)");
    declaration.captures_iter(program).any(|found| &found[1] == class)
}

/// Whether javac's `error` misses `var`, or a class that one of the `program`'s imports could bring.
fn may_be_a_newer_class(error: &str, program: &str) -> bool {
    let imports_all = regex!(r"\bimport\s+java\.[\w.]+\.\*").is_match(program);
    regex!(r"symbol: +class var\b").is_match(error)
        || (imports_all && regex!(r"symbol: +(class|variable) [A-Z][a-z]").is_match(error))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether a JDK of this `version` is doubted for saying `error` of a class with this `body`.
    fn doubts_java(version: u32, body: &str, error: &str) -> bool {
        let text = format!("class Game {{ void play() {{ {body} }} }}");
        let messages = format!("Game.java:1: error: {error}\n1 error");
        note_on_java(version, &text, &messages, &text).is_some()
    }

    #[test]
    fn what_an_old_javac_says_of_newer_java_is_doubted() {
        for (body, error) in [
            (
                "all.getLast();",
                "cannot find symbol\n  symbol:   method getLast()\n  location: variable all of type List<Integer>",
            ),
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
                "Scanner in;",
                "cannot find symbol\n  symbol:   class Scanner\n  location: class Game",
            ),
            (
                "all.size();",
                "cannot find symbol\n  symbol:   method size()\n  location: variable all of type int[]",
            ),
            ("play(1);", "method play in class Game cannot be applied to given types;"),
        ] {
            assert!(!doubts_java(8, body, error), "{body}");
        }
    }

    #[test]
    fn only_well_formed_python_and_javascript_are_doubted() {
        let invalid = "SyntaxError: invalid syntax";
        assert!(note_on_python(9, "match n:\n    case 1: pass\n", invalid).is_some());
        assert!(note_on_python(9, "if n\n    pass\n", invalid).is_none());
        assert!(note_on_python(9, "if n:\npass\n", "IndentationError: expected").is_none());
        assert!(
            note_on_python(9, "print 1\n", "SyntaxError: Missing parentheses in call").is_none()
        );

        let unexpected = "SyntaxError: Unexpected token '.'";
        assert!(note_on_javascript(12, "a?.b;", unexpected).is_some());
        assert!(note_on_javascript(12, "a..b;", unexpected).is_none());
        assert!(note_on_javascript(NEWEST_NODE, "a?.b;", unexpected).is_none());
    }
}
