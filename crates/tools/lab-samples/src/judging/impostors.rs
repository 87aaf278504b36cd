//! Finding the checks that a program could pass without solving the lab.

use std::collections::HashSet;
use std::fmt;

use lab_file::{Check, Handout, Line, Run, Step};

use crate::matching::{AnswerKey, KnownWording, StepReply, fit};

/// A program that does none of a lab's work, but takes every line and ends when it should.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Impostor {
    /// It prints nothing.
    Silent,
    /// It prints each line that is typed.
    Echo,
    /// At every step, it prints all that the lab marks anywhere.
    Everything,
}

/// Lists each check that an impostor passes, with that impostor.
pub fn find_weak_checks(handout: &Handout) -> Vec<(&Check, Impostor)> {
    let runs: Vec<&Run> = handout.runs().collect();
    let key = AnswerKey::new(&runs);
    let everything = marked_values(&runs);
    let mut impostors = vec![Impostor::Silent, Impostor::Echo];
    // Where all runs have the same answers, saying them all is simply right.
    if runs.iter().any(|&run| marked_values(&[run]) != everything) {
        impostors.push(Impostor::Everything);
    }

    let mut weak = Vec::new();
    for impostor in impostors {
        let mut replies: Vec<Vec<StepReply<'_>>> = Vec::new();
        for (number, run) in runs.iter().enumerate() {
            let mut own = Vec::new();
            for (index, step) in run.steps.iter().enumerate() {
                own.push(key.read(number, index, &impostor.reply(step, &everything), false));
            }
            replies.push(own);
        }
        let known = KnownWording::learn(&key, replies.iter().flatten());
        let mut rest = &replies[..];
        for check in &handout.checks {
            let (own, later) = rest.split_at(check.runs.len());
            rest = later;
            if check.runs.iter().zip(own).all(|(run, replies)| passes(run, replies, &known)) {
                weak.push((check, impostor));
            }
        }
    }
    weak
}

/// Whether a program that always gives these `replies` passes `run`.
fn passes(run: &Run, replies: &[StepReply<'_>], known: &KnownWording<'_>) -> bool {
    !run.varies
        && run.steps.iter().zip(replies).all(|(step, reply)| {
            fit(reply, known).is_ok_and(|fit| fit.outcomes.len() == step.outcomes.len())
        })
}

/// Writes each different mark and picture of `runs`, on lines of their own.
fn marked_values(runs: &[&Run]) -> String {
    let mut values = Vec::new();
    for sample in runs.iter().flat_map(|run| run.samples()) {
        values.extend(sample.marks().map(|mark| format!("{}\n", mark.example)));
        let rows = sample.lines.iter().filter(|line| matches!(line, Line::Exact(_)));
        values.push(rows.map(|row| format!("{row}\n")).collect());
    }
    let mut seen = HashSet::new();
    values.retain(|value: &String| seen.insert(value.clone()));
    values.concat()
}

impl Impostor {
    /// What it prints in `step`, in a lab that marks `everything`.
    fn reply(self, step: &Step, everything: &str) -> String {
        match self {
            Self::Silent => String::new(),
            Self::Echo => step.typed_lines().map(|line| format!("{line}\n")).collect(),
            Self::Everything => everything.to_owned(),
        }
    }
}

impl fmt::Display for Impostor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Silent => "a program that prints nothing",
            Self::Echo => "a program that only echoes its input",
            Self::Everything => "a program that prints every marked value at once",
        })
    }
}
