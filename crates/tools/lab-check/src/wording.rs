//! Whether a program uses the handout's own words.

use lab_dialogue::{CheckId, Failure, Findings, Note, Subject, Verdict};
use lab_text::{mask_numbers, regex};

use crate::definition::WORDING;

/// The ways in which a program's dialogue differs from the handout's.
#[derive(Default)]
pub(crate) struct Wording {
    differences: Vec<String>,
    /// Whether the program got far enough for any message to be expected of it.
    is_any_due: bool,
}

impl Wording {
    /// Looks for a built-in lab's `messages` in all that the `subject` has said.
    pub(crate) fn of(
        messages: &[(CheckId, String)],
        subject: &Subject<'_>,
        findings: &Findings,
    ) -> Self {
        let mut wording = Self::default();
        let replies: Vec<String> =
            subject.replies().iter().map(|reply| normalize_message(reply)).collect();
        for question in subject.opening_questions() {
            wording.differences.push(format!("the handout has no opening question; {question}"));
        }
        // A message is due only if the check that draws it out has passed.
        for (_, message) in messages.iter().filter(|(id, _)| findings.passed(*id)) {
            wording.is_any_due = true;
            let normalized = normalize_message(message);
            if !replies.iter().any(|reply| reply.contains(&normalized)) {
                wording.differences.push(format!("the handout says \"{message}\""));
            }
        }
        wording
    }

    /// Adds the `differences` from a lab file's samples, if any run got far enough to show them.
    pub(crate) fn add(&mut self, differences: Option<Vec<String>>) {
        self.is_any_due |= differences.is_some();
        for difference in differences.into_iter().flatten() {
            if !self.differences.contains(&difference) {
                self.differences.push(difference);
            }
        }
    }

    /// Notes each difference. With `strict`, they fail.
    pub(crate) fn judge(self, strict: bool, findings: &mut Findings) {
        if !strict {
            for difference in self.differences {
                findings.note(WORDING, Note::remark(difference));
            }
        } else if !self.differences.is_empty() {
            let detail =
                format!("The program uses other words where\n{}", self.differences.join("\n"));
            findings.record(WORDING, Verdict::Fail(Failure::new(detail)));
        } else if self.is_any_due {
            findings.record(WORDING, Verdict::Pass);
        }
    }
}

/// Removes from a message the differences that count as the handout's own.
fn normalize_message(text: &str) -> String {
    let text: String = mask_numbers(text).replace(['‘', '’'], "'").split_whitespace().collect();
    let text = regex!(r"(?i)\(y/n\)").replace_all(&text, "").replace("0try!", "0tries!");
    // The typing tutor's word is the student's choice.
    regex!("Type'[^:]+':").replace_all(&text, "Type'':").into_owned()
}
