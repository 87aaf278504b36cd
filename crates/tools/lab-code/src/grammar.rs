//! Parsing source by the current grammar of its language, whatever the installed tools know.

mod rust_macros;

use std::ops::ControlFlow;

use ast_grep_core::matcher::PatternBuilder;
use ast_grep_core::tree_sitter::{LanguageExt, StrDoc};
use ast_grep_core::{AstGrep, Pattern, PatternError};
use tree_sitter::{ParseOptions, ParseState, Parser, Tree};

use crate::language::Language;

/// How many times a parser may report its progress after a mistake. Each is a hundred steps.
const PATIENCE_WITH_MISTAKES: usize = 200;

/// A text with its syntax tree.
pub(crate) type Parsed = AstGrep<StrDoc<Grammar>>;

/// The grammar of one language, in the form that ast-grep takes.
#[derive(Clone, Copy)]
pub(crate) struct Grammar(pub(crate) Language);

impl Grammar {
    /// Parses what it can of `text`, since no grammar knows all that old C and macros allow.
    pub(crate) fn parse(self, text: &str) -> Parsed {
        let mut tree = self.tree_of(text.as_bytes());
        if !tree.root_node().has_error() {
            tree = self.with_macros_read(tree, text);
        }
        AstGrep::doc(StrDoc { src: text.to_owned(), lang: self, tree })
    }

    /// Parses a `pattern`, which has holes such as `$$$`.
    pub(crate) fn parse_pattern(self, pattern: &str) -> Parsed {
        let mut stand_in = hole_as_name(pattern);
        // To C++, `f() { name }` is no function, but gives `f` a list for its value.
        for (start, hole) in pattern.match_indices("$$$") {
            let span = start..start + hole.len();
            if self.0 == Language::CPlusPlus
                && is_a_whole_body(&pattern[..span.start], &pattern[span.end..])
            {
                stand_in.replace_range(span, "ZZ;");
            }
        }
        let tree = self.with_macros_read(self.tree_of(stand_in.as_bytes()), &stand_in);
        AstGrep::doc(StrDoc { src: pattern.to_owned(), lang: self, tree })
    }

    /// Improves on the `tree` of `text`, if that is Rust with macros.
    fn with_macros_read(self, tree: Tree, text: &str) -> Tree {
        if self.0 != Language::Rust {
            return tree;
        }
        rust_macros::open_up(tree, text.as_bytes(), |bytes| self.tree_of(bytes))
    }

    /// Parses `bytes`. Recovering from mistakes can be very slow, so after too many it keeps to
    /// the lines before them.
    fn tree_of(self, mut bytes: &[u8]) -> Tree {
        let mut parser = Parser::new();
        parser.set_language(&self.get_ts_language()).expect("a grammar that this parser can use");
        loop {
            let mut patience = Patience { left: PATIENCE_WITH_MISTAKES, first_mistake: None };
            let mut go_on = |state: &ParseState| patience.spend(state);
            let options = ParseOptions::new().progress_callback(&mut go_on);
            let mut read = |offset, _| bytes.get(offset..).unwrap_or_default();
            if let Some(tree) = parser.parse_with_options(&mut read, None, Some(options)) {
                return tree;
            }
            parser.reset();
            let sound = patience.first_mistake.filter(|&end| end < bytes.len());
            let shorter = &bytes[..sound.unwrap_or(bytes.len() / 2)];
            bytes = &shorter[..shorter.iter().rposition(|&byte| byte == b'\n').unwrap_or(0)];
        }
    }
}

/// Writes each hole of a `pattern` as a name that is just as long. Few grammars allow `$` in one.
pub(crate) fn hole_as_name(pattern: &str) -> String {
    pattern.replace('$', "Z")
}

/// Whether what comes `before` and `after` a hole make it all that is in a function's or a loop's braces.
fn is_a_whole_body(before: &str, after: &str) -> bool {
    let Some(head) = before.trim_end().strip_suffix('{').map(str::trim_end) else { return false };
    (head.ends_with(')') || head.ends_with("const")) && after.trim_start().starts_with('}')
}

/// How much longer a parser may spend on mistakes.
struct Patience {
    left: usize,
    /// How far it had got when it was first seen to be recovering from one.
    first_mistake: Option<usize>,
}

impl Patience {
    /// Spends some if the parser is recovering, and ends the parse if none was left.
    fn spend(&mut self, state: &ParseState) -> ControlFlow<()> {
        if state.has_error() {
            self.first_mistake.get_or_insert(state.current_byte_offset());
            let Some(left) = self.left.checked_sub(1) else { return ControlFlow::Break(()) };
            self.left = left;
        }
        ControlFlow::Continue(())
    }
}

impl ast_grep_core::Language for Grammar {
    fn kind_to_id(&self, kind: &str) -> u16 {
        self.get_ts_language().id_for_node_kind(kind, true)
    }

    fn field_to_id(&self, field: &str) -> Option<u16> {
        self.get_ts_language().field_id_for_name(field).map(u16::from)
    }

    fn build_pattern(&self, builder: &PatternBuilder<'_>) -> Result<Pattern, PatternError> {
        builder.build(|text| StrDoc::try_new(text, *self))
    }
}

impl LanguageExt for Grammar {
    fn get_ts_language(&self) -> tree_sitter::Language {
        let grammar = match self.0 {
            Language::Java => tree_sitter_java_orchard::LANGUAGE,
            Language::Python => tree_sitter_python::LANGUAGE,
            Language::JavaScript => tree_sitter_javascript::LANGUAGE,
            Language::C => tree_sitter_c::LANGUAGE,
            Language::CPlusPlus => tree_sitter_cpp::LANGUAGE,
            Language::Rust => tree_sitter_rust::LANGUAGE,
        };
        grammar.into()
    }
}
