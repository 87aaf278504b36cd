//! A type in a Rust signature, and what it holds.

/// Aliases of aliases can make a type of any length, but none that is known here has this many tokens.
const MOST_TOKENS: usize = 100;
const NUMBERS: [&str; 14] = [
    "i8", "i16", "i32", "i64", "i128", "isize", "u8", "u16", "u32", "u64", "u128", "usize", "f32",
    "f64",
];
const COLLECTIONS: [&str; 6] = ["Vec", "VecDeque", "HashMap", "HashSet", "BTreeMap", "BTreeSet"];

/// A type as it is written, without its paths and lifetimes.
#[derive(Clone, Default)]
pub struct Type {
    tokens: Vec<String>,
}

/// What a type holds, whether or not it is borrowed.
#[derive(Clone, Copy, PartialEq)]
pub enum Holds {
    /// One number.
    Number,
    /// A `str` or a `String`.
    Text,
    /// A `bool` or a `char`.
    OtherPlainValue,
    /// An array of numbers.
    Array,
    /// A slice or a `Vec` of numbers.
    List,
    /// A map from numbers to numbers.
    Map,
    /// Any other array, tuple or standard collection.
    OtherCollection,
    /// Anything else.
    Unknown,
}

impl Type {
    /// Reads a type from its `words`.
    pub(super) fn of<'a>(words: impl Iterator<Item = &'a str>) -> Self {
        let mut tokens: Vec<String> = Vec::new();
        for word in words {
            // `::` ends a part of a path, and a name after `'` is a lifetime.
            if word == "::" || tokens.last().is_some_and(|last| last == "'") {
                tokens.pop();
            } else {
                tokens.push(word.to_owned());
            }
        }
        Self { tokens }
    }

    /// Writes the type that is `meant` in place of each use of an `alias`.
    #[must_use]
    pub fn with_alias(&self, alias: &str, meant: &Self) -> Self {
        let mut tokens = Vec::new();
        for (index, token) in self.tokens.iter().enumerate() {
            let has_arguments = self.tokens.get(index + 1).is_some_and(|next| next == "<");
            if token == alias && !has_arguments {
                tokens.extend(meant.tokens.iter().cloned());
            } else {
                tokens.push(token.clone());
            }
        }
        tokens.truncate(MOST_TOKENS);
        Self { tokens }
    }

    /// Gives what goes before a value to pass it as this type: `&mut `, `&` or nothing.
    pub fn prefix_to_pass(&self) -> &'static str {
        match self.words()[..] {
            ["&", "mut", ..] => "&mut ",
            ["&", ..] => "&",
            _ => "",
        }
    }

    /// Gives the name of its first argument, such as `bool` in `Result<bool, Error>`, or else itself.
    #[must_use]
    pub fn unwrapped(&self) -> Self {
        match self.words()[..] {
            [_, "<", first, ..] if first.starts_with(char::is_alphabetic) => {
                Self { tokens: vec![first.to_owned()] }
            }
            _ => self.clone(),
        }
    }

    /// Gives its name, if it is only a name that may be borrowed.
    pub fn name(&self) -> Option<&str> {
        if let [name] = self.owned()[..] { Some(name) } else { None }
    }

    /// Tells what it holds.
    pub fn holds(&self) -> Holds {
        let mut shape = self.owned();
        for word in shape.iter_mut().filter(|word| NUMBERS.contains(word)) {
            *word = "number";
        }
        match shape[..] {
            ["number"] => Holds::Number,
            ["str" | "String"] => Holds::Text,
            ["bool" | "char"] => Holds::OtherPlainValue,
            ["[", "number", "]"] | ["Vec", "<", "number", ">"] => Holds::List,
            ["HashMap" | "BTreeMap", "<", "number", ",", "number", ">"] => Holds::Map,
            ["[", "number", ";", ..] => Holds::Array,
            ["[" | "(", ..] => Holds::OtherCollection,
            [name, "<", ..] if COLLECTIONS.contains(&name) => Holds::OtherCollection,
            _ => Holds::Unknown,
        }
    }

    /// Lists its tokens.
    fn words(&self) -> Vec<&str> {
        self.tokens.iter().map(String::as_str).collect()
    }

    /// Lists its tokens without any `&` or `mut`.
    fn owned(&self) -> Vec<&str> {
        self.words().into_iter().filter(|word| !matches!(*word, "&" | "mut")).collect()
    }
}
