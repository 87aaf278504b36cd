//! Lab files as people write them, rightly and wrongly.

mod any_text;
mod copy;
mod mistakes;
mod reading;

/// Makes a file of one check, whose block has these `words` and `lines`.
fn lab(words: &str, lines: &str) -> String {
    format!("# Lab\n\n## Check\n\n```run {words}\n{lines}\n```\n")
}
