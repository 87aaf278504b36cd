//! The typing tutor's `printHeading` and `runTutorial`.

use lab_text::{last_line, regex};

use crate::functions::call::{Call, Caller, Stop};

pub(crate) const HEADINGS: [&str; 3] = ["soMe HeAdiNg", "a", "A heading that is longer than most"];
/// Each word, with attempts that end as soon as it has been right often enough.
pub(crate) const LESSONS: [(&str, &[&str]); 3] = [
    ("Fred", &["Fred", "fred", "Fred", "derf", "Fred"]),
    ("otter", &["otter"]),
    ("plum", &["plums", "plu", "plum", "plum", "PLUM", "plum", "plum"]),
];

/// Fails unless `text` is printed in capitals, over as many `~` and a blank line.
pub(crate) fn try_heading(caller: &Caller<'_>, text: &str) -> Result<(), Stop> {
    let mut call = caller.start(&[text.to_owned()], &format!("{text:?}"))?;
    call.returned()?;
    let title = text.to_uppercase();
    let underline = "~".repeat(text.len());
    let lines: Vec<&str> = call.printed().lines().map(str::trim).collect();
    if lines.windows(3).any(|three| three == [&title, &underline, ""]) {
        return Ok(());
    }
    let what = if lines.is_empty() {
        "nothing"
    } else if lines.ends_with(&[&title, &underline]) {
        "no blank line at the end"
    } else {
        "something else"
    };
    Err(call.fault(format!(
        "printed {what}.\nIt should print these two lines, and then a blank one:\n{title}\n{underline}"
    )))
}

/// Fails unless the function takes all the `attempts` at `word`, and then returns their number.
pub(crate) fn try_lesson(caller: &Caller<'_>, word: &str, attempts: &[&str]) -> Result<(), Stop> {
    let required = attempts.iter().filter(|attempt| **attempt == word).count();
    let arguments = [word.to_owned(), required.to_string()];
    let mut call = caller.start(&arguments, &format!("{word:?}, {required}"))?;
    // Without a prompt, it is passing over the end of a line that `main` has read from.
    if call.printed().trim().is_empty() {
        call.conversation.send("")?;
    }
    call.pass_any_pause()?;
    check_prompt(&call, word)?;
    // It may have asked whether the typist is ready.
    if caller.is_second_try && !last_line(call.printed()).contains(word) {
        call.conversation.send("y")?;
    }

    let mut right = 0;
    for (index, attempt) in attempts.iter().enumerate() {
        if !call.conversation.transcript().is_waiting() {
            call.returned()?;
            return Err(call.fault(format!(
                "returned when the word had been right {right} of {required} times.\n\
                 It should go on asking until then."
            )));
        }
        // It may divide by the whole seconds that the lesson took.
        if caller.is_second_try && index == 0 {
            caller.subject.let_a_second_pass()?;
        }
        call.conversation.send(attempt)?;
        call.pass_any_pause()?;
        if *attempt == word {
            right += 1;
        }
    }
    let value = call.returned()?;
    if value != attempts.len().to_string() {
        return Err(call.fault(format!(
            "returned {value}.\nIt should return the number of attempts, right and wrong together: {}.",
            attempts.len()
        )));
    }
    Ok(())
}

/// Fails if the prompt names a word of its own.
fn check_prompt(call: &Call<'_>, word: &str) -> Result<(), Stop> {
    match regex!(r#"(?i)^type ['"](\w+)['"]\W*$"#).captures(last_line(call.printed())) {
        Some(named) if !call.printed().contains(word) => Err(call.fault(format!(
            "asked for '{}'.\nIt should ask for the word that it is given.",
            &named[1]
        ))),
        _ => Ok(()),
    }
}
