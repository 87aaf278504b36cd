//! The plain form of code, in which a pattern finds what differs only by things it does not mention.
//!
//! What is left out becomes spaces, so that all else keeps its place.

use std::collections::HashSet;
use std::ops::Range;

use crate::code::Code;
use crate::language::Language;
use crate::tokens;
use crate::visits::Visit;

/// Something that code may add without being another thing, such as a type hint or `public`.
struct Extra {
    sort: ExtraSort,
    span: Range<usize>,
}

/// What two extras of one sort share: the grammar's numbers for their kind, and for what holds them.
pub(super) type ExtraSort = [u16; 2];

/// Lists the sorts of extra among a pattern's `visits`.
pub(super) fn sorts_of_extra(visits: &[Visit<'_>]) -> HashSet<ExtraSort> {
    (0..visits.len()).filter_map(|index| extra_at(visits, index)).map(|extra| extra.sort).collect()
}

/// Gives the plain form of `code`, which keeps only the `mentioned` sorts of extra. It may be the same.
pub(super) fn of_code(code: &Code, visits: &[Visit<'_>], mentioned: &HashSet<ExtraSort>) -> Code {
    let mut bytes = code.text().as_bytes().to_vec();
    use_usual_spellings(code, &mut bytes);
    for extra in (0..visits.len()).filter_map(|index| extra_at(visits, index)) {
        if !mentioned.contains(&extra.sort) {
            bytes[extra.span].fill(b' ');
        }
    }
    let text = String::from_utf8_lossy(&bytes);
    if text == code.text() { code.clone() } else { Code::new(text, code.language()) }
}

/// Gives the plain form of a `pattern` in `language`, which keeps all its extras.
pub(super) fn of_pattern(pattern: &str, language: Language) -> String {
    let code = Code::new(pattern.replace('$', "Z"), language);
    let mut bytes = pattern.as_bytes().to_vec();
    use_usual_spellings(&code, &mut bytes);
    // `new ArrayList<>()` and `new ArrayList<$_>()` say nothing of the type.
    if language == Language::Java {
        let tokens = code.tokens();
        for run in [tokens::find(&tokens, "< > ("), tokens::find(&tokens, "< Z_|ZZZ > (")].concat()
        {
            bytes[run[0].start..run[run.len() - 1].start].fill(b' ');
        }
    }
    String::from_utf8_lossy(&bytes).trim().to_owned()
}

/// Takes `std::` and `java.util.` out of the `bytes` of `code`, and writes `.` for the `->` of C.
fn use_usual_spellings(code: &Code, bytes: &mut [u8]) {
    let tokens = code.tokens();
    let prefix = if code.language() == Language::Java { "java . _ ." } else { "std ::" };
    for run in tokens::find(&tokens, prefix) {
        bytes[run[0].start..run[run.len() - 1].span().end].fill(b' ');
    }
    if matches!(code.language(), Language::C | Language::CPlusPlus) {
        for run in tokens::find(&tokens, "->") {
            bytes[run[0].span()].copy_from_slice(b". ");
        }
    }
}

/// Reads the node at `index` of `visits` as an extra, if it is one.
fn extra_at(visits: &[Visit<'_>], index: usize) -> Option<Extra> {
    let Visit { node, kind, parent } = visits[index];
    let holder = visits[parent];
    let before = visits[index.checked_sub(1)?];
    let outer_kind = visits[holder.parent].kind;
    let start = match (holder.kind, kind) {
        // A type after a sign goes with that sign.
        (
            "function_definition" | "typed_parameter" | "typed_default_parameter" | "assignment",
            "type",
        )
        | ("generic_function", "type_arguments") => before.node.start_byte(),
        ("function_item", _) if before.kind == "->" => before.node.start_byte(),
        // A call's only argument may be a generator, which has the call's brackets for its own.
        ("generator_expression", "for_in_clause" | "if_clause") if outer_kind == "call" => {
            node.start_byte()
        }
        ("generic_type", "type_arguments") if outer_kind == "object_creation_expression" => {
            node.start_byte()
        }
        ("modifiers", _)
        | ("class_definition", "argument_list")
        | ("method_invocation", "type_arguments")
        | ("template_function" | "template_method", "template_argument_list")
        | (
            _,
            "throws"
            | "superclass"
            | "super_interfaces"
            | "base_class_clause"
            | "visibility_modifier",
        ) => node.start_byte(),
        _ => return None,
    };
    let telling = match kind {
        // Any type that a function returns is of one sort, and `static` is not of `final`'s.
        _ if before.kind == "->" => before.node,
        "modifier" | "visibility" => node.child(0).unwrap_or(node),
        _ => node,
    };
    Some(Extra { sort: [telling.kind_id(), holder.node.kind_id()], span: start..node.end_byte() })
}
