//! Where a program's words differ from the samples'.

use std::collections::HashSet;

use lab_file::{Line, Piece, straighten};
use lab_text::{mask_numbers, regex, shorten};

use crate::judging::evidence::Evidence;
use crate::matching::Fit;

/// More differences than this are only counted.
const MOST_LISTED: usize = 5;

/// The ways in which a program differs from the samples, each given once.
#[derive(Default)]
pub(crate) struct Differences {
    /// The opening questions that the program asks and the samples do not.
    pub(crate) questions: Vec<String>,
    /// The wording of the lines that are listed, so that another answer does not make a line new.
    known: HashSet<Vec<String>>,
    lines: Vec<String>,
    reads_to_the_end: bool,
}

impl Differences {
    /// Adds what differs in a launch that passed with these `fits`.
    pub(crate) fn add(&mut self, evidence: &Evidence<'_>, fits: &[Fit]) {
        self.reads_to_the_end |= evidence.launch.reads_to_the_end;
        for (index, fit) in fits.iter().enumerate() {
            let said = normalize(&evidence.launch.steps[index].text);
            for line in &evidence.run.steps[index].outcomes[fit.outcomes[0]].lines {
                let wording = wording_of(line);
                if !wording.iter().all(|part| said.contains(part)) && self.known.insert(wording) {
                    self.lines.push(shorten(line.to_string().trim(), 160));
                }
            }
        }
    }

    /// Describes each difference.
    pub(crate) fn describe(&self) -> Vec<String> {
        let mut described = Vec::new();
        for question in &self.questions {
            described.push(format!("the handout has no opening question; {question}"));
        }
        for line in self.lines.iter().take(MOST_LISTED) {
            described.push(format!("the handout says \"{line}\""));
        }
        if let Some(more @ 1..) = self.lines.len().checked_sub(MOST_LISTED) {
            described.push(format!("the handout has other words in {more} more of its lines"));
        }
        if self.reads_to_the_end {
            let text = "the handout answers at once; the program waited until the input was ended";
            described.push(text.to_owned());
        }
        described
    }
}

/// Lists the unmarked parts of `line`, normalized.
fn wording_of(line: &Line) -> Vec<String> {
    let mut parts = Vec::new();
    for piece in line.pieces() {
        if let Piece::Wording(text) = piece {
            parts.push(normalize(text));
        }
    }
    parts
}

/// Removes what makes no difference to wording: spacing, and the values of numbers.
fn normalize(text: &str) -> String {
    let masked = mask_numbers(&straighten(text));
    regex!(r"0([.,]0)+").replace_all(&masked, "0").split_whitespace().collect()
}
