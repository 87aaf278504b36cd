//! A function that a handout names, and how each language writes it.

use dice_core::Category;
use lab_code::Language;

/// One function of a lab.
#[derive(Debug)]
pub(crate) struct Function {
    /// Its name in Java.
    pub(crate) camel_case: &'static str,
    /// Its name in Python and Rust.
    pub(crate) snake_case: &'static str,
    pub(crate) takes: Takes,
}

/// What a function is given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Takes {
    GuessAndSecret,
    /// Five dice, which may be in this category.
    Dice(Category),
    Heading,
    WordAndTimes,
}

impl Takes {
    /// How many arguments that is.
    pub(crate) fn count(self) -> usize {
        match self {
            Self::Dice(_) | Self::Heading => 1,
            Self::GuessAndSecret | Self::WordAndTimes => 2,
        }
    }
}

impl Function {
    /// Names a function in both styles.
    pub(crate) const fn new(
        camel_case: &'static str,
        snake_case: &'static str,
        takes: Takes,
    ) -> Self {
        Self { camel_case, snake_case, takes }
    }

    /// Gives its usual name in `language`.
    pub(crate) fn name(&self, language: Language) -> &'static str {
        if language == Language::Java { self.camel_case } else { self.snake_case }
    }

    /// Writes it as the starter in `language` declares it.
    pub(crate) fn signature(&self, language: Language) -> String {
        let name = self.name(language);
        match (language, self.takes) {
            (Language::Java, Takes::GuessAndSecret) => {
                format!("static boolean {name}(int userGuess, int correctNum)")
            }
            (Language::Java, Takes::Dice(_)) => format!("static boolean {name}(List<Die> dice)"),
            (Language::Java, Takes::Heading) => format!("static void {name}(String heading)"),
            (Language::Java, Takes::WordAndTimes) => {
                format!("static int {name}(Scanner in, String word, int required)")
            }
            (Language::Rust, Takes::GuessAndSecret) => {
                format!("fn {name}(user_guess: i32, correct_num: i32) -> bool")
            }
            (Language::Rust, Takes::Dice(_)) => format!("fn {name}(dice: [i32; 5]) -> bool"),
            (Language::Rust, Takes::Heading) => format!("fn {name}(heading: &str)"),
            (Language::Rust, Takes::WordAndTimes) => {
                format!("fn {name}(word: &str, required: u32) -> u32")
            }
            (_, Takes::GuessAndSecret) => format!("def {name}(user_guess, correct_num)"),
            (_, Takes::Dice(_)) => format!("def {name}(dice)"),
            (_, Takes::Heading) => format!("def {name}(heading)"),
            (_, Takes::WordAndTimes) => format!("def {name}(word, required)"),
        }
    }

    /// Whether `name` is its name, letter case and underscores aside.
    pub(crate) fn is_called(&self, name: &str) -> bool {
        name.replace('_', "").eq_ignore_ascii_case(self.camel_case)
    }
}

/// Writes a truth value as `language` does.
pub(crate) fn spell(value: bool, language: Language) -> &'static str {
    match (language, value) {
        (Language::Python, true) => "True",
        (Language::Python, false) => "False",
        (_, true) => "true",
        (_, false) => "false",
    }
}

/// Reads a returned value as a truth value, if it is one. 1 and 0 count.
pub(crate) fn truth(value: &str) -> Option<bool> {
    match value {
        "true" | "True" | "1" => Some(true),
        "false" | "False" | "0" => Some(false),
        _ => None,
    }
}
