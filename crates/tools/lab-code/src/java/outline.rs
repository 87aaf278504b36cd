//! The top-level names in a Java file, which decide what the file must be called.

use std::path::PathBuf;

use crate::code::{Code, is_in_a_name};
use crate::tokens::{self, Token};

/// The tokens that start a class, an interface, an enum or a record, with its name second.
pub(super) const TYPE_DECLARATION: &str =
    "class|enum|interface|@interface|record _ {|<|(|extends|implements|permits";

/// What a compact file's class is called when the file's own name will not do.
const COMPACT_CLASS: &str = "LabSubmission";

/// What one file declares.
#[derive(Debug, Default)]
pub struct Outline {
    /// Its package, such as `cse.games`.
    pub package: Option<String>,
    /// The classes, interfaces, enums and records that are not inside another.
    pub classes: Vec<String>,
    /// The first of those that is public.
    pub public_class: Option<String>,
    main_class: Option<String>,
    /// Whether `main` is outside any class, as Java 25 allows. The file itself is then the class.
    pub is_compact: bool,
    /// What javac needs the file to be called, without `.java`.
    pub file_stem: String,
}

impl Outline {
    /// Reads the outline of `code`, which need not be valid Java, in a file with this `stem`.
    pub fn of(code: &Code, stem: &str) -> Self {
        let tokens = code.tokens();
        let mut outline = Self::default();
        let mut depth = 0;
        let mut is_public = false;
        for (index, token) in tokens.iter().enumerate() {
            let rest = &tokens[index..];
            match token.text {
                "{" => depth += 1,
                "}" => depth -= 1,
                "public" if depth == 0 => is_public = true,
                "package" => outline.package = package_in(&rest[1..]),
                "void" if tokens::start_with(rest, "void main (") => outline.add_main(depth),
                _ if depth == 0 && tokens::start_with(rest, TYPE_DECLARATION) => {
                    outline.add_class(rest[1].text, is_public);
                }
                _ => {}
            }
            if depth == 0 && matches!(token.text, "}" | ";") {
                is_public = false;
            }
        }
        // With a brace too many, an ordinary `main` only seems to be outside its class.
        outline.is_compact &= depth == 0;
        outline.file_stem = outline.choose_file_stem(stem.to_owned(), code);
        outline
    }

    /// Returns where javac looks for the file: in its package's folder, under its class's name.
    pub fn path(&self) -> PathBuf {
        let folder: PathBuf = self.package.iter().flat_map(|name| name.split('.')).collect();
        folder.join(format!("{}.java", self.file_stem))
    }

    /// Returns the full name of the class that `java` is to run.
    pub fn class_to_run(&self) -> String {
        let class = match &self.main_class {
            Some(class) if !self.is_compact => class,
            _ => &self.file_stem,
        };
        match &self.package {
            Some(package) => format!("{package}.{class}"),
            None => class.clone(),
        }
    }

    /// Records a class that is not inside another.
    fn add_class(&mut self, name: &str, is_public: bool) {
        // It is to be the name of a file.
        if !name.chars().all(|c| is_in_a_name(c) || c == '$') {
            return;
        }
        self.classes.push(name.to_owned());
        if is_public && self.public_class.is_none() {
            self.public_class = Some(name.to_owned());
        }
    }

    /// Records a `main` that is inside `depth` pairs of braces. The public class's beats any other.
    fn add_main(&mut self, depth: i32) {
        let class = self.classes.last();
        if depth == 0 {
            self.is_compact = true;
        } else if depth == 1 && (self.main_class.is_none() || class == self.public_class.as_ref()) {
            self.main_class = class.cloned();
        }
    }

    /// Keeps the file's own `stem` where javac would accept it.
    fn choose_file_stem(&self, stem: String, code: &Code) -> String {
        if self.is_compact {
            // A capital rules out keywords, and the class must not hide a name that the file uses.
            let is_class_name = stem.starts_with(|c: char| c.is_ascii_uppercase())
                && stem.chars().all(|c| c.is_ascii() && is_in_a_name(c))
                && !code.has_word(&[&stem]);
            return if is_class_name { stem } else { COMPACT_CLASS.to_owned() };
        }
        let namesake = self.classes.iter().find(|class| **class == stem);
        let class = self.public_class.as_ref().or(namesake).or(self.main_class.as_ref());
        match class.or(self.classes.first()) {
            Some(class) => class.clone(),
            None => stem.replace(['@', '-'], "_"),
        }
    }
}

/// Reads the name of a package from the `tokens` after that keyword, unless it is no name.
fn package_in(tokens: &[Token<'_>]) -> Option<String> {
    let words = tokens.iter().map(|token| token.text);
    let name: String = words
        .take_while(|word| word.chars().all(|c| is_in_a_name(c) || "$.".contains(c)))
        .collect();
    if name.is_empty() { None } else { Some(name) }
}

#[test]
fn comments_text_blocks_and_inner_classes_do_not_mislead() {
    let text = "// package no; public class No\npackage cse.games;\n\
        class Helper { char c = '{'; String s = \"\"\"\n{\n\"\"\"; }\n\
        public final class Game { class Inner {} public static void main(String[] a) {} }";
    let outline = Outline::of(&Code::new(text, crate::Language::Java), "upload-1");
    assert_eq!(outline.class_to_run(), "cse.games.Game");
    assert_eq!(outline.path(), PathBuf::from("cse/games/Game.java"));
}

#[test]
fn a_compact_file_gets_a_name_that_a_class_can_have() {
    let text = "public record Cell(int row) {}\nvoid main() {}";
    for (stem, class) in [
        ("Squares", "Squares"),
        ("squares-1", COMPACT_CLASS),
        ("Squares (1)", COMPACT_CLASS),
        ("Cell", COMPACT_CLASS),
    ] {
        let outline = Outline::of(&Code::new(text, crate::Language::Java), stem);
        assert_eq!(outline.class_to_run(), class);
        assert_eq!(outline.path(), PathBuf::from(format!("{class}.java")));
    }
}
