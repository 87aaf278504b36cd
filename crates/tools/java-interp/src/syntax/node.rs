//! Tree-sitter's parse tree, made easier to walk.
//!
//! The grammar is made for editors, and accepts more than Java does. The readers catch the difference.

use std::ops::ControlFlow;

use tree_sitter::{ParseOptions, ParseState, Parser, Tree};

use crate::values::{Error, Result, Span};

#[rustfmt::skip]
pub(crate) const KEYWORDS: &[&str] = &[
    "_", "abstract", "assert", "boolean", "break", "byte", "case", "catch", "char", "class",
    "const", "continue", "default", "do", "double", "else", "enum", "extends", "false", "final",
    "finally", "float", "for", "goto", "if", "implements", "import", "instanceof", "int",
    "interface", "long", "native", "new", "null", "package", "private", "protected", "public",
    "return", "short", "static", "strictfp", "super", "switch", "synchronized", "this", "throw",
    "throws", "transient", "true", "try", "void", "volatile", "while",
];

/// Parses `source`. The tree may have errors in it.
pub(crate) fn parse_tree(source: &str) -> Result<Tree> {
    // Recovering from errors is slow, and only the first is reported anyway.
    const CALLS_TO_RECOVER: usize = 200;
    let mut parser = Parser::new();
    parser.set_language(&tree_sitter_java_orchard::LANGUAGE.into()).map_err(Error::internal)?;
    let mut calls_in_error = 0;
    let mut first_error = None;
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
    if let Some(tree) = parser.parse_with_options(&mut read, None, Some(options)) {
        return Ok(tree);
    }
    let offset = source.floor_char_boundary(first_error.unwrap_or(0));
    span_at(source, offset, offset).error("there is a syntax error here or a little earlier")
}

/// The span of these bytes of `source`.
pub(crate) fn span_at(source: &str, start: usize, end: usize) -> Span {
    Span { start, end, line: source.bytes().take(start).filter(|&byte| byte == b'\n').count() + 1 }
}

/// A node that knows its text, and passes over comments.
#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    pub(crate) raw: tree_sitter::Node<'a>,
    pub(crate) source: &'a str,
}

impl<'a> Node<'a> {
    pub(crate) fn kind(self) -> &'a str {
        self.raw.kind()
    }

    pub(crate) fn text(self) -> &'a str {
        self.source.get(self.raw.byte_range()).unwrap_or_default()
    }

    pub(crate) fn span(self) -> Span {
        let line = self.raw.start_position().row + 1;
        Span { start: self.raw.start_byte(), end: self.raw.end_byte(), line }
    }

    /// Its children, punctuation too.
    pub(crate) fn tokens(self) -> Vec<Self> {
        let mut cursor = self.raw.walk();
        let children =
            self.raw.children(&mut cursor).filter(|raw| !raw.kind().ends_with("comment"));
        children.map(|raw| Self { raw, ..self }).collect()
    }

    /// Whether one of its [tokens](Self::tokens) is of this `kind`.
    pub(crate) fn has_token(self, kind: &str) -> bool {
        self.tokens().iter().any(|token| token.kind() == kind)
    }

    /// Its children, without punctuation or keywords.
    pub(crate) fn children(self) -> Vec<Self> {
        self.tokens().into_iter().filter(|child| child.raw.is_named()).collect()
    }

    /// The comments in it, however deep, in order.
    pub(crate) fn comments(self) -> Vec<Span> {
        if self.kind().ends_with("comment") {
            return vec![self.span()];
        }
        let mut cursor = self.raw.walk();
        self.raw.children(&mut cursor).flat_map(|raw| Self { raw, ..self }.comments()).collect()
    }

    pub(crate) fn child_of_kind(self, kind: &str) -> Option<Self> {
        self.children().into_iter().find(|child| child.kind() == kind)
    }

    pub(crate) fn fields(self, name: &str) -> Vec<Self> {
        let mut cursor = self.raw.walk();
        let fields =
            self.raw.children_by_field_name(name, &mut cursor).filter(|raw| raw.kind() != ",");
        fields.map(|raw| Self { raw, ..self }).collect()
    }

    pub(crate) fn optional(self, name: &str) -> Option<Self> {
        self.raw.child_by_field_name(name).map(|raw| Self { raw, ..self })
    }

    /// The child in this field of the grammar. A node that lacks it is refused.
    pub(crate) fn field(self, name: &str) -> Result<Self> {
        self.optional(name).map_or_else(|| self.refuse(), Ok)
    }

    pub(crate) fn only_child(self) -> Result<Self> {
        match self.children()[..] {
            [child] => Ok(child),
            _ => self.refuse(),
        }
    }

    /// The identifier that this is.
    pub(crate) fn name(self) -> Result<String> {
        let text = self.text();
        if !["identifier", "type_identifier"].contains(&self.kind()) {
            return self.refuse();
        } else if KEYWORDS.contains(&text) {
            return self.span().error(format!("`{text}` is a keyword, and cannot stand here"));
        }
        Ok(text.to_owned())
    }

    /// The names in `java.util.Scanner`, joined by dots.
    pub(crate) fn path(self) -> Result<String> {
        let mut names = Vec::new();
        let mut rest = self;
        while rest.kind().starts_with("scoped_") {
            let [owner, name] = rest.children()[..] else { return rest.refuse() };
            names.push(name.name()?);
            rest = owner;
        }
        names.push(rest.name()?);
        names.reverse();
        Ok(names.join("."))
    }

    /// Fails with an error that says which feature of Java this is, and that it is not supported.
    pub(crate) fn refuse<T>(self) -> Result<T> {
        let what = match self.kind() {
            "class_declaration" => "a class inside a method",
            "class_body" => "anonymous classes",
            "interface_declaration" | "super_interfaces" => "interfaces",
            "superclass" | "permits" | "super" => "inheritance",
            "enum_declaration" => "enums",
            "record_declaration" => "records",
            "type_parameters" | "type_arguments" | "wildcard" => "generics of your own",
            "lambda_expression" | "method_reference" => "lambdas",
            "synchronized_statement" => "threads",
            "pattern" | "type_pattern" | "record_pattern" => "patterns",
            kind => return self.span().unsupported(format!("this {}", kind.replace('_', " "))),
        };
        self.span().unsupported(what)
    }

    /// Refuses the first child that is of one of these `kinds`.
    pub(crate) fn refuse_any(self, kinds: &[&str]) -> Result<()> {
        let found = self.children().into_iter().find(|child| kinds.contains(&child.kind()));
        found.map_or(Ok(()), Self::refuse)
    }
}
