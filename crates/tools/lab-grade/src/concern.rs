//! Why a student needs attention, and what the instructor can do about it.

use lab_check::CheckError;
use lab_check::cli::class::Doubt;

use crate::download::UnpackError;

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
    UpdateTools,
    ReportFault,
    OpenFiles,
    Unconfine,
    GiveAConsole,
    LookUp,
}

impl Concern {
    /// Makes a concern whose `cause` may be worded as an error is.
    pub(crate) fn new(remedy: Remedy, cause: &str) -> Self {
        Self { remedy, cause: sentence(cause) }
    }

    /// Makes the concern for a student whom grading did not reach.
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
            CheckError::Confined(cause) => Self::new(Remedy::Unconfine, &cause),
            error => Self::new(Remedy::MendMachine, &format!("Not judged: {error}")),
        }
    }
}

impl From<Doubt> for Concern {
    fn from(doubt: Doubt) -> Self {
        match doubt {
            Doubt::Files(cause) => Self::new(Remedy::OpenFiles, &cause),
            Doubt::Machine(cause) => Self::new(Remedy::MendMachine, &cause),
            Doubt::Confinement(cause) => Self::new(Remedy::Unconfine, &cause),
            Doubt::Toolchain(cause) => Self::new(Remedy::UpdateTools, &cause),
            Doubt::Console(cause) => Self::new(Remedy::GiveAConsole, &cause),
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
            Self::UpdateTools => "Work that may need a newer compiler",
            Self::ReportFault => "A fault in labs",
            Self::OpenFiles => "Work that could not be graded as it is",
            Self::Unconfine => "Work that confinement may have failed",
            Self::GiveAConsole => "Work that may have failed for want of a console",
            Self::LookUp => "Doubts about the site's records",
        }
    }

    /// Tells the instructor what to do.
    pub(crate) fn advice(self) -> &'static str {
        match self {
            Self::GradeAgain => "Grade again, with --force.",
            Self::MendMachine => "Mend the cause and grade again, with --force.",
            Self::UpdateTools => {
                "Put a newer one first on the PATH and grade again, with --force. Or, if the fault is the student's, enter the score on the site."
            }
            Self::ReportFault => "Grade it by hand, and please report the fault.",
            Self::OpenFiles if cfg!(target_os = "linux") => {
                "Unpack it or ask for it again, try it with labs check --confine, and enter the score on the site."
            }
            Self::OpenFiles => {
                "Unpack it or ask for it again, try it with labs check, and enter the score on the site."
            }
            Self::Unconfine => {
                "Read it. If it is harmless, try it with labs check, unconfined, and enter the score on the site."
            }
            Self::GiveAConsole => "Run it by hand, and enter the score on the site.",
            Self::LookUp => "Look their work up on the site, and enter the score there.",
        }
    }
}

/// Puts `text` on one line, escaped, and gives it a full stop if it has none.
pub(crate) fn sentence(text: &str) -> String {
    let line = text.lines().map(str::trim).collect::<Vec<_>>().join(" ");
    let has_stop = line.trim_end_matches('"').ends_with(['.', '?', '!']);
    lab_text::escape(&line) + if has_stop { "" } else { "." }
}
