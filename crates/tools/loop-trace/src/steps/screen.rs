//! What was printed and typed, in the order that it happened.

/// The `output`, with each line that was [`typed`](crate::steps::Recording::typed) in its place.
pub(crate) fn screen(output: &str, typed: &[(usize, String)]) -> String {
    let (mut text, mut copied) = (String::new(), 0);
    for (place, line) in typed {
        // What the last step of a run that was cut short printed is not in the output.
        let Some(printed) = output.get(copied..*place) else { break };
        text.extend([printed, line, if line.ends_with('\n') { "" } else { "\n" }]);
        copied = *place;
    }
    text + &output[copied..]
}
