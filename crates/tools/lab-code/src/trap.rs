//! The usual mistakes behind a fault, and advice for a program that has one of them.

mod loops;

use std::collections::HashSet;

use tree_sitter::Node;

use crate::code::Code;
use crate::language::Language;
use crate::tokens::{self, Token};

/// A mistake that a program's behaviour points to. Only its source can tell whether it is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Trap {
    /// It takes an empty line that nobody typed.
    LeftoverLine,
    /// It finds no line equal to its word.
    NeverEqual,
    /// It crashes on an answer that is no integer.
    UncheckedAnswer,
    /// It meets the same such answer again and again.
    UnreadAnswer,
    /// It never stops.
    EndlessLoop,
    /// It draws the same numbers on every run.
    SameNumbers,
}

impl Trap {
    /// Says how to mend it, if a program of this `code` has it.
    pub fn advice(self, code: &Code) -> Option<&'static str> {
        match self {
            Self::LeftoverLine => leftover_line(code),
            Self::NeverEqual => never_equal(code),
            Self::UncheckedAnswer => unchecked_answer(code),
            Self::UnreadAnswer => unread_answer(code),
            Self::EndlessLoop => endless_loop(code),
            Self::SameNumbers => same_numbers(code),
        }
    }
}

/// Advises on `code` that reads whole lines, and somewhere leaves the end of one unread.
fn leftover_line(code: &Code) -> Option<&'static str> {
    let (reads_a_word, reads_a_line, advice) = match code.language() {
        Language::Java => (
            ". next|nextInt|nextLong|nextDouble|nextFloat|nextBoolean ( )",
            "nextLine",
            "nextInt() and next() leave the end of their line, which nextLine() then reads as \"\".",
        ),
        Language::C => {
            ("scanf", "fgets", "scanf leaves the end of its line, which fgets then reads.")
        }
        Language::CPlusPlus => {
            ("cin >>", "getline (", "cin >> leaves the end of its line, which getline then reads.")
        }
        _ => return None,
    };
    let tokens = code.tokens();
    let mut statements = tokens.split(|token| token.text == ";").peekable();
    let mut leaves_an_end = false;
    let mut takes_a_line = false;
    while let Some(statement) = statements.next() {
        if tokens::contain(statement, reads_a_word) {
            leaves_an_end |= statements.next_if(|next| drops_an_end(next)).is_none();
        }
        takes_a_line |= tokens::contain(statement, reads_a_line);
    }
    if leaves_an_end && takes_a_line { Some(advice) } else { None }
}

/// Whether a `statement` reads the end of a line, and does nothing with it.
fn drops_an_end(statement: &[Token<'_>]) -> bool {
    let phrases =
        ["_ . nextLine (", "getchar (", "cin . ignore|get (", "std :: cin . ignore|get ("];
    phrases.iter().any(|phrase| tokens::start_with(statement, phrase))
        || (tokens::start_with(statement, "while") && tokens::contain(statement, "getchar"))
}

/// Advises on a program that compares where strings are, or keeps the end of a line in one.
fn never_equal(code: &Code) -> Option<&'static str> {
    let may_trim = code.words().iter().any(|name| name.contains("trim"))
        || code.has("strip_suffix|pop|lines|strcspn|strtok|strchr|strrchr|strlen|strncmp")
        || code.has_literal(r"'\n'");
    match code.language() {
        Language::Java if compares_addresses(code) => {
            Some("Compare strings with equals(): == asks if they are one object.")
        }
        Language::C if compares_addresses(code) => {
            Some("Compare strings with strcmp: == asks if they are in one place.")
        }
        Language::C if code.has("fgets") && code.has("strcmp") && !may_trim => {
            Some("fgets keeps the end of the line: remove it before you compare.")
        }
        Language::Rust if code.has("read_line") && !may_trim => {
            Some("read_line keeps the end of the line: trim() it off.")
        }
        _ => None,
    }
}

/// Whether Java or C has `==` or `!=` between a string and anything but null.
fn compares_addresses(code: &Code) -> bool {
    let nodes: Vec<Node<'_>> = code.visits().iter().map(|visit| visit.node).collect();
    let mut strings = HashSet::new();
    for &node in &nodes {
        strings.extend(strings_declared(node, code));
    }
    for node in nodes {
        let [Some(left), Some(operator), Some(right)] =
            ["left", "operator", "right"].map(|field| node.child_by_field_name(field))
        else {
            continue;
        };
        let sides = [left, right];
        let has_null = sides.iter().any(|side| side.kind().starts_with("null"));
        let has_string = sides.iter().any(|&side| gives_a_string(side, code, &strings));
        if matches!(operator.kind(), "==" | "!=") && has_string && !has_null {
            return true;
        }
    }
    false
}

/// Lists the names that this `node` of `code` declares as `String`, or as pointers to or arrays of `char`.
fn strings_declared<'a>(node: Node<'_>, code: &'a Code) -> Vec<&'a str> {
    let written = code.field_of(node, "type");
    let mut names = Vec::new();
    for mut part in node.named_children(&mut node.walk()) {
        let mut is_text = written == "String";
        while let Some(inner) =
            part.child_by_field_name("declarator").or(part.child_by_field_name("name"))
        {
            let is_several = matches!(part.kind(), "pointer_declarator" | "array_declarator");
            is_text |= written == "char" && is_several;
            part = inner;
        }
        if is_text && part.kind() == "identifier" {
            names.push(code.text_of(part));
        }
    }
    names
}

/// Whether an `operand` in `code` is a literal string, one of the named `strings`, or a line that is read.
fn gives_a_string(operand: Node<'_>, code: &Code, strings: &HashSet<&str>) -> bool {
    let written = code.text_of(operand);
    let method = code.field_of(operand, "name");
    operand.kind() == "string_literal"
        || strings.contains(written)
        || matches!(
            method,
            "next" | "nextLine" | "readLine" | "trim" | "toLowerCase" | "toUpperCase"
        )
}

