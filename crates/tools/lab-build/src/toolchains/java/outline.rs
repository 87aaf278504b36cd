//! The top-level names in a Java file, which decide what the file must be called.

use std::path::PathBuf;

use lab_text::regex;

use crate::sources::Source;

/// What a compact file's class is called when the file's own name will not do.
const COMPACT_CLASS: &str = "LabSubmission";

/// What one file declares.
#[derive(Debug, Default)]
pub(super) struct Outline {
    /// Its package, such as `cse.games`.
    pub(super) package: Option<String>,
    /// The classes, interfaces, enums and records that are not inside another.
    pub(super) classes: Vec<String>,
    pub(super) public_class: Option<String>,
    main_class: Option<String>,
    /// Whether `main` is outside any class, as Java 25 allows. The file itself is then the class.
    pub(super) is_compact: bool,
    /// What javac needs the file to be called, without `.java`.
    pub(super) file_stem: String,
}

impl Outline {
    /// Reads the outline of a file, which need not be valid Java.
    pub(super) fn of(source: &Source) -> Self {
        let landmark = regex!(
            r"\bpackage\s+([^;\s/\\]+)\s*;|(\bpublic\s+(?:[\w-]+\s+)*?)?\b(?:class|enum|interface|record)\s+([^\s{<(/\\]+)|\bvoid\s+main\s*\(|[{}]"
        );
        let code = source.code();
        let mut outline = Self::default();
        let mut depth = 0;
        for found in landmark.captures_iter(&code) {
            if let Some(package) = found.get(1) {
                outline.package = Some(package.as_str().to_owned());
            } else if let Some(name) = found.get(3) {
                if depth == 0 {
                    outline.add_class(name.as_str(), found.get(2).is_some());
                }
            } else {
                match &found[0] {
                    "{" => depth += 1,
                    "}" => depth -= 1,
                    _ => outline.add_main(depth),
                }
            }
        }
        // With a brace too many, an ordinary `main` only seems to be outside its class.
        outline.is_compact &= depth == 0;
        outline.file_stem = outline.choose_file_stem(source.stem(), &code);
        outline
    }

    /// Returns where javac looks for the file: in its package's folder, under its class's name.
    pub(super) fn path(&self) -> PathBuf {
        let folder: PathBuf = self.package.iter().flat_map(|name| name.split('.')).collect();
        folder.join(format!("{}.java", self.file_stem))
    }

    /// Returns the full name of the class that `java` is to run.
    pub(super) fn class_to_run(&self) -> String {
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
    fn choose_file_stem(&self, stem: String, code: &str) -> String {
        if self.is_compact {
            // A capital rules out keywords, and the class must not hide a name that the file uses.
            let is_class_name = regex!(r"^[A-Z]\w*$").is_match(&stem) && !code.contains(&stem);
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

#[test]
fn comments_text_blocks_and_inner_classes_do_not_mislead() {
    let text = "// package no; public class No\npackage cse.games;\n\
        class Helper { char c = '{'; String s = \"\"\"\n{\n\"\"\"; }\n\
        public final class Game { class Inner {} public static void main(String[] a) {} }";
    let outline = Outline::of(&Source::sample("upload-1.java", text));
    assert_eq!(outline.class_to_run(), "cse.games.Game");
    assert_eq!(outline.path(), PathBuf::from("cse/games/Game.java"));
}

#[test]
fn a_compact_file_gets_a_name_that_a_class_can_have() {
    let text = "public record Cell(int row) {}\nvoid main() {}";
    for (file, class) in [
        ("Squares.java", "Squares"),
        ("squares-1.java", COMPACT_CLASS),
        ("Squares (1).java", COMPACT_CLASS),
        ("Cell.java", COMPACT_CLASS),
    ] {
        let outline = Outline::of(&Source::sample(file, text));
        assert_eq!(outline.class_to_run(), class);
        assert_eq!(outline.path(), PathBuf::from(format!("{class}.java")));
    }
}
