//! The range that an answer must be in.

use std::fmt::Display;
use std::ops::Bound::{Excluded, Included, Unbounded};
use std::ops::RangeBounds;

use crate::PromptError;

/// Fails if `range` ends before it starts, as `1..=0` and `0..0` do.
///
/// The question would then never end. The error names its `prompt`.
pub(crate) fn refuse_if_empty<T: PartialOrd>(
    range: &impl RangeBounds<T>,
    prompt: &impl Display,
) -> Result<(), PromptError> {
    match range.start_bound() {
        Included(start) if !range.contains(start) => {
            Err(PromptError::NoValidAnswer(prompt.to_string()))
        }
        _ => Ok(()),
    }
}

/// Gives the words that describe `range` after "a number", with a space before them.
pub(crate) fn in_words<T: Display>(range: &impl RangeBounds<T>) -> String {
    match (range.start_bound(), range.end_bound()) {
        (Included(min), Included(max)) => format!(" from {min} to {max}"),
        (Included(min), Excluded(end)) => format!(" that is at least {min} and less than {end}"),
        (Included(min), Unbounded) => format!(" that is at least {min}"),
        (Excluded(start), Included(max)) => format!(" that is over {start} and at most {max}"),
        (Excluded(start), Excluded(end)) => format!(" that is over {start} and less than {end}"),
        (Excluded(start), Unbounded) => format!(" that is over {start}"),
        (Unbounded, Included(max)) => format!(" that is at most {max}"),
        (Unbounded, Excluded(end)) => format!(" that is less than {end}"),
        (Unbounded, Unbounded) => String::new(),
    }
}
