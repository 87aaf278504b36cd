use std::fmt;

use crate::plural::counted;

/// A word or phrase, and how often it must be typed correctly.
///
/// ```
/// let lesson = typing_tutor::Lesson::new("rhythm", 10)?;
/// assert_eq!((lesson.word(), lesson.times()), ("rhythm", 10));
/// # Ok::<(), typing_tutor::LessonError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    word: String,
    times: u64,
}

/// Why a [`Lesson`] could not be made.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LessonError {
    /// The word was empty, or only white space.
    #[error("the word is empty; give one to practise, such as \"rhythm\"")]
    EmptyWord,
    /// This word holds a control character.
    #[error("the word {0:?} holds a control character; use only what can be typed on one line")]
    ControlCharacter(String),
    /// The number of times was 0.
    #[error("the word must be typed at least once, not 0 times")]
    ZeroTimes,
}

/// Writes the message, since this is what `main` prints when `?` ends it.
impl fmt::Debug for LessonError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Lesson {
    /// Makes a lesson in which `word` must be typed correctly this many `times`.
    ///
    /// White space around `word` is dropped, as it is around an answer. It is an error if nothing is
    /// left, if the word holds a control character such as a tab, or if `times` is 0.
    pub fn new(word: &str, times: u64) -> Result<Self, LessonError> {
        let word = word.trim();
        if word.contains(char::is_control) {
            Err(LessonError::ControlCharacter(word.to_owned()))
        } else if word.is_empty() {
            Err(LessonError::EmptyWord)
        } else if times == 0 {
            Err(LessonError::ZeroTimes)
        } else {
            Ok(Self { word: word.to_owned(), times })
        }
    }

    /// What is to be typed, without the white space that was around it.
    pub fn word(&self) -> &str {
        &self.word
    }

    /// How often it must be right. Misses in between do not undo the right attempts.
    pub fn times(&self) -> u64 {
        self.times
    }

    /// The sentence that tells the typist what to do.
    pub(crate) fn instructions(&self) -> String {
        let times = counted(self.times, "time");
        format!("Type the word '{}' correctly {times}, as fast as you can.", self.word)
    }
}
