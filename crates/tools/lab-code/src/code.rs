//! The text of one source file, and the questions that are the same in every language.

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use tree_sitter::Node;

use crate::grammar::{Grammar, Parsed};
use crate::language::Language;
use crate::tokens::{self, Token};
use crate::visits::{Visit, is_string, visits_under};

/// Some bytes of a text, and what is to stand in their place.
pub(crate) type Edit = (Range<usize>, String);

/// Source in one language. It is parsed once, when that is first needed, and is cheap to clone.
#[derive(Clone)]
pub struct Code(Arc<Contents>);

/// What the clones of a [`Code`] share.
struct Contents {
    text: String,
    language: Language,
    parsed: OnceLock<Parsed>,
    token_spans: OnceLock<Vec<Range<usize>>>,
    macros: OnceLock<Vec<Macro>>,
}

/// Code that the grammar leaves unread, because it is in a macro.
pub(crate) struct Macro {
    /// Its place among the visits of its file.
    pub(crate) index: usize,
    /// Where its code starts in that file.
    start: usize,
    /// That code, with a semicolon after it.
    pub(crate) code: Code,
}

impl Code {
    /// Takes `text` as source in this `language`. Its lines must end in `\n` alone.
    pub fn new(text: impl Into<String>, language: Language) -> Self {
        Self(Arc::new(Contents {
            text: text.into(),
            language,
            parsed: OnceLock::new(),
            token_spans: OnceLock::new(),
            macros: OnceLock::new(),
        }))
    }

    /// Gives its text.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// Says what it is written in.
    pub fn language(&self) -> Language {
        self.0.language
    }

    /// Takes the same text as source in this `language`, as a header or a `.c` file may be C++.
    pub fn read_as(&self, language: Language) -> Self {
        if language == self.language() { self.clone() } else { Self::new(self.text(), language) }
    }

    /// Whether the grammar reads all of it, and finds no mistake.
    pub fn is_readable(&self) -> bool {
        self.first_unread_line().is_none()
    }

    /// Gives the number of the first line with something that the grammar cannot read.
    pub(crate) fn first_unread_line(&self) -> Option<usize> {
        let mut node = self.root();
        if !node.has_error() {
            let is_whole = self.text()[node.end_byte()..].trim().is_empty();
            return if is_whole { None } else { Some(node.end_position().row + 1) };
        }
        while let Some(inner) = node.children(&mut node.walk()).find(Node::has_error) {
            node = inner;
        }
        Some(node.start_position().row + 1)
    }

    /// Whether it has one of these `words`, other than in a comment or a string.
    pub fn has_word(&self, words: &[&str]) -> bool {
        self.words().iter().any(|word| words.contains(word))
    }

    /// Lists its names, keywords, numbers and signs, with those in its macros.
    pub(crate) fn words(&self) -> Vec<&str> {
        self.tokens_with_macros().iter().map(|token| token.text).collect()
    }

