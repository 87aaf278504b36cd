//! What is known while one random program is written.

use dice_core::Generator;

use super::kinds::Kind;

/// Writes random programs.
pub(super) struct Writer {
    pub(super) generator: Generator,
    /// The name and kind of each variable in scope that may be assigned.
    pub(super) variables: Vec<(String, &'static Kind)>,
    /// The program's own methods, each of which any code may call.
    pub(super) methods: Vec<Signature>,
    /// The result of the method being written, if it has one.
    pub(super) result: Option<&'static Kind>,
    names: usize,
}

#[derive(Clone)]
pub(super) struct Signature {
    pub(super) name: String,
    pub(super) parameters: Vec<&'static Kind>,
    pub(super) result: &'static Kind,
    /// Whether it is a `Node`'s, and not static.
    pub(super) needs_node: bool,
}

impl Writer {
    pub(super) fn new(seed: u64, stream: u64) -> Self {
        let generator = Generator::from_stream(seed, stream);
        Self { generator, variables: Vec::new(), methods: Vec::new(), result: None, names: 0 }
    }

    pub(super) fn below(&mut self, count: usize) -> usize {
        self.generator.between(0, count as i64 - 1) as usize
    }

    pub(super) fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        self.generator.choose(choices).expect("there is something to pick").clone()
    }

    /// A name that has not been used.
    pub(super) fn name(&mut self) -> String {
        self.names += 1;
        format!("v{}", self.names)
    }

    /// The name of a new variable, which is in scope from now on.
    pub(super) fn declare(&mut self, kind: &'static Kind) -> String {
        let name = self.name();
        self.variables.push((name.clone(), kind));
        name
    }
}
