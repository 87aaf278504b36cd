//! Why a student needs attention, and what the instructor can do about it.

use lab_check::CheckError;
use lab_download::UnpackError;

/// Something that keeps a student from having a grade.
pub(crate) struct Concern {
    pub(crate) remedy: Remedy,
    /// What is the matter, in whole sentences that are safe to show.
    pub(crate) cause: String,
}

/// What an instructor does about a concern, in the order in which it is best done.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Remedy {
    GradeAgain,
    MendMachine,
    OpenFiles,
    LookUp,
}

impl Concern {
    /// Makes a concern whose `cause` may be worded as an error is.
    pub(crate) fn new(remedy: Remedy, cause: &str) -> Self {
        Self { remedy, cause: sentence(cause) }
    }

    fn stopped() -> Self {
        Self::new(Remedy::GradeAgain, "Grading was stopped before their work was judged")
    }
}

impl From<CheckError> for Concern {
    fn from(error: CheckError) -> Self {
        match error {
            CheckError::Interrupted => Self::stopped(),
            // The error's own advice is for the command line of `check`.
            CheckError::SeveralPrograms(files) => {
                let cause = format!("There are several programs: {}", files.join(", "));
                Self::new(Remedy::OpenFiles, &cause)
            }
            error => Self::new(Remedy::MendMachine, &format!("Not judged: {error}")),
        }
    }
}

impl From<UnpackError> for Concern {
    fn from(error: UnpackError) -> Self {
        match error {
            UnpackError::Stopped => Self::stopped(),
            UnpackError::Submission(cause) => Self::new(Remedy::OpenFiles, &cause),
            UnpackError::System(error) => Self::new(
                Remedy::MendMachine,
                &format!("Their work could not be unpacked: {error}"),
            ),
        }
    }
}

impl Remedy {
    /// Names the students who have it in common.
    pub(crate) fn heading(self) -> &'static str {
        match self {
            Self::GradeAgain => "Not reached",
            Self::MendMachine => "A fault of this computer",
            Self::OpenFiles => "Work that could not be graded as it is",
            Self::LookUp => "Records that do not settle a grade",
        }
    }

    /// Tells the instructor what to do.
    pub(crate) fn advice(self) -> &'static str {
        match self {
            Self::GradeAgain => "Grade again, with --force.",
            Self::MendMachine => "Mend the cause and grade again, with --force.",
            Self::OpenFiles => {
                "Open it or ask for it again, judge it with `labs check --confine`, and enter the score on the site."
            }
            Self::LookUp => "Look their work up on the site, and enter the score there.",
        }
    }
}

/// Escapes `text` and ends it with a full stop. It may start with a file's name, so its case stays.
pub(crate) fn sentence(text: &str) -> String {
    let line = text.lines().map(str::trim).collect::<Vec<_>>().join(" ");
    format!("{}.", lab_text::escape(line.trim_end_matches('.')))
}
