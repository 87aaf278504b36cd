//! Showing where a typed line went wrong.

use lab_text::escape;
use unicode_width::UnicodeWidthStr;

use super::keys;

/// How many keys are shown on each side of a slip, so that the lines do not wrap.
const CONTEXT: usize = 15;
/// A longer difference is likely several slips, so only its first key is named.
const LONGEST_SLIP: usize = 3;

/// Sets `typed` under `wanted`, points to the first key that differs, and says what is wrong there.
pub(super) fn explain(wanted: &str, typed: &str) -> String {
    if typed.is_empty() {
        return "Nothing was typed.".to_owned();
    }
    let wanted = keys::split(wanted);
    let typed = keys::split(typed);
    let mut position = 0;
    while position < wanted.len() && wanted.get(position) == typed.get(position) {
        position += 1;
    }
    let indent = " ".repeat(lead_in(&wanted, position).width());
    format!(
        "  wanted: {}\n  typed:  {}\n          {indent}^ {}",
        excerpt(&wanted, position),
        excerpt(&typed, position),
        describe(&wanted[position..], &typed[position..]),
    )
}

/// Says what is wrong with the rest of a line, whose first key is not the one wanted.
fn describe(mut wanted: &[&str], mut typed: &[&str]) -> String {
    while !wanted.is_empty() && wanted.last() == typed.last() {
        wanted = &wanted[..wanted.len() - 1];
        typed = &typed[..typed.len() - 1];
    }
    let is_one_slip = wanted.len() <= LONGEST_SLIP && typed.len() <= LONGEST_SLIP;
    let wanted_name = keys::name(&wanted.concat());
    let typed_name = keys::name(&typed.concat());
    match (wanted, typed) {
        (_, []) if is_one_slip => format!("missing {wanted_name}"),
        (_, []) => format!("{} keys are missing", wanted.len()),
        ([], _) if is_one_slip => format!("extra {typed_name}"),
        ([], _) => format!("{} extra keys", typed.len()),
        _ if is_one_slip => format!("{typed_name} should be {wanted_name}"),
        _ => format!("expected {}, and more differs after it", keys::name(wanted[0])),
    }
}

/// Gives the keys round `position`, with `...` for any that are left out.
fn excerpt(line: &[&str], position: usize) -> String {
    let end = line.len().min(position + CONTEXT);
    let more = if end < line.len() { "..." } else { "" };
    format!("{}{}{more}", lead_in(line, position), escape(&line[position..end].concat()))
}

/// Gives the part of an excerpt that comes before `position`.
fn lead_in(line: &[&str], position: usize) -> String {
    let start = position.saturating_sub(CONTEXT);
    let more = if start > 0 { "..." } else { "" };
    format!("{more}{}", line[start..position].concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_slip_is_named() {
        for (wanted, typed, pointer) in [
            ("receive", "recieve", "   ^ 'ie' should be 'ei'"),
            ("address", "adress", "  ^ missing 'd'"),
            ("until", "untill", "     ^ extra 'l'"),
            ("a lot", "alot", " ^ missing space"),
            ("Java", "java", "^ 'j' should be 'J'"),
            ("café", "cafe", "   ^ 'e' should be 'é'"),
            ("日本語", "日本人", "    ^ '人' should be '語'"),
            ("red fox", "red", "   ^ 4 keys are missing"),
            ("red", "red fox", "   ^ 4 extra keys"),
            ("necessary", "neccesery", "   ^ expected 'e', and more differs after it"),
        ] {
            let expected = format!("  wanted: {wanted}\n  typed:  {typed}\n          {pointer}");
            assert_eq!(explain(wanted, typed), expected);
        }
    }

    #[test]
    fn a_long_line_is_cut_to_the_slip() {
        let wanted = format!("{}1{}", "a".repeat(100), "z".repeat(100));
        let typed = wanted.replace('1', "2");
        let lines = [
            "  wanted: ...aaaaaaaaaaaaaaa1zzzzzzzzzzzzzz...",
            "  typed:  ...aaaaaaaaaaaaaaa2zzzzzzzzzzzzzz...",
            "                            ^ '2' should be '1'",
        ];
        assert_eq!(explain(&wanted, &typed), lines.join("\n"));
    }

    #[test]
    fn an_arrow_key_is_spelled_out() {
        let explanation = explain("ab", "a\x1b[Db");
        assert!(explanation.ends_with(r"^ extra '\u{1b}[D'") && !explanation.contains('\x1b'));
    }
}
