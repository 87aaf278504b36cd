//! The record of a conversation, and the failures that it can show.

use lab_code::Trap;
use lab_process::{Cause, CauseKind, ProcessError, Reply, State};
use lab_text::shorten;

use crate::findings::Failure;
use crate::program::{END_OF_INPUT, Exchange};

const LINES_SHOWN: usize = 24;
const CHARACTERS_SHOWN: usize = 160;
/// Enough for the lines that are shown.
const BYTES_KEPT: usize = 4096;

/// How a conversation stands: the end of what is on the screen, and the latest reply.
#[derive(Clone, Debug, PartialEq)]
pub struct Transcript {
    screen: String,
    input: Input,
    reply: Reply,
    /// Which run it is, if that is known.
    run_number: Option<usize>,
}

/// What the latest reply answers.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Input {
    Nothing,
    Line(String),
    /// The end of the input, after this text without Enter.
    End(String),
}

impl Input {
    /// Gives this to a `run`, and collects its reply.
    pub(crate) fn give_to(&self, run: &mut dyn Exchange) -> Result<Reply, ProcessError> {
        match self {
            Self::Nothing => run.reply_to(None),
            Self::Line(line) => run.reply_to(Some(line)),
            Self::End(last) => run.end_input(last),
        }
    }
}

impl Transcript {
    /// Starts the record with what the program printed before anything was typed.
    pub(crate) fn new(first: Reply, run_number: Option<usize>) -> Self {
        Self { screen: abridge(&first.text), input: Input::Nothing, reply: first, run_number }
    }

    /// Puts `input` on the screen, and makes `reply` the latest.
    pub(crate) fn add(&mut self, input: Input, reply: Reply) {
        let typed = match &input {
            Input::Nothing => "",
            Input::Line(line) => line,
            Input::End(last) if last.is_empty() => END_OF_INPUT,
            Input::End(last) => &format!("{last}»«{END_OF_INPUT}"),
        };
        self.screen += &format!("«{typed}»\n{}", abridge(&reply.text));
        if self.screen.len() > 2 * BYTES_KEPT {
            let start = self.screen.floor_char_boundary(self.screen.len() - BYTES_KEPT);
            self.screen.drain(..start);
        }
        self.input = input;
        self.reply = reply;
    }

    /// The text of the latest reply.
    pub fn text(&self) -> &str {
        &self.reply.text
    }

    /// What the program was doing at the end of the latest reply.
    pub fn state(&self) -> &State {
        &self.reply.state
    }

    /// Whether the program is waiting for a line.
    pub fn is_waiting(&self) -> bool {
        self.reply.state == State::Waiting
    }

    /// Whether the program ended before anything was typed.
    pub fn never_asked(&self) -> bool {
        self.input == Input::Nothing && self.reply.state == State::Ended
    }

    /// Fails if the program crashed, hung or would not stop printing.
    pub fn check_healthy(&self) -> Result<(), Failure> {
        match self.reply.state {
            State::Waiting | State::Ended => Ok(()),
            State::Crashed(_) | State::Hung(_) | State::Flooded => {
                Err(self.failure(self.what_happened()))
            }
        }
    }

    /// Fails unless the program is waiting for a line. `expected` completes "It should …".
    pub fn check_waiting(&self, expected: &str) -> Result<(), Failure> {
        if self.is_waiting() { Ok(()) } else { Err(self.unexpected(expected)) }
    }

    /// Makes a failure that says what the program just did. `expected` completes "It should …".
    pub fn unexpected(&self, expected: &str) -> Failure {
        self.failure(format!("{}\nIt should {expected}.", self.what_happened()))
    }

    /// Makes a failure that shows the end of the conversation.
    pub fn failure(&self, detail: impl ToString) -> Failure {
        let lines: Vec<&str> = self.screen.trim_end().lines().collect();
        let hidden = lines.len().saturating_sub(LINES_SHOWN);
        let mut shown = Vec::new();
        if hidden > 0 {
            shown.push("…".to_owned());
        }
        for line in &lines[hidden..] {
            shown.push(shorten(line, CHARACTERS_SHOWN));
        }
        let cause = self.cause().map(Box::new);
        Failure {
            detail: detail.to_string(),
            transcript: shown.join("\n"),
            cause,
            run_number: self.run_number,
            has_hung: matches!(self.state(), State::Hung(_)),
            traps: if self.state().is_endless() { vec![Trap::EndlessLoop] } else { Vec::new() },
        }
    }

    /// What the program's runtime gave as the cause of its crash, if it crashed for a known one.
    pub(crate) fn cause_of_crash(&self) -> Option<Cause> {
        let State::Crashed(message) = self.state() else { return None };
        Cause::in_runtime_message(message)
    }

    /// Finds the weightiest cause of the program's crash, or of an error whose stack trace it printed.
    fn cause(&self) -> Option<Cause> {
        let causes = [
            self.cause_of_crash(),
            Cause::in_program_output(self.text()),
            Cause::in_program_output(&self.screen),
        ];
        causes.into_iter().flatten().min_by_key(|cause| cause.kind)
    }

    /// Says in a sentence what was typed last, and what the program did then.
    fn what_happened(&self) -> String {
        let when = match &self.input {
            Input::Nothing => "Before anything was typed".to_owned(),
            Input::Line(line) if line.is_empty() => "After Enter was pressed".to_owned(),
            Input::Line(line) => format!("After «{line}» was typed"),
            Input::End(_) => "After the input ended".to_owned(),
        };
        let what = match &self.reply.state {
            State::Waiting => "waited for more input".to_owned(),
            State::Ended => "ended".to_owned(),
            State::Crashed(message) => match self.cause_of_crash() {
                Some(cause) if cause.kind == CauseKind::Window => {
                    format!("tried to open a window ({message}). This lab uses only the console")
                }
                _ => format!("crashed: {message}"),
            },
            State::Hung(limit) => {
                format!("ran for {} s without asking for input or ending", limit.as_secs_f64())
            }
            State::Flooded => "printed without end (over 1 MiB)".to_owned(),
        };
        format!("{when}, the program {what}.")
    }
}

/// Leaves out the middle of a long reply, which would push what was typed out of sight.
fn abridge(text: &str) -> String {
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    match lines.len() {
        count @ 15.. => lines[..8].concat() + "…\n" + &lines[count - 3..].concat(),
        _ => text.to_owned(),
    }
}

#[test]
fn a_crash_does_not_hide_the_missing_file_that_led_to_it() {
    let text = "java.io.FileNotFoundException: a.txt\n\tat A.main(A.java:3)\n".to_owned();
    let state = State::Crashed("java.util.InputMismatchException".to_owned());
    let transcript = Transcript::new(Reply { text, state, oddities: Vec::new() }, None);
    assert_eq!(transcript.failure("").cause.unwrap().kind, CauseKind::Missing);
}
