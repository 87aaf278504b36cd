//! How to trace.

/// How to trace. Start from `Options::default()` and set what differs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// What is typed at the keyboard, for a `Scanner` on `System.in` to read.
    pub input: String,
    /// What `main` is given as its `args`.
    pub arguments: Vec<String>,
    /// `Math.random()` and `new Random()` act as `new Random(seed)` does. It is 0 by default.
    pub seed: i64,
    /// Whether each test of a condition gets a row.
    pub conditions: bool,
    /// Whether each row repeats every variable in scope.
    pub all_values: bool,
    /// Unless this is empty, only these variables are kept, and the rows that change them or print.
    pub only: Vec<String>,
    /// How many statements, tests and calls may run: 100,000 by default.
    pub max_steps: u64,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            input: String::new(),
            arguments: Vec::new(),
            seed: 0,
            conditions: false,
            all_values: false,
            only: Vec::new(),
            max_steps: java_interp::DEFAULT_STEPS,
        }
    }
}
