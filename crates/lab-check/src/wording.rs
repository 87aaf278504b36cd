//! Whether a program uses the handout's own words.

use lab_dialogue::{CheckId, Failure, Findings, Judge, Subject, Variant, Verdict};
use lab_text::{mask_numbers, regex};

pub(crate) const WORDING: CheckId = CheckId::new("wording");

/// Notes each way in which the dialogue differs from the handout's. With `strict`, they fail.
pub(crate) fn judge(lab: &Judge, subject: &Subject<'_>, strict: bool, findings: &mut Findings) {
    let replies: Vec<String> =
        subject.replies().iter().map(|reply| normalize_message(reply)).collect();
    let mut differences = Vec::new();
    for question in subject.opening_questions() {
        differences.push(format!("the handout has no opening question; {question}"));
    }
    // A message is due only if the check that draws it out has passed.
    let mut is_any_due = false;
    let messages = (lab.messages)(&Variant::default());
    for (_, message) in messages.iter().filter(|(id, _)| findings.passed(*id)) {
        is_any_due = true;
        let normalized = normalize_message(message);
        if !replies.iter().any(|reply| reply.contains(&normalized)) {
            differences.push(format!("the handout says \"{message}\""));
        }
    }

    if !strict {
        for difference in differences {
            findings.note(WORDING, difference);
        }
    } else if !differences.is_empty() {
        let detail = format!("The program uses other words where\n{}", differences.join("\n"));
        findings.record(WORDING, Verdict::Fail(Failure::new(detail)));
    } else if is_any_due {
        findings.record(WORDING, Verdict::Pass);
    }
}

/// Removes from a message the differences that count as the handout's own.
fn normalize_message(text: &str) -> String {
    let text: String = mask_numbers(text).replace(['‘', '’'], "'").split_whitespace().collect();
    let text = regex!(r"(?i)\(y/n\)").replace_all(&text, "").replace("0try!", "0tries!");
    // The typing tutor's word is the student's choice.
    regex!("Type'[^:]+':").replace_all(&text, "Type'':").into_owned()
}
