//! What was printed and typed, in the order that it happened.

/// Puts each `typed` line into the `output`, after the number of bytes that it comes with.
pub(crate) fn screen(output: &str, typed: &[(usize, String)]) -> String {
    let mut text = String::new();
    let mut copied = 0;
    for (place, line) in typed {
        // What the last step of a run that was cut short printed is not in the output.
        let Some(printed) = output.get(copied..*place) else { break };
        text.extend([printed, line, if line.ends_with('\n') { "" } else { "\n" }]);
        copied = *place;
    }
    text + &output[copied..]
}
