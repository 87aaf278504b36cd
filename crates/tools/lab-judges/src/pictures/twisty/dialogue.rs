//! Giving a Twisty its two numbers, in whichever order it asks for them.

use std::ops::{Index, IndexMut};

use lab_dialogue::{Attempt, Conversation, ProcessError, Subject, Transcript};
use lab_text::{last_line, regex};
use patterns::{SizeError, Twisty};

use crate::pictures::picture::{self, Drawing, Picture};

/// One of the two numbers that the program asks for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Question {
    Length,
    Width,
}

/// Something for each [`Question`].
#[derive(Clone, Copy, Default)]
pub(crate) struct Both<T> {
    pub(crate) length: T,
    pub(crate) width: T,
}

/// The size of a picture.
pub(crate) type Size = Both<usize>;

impl Question {
    /// Gives the question that this is not.
    pub(crate) fn other(self) -> Self {
        match self {
            Self::Length => Self::Width,
            Self::Width => Self::Length,
        }
    }

    /// Reads which number a program asks for first. If it does not say, that is the length.
    pub(crate) fn first(opening: &Transcript) -> Self {
        if Self::latest(opening) == Some(Self::Length) {
            return Self::Length;
        }
        // A program may print both prompts before it reads anything.
        let lines = opening.text().lines();
        let mut prompts = lines.filter(|line| line.trim_end().ends_with([':', '?']));
        prompts.find_map(Self::named_by).unwrap_or(Self::Length)
    }

    /// Reads which number the latest prompt asks for.
    pub(crate) fn latest(transcript: &Transcript) -> Option<Self> {
        Self::named_by(last_line(transcript.text()))
    }

    /// Finds the number that `prompt` names, not counting one that it is only compared with.
    fn named_by(prompt: &str) -> Option<Self> {
        let comparison =
            regex!(r"(?i)(than|exceeds?|equal to|up to|at most|[<>]=?)\W+(the |your )?\w+");
        let prompt = comparison.replace_all(prompt, "").to_lowercase();
        let mut sentences = prompt.rsplit(['.', '!']);
        let word = sentences.find_map(|sentence| regex!("length|width|height").find(sentence))?;
        Some(if word.as_str() == "length" { Self::Length } else { Self::Width })
    }
}

impl<T> Index<Question> for Both<T> {
    type Output = T;

    fn index(&self, question: Question) -> &T {
        match question {
            Question::Length => &self.length,
            Question::Width => &self.width,
        }
    }
}

impl<T> IndexMut<Question> for Both<T> {
    fn index_mut(&mut self, question: Question) -> &mut T {
        match question {
            Question::Length => &mut self.length,
            Question::Width => &mut self.width,
        }
    }
}

/// Asks a new run for one picture.
pub(crate) fn draw(subject: &Subject<'_>, size: Size) -> Result<Drawing, ProcessError> {
    let (Attempt::Understood(drawing) | Attempt::NotUnderstood(drawing)) =
        try_to_draw(subject, size)?;
    Ok(drawing)
}

/// Asks a new run for one picture. It has understood if it draws, or names each number in turn.
pub(crate) fn try_to_draw(
    subject: &Subject<'_>,
    size: Size,
) -> Result<Attempt<Drawing>, ProcessError> {
    let mut conversation = subject.open()?;
    let first = Question::first(conversation.transcript());
    let names_first = Question::latest(conversation.transcript()) == Some(first);
    let names_second = Question::latest(conversation.send(size[first])?) == Some(first.other());
    let found = answer(&mut conversation, &size[first.other()].to_string())?;
    let is_understood = !found.is_empty() || (names_first && names_second);
    let expected = picture::expected(right_picture(size))?;
    let drawing = Drawing { transcript: conversation.end(), found, expected };
    Ok(Attempt::understood_if(is_understood, drawing))
}

/// Draws a twisty of any length, by repeating its first two crosses.
pub(crate) fn right_picture(size: Size) -> Result<String, SizeError> {
    let two_crosses = Twisty::new(2 * size.width, size.width)?.to_string();
    let mut rows: Vec<String> = Vec::new();
    for row in two_crosses.lines() {
        rows.push(row.chars().cycle().take(size.length).collect());
    }
    Ok(rows.join("\n"))
}

/// Types `line`, and returns the picture that comes of it. That is empty if none does.
pub(crate) fn answer(
    conversation: &mut Conversation<'_>,
    line: &str,
) -> Result<Picture, ProcessError> {
    if !conversation.transcript().is_waiting() {
        return Ok(Picture::new());
    }
    let reply = conversation.send(line)?;
    // No true row is all `#`, so that is a rule, unless the program ends with nothing else drawn.
    let found = picture::find(&regex!(r"(?m)^ *#{4,} *$").replace_all(reply.text(), ""), is_ink);
    if found.is_empty() && !reply.is_waiting() {
        return Ok(picture::find(reply.text(), is_ink));
    }
    Ok(found)
}

/// Whether a twisty is drawn with `character`.
fn is_ink(character: char) -> bool {
    matches!(character, '#' | '/' | '\\')
}
