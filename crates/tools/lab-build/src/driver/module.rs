//! Choosing the student's file that a driver calls.

use std::collections::HashSet;

use lab_code::{Language, java};

use crate::error::BuildError;
use crate::sources::{Origin, Source, is_test, prefer, programs, several};

/// Finds the index of that file in `sources`, unless the student has none in the driver's language.
pub(super) fn choose(
    sources: &[Source],
    driver: &Source,
    file_names: &[&str],
) -> Result<Option<usize>, BuildError> {
    let stems: HashSet<String> = sources.iter().map(Source::stem).collect();
    let programs = programs(sources, &stems)?;
    let mut best: Vec<&Source> = sources.iter().collect();
    best.retain(|source| {
        source.origin != Origin::Instructor && source.language() == driver.language()
    });
    let all_have_a_main = best.iter().all(|source| source.has_main);

    prefer(&mut best, |source| source.origin != Origin::StudentAsText);
    prefer(&mut best, |source| source.text() != driver.text());
    prefer(&mut best, |source| !is_test(source, &stems));
    for name in file_names {
        prefer(&mut best, |source| source.stem() == *name);
        prefer(&mut best, |source| letters(&source.stem()) == letters(name));
        prefer(&mut best, |source| letters(&source.stem()).contains(&letters(name)));
    }
    prefer(&mut best, |source| is_named_by(driver, source));
    prefer(&mut best, |source| source.path.ends_with("lib.rs"));
    prefer(&mut best, |source| source.has_main);
    prefer(&mut best, |source| source.stem() != driver.stem());
    prefer(&mut best, |source| programs.iter().any(|program| program.path == source.path));

    let Some(&first) = best.first() else { return Ok(None) };
    // Otherwise the compiler or the driver finds the right one, and any will do here.
    let choice_matters = match driver.language() {
        Language::Java => false,
        Language::C | Language::CPlusPlus => all_have_a_main,
        Language::Python | Language::JavaScript | Language::Rust => {
            best.iter().any(|other| other.path.parent() != first.path.parent())
                || !is_named_by(driver, first)
        }
    };
    if best.len() > 1 && choice_matters {
        return Err(several(best.iter().map(|source| source.name())));
    }
    Ok(sources.iter().position(|source| source.path == first.path))
}

/// Whether `driver` uses the name of `source`, or in Java that of one of its classes.
fn is_named_by(driver: &Source, source: &Source) -> bool {
    if source.language() != Language::Java {
        return uses_name(driver, &source.stem());
    }
    java::type_names(&source.code).iter().any(|name| uses_name(driver, name))
}

/// Whether `driver` mentions `name`, other than as its own name or that of its `main`.
fn uses_name(driver: &Source, name: &str) -> bool {
    name != "main" && name != driver.stem() && driver.code.mentions(name)
}

/// Puts a name in lower case, and drops the marks between its words.
fn letters(name: &str) -> String {
    name.replace(['_', '-', ' '], "").to_lowercase()
}
