//! Keeping a character such as `'é'` one byte, as it was in a file that was saved as Latin-1.

use crate::code::Code;

/// Writes each such character in `code` as an escape. In UTF-8 it is two bytes, which clang refuses.
pub fn with_narrow_characters(code: &Code) -> Code {
    let mut edits = Vec::new();
    if !code.text().is_ascii() {
        for literal in code.visits().iter().filter(|visit| visit.kind == "char_literal") {
            let written: Vec<char> = code.text_of(literal.node).chars().collect();
            if let ['\'', character @ '\u{a0}'..='\u{ff}', '\''] = written[..] {
                edits.push((literal.node.byte_range(), format!("'\\x{:x}'", character as u32)));
            }
        }
    }
    code.edited(edits)
}

#[test]
fn only_a_narrow_character_is_changed() {
    let text = "char a = 'é', b = '°', *c = \"l'é'\"; int d = L'é';";
    let narrowed = r#"char a = '\xe9', b = '\xb0', *c = "l'é'"; int d = L'é';"#;
    assert_eq!(with_narrow_characters(&Code::new(text, crate::Language::C)).text(), narrowed);
}
