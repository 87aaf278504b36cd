//! The built-in labs' starters, which `labs new` hands out and which no rule counts.

use std::path::Path;

use lab_code::{Code, Language};
use lab_file::Variant;

/// A file's name and text.
pub(crate) type NamedText = (&'static str, &'static str);

/// Compiles in some files of one folder under `starters`.
macro_rules! files {
    ($folder:literal: $($name:literal),+) => {
        &[$(($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/starters/", $folder, "/", $name)))),+]
    };
}
#[cfg(feature = "cli")]
pub(crate) use files;

/// One built-in lab's starter, in every language.
pub(crate) struct BuiltInStarter {
    lab: &'static str,
    /// The handout's language.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) language: Language,
    /// In each language, the file to edit comes first.
    pub(crate) files: &'static [NamedText],
}

const STARTERS: [BuiltInStarter; 6] = [
    BuiltInStarter {
        lab: "guess",
        language: Language::Java,
        files: files!("guess": "Lab4d.java", "guessing_game.py", "main.rs", "guessing_game.c", "guessing_game.cpp"),
    },
    BuiltInStarter {
        lab: "guess-simple",
        language: Language::Python,
        files: files!("guess-simple": "Guess.java", "guess.py", "main.rs", "guess.c", "guess.cpp"),
    },
    BuiltInStarter {
        lab: "yahtzee",
        language: Language::Java,
        files: files!("yahtzee": "Yahtzee.java", "Die.java", "yahtzee.py", "main.rs", "yahtzee.c", "yahtzee.cpp"),
    },
    BuiltInStarter {
        lab: "typing",
        language: Language::Java,
        files: files!("typing": "TypingTutor.java", "typing_tutor.py", "main.rs", "typing_tutor.c", "typing_tutor.cpp"),
    },
    BuiltInStarter {
        lab: "twisty",
        language: Language::Java,
        files: files!("twisty": "Twisty.java", "twisty.py", "main.rs", "twisty.c", "twisty.cpp"),
    },
    BuiltInStarter {
        lab: "squares",
        language: Language::Java,
        files: files!("squares": "Squares.java", "squares.py", "main.rs", "squares.c", "squares.cpp"),
    },
];

/// What a Rust starter may declare with `mod`. They spare it any dependency, and so the network.
pub(crate) const RUST_MODULES: &[NamedText] = files!("rust": "input.rs", "random.rs");

impl BuiltInStarter {
    /// Finds the starter of the built-in `lab`.
    pub(crate) fn of(lab: &str) -> Option<&'static Self> {
        STARTERS.iter().find(|starter| starter.lab == lab)
    }

    /// Gives its code, in every language.
    pub(crate) fn code(&self) -> Vec<Code> {
        let mut code = Vec::new();
        for (name, text) in self.files.iter().chain(RUST_MODULES) {
            code.extend(Language::of(Path::new(name)).map(|language| Code::new(*text, language)));
        }
        code
    }
}

/// Whether `variant` leaves alone the numbers that our own starters have written out.
pub(crate) fn suits_our_starters(variant: &Variant) -> bool {
    variant.range.is_none() && variant.tries.is_none() && variant.rolls.is_none()
}
