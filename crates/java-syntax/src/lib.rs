#![doc = include_str!("../README.md")]

mod characters;
mod expressions;
mod file;
mod literals;
mod mistakes;
mod statements;
pub mod tree;
mod types;

use std::ops::ControlFlow;

use tree_sitter::{ParseOptions, ParseState, Parser, Tree};

use java_values::Limit;
use java_values::{Error, Result, Span};

#[rustfmt::skip]
const KEYWORDS: &[&str] = &[
    "_", "abstract", "assert", "boolean", "break", "byte", "case", "catch", "char", "class",
    "const", "continue", "default", "do", "double", "else", "enum", "extends", "false", "final",
    "finally", "float", "for", "goto", "if", "implements", "import", "instanceof", "int",
    "interface", "long", "native", "new", "null", "package", "private", "protected", "public",
    "return", "short", "static", "strictfp", "super", "switch", "synchronized", "this", "throw",
    "throws", "transient", "true", "try", "void", "volatile", "while",
];

/// Reads bare statements or a whole file.
pub fn parse(source: &str) -> Result<tree::File> {
    Limit::Source.check(source.len())?;
    let source = &characters::tidy(source)?;
    let tree = parse_tree(source)?;
    let root = Node { raw: tree.root_node(), source };
    if root.raw.has_error() {
        return Err(mistakes::explain(root));
    }
    file::read(root)
}

fn parse_tree(source: &str) -> Result<Tree> {
    // Recovering from errors is slow, and only the first is reported anyway.
    const CALLS_TO_RECOVER: usize = 200;
    let mut parser = Parser::new();
    parser.set_language(&tree_sitter_java_orchard::LANGUAGE.into()).map_err(Error::invalid)?;
    let (mut calls_in_error, mut first_error) = (0, None);
    let mut progress = |state: &ParseState| {
        if state.has_error() || first_error.is_some() {
            first_error.get_or_insert(state.current_byte_offset());
            calls_in_error += 1;
        }
        if calls_in_error > CALLS_TO_RECOVER {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    let options = ParseOptions::new().progress_callback(&mut progress);
    let mut read = |offset, _| source.as_bytes().get(offset..).unwrap_or_default();
    parser.parse_with_options(&mut read, None, Some(options)).ok_or_else(|| {
        let place = source.floor_char_boundary(first_error.unwrap_or(0));
        Error::invalid("there is a syntax error here or a little earlier")
            .at(span_at(source, place, place))
    })
}

fn is_keyword(word: &str) -> bool {
    KEYWORDS.contains(&word)
}

fn span_at(source: &str, start: usize, end: usize) -> Span {
    Span { start, end, line: source.bytes().take(start).filter(|&byte| byte == b'\n').count() + 1 }
}

/// A node that knows its text, and passes over comments.
#[derive(Clone, Copy)]
struct Node<'a> {
    raw: tree_sitter::Node<'a>,
    source: &'a str,
}

impl<'a> Node<'a> {
    fn kind(self) -> &'a str {
        self.raw.kind()
    }

    fn text(self) -> &'a str {
        self.source.get(self.raw.byte_range()).unwrap_or_default()
    }

    fn span(self) -> Span {
        let line = self.raw.start_position().row + 1;
        Span { start: self.raw.start_byte(), end: self.raw.end_byte(), line }
    }

    /// Punctuation too.
    fn tokens(self) -> Vec<Self> {
        let mut cursor = self.raw.walk();
        let children =
            self.raw.children(&mut cursor).filter(|raw| !raw.kind().ends_with("comment"));
        children.map(|raw| Self { raw, ..self }).collect()
    }

    fn children(self) -> Vec<Self> {
        self.tokens().into_iter().filter(|child| child.raw.is_named()).collect()
    }

    /// All of them, however deep, in order.
    fn comments(self) -> Vec<Span> {
        if self.kind().ends_with("comment") {
            return vec![self.span()];
        }
        let mut cursor = self.raw.walk();
        self.raw.children(&mut cursor).flat_map(|raw| Self { raw, ..self }.comments()).collect()
    }

    fn child_of_kind(self, kind: &str) -> Option<Self> {
        self.children().into_iter().find(|child| child.kind() == kind)
    }

    fn fields(self, name: &str) -> Vec<Self> {
        let mut cursor = self.raw.walk();
        let fields =
            self.raw.children_by_field_name(name, &mut cursor).filter(|raw| raw.kind() != ",");
        fields.map(|raw| Self { raw, ..self }).collect()
    }

    fn optional(self, name: &str) -> Option<Self> {
        self.raw.child_by_field_name(name).map(|raw| Self { raw, ..self })
    }

    fn field(self, name: &str) -> Result<Self> {
        self.optional(name).map_or_else(|| self.refuse(), Ok)
    }

    fn only_child(self) -> Result<Self> {
        match self.children()[..] {
            [child] => Ok(child),
            _ => self.refuse(),
        }
    }

    fn name(self) -> Result<String> {
        let text = self.text();
        if self.kind() != "identifier" {
            return self.refuse();
        } else if is_keyword(text) {
            return self.span().error(format!("`{text}` is a keyword, and cannot stand here"));
        }
        Ok(text.to_owned())
    }

    /// One level further in than `depth`.
    fn deeper(self, depth: usize) -> Result<usize> {
        Limit::Nesting
            .check(depth)
            .map_err(|error| java_values::Error::from(error).at(self.span()))?;
        Ok(depth + 1)
    }

    fn refuse<T>(self) -> Result<T> {
        let what = match self.kind() {
            "method_declaration" => "methods other than `main`".to_owned(),
            "class_declaration" => "more than one class".to_owned(),
            "null_literal" => "`null`".to_owned(),
            "this" | "super" => format!("objects (`{}`)", self.kind()),
            "switch_expression" => "a `switch` that gives a value".to_owned(),
            kind => format!("this {}", kind.replace('_', " ")),
        };
        self.span().unsupported(what)
    }
}
