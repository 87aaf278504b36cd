//! Talking to a program, a line at a time. The checks see programs only through this file, so a
//! test can stand a closure in for a process.

mod enter;

use std::cell::{OnceCell, RefCell};
use std::collections::HashSet;
use std::time::Duration;

use crate::text::{shape, shorten};

/// Something that can be started afresh, any number of times.
pub(crate) trait Program {
    fn start(&self, pace: Pace) -> Box<dyn Exchange + '_>;

    /// Lets the clock move on to another second, for programs that are seeded from it.
    fn let_a_second_pass(&self);
}

/// One run of a [`Program`]. Dropping it ends the run.
pub(crate) trait Exchange {
    /// Types `line`, if there is one, and collects what is printed until the program stops.
    fn reply_to(&mut self, line: Option<&str>) -> Reply;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pace {
    /// It answers at once.
    Dialogue,
    /// It may work in silence for a long time.
    Computation,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reply {
    pub(crate) text: String,
    pub(crate) state: State,
}

/// What a program is doing at the end of a [`Reply`].
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum State {
    Waiting,
    /// With any status, but of its own accord.
    Ended,
    Crashed(String),
    Hung(Duration),
    Flooded,
}

/// Evidence against a program.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Failure {
    pub(crate) detail: String,
    pub(crate) transcript: String,
}

/// The program being checked, and every different thing that it has said.
pub(crate) struct Subject<'a> {
    program: &'a dyn Program,
    /// By shape, so that a running score does not make every reply a new one.
    heard: RefCell<HashSet<String>>,
    /// The shape of the line at which its opening waits for Enter, once that has been tried.
    pause: OnceCell<Option<String>>,
}

/// A conversation with one run of the [`Subject`].
pub(crate) struct Conversation<'a> {
    subject: &'a Subject<'a>,
    exchange: Box<dyn Exchange + 'a>,
    transcript: String,
    typed: Option<String>,
    /// The latest reply.
    pub(crate) reply: Reply,
}

impl<'a> Subject<'a> {
    pub(crate) fn new(program: &'a dyn Program) -> Self {
        Self { program, heard: RefCell::default(), pause: OnceCell::new() }
    }

    pub(crate) fn start(&'a self, pace: Pace) -> Conversation<'a> {
        let mut conversation = Conversation {
            subject: self,
            exchange: self.program.start(pace),
            transcript: String::new(),
            typed: None,
            reply: Reply { text: String::new(), state: State::Waiting },
        };
        conversation.listen();
        conversation
    }

    /// Starts a dialogue, past any "press Enter" step. Also returns all that was printed so far.
    pub(crate) fn open(&'a self) -> (Conversation<'a>, String) {
        let mut conversation = self.start(Pace::Dialogue);
        let opening = conversation.press_enter_if_asked();
        (conversation, opening)
    }

    pub(crate) fn let_a_second_pass(&self) {
        self.program.let_a_second_pass();
    }

    pub(crate) fn has_said(&self, test: impl Fn(&str) -> bool) -> bool {
        self.heard.borrow().iter().any(|text| test(text))
    }
}

impl Conversation<'_> {
    /// Types a line, unless the program is no longer waiting for one.
    pub(crate) fn send(&mut self, line: impl ToString) -> &Reply {
        if self.is_waiting() {
            let line = line.to_string();
            self.transcript += &format!("«{line}»\n");
            self.typed = Some(line);
            self.listen();
        }
        &self.reply
    }

    /// Presses Enter if the program asks for that. Returns what it printed before and after.
    pub(crate) fn press_enter_if_asked(&mut self) -> String {
        let mut text = self.reply.text.clone();
        if self.is_waiting() && enter::is_wanted(self.subject, &text) {
            text = format!("{text}\n{}", self.send("").text);
        }
        text
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.reply.state == State::Waiting
    }

    /// Fails if the program crashed, hung or would not stop printing.
    pub(crate) fn check_healthy(&self) -> Result<(), Failure> {
        match self.reply.state {
            State::Waiting | State::Ended => Ok(()),
            _ => Err(self.unexpected("")),
        }
    }

    /// Fails unless the program is waiting for a line. `expected` completes "It should …".
    pub(crate) fn check_waiting(&self, expected: &str) -> Result<(), Failure> {
        if self.is_waiting() { Ok(()) } else { Err(self.unexpected(expected)) }
    }

    /// Says what the program just did. `expected`, unless empty, completes "It should …".
    pub(crate) fn unexpected(&self, expected: &str) -> Failure {
        let when = match self.typed.as_deref() {
            None => "Before anything was typed".to_owned(),
            Some("") => "After Enter was pressed".to_owned(),
            Some(line) => format!("After «{line}» was typed"),
        };
        let what = match &self.reply.state {
            State::Waiting => "waited for more input".to_owned(),
            State::Ended => "ended".to_owned(),
            State::Crashed(cause) => format!("crashed: {cause}"),
            State::Hung(limit) => format!(
                "ran for {} s without asking for input or ending; look for a loop that never ends",
                limit.as_secs_f64()
            ),
            State::Flooded => {
                "printed without end (over 1 MiB); look for a loop that never reads new input"
                    .to_owned()
            }
        };
        let should =
            if expected.is_empty() { String::new() } else { format!("\nIt should {expected}.") };
        self.failure(format!("{when}, the program {what}.{should}"))
    }

    pub(crate) fn failure(&self, detail: impl ToString) -> Failure {
        const SHOWN: usize = 24;
        let lines: Vec<&str> = self.transcript.trim_end().lines().collect();
        let hidden = lines.len().saturating_sub(SHOWN);
        let shown = lines[hidden..].iter().map(|line| shorten(line, 160));
        let transcript: Vec<String> =
            (hidden > 0).then(|| "…".to_owned()).into_iter().chain(shown).collect();
        Failure { detail: detail.to_string(), transcript: transcript.join("\n") }
    }

    fn listen(&mut self) {
        self.reply = self.exchange.reply_to(self.typed.as_deref());
        if matches!(self.reply.state, State::Flooded | State::Hung(_)) {
            // How it began tells the story; the rest only repeats.
            let start: String = self.reply.text.split_inclusive('\n').take(8).collect();
            self.reply.text = shorten(&start, 2000);
        }
        // A long reply must not push what was typed out of sight.
        let lines: Vec<&str> = self.reply.text.split_inclusive('\n').collect();
        self.transcript += &match lines.len() {
            count @ 15.. => lines[..8].concat() + "…\n" + &lines[count - 3..].concat(),
            _ => lines.concat(),
        };
        if self.transcript.len() > 1 << 16 {
            self.transcript
                .drain(..self.transcript.floor_char_boundary(self.transcript.len() - (1 << 14)));
        }
        let mut heard = self.subject.heard.borrow_mut();
        if heard.len() < 1000 {
            heard.insert(shape(&shorten(&self.reply.text, 1 << 14)));
        }
    }
}
