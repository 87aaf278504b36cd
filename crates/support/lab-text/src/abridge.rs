//! Shortening texts and lists, so that they fit in a message.

const MOST_NAMES: usize = 10;

/// Keeps the first few names, and counts the rest.
///
/// ```
/// let names = lab_text::first_few((1..=12).map(|number| number.to_string()));
/// assert_eq!(names[9..], ["10", "and 2 more"]);
/// ```
pub fn first_few(names: impl IntoIterator<Item: Into<String>>) -> Vec<String> {
    let mut names = names.into_iter();
    let mut shown: Vec<String> = names.by_ref().take(MOST_NAMES).map(Into::into).collect();
    let rest = names.count();
    if rest > 0 {
        shown.push(format!("and {rest} more"));
    }
    shown
}

/// Keeps at most `limit` characters of `text`, and adds `…` if there were more.
pub fn shorten(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