    /// Lists its tokens, and after them those of its macros in C and C++. Rust's are among its own.
    pub(crate) fn tokens_with_macros(&self) -> Vec<Token<'_>> {
        let mut tokens = self.tokens();
        if self.language() != Language::Rust {
            for inner in self.macros() {
                let within = inner.code.tokens().into_iter();
                tokens.extend(within.map(|it| Token { start: inner.start + it.start, ..it }));
            }
        }
        tokens
    }

    /// Whether it has `word` as a name, or in a string and not as part of a longer word.
    pub fn mentions(&self, word: &str) -> bool {
        self.has_word(&[word]) || self.strings().iter().any(|string| is_a_word_of(string, word))
    }

    /// Lists what is between the quotes of each string, as it is written.
    pub fn strings(&self) -> Vec<&str> {
        let mut strings = Vec::new();
        for code in [self].into_iter().chain(self.macros().iter().map(|inner| &inner.code)) {
            for visit in code.visits().into_iter().filter(|visit| is_string(visit.kind)) {
                strings.push(code.between_quotes(visit.node));
            }
        }
        strings
    }

    /// Gives the text of a `string` without its quotes, or any letters before them.
    pub(crate) fn between_quotes(&self, string: Node<'_>) -> &str {
        let quoted = self.text_of(string).trim_start_matches(char::is_alphanumeric);
        quoted.trim_matches(['"', '\'', '`', '#'])
    }

    /// Gives its text with its tree.
    pub(crate) fn parsed(&self) -> &Parsed {
        self.0.parsed.get_or_init(|| Grammar(self.language()).parse(self.text()))
    }

    /// Gives the top of its tree.
    pub(crate) fn root(&self) -> Node<'_> {
        self.parsed().root().get_inner_node()
    }

    /// Lists the nodes of its tree that are code.
    pub(crate) fn visits(&self) -> Vec<Visit<'_>> {
        visits_under(self.root(), self.text())
    }

    /// Gives one of its nodes as that is written.
    pub(crate) fn text_of(&self, node: Node<'_>) -> &str {
        &self.text()[node.byte_range()]
    }

    /// Gives one part of `node` as that is written. It is empty if there is no such `field`.
    pub(crate) fn field_of(&self, node: Node<'_>, field: &str) -> &str {
        node.child_by_field_name(field).map_or("", |part| self.text_of(part))
    }

    /// Lists its tokens.
    pub(crate) fn tokens(&self) -> Vec<Token<'_>> {
        let spans = self.token_spans().iter();
        spans.map(|it| Token { text: &self.text()[it.clone()], start: it.start }).collect()
    }

    /// Says where each of its tokens is.
    fn token_spans(&self) -> &[Range<usize>] {
        self.0.token_spans.get_or_init(|| {
            let leaves = self.visits().into_iter().filter(|visit| visit.is_token());
            leaves.map(|visit| visit.node.byte_range()).collect()
        })
    }

    /// Whether some of its tokens spell a `phrase`, as [`tokens::find`] takes that.
    pub(crate) fn has(&self, phrase: &str) -> bool {
        tokens::contain(&self.tokens(), phrase)
    }

    /// Lists the first token of each run that spells a `phrase`.
    pub(crate) fn first_words_of(&self, phrase: &str) -> Vec<&str> {
        tokens::find(&self.tokens(), phrase).iter().map(|run| run[0].text).collect()
    }

    /// Whether it has a literal that is `written` just so.
    pub(crate) fn has_literal(&self, written: &str) -> bool {
        self.visits().iter().any(|visit| self.text_of(visit.node) == written)
    }

    /// Lists the tokens of `node` that come before its `field`, or all of them if it has none.
    pub(crate) fn words_before(&self, node: Node<'_>, field: &str) -> Vec<&str> {
        let end = node.child_by_field_name(field).map_or(node.end_byte(), |it| it.start_byte());
        self.words_in(node.start_byte()..end).collect()
    }

    /// Lists the tokens that start within `span`.
    pub(crate) fn words_in(&self, span: Range<usize>) -> impl Iterator<Item = &str> {
        let spans = self.token_spans();
        let first = spans.partition_point(|it| it.start < span.start);
        let within = spans[first..].iter().take_while(move |it| it.start < span.end);
        within.map(|it| &self.text()[it.clone()])
    }

    /// Lists the bodies of its macros, and in Rust the arguments that could not be read as a call's.
    pub(crate) fn macros(&self) -> &[Macro] {
        self.0.macros.get_or_init(|| {
            if !matches!(self.language(), Language::C | Language::CPlusPlus | Language::Rust) {
                return Vec::new();
            }
            let visits = self.visits();
            let mut macros = Vec::new();
            for (index, &Visit { node, kind, parent }) in visits.iter().enumerate() {
                let Range { start, end } = node.byte_range();
                let body = match (visits[parent].kind, kind) {
                    ("preproc_def" | "preproc_function_def", "preproc_arg") => start..end,
                    // Without its brackets.
                    ("macro_rule" | "macro_invocation", "token_tree") => start + 1..end - 1,
                    _ => continue,
                };
                let text = format!("{}\n;", self.text().get(body.clone()).unwrap_or_default());
                macros.push(Macro {
                    index,
                    start: body.start,
                    code: Self::new(text, self.language()),
                });
            }
            macros
        })
    }

    /// Makes these `edits`, none of which overlap.
    pub(crate) fn edited(&self, mut edits: Vec<Edit>) -> Self {
        if edits.is_empty() {
            return self.clone();
        }
        edits.sort_by_key(|(span, _)| span.start);
        let mut text = String::new();
        let mut copied = 0;
        for (span, replacement) in edits {
            text += &self.text()[copied..span.start];
            text += &replacement;
            copied = span.end;
        }
        Self::new(text + &self.text()[copied..], self.language())
    }
}

/// Makes the edit that puts `text` in before this `position`.
pub(crate) fn insertion(position: usize, text: impl Into<String>) -> Edit {
    (position..position, text.into())
}

/// Whether `text` has `word`, other than as part of a longer one.
fn is_a_word_of(text: &str, word: &str) -> bool {
    text.match_indices(word).any(|(start, _)| {
        !text[..start].ends_with(is_in_a_name)
            && !text[start + word.len()..].starts_with(is_in_a_name)
    })
}

/// Whether `c` can be part of a name in a program.
pub(crate) fn is_in_a_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Code").field(&self.language()).field(&self.text()).finish()
    }
}