/// Advises on `code` that has crashed on reading an integer, and never guards against that.
fn unchecked_answer(code: &Code) -> Option<&'static str> {
    match code.language() {
        Language::Java if code.has(". nextInt ( )") && !code.has("hasNextInt") => {
            Some("Ask hasNextInt() before each nextInt().")
        }
        // The crash itself shows an `int` whose error nothing catches.
        Language::Python => Some("Call int() inside try, and catch the ValueError."),
        _ => None,
    }
}

/// Advises on `code` that has nothing with which to get past an answer that is no integer.
fn unread_answer(code: &Code) -> Option<&'static str> {
    match code.language() {
        Language::Java
            if code.has(". nextInt ( )") && !code.has(";|{|}|)|: _ . next|nextLine ( ) ;") =>
        {
            Some("A Scanner leaves what is not an integer unread: call next().")
        }
        Language::C
            if code.has("scanf")
                && !code.has_word(&["getc", "getchar", "getch", "fgetc", "fgets"]) =>
        {
            Some("scanf leaves what is not an integer unread: read past it.")
        }
        Language::CPlusPlus
            if code.has("cin >>") && !(code.has("cin . clear") && code.has("cin . ignore")) =>
        {
            Some("When cin >> fails, call cin.clear() and cin.ignore().")
        }
        _ => None,
    }
}

/// Advises on a program that has a loop that may not end, and does not spend its time asleep.
fn endless_loop(code: &Code) -> Option<&'static str> {
    let sleeps = code.words().iter().any(|name| name.to_lowercase().contains("sleep"));
    if loops::may_be_endless(code) && !sleeps {
        Some("Look for a loop that never ends.")
    } else {
        None
    }
}

/// Advises on `code` that casts a random fraction to 0, or has a fixed seed, or in C has no seed.
fn same_numbers(code: &Code) -> Option<&'static str> {
    let is_c = matches!(code.language(), Language::C | Language::CPlusPlus);
    let tokens = code.tokens();
    let seeds = tokens::find(&tokens, "srand|seed|setSeed|Random ( _ )");
    if code.has("( int ) Math . random (") {
        Some(
            "`(int) Math.random() * n` casts before it multiplies, and is always 0. \
             Write `(int) (Math.random() * n)`.",
        )
    } else if seeds.iter().any(|call| call[2].text.parse::<u64>().is_ok()) {
        Some("A fixed seed gives the same numbers on every run.")
    } else if is_c && code.has("rand (") && !code.has_word(&["srand"]) {
        Some("Call `srand(time(NULL))` once, before the first `rand`.")
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language::{C, CPlusPlus, Java, Python, Rust};

    #[test]
    fn advice_is_only_for_a_program_that_has_the_mistake() {
        for (trap, language, mistaken, sound) in [
            (Trap::NeverEqual, Java, "b = a == \"y\";", "String a; b = a != null && a.equals(c);"),
            (Trap::NeverEqual, Java, "String a; b = a == c;", "b = n == 1; // a == \"y\""),
            (Trap::NeverEqual, C, "char a[9]; int b = a == c;", "char a[9]; int b = a[0] == 'y';"),
            (Trap::NeverEqual, C, "fgets(a); strcmp(a, b);", "fgets(a); strtok(a); strcmp(a, b);"),
            (Trap::NeverEqual, Rust, "read_line(a); a == b", "read_line(a); a.trim() == b"),
            (
                Trap::LeftoverLine,
                Java,
                "n = in.nextInt(); a = in.nextLine();",
                "n = in.nextInt(); in.nextLine(); a = in.nextLine();",
            ),
            (Trap::LeftoverLine, C, "scanf(a); fgets(b);", "fgets(a); sscanf(a);"),
            (Trap::LeftoverLine, CPlusPlus, "cin >> n; getline(cin, a);", "cin >> n; cin >> a;"),
            (Trap::UncheckedAnswer, Java, "n = in.nextInt();", "n = in.nextDouble();"),
            (Trap::UnreadAnswer, Java, "n = in.nextInt();", "n = in.nextInt(); in.next();"),
            (Trap::UnreadAnswer, C, "scanf(a);", "scanf(a); getchar();"),
            (Trap::UnreadAnswer, CPlusPlus, "cin >> n;", "getline(cin, a);"),
            (Trap::EndlessLoop, Python, "while n: f(n)", "for i in range(3): f(99)"),
            (Trap::EndlessLoop, C, "for (i = 0; i < 3; i--);", "for (i = 0; i < 3; i++) f(99);"),
            (Trap::EndlessLoop, Java, "for (; i < n; i++) n++;", "for (; i > 0; --i) n++;"),
            (Trap::EndlessLoop, Rust, "fn a() { loop {} }", "fn a() { for i in 0..3 { a() } }"),
            (Trap::EndlessLoop, Python, "while n: pass", "print('for', 9**9**9) # for ever"),
            (Trap::EndlessLoop, C, "for (;;);", "for (;;) sleep(9);"),
            (Trap::SameNumbers, Java, "n = (int) Math.random() * 9;", "n = 1;"),
            (Trap::SameNumbers, Python, "random.seed(7)", "random.seed()"),
            (Trap::SameNumbers, C, "n = rand();", "srand(time(0)); n = rand() % 1;"),
        ] {
            assert!(trap.advice(&Code::new(mistaken, language)).is_some(), "{mistaken}");
            assert_eq!(trap.advice(&Code::new(sound, language)), None, "{sound}");
        }
    }
}
