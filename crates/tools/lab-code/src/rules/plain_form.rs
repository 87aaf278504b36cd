//! The plain form of code, in which a pattern finds what differs only by things it does not mention.
//!
//! What is left out becomes spaces, so that all else keeps its place.

use std::collections::HashSet;

use super::extras::{ExtraSort, extras_in};
use crate::code::Code;
use crate::grammar::hole_as_name;
use crate::language::Language;
use crate::tokens::{self, Token};
use crate::visits::{Visit, comments_under};

/// Gives the plain form of `code`, which has these `visits`.
///
/// It has no comments, only the `mentioned` sorts of extra, and `.` for the `->` of C and C++.
pub(super) fn of_code(code: &Code, visits: &[Visit<'_>], mentioned: &HashSet<ExtraSort>) -> Code {
    let mut bytes = code.text().as_bytes().to_vec();
    let tokens = code.tokens();
    drop_standard_prefixes(&tokens, &mut bytes);
    if matches!(code.language(), Language::C | Language::CPlusPlus) {
        for arrow in tokens.iter().filter(|token| token.text == "->") {
            bytes[arrow.span()].copy_from_slice(b". ");
        }
    }
    for comment in comments_under(code.root()) {
        bytes[comment.byte_range()].fill(b' ');
    }
    for extra in extras_in(visits, code.language()) {
        if !mentioned.contains(&extra.sort) {
            bytes[extra.span].fill(b' ');
        }
    }
    Code::new(String::from_utf8_lossy(&bytes), code.language())
}

/// Gives the plain form of a `pattern` in `language`, which keeps all its extras.
pub(super) fn of_pattern(pattern: &str, language: Language) -> String {
    let code = Code::new(hole_as_name(pattern), language);
    let tokens = code.tokens();
    let mut bytes = pattern.as_bytes().to_vec();
    drop_standard_prefixes(&tokens, &mut bytes);
    // `new ArrayList<>()` and `new ArrayList<$_>()` say nothing of the type.
    if language == Language::Java {
        for phrase in ["< > (", "< $_|$$$ > ("] {
            for run in tokens::find(&tokens, &hole_as_name(phrase)) {
                let bracket = run[run.len() - 1];
                bytes[run[0].start..bracket.start].fill(b' ');
            }
        }
    }
    String::from_utf8_lossy(&bytes).trim().to_owned()
}

/// Takes `std::`, and a package such as `java.util.`, out of the `bytes` that have these `tokens`.
fn drop_standard_prefixes(tokens: &[Token<'_>], bytes: &mut [u8]) {
    for (index, token) in tokens.iter().enumerate() {
        let rest = &tokens[index..];
        let length = match rest {
            [Token { text: "std", .. }, Token { text: "::", .. }, ..] => 2,
            [Token { text: "java", .. }, ..] => {
                2 * rest.chunks(2).take_while(|it| is_part_of_a_package(it)).count()
            }
            _ => continue,
        };
        if let Some(last) = rest[..length].last() {
            bytes[token.start..last.span().end].fill(b' ');
        }
    }
}

/// Whether a `pair` of tokens is a name in small letters and a dot.
fn is_part_of_a_package(pair: &[Token<'_>]) -> bool {
    matches!(pair, [name, Token { text: ".", .. }] if name.text.starts_with(char::is_lowercase))
}
