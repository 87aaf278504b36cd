//! The words that a report adds to a note or a rejection, by its kind and for its reader.
//!
//! Only staff are told of options, since a student who is handed a report has no command line.

use lab_build::{Audience, Note, NoteKind, Rejection, RejectionKind};
use lab_text::escape_lines;

use crate::plan::Plan;

/// What is said if a compiler or a runtime lacks something. It quotes nothing, since the run may be hidden.
pub(crate) const OTHER_VERSION: &str = "If this program works on another computer, \
    it may need a newer or another compiler or interpreter here.";

/// Writes a note for its reader.
pub(crate) fn word_note(note: &Note, audience: Audience) -> String {
    if note.kind == NoteKind::TooFewRuns && audience == Audience::Staff {
        format!("{}; add --thorough to run it more times", note.text)
    } else {
        note.text.clone()
    }
}

/// Writes why a submission was rejected, and what can be done about it, in text that is safe to show.
pub(crate) fn word_rejection(plan: &Plan, rejection: &Rejection, audience: Audience) -> String {
    let is_for_staff = audience == Audience::Staff;
    let mut text = String::new();
    if lacks_die(plan, rejection) {
        text += "The class Die is missing. `labs new yahtzee` makes a folder with a Die.java in it.\n\
                 Put that, or your course's own, beside your program, and check the whole folder.";
        text += if is_for_staff { " Or add --with Die.java.\n" } else { "\n" };
    }
    text += &rejection.to_string();
    if rejection.kind == RejectionKind::UnknownLanguage && is_for_staff {
        text += "\nFor another language, give the command that runs it in place of the path: \
                 -- ruby guess.rb";
    }
    escape_lines(&text)
}

/// Whether a Yahtzee program lacks the class `Die`, which the handout leaves to the course to supply.
fn lacks_die(plan: &Plan, rejection: &Rejection) -> bool {
    let RejectionKind::UndefinedNames(names) = &rejection.kind else { return false };
    let is_yahtzee = plan.lab.judge.is_some_and(|judge| judge.name == lab_judges::YAHTZEE.name);
    is_yahtzee && names.iter().any(|name| name == "Die")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::options::Options;

    #[test]
    fn only_staff_are_told_of_options() {
        let note = Note::new(NoteKind::TooFewRuns, "1 never came up");
        assert_eq!(
            word_note(&note, Audience::Staff),
            "1 never came up; add --thorough to run it more times"
        );
        assert_eq!(word_note(&note, Audience::Student), "1 never came up");

        let plan = Plan::new("yahtzee".parse().unwrap(), &Options::default());
        let no_die = RejectionKind::UndefinedNames(vec!["Die".to_owned()]);
        for (kind, option) in [(no_die, "--with"), (RejectionKind::UnknownLanguage, "-- ruby")] {
            let rejection = Rejection::new(kind, "It does not build.");
            assert!(word_rejection(&plan, &rejection, Audience::Staff).contains(option));
            let for_student = word_rejection(&plan, &rejection, Audience::Student);
            assert!(for_student.ends_with("It does not build.") && !for_student.contains(option));
        }
    }
}
