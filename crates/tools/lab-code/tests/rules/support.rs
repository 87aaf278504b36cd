//! Making rules and programs.

use lab_code::rules::{Given, LANGUAGES, Rule, Ruling, Style, Target, judge};
use lab_code::{Code, File, Language, Program};

/// What the functions of the small programs are called.
const FUNCTIONS: [&str; 12] =
    ["a", "b", "c", "f", "g", "h", "even", "depth", "square", "total", "swap", "f0"];

/// Makes a rule for every language that asks nothing yet.
fn blank() -> Rule {
    Rule {
        needs: Vec::new(),
        forbids: Vec::new(),
        style: Vec::new(),
        languages: LANGUAGES.to_vec(),
    }
}

/// Makes a rule that needs the `least` number of `target`.
pub(crate) fn needs(target: &str, least: usize) -> Rule {
    Rule { needs: vec![(Target::read(target, &LANGUAGES).unwrap(), least)], ..blank() }
}

/// Makes a rule that forbids `target`.
pub(crate) fn forbids(target: &str) -> Rule {
    Rule { forbids: vec![Target::read(target, &LANGUAGES).unwrap()], ..blank() }
}

/// Makes a rule that asks for these `parts` of the style.
pub(crate) fn style(parts: &[Style]) -> Rule {
    Rule { style: parts.to_vec(), ..blank() }
}

/// Makes a program that starts in the first of these `files`, each a path and a text.
pub(crate) fn program(language: Language, files: &[(&str, &str)]) -> Program {
    let mut program = Program { language, files: Vec::new(), starts: vec![files[0].0.into()] };
    for &(name, text) in files {
        let code = Code::new(text, language);
        program.files.push(File {
            path: name.into(),
            name: name.to_owned(),
            code,
            is_instructors: false,
            is_run: program.files.is_empty(),
        });
    }
    program
}

/// Judges `rule` on one file of this `text`, which began as the `starter`.
///
/// Its functions are taken to be used, as if a driver called each.
pub(crate) fn ruling_from(starter: &str, rule: &Rule, language: Language, text: &str) -> Ruling {
    let program = program(language, &[("work", text)]);
    let functions =
        if rule.style.is_empty() { FUNCTIONS.map(str::to_owned).to_vec() } else { Vec::new() };
    judge(
        &[rule],
        Some(&program),
        &Given { starter: vec![Code::new(starter, language)], names: functions },
    )
    .remove(0)
}

/// Judges `rule` on one file of this `text`.
pub(crate) fn ruling(rule: &Rule, language: Language, text: &str) -> Ruling {
    ruling_from("", rule, language, text)
}

/// Counts `target` in `text` by the needs that it meets. There is no count if that takes a look.
pub(crate) fn count(target: &str, language: Language, text: &str) -> Option<usize> {
    let mut count = 0;
    loop {
        match ruling(&needs(target, count + 1), language, text) {
            Ruling::Kept => count += 1,
            Ruling::Broken(_) => break,
            _ => return None,
        }
    }
    let ban = ruling(&forbids(target), language, text);
    assert_eq!(ban == Ruling::Kept, count == 0, "{target} in {text}: {ban:?}");
    Some(count)
}

/// Puts `statements` in the `main` of a program in `language`.
pub(crate) fn in_main(language: Language, statements: &str) -> String {
    match language {
        Language::Java => {
            format!("class A {{ public static void main(String[] args) {{\n{statements}\n}} }}")
        }
        Language::C | Language::CPlusPlus => format!("int main() {{\n{statements}\n}}"),
        Language::Rust => format!("fn main() {{\n{statements}\n}}"),
        Language::Python | Language::JavaScript => format!("{statements}\n"),
    }
}
