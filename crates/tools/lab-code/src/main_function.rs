//! Finding a program's `main`, and putting it out of the way of another.

use crate::code::{Code, is_in_a_name};
use crate::language::Language;
use crate::tokens::{self, Token};
use crate::visits::parts_of;

/// What may stand just before the name where `main` is defined.
const BEFORE_MAIN: [&str; 6] = ["int", "int32_t", "signed", "void", "fn", "auto"];

impl Code {
    /// Whether it defines a function called `main`. An interpreted file never counts.
    pub fn has_main(&self) -> bool {
        // A file that never has the word need not be parsed.
        if self.language().is_interpreted() || !self.text().contains("main") {
            return false;
        }
        self.shows_main() || (!self.is_readable() && self.hides_main())
    }

    /// Whether its tokens define `main`.
    fn shows_main(&self) -> bool {
        let tokens = self.tokens_with_macros();
        (0..tokens.len()).any(|index| self.defines_main(&tokens, index))
    }

    /// Whether `main` is defined in what an open quote has made a string, or in what was never read.
    fn hides_main(&self) -> bool {
        let mut parts = self.strings();
        // The grammar may leave the letters of a broken string as one long token.
        parts.extend(self.words().into_iter().filter(|word| word.contains(char::is_whitespace)));
        parts.push(&self.text()[self.root().end_byte()..]);
        parts.retain(|part| part.contains("main"));
        // Its first line has the rest of the broken statement.
        parts.iter().any(|part| {
            Self::new(part.split_once('\n').unwrap_or_default().1, self.language()).shows_main()
        })
    }

    /// Whether it defines a `main` that returns nothing.
    pub fn has_void_main(&self) -> bool {
        self.has("void main (")
    }

    /// Gives its `main` another `name`, in C, C++ or Rust. Every line keeps its number.
    pub fn with_main_renamed(&self, name: &str) -> Self {
        let tokens = self.tokens_with_macros();
        let mut edits = Vec::new();
        for (index, token) in tokens.iter().enumerate() {
            let before = index.checked_sub(1).map_or("", |before| tokens[before].text);
            // Rust's harness is added to the same file, so a call may as well reach that.
            if !is_main(&tokens[index..]) || (self.language() == Language::Rust && before != "fn") {
                continue;
            }
            // C++ lets only `main` leave out its type.
            let lacks_type = self.language() == Language::CPlusPlus
                && self.starts_a_line(*token)
                && !before.ends_with(is_in_a_name);
            let missing_type = if lacks_type { "int " } else { "" };
            edits.push((token.span(), format!("{missing_type}{name}")));
        }
        self.edited(edits)
    }

    /// Removes an unguarded `main()` from a script, since importing it would start the program.
    pub fn without_call_of_main(&self) -> Self {
        let mut edits = Vec::new();
        for statement in parts_of(self.root()) {
            if matches!(self.text_of(statement), "main()" | "main();") {
                let nothing = if self.language() == Language::Python { "pass" } else { ";" };
                edits.push((statement.byte_range(), nothing.to_owned()));
            }
        }
        self.edited(edits)
    }

    /// Whether the one of its `tokens` at `index` is the name in a definition of `main`.
    fn defines_main(&self, tokens: &[Token<'_>], index: usize) -> bool {
        let (before, rest) = tokens.split_at(index);
        if !is_main(rest) {
            return false;
        }
        let has_type = before.last().is_some_and(|token| BEFORE_MAIN.contains(&token.text));
        has_type || has_a_body(rest) || self.starts_a_line(rest[0])
    }

    /// Whether `token` is in the first column.
    fn starts_a_line(&self, token: Token<'_>) -> bool {
        token.start == 0 || self.text()[..token.start].ends_with('\n')
    }
}

/// Whether a brace follows the parameters of the `main(` that `tokens` start with.
fn has_a_body(tokens: &[Token<'_>]) -> bool {
    let parameters = &tokens[2..];
    let next_bracket = parameters.iter().position(|token| matches!(token.text, "(" | ")"));
    next_bracket.is_some_and(|end| tokens::start_with(&parameters[end..], ") {"))
}

/// Whether `tokens` start with `main(`.
fn is_main(tokens: &[Token<'_>]) -> bool {
    matches!(tokens, [Token { text: "main", .. }, Token { text: "(", .. }, ..])
}

#[test]
fn main_is_found_in_code_alone_and_despite_mistakes() {
    for (language, text, expected) in [
        (Language::C, "main(argc, argv) int argc; char **argv; {}", true),
        (Language::C, "WHOLE main(void) {}", true),
        (Language::C, "int f() { return 1 }\nint main() { if (x { }", true),
        (Language::C, "#if 0\nint main() {}\n#endif\nvoid again() { main(); }", false),
        (Language::CPlusPlus, "auto text = R\"(\nint main() {}\n)\";", false),
        (Language::Java, "class A { void f() { int = ; } static void main(String[] a) {", true),
        (Language::Java, "class A { /* void main() {} */ String s = \"void main(\"; }", false),
        (Language::Rust, "fn f<'a>(a: &'a str) {} fn main() { let = ; }", true),
        (Language::C, "#if 0\nint f() {\n#endif\nint main() {}\n#if 0\n}\n#endif", true),
        (
            Language::C,
            &format!("int main() {{}}\n#if 0\n{}\n#endif", "main ( x ".repeat(9000)),
            true,
        ),
        (Language::C, "#define START int main() {\nSTART }", true),
        (Language::Rust, "fn f() { g(\"a); }\nfn main() { g(\"b\"); }", true),
        (Language::Java, "class A { void f() { g(\"a); }\nvoid main() { g(\"b\"); } }", true),
        (Language::C, "void f() { g(\"a); }\nint main() { g(\"b\"); }", true),
        (Language::C, "f(a) { EACH(i) a++; g(\"the main (big) menu\"); }", false),
        (Language::Rust, "const A: &str = \"\nfn main() {}\";", false),
    ] {
        assert_eq!(Code::new(text, language).has_main(), expected, "{text}");
    }
}
