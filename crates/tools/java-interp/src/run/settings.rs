//! What a run depends on.

/// What a run depends on, besides the program.
#[derive(Clone, Copy)]
pub struct Settings<'a> {
    /// What is typed at the keyboard.
    pub input: &'a str,
    /// What `main` is given.
    pub arguments: &'a [String],
    /// Where random numbers start, if the program does not say.
    pub seed: i64,
    /// How many statements, tests and calls may run.
    pub max_steps: u64,
}
