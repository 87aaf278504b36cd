//! Calling a function through a harness, and reading the harness's report.

use std::{fmt, io};

use lab_code::Language;
use lab_dialogue::{Cause, Conversation, Failure, ProcessError, State, Subject};
use lab_text::shorten;

use crate::functions::function::{Function, Takes, spell};

/// What a harness prints between the function's output and its own report.
const MARK: &str = "\n@@labs ";

/// Calls one function of the student's.
pub(crate) struct Caller<'a> {
    /// The harness.
    pub(crate) subject: Subject<'a>,
    pub(crate) function: &'a Function,
    pub(crate) language: Language,
    /// Whether the function has been wrong once, so the harness now sets up more for it.
    pub(crate) is_second_try: bool,
}

/// One call, which may still be going on.
pub(crate) struct Call<'a> {
    caller: &'a Caller<'a>,
    /// The call as it would be written, such as `guess(5, 7)`.
    written: String,
    pub(crate) conversation: Conversation<'a>,
}

/// How a call ended.
pub(crate) enum Ending {
    /// It gave back this value, or these values with spaces between them.
    Returned(String),
    /// After this many calls had returned, the next ended in this exception.
    Threw(usize, String),
}

/// Why the judging of a function went no further.
pub(crate) enum Stop {
    /// The function is wrong.
    Fault(Failure),
    /// The harness does not know how to call it.
    Unfit,
    /// The harness could not be run.
    Process(ProcessError),
}

impl Stop {
    /// Makes the error for a report that no harness should give. It is no verdict on the student.
    pub(crate) fn impossible(what: String) -> Self {
        Self::Process(io::Error::other(format!("its functions could not be called: {what}")).into())
    }
}

impl From<ProcessError> for Stop {
    fn from(error: ProcessError) -> Self {
        Self::Process(error)
    }
}

impl Caller<'_> {
    /// Gives the function's usual name in the student's language.
    pub(crate) fn name(&self) -> &'static str {
        self.function.name(self.language)
    }

    /// Stops the tries, because the function returns the wrong kind of value.
    pub(crate) fn other_result(&self) -> Stop {
        let wanted = if self.function.takes == Takes::WordAndTimes {
            "the number of attempts".to_owned()
        } else {
            format!("{} or {}", spell(true, self.language), spell(false, self.language))
        };
        self.unlike_the_handout(format!(
            "`{}` must return {wanted}, and nothing else.",
            self.name()
        ))
    }

    /// Stops the tries with a `problem` in how the function is declared, and shows the right way.
    fn unlike_the_handout(&self, problem: String) -> Stop {
        let usual = self.function.signature(self.language);
        Stop::Fault(Failure::new(problem).and(format!("It should be `{usual}`.")))
    }

    /// Starts a call. `shown` is how messages write its `arguments`.
    pub(crate) fn start(&self, arguments: &[String], shown: &str) -> Result<Call<'_>, Stop> {
        let which_try = if self.is_second_try { "second" } else { "first" };
        let command_line = [&[which_try.to_owned(), self.name().to_owned()], arguments].concat();
        let conversation = self.subject.launch_with(&command_line)?;
        Ok(Call { caller: self, written: format!("{}({shown})", self.name()), conversation })
    }
}

impl Call<'_> {
    /// Gives what the function has printed since the last line was typed.
    pub(crate) fn printed(&self) -> &str {
        let text = self.conversation.transcript().text();
        text.rsplit_once(MARK).map_or(text, |(printed, _)| printed)
    }

    /// Presses Enter if the function asks for that. Returns what it printed before and after.
    pub(crate) fn pass_any_pause(&mut self) -> Result<String, Stop> {
        let mut printed = self.printed().to_owned();
        if self.conversation.wants_enter() {
            self.conversation.send("")?;
            printed += self.printed();
        }
        Ok(printed)
    }

    /// Stops the tries with a [`failure`](Self::failure).
    pub(crate) fn fault(&self, what_happened: impl fmt::Display) -> Stop {
        Stop::Fault(self.failure(what_happened))
    }

    /// Makes a failure that begins with the call, and shows what the function printed.
    fn failure(&self, what_happened: impl fmt::Display) -> Failure {
        let mut failure =
            self.conversation.transcript().failure(format!("{} {what_happened}", self.written));
        if let Some(report) = failure.transcript.rfind(MARK.trim_start()) {
            failure.transcript = failure.transcript[..report].trim_end().to_owned();
        }
        failure
    }

    /// Gives the value that the function returned, and fails if it did anything else.
    pub(crate) fn returned(&mut self) -> Result<String, Stop> {
        match self.finish()? {
            Ending::Returned(value) => Ok(shorten(&value, 60)),
            Ending::Threw(_, exception) => {
                let mut failure = self.failure(format!("crashed: {exception}"));
                failure.cause = Cause::in_runtime_message(&exception).map(Box::new);
                Err(Stop::Fault(failure))
            }
        }
    }

    /// Waits for the harness's report, and fails unless the function was called and came to an end.
    pub(crate) fn finish(&mut self) -> Result<Ending, Stop> {
        if self.conversation.transcript().is_waiting() {
            let asks = self.fault("waited for input, when it should have returned.");
            // Where waiting is told from quiet time, it may only have been slow.
            self.conversation.end_input("")?;
            return match self.read_report() {
                Ok(Ending::Threw(..)) | Err(Stop::Fault(_)) => Err(asks),
                other => other,
            };
        }
        self.read_report()
    }

    /// Reads what the harness printed after the function's own output.
    fn read_report(&self) -> Result<Ending, Stop> {
        let transcript = self.conversation.transcript();
        let Some((_, report)) = transcript.text().rsplit_once(MARK) else {
            return Err(match transcript.state() {
                State::Waiting | State::Ended => {
                    self.fault("ended the program, when it should have returned.")
                }
                State::Crashed(cause) => self.fault(format!("crashed: {cause}")),
                State::Hung(_) | State::Flooded => {
                    self.fault("never returned; look for a loop that never ends.")
                }
            });
        };
        let report = report.lines().next().unwrap_or_default();
        let (word, rest) = report.split_once(' ').unwrap_or((report, ""));
        if word == "threw"
            && let Some((calls, exception)) = rest.split_once(' ')
            && let Ok(calls) = calls.parse()
        {
            return Ok(Ending::Threw(calls, shorten(exception, 200)));
        }
        let name = self.caller.name();
        let problem = match word {
            "returned" => return Ok(Ending::Returned(rest.to_owned())),
            "missing" => format!("The program has no `{name}`, which the task asks for."),
            "too-few" => format!("`{name}` has too few parameters."),
            "too-many" => format!("`{name}` has more parameters than the task gives it."),
            "other-types" => format!("`{name}` has a parameter of the wrong type."),
            "counts" => format!(
                "`{name}` takes counts of the faces. Give it the five dice, and count them inside it."
            ),
            "other-result" => return Err(self.caller.other_result()),
            "unfit" => return Err(Stop::Unfit),
            _ => return Err(Stop::impossible(format!("the harness said {report:?}"))),
        };
        Err(self.caller.unlike_the_handout(problem))
    }
}
