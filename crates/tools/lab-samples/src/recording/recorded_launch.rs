//! One launch of the solution, with all that was typed and printed.

use lab_dialogue::{Conversation, Failure, ProcessError, State, Subject};
use lab_file::{Input, check_typed};

/// Whoever gives a run its input.
pub trait User {
    /// Shows what the solution printed, or a word from the recorder.
    fn show(&mut self, text: &str);

    /// Gives the next line to type, unless the run's input is over.
    fn next_line(&mut self) -> Result<Option<String>, ProcessError>;
}

/// Why nothing can be recorded.
#[derive(Debug)]
pub enum RecordError {
    /// The machine is at fault.
    Process(ProcessError),
    /// The solution or its input is at fault, in this way.
    Solution(String),
}

/// What one launch was told, and what it said.
#[derive(Default, PartialEq)]
pub(crate) struct RecordedLaunch {
    pub(crate) inputs: Vec<Input>,
    /// The opening, and then the reply to each input.
    pub(crate) replies: Vec<String>,
    /// Whether the program ended after the last of them.
    pub(crate) has_ended: bool,
}

/// A user who types a list of lines, and looks at nothing.
pub(crate) struct Typist<'a>(pub(crate) std::slice::Iter<'a, String>);

impl RecordedLaunch {
    /// Launches the solution, and types what the `user` gives for as long as it asks.
    ///
    /// If that fails, the launch still holds what was typed.
    pub(crate) fn play(
        &mut self,
        subject: &Subject<'_>,
        user: &mut dyn User,
    ) -> Result<(), RecordError> {
        let mut conversation = subject.launch_with(&[])?;
        loop {
            let transcript = conversation.transcript();
            transcript.check_healthy()?;
            user.show(transcript.text());
            self.replies.push(transcript.text().to_owned());
            if !transcript.is_waiting() {
                self.has_ended = true;
                return Ok(());
            }
            let Some(line) = user.next_line()? else { break };
            self.inputs.push(Input::Line(line.clone()));
            check_typed(&line).map_err(RecordError::Solution)?;
            conversation.send(&line)?;
        }
        Ok(self.try_the_end_of_input(&mut conversation, user)?)
    }

    /// The lines that were typed.
    pub(crate) fn lines(&self) -> Vec<String> {
        self.inputs.iter().filter_map(Input::line).map(str::to_owned).collect()
    }

    /// Ends the input, and keeps that as a step if the solution has an answer to it.
    fn try_the_end_of_input(
        &mut self,
        conversation: &mut Conversation<'_>,
        user: &mut dyn User,
    ) -> Result<(), ProcessError> {
        if conversation.wants_enter() {
            return Ok(());
        }
        let transcript = conversation.end_input()?;
        if *transcript.state() == State::Ended && !transcript.text().trim().is_empty() {
            user.show(transcript.text());
            self.inputs.push(Input::End);
            self.replies.push(transcript.text().to_owned());
            self.has_ended = true;
        }
        Ok(())
    }
}

impl User for Typist<'_> {
    fn show(&mut self, _: &str) {}

    fn next_line(&mut self) -> Result<Option<String>, ProcessError> {
        Ok(self.0.next().cloned())
    }
}

impl From<ProcessError> for RecordError {
    fn from(error: ProcessError) -> Self {
        Self::Process(error)
    }
}

impl From<Failure> for RecordError {
    fn from(failure: Failure) -> Self {
        let Failure { detail, transcript, .. } = failure;
        Self::Solution(format!("the solution is at fault. {detail}\n\n{transcript}"))
    }
}
