//! The kinds of code that a rule can name, and the words for them.

use crate::language::Language;

/// A kind of code that means the same in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Construct {
    /// Any loop.
    Loop,
    /// A loop that counts, or goes through a collection.
    For,
    /// A loop that tests before each turn, or never does.
    While,
    /// A loop that tests after each turn.
    DoWhile,
    /// A loop inside another.
    NestedLoop,
    /// A `break` that leaves a loop.
    Break,
    /// A `continue`.
    Continue,
    /// A `goto`.
    Goto,
    /// A choice that is made by a condition.
    If,
    /// A choice among cases.
    Switch,
    /// A function that calls itself, perhaps by way of others.
    Recursion,
    /// A function or a method with a name, other than `main`.
    Function,
    /// A class that is more than a holder of static methods.
    Class,
    /// A variable that is outside every function and object, and that is no constant.
    Global,
}

impl Construct {
    /// Every construct.
    pub const ALL: [Self; 14] = [
        Self::Loop,
        Self::For,
        Self::While,
        Self::DoWhile,
        Self::NestedLoop,
        Self::Break,
        Self::Continue,
        Self::Goto,
        Self::If,
        Self::Switch,
        Self::Recursion,
        Self::Function,
        Self::Class,
        Self::Global,
    ];

    /// Gives what a lab file calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Loop => "loop",
            Self::For => "for",
            Self::While => "while",
            Self::DoWhile => "do-while",
            Self::NestedLoop => "nested-loop",
            Self::Break => "break",
            Self::Continue => "continue",
            Self::Goto => "goto",
            Self::If => "if",
            Self::Switch => "switch",
            Self::Recursion => "recursion",
            Self::Function => "function",
            Self::Class => "class",
            Self::Global => "global",
        }
    }

    /// Gives the words for `count` of it, without the number.
    pub(super) fn noun(self, count: usize) -> &'static str {
        let (one, several) = match self {
            Self::Loop => ("loop", "loops"),
            Self::For => ("`for` loop", "`for` loops"),
            Self::While => ("`while` loop", "`while` loops"),
            Self::DoWhile => ("do-while loop", "do-while loops"),
            Self::NestedLoop => ("loop inside another loop", "loops inside other loops"),
            Self::Break => ("`break` out of a loop", "`break`s out of loops"),
            Self::Continue => ("`continue`", "`continue`s"),
            Self::Goto => ("`goto`", "`goto`s"),
            Self::If => ("`if`", "`if`s"),
            Self::Switch => ("`switch` or `match`", "`switch` or `match` statements"),
            Self::Recursion => ("recursive function", "recursive functions"),
            Self::Function => ("function besides `main`", "functions besides `main`"),
            Self::Class => ("class of your own", "classes of your own"),
            Self::Global => ("global variable", "global variables"),
        };
        if count == 1 { one } else { several }
    }

    /// Whether it can be written in `language`.
    pub(super) fn is_in(self, language: Language) -> bool {
        match self {
            Self::DoWhile => !matches!(language, Language::Python | Language::Rust),
            Self::Goto => matches!(language, Language::C | Language::CPlusPlus),
            Self::Class => language != Language::C,
            _ => true,
        }
    }
}
