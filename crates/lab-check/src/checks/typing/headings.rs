use crate::conversation::{Conversation, Failure};

/// Fails unless `text`, which is the program's `place`, has a heading as the handout draws it.
pub(super) fn check(
    conversation: &Conversation<'_>,
    text: &str,
    place: &str,
) -> Result<(), Failure> {
    problem(text).map_or(Ok(()), |problem| {
        Err(conversation.failure(format!(
            "At the {place} of the program, {problem}.\n\
             A heading is its text in upper case, a line of as many ~, and a blank line."
        )))
    })
}

fn problem(text: &str) -> Option<String> {
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let is_underline =
        |line: &&str| line.trim().starts_with('~') && line.trim().chars().all(|c| c == '~');
    let Some(index @ 1..) = lines.iter().position(is_underline) else {
        return Some("no text with a line of ~ under it was printed".to_owned());
    };
    let (title, tildes) = (lines[index - 1].trim_end_matches('\n'), lines[index].trim().len());
    // Java counts characters; our own heading counts columns.
    let columns = typing_tutor::heading(title.trim()).matches('~').count();
    let widths = [title.chars().count(), title.trim().chars().count(), columns];

    if title.trim().is_empty() {
        Some("the line of ~ has no text right above it".to_owned())
    } else if title != title.to_uppercase() {
        Some(format!("the heading {:?} is not in upper case", title.trim()))
    } else if !widths.contains(&tildes) {
        Some(format!(
            "the heading {:?} has {} characters but {tildes} of ~",
            title.trim(),
            widths[1]
        ))
    } else if !lines.get(index + 1).is_some_and(|line| line.trim().is_empty()) {
        Some(format!("there is no blank line under the heading {:?}", title.trim()))
    } else {
        None
    }
}

#[test]
fn each_part_of_a_heading_is_required() {
    assert_eq!(problem("Hello\nSOME HEADING\n~~~~~~~~~~~~\n\n"), None);
    for (text, cause) in [
        ("HI\n--\n\n", "no text with"),
        ("Hi\n~~\n\n", "upper case"),
        ("HI\n~~~\n\n", "2 characters but 3"),
        ("HI\n~~\n", "no blank line"),
        ("HI\n~~\nType", "no blank line"),
    ] {
        assert!(problem(text).unwrap().contains(cause), "{text:?}");
    }
}
