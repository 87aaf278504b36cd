//! For the judges' tests, which need no process: each program is a closure from a typed line to a reply.

use std::cell::Cell;
use std::time::Duration;

use lab_code::{Code, Language};
use lab_file::Variant;
use lab_process::{Pace, ProcessError, Reply, State};

use crate::findings::{Findings, Verdict};
use crate::judge::{Judge, JudgeOptions};
use crate::program::{Exchange, Program};
use crate::subject::Subject;

/// A program without a process or a real clock. Each of its runs is a closure.
pub struct Fake<Start> {
    start: Start,
    launches: Cell<u64>,
    seconds: Cell<u64>,
}

impl<Start> Fake<Start> {
    /// `start` makes a run from the number of the launch and the seconds that have passed.
    pub fn new<Replier: Exchange>(start: Start) -> Self
    where
        Start: Fn(u64, u64) -> Replier,
    {
        Self { start, launches: Cell::new(0), seconds: Cell::new(0) }
    }
}

impl<Start: Fn(u64, u64) -> Replier, Replier: Exchange + 'static> Program for Fake<Start> {
    fn start(&self, _: Pace, _: &[String]) -> Result<Box<dyn Exchange + '_>, ProcessError> {
        let launch = self.launches.get();
        self.launches.set(launch + 1);
        Ok(Box::new((self.start)(launch, self.seconds.get())))
    }

    fn wait(&self, _: Duration) -> Result<(), ProcessError> {
        self.seconds.set(self.seconds.get() + 1);
        Ok(())
    }
}

/// A closure is one run of a program. If its reply ends with a newline, the program has ended.
///
/// The end of the input reaches the closure as the line `^D`.
impl<Replier: FnMut(Option<&str>) -> String> Exchange for Replier {
    fn reply_to(&mut self, line: Option<&str>) -> Result<Reply, ProcessError> {
        let text = self(line);
        let state = if text.ends_with('\n') { State::Ended } else { State::Waiting };
        Ok(Reply { text, state, oddities: Vec::new() })
    }
}

/// What a judge made of a program.
pub struct JudgedProgram {
    /// The ids of the checks that did not pass, those that failed marked with `!`.
    pub marks: String,
    /// The details of all its failures.
    pub details: String,
    /// Its opening questions, each with the answer that it got.
    pub questions: Vec<String>,
    /// Every verdict and note.
    pub findings: Findings,
}

/// An opening question, and the answers that get past it.
#[derive(Clone, Copy)]
pub struct Question {
    /// What is printed to ask it.
    pub text: &'static str,
    /// Whether a line gets past it.
    pub accepts: fn(&str) -> bool,
}

/// A question that takes only a number.
pub const AGE: Question = Question { text: "How old are you? ", accepts: |line| line == "20" };
const NAME: Question = Question { text: "What is your name? ", accepts: |_| true };
const READY: Question = Question { text: "Ready? (y/n) ", accepts: |line| line == "y" };
const MENU: Question = Question { text: "1. Start\n2. Quit\n> ", accepts: |line| line == "1" };
const FOREIGN: Question = Question { text: "Wie heißt du? ", accepts: |_| true };

/// Judges a Java program whose runs `start` makes from the launch's number and the second.
pub fn judge<Replier: Exchange + 'static>(
    lab: &Judge,
    start: impl Fn(u64, u64) -> Replier,
) -> JudgedProgram {
    judge_program(lab, &Fake::new(start))
}

/// Judges a Java program.
pub fn judge_program(lab: &Judge, program: &dyn Program) -> JudgedProgram {
    judge_variant(lab, &Variant::default(), program)
}

/// Judges a Java program against a variant of the lab, which must be a valid one.
pub fn judge_variant(lab: &Judge, variant: &Variant, program: &dyn Program) -> JudgedProgram {
    judge_with(lab, JudgeOptions { thorough: false, variant }, program)
}

/// Judges a Java program with these `options`. Its source is taken to have the usual mistakes.
pub fn judge_with(lab: &Judge, options: JudgeOptions<'_>, program: &dyn Program) -> JudgedProgram {
    assert_eq!((lab.validate)(options.variant), Ok(()));
    let subject = Subject::new(program);
    let mut findings = (lab.judge)(&subject, options).unwrap();
    findings.advise(&Code::new(
        r#"n = in.nextInt() + (int) Math.random(); again = in.nextLine() == "y";"#,
        Language::Java,
    ));
    let mut marks = Vec::new();
    let mut details = String::new();
    for (id, _) in (lab.checks)(options.variant) {
        match findings.verdict(id) {
            Verdict::Pass => {}
            Verdict::Skip => marks.push(id.to_string()),
            Verdict::Fail(failure) => {
                marks.push(format!("!{id}"));
                details += &failure.detail;
            }
        }
    }
    let questions = subject.opening_questions();
    JudgedProgram { marks: marks.join(" "), details, questions, findings }
}

impl JudgedProgram {
    /// Checks the marks, and that some failure mentions `detail`.
    #[track_caller]
    pub fn is(&self, marks: &str, detail: &str) {
        assert_eq!(self.marks, marks, "{}", self.details);
        assert!(self.details.contains(detail), "{}", self.details);
    }
}

/// Puts `questions` before a run. Each is repeated until its answer is accepted.
pub fn after<Replier: FnMut(Option<&str>) -> String>(
    questions: &[Question],
    mut run: Replier,
) -> impl FnMut(Option<&str>) -> String + use<Replier> {
    let mut questions = questions.to_vec();
    move |line| {
        let Some(question) = questions.first() else { return run(line) };
        if line.is_some_and(question.accepts) {
            questions.remove(0);
        }
        match questions.first() {
            Some(question) => question.text.to_owned(),
            None => run(None),
        }
    }
}

/// Checks that a correct program passes after each kind of opening question, and after three.
pub fn check_opening_questions<Replier: FnMut(Option<&str>) -> String + 'static>(
    lab: &Judge,
    start: impl Fn(u64) -> Replier,
) {
    let openings: [&[Question]; 7] =
        [&[], &[NAME], &[AGE], &[READY], &[MENU], &[FOREIGN], &[FOREIGN, AGE, READY]];
    for questions in openings {
        let judged = judge(lab, |launch, _| after(questions, start(launch)));
        judged.is("", "");
        assert_eq!(judged.questions.len(), questions.len(), "{:?}", judged.questions);
    }
}
