//! Nobody gets another student's mark.

use crate::gradebook::tests::*;

/// Opens a Brightspace export of people written as `Last,First`.
fn brightspace(people: &[&str]) -> Gradebook {
    let header = "Last Name,First Name,Lab Points Grade <Numeric MaxPoints:4>";
    open(format!("{header}\n{}", people.join("\n")), None).unwrap()
}

#[test]
fn names_fit_whatever_their_accents_case_and_spacing() {
    let gradebook = brightspace(&["Müller,Zoë", "O’Neil,Mary  Ann", "Muller,Zoe"]);
    let students = [student("ZOE\u{308} Mu\u{308}ller", "1"), student("mary ann O'Neil", "2")];
    assert_eq!(outcomes(&gradebook, &students), ["Zoë Müller", "Mary  Ann O’Neil"]);
}

#[test]
fn a_download_may_put_last_names_first() {
    let gradebook = brightspace(&["Lovelace,Ada", "Turing,Alan"]);
    let students = [student("Lovelace Ada", "1"), student("Turing, Alan", "2")];
    assert_eq!(outcomes(&gradebook, &students), ["Ada Lovelace", "Alan Turing"]);
}

#[test]
fn a_name_that_fits_two_rows_is_doubtful() {
    for people in [["Morgan,Lee", "Morgan,Lee"], ["Morgan,Lee", "Lee,Morgan"]] {
        let gradebook = brightspace(&people);
        let students = [student("Lee Morgan", "1")];
        assert_eq!(outcomes(&gradebook, &students), ["2 rows of the gradebook fit this student."]);
        assert_eq!(fill(&gradebook, &students).cells, 0);
    }
}

#[test]
fn a_name_that_fits_only_in_the_rarer_order_is_doubtful() {
    let gradebook = brightspace(&["Lovelace,Ada", "Turing,Alan", "Lee,Morgan"]);
    let students = ["Ada Lovelace", "Alan Turing", "Lee Morgan"].map(|name| student(name, "1"));
    let doubt = "The gradebook's Morgan Lee has this name only the other way round.";
    assert_eq!(outcomes(&gradebook, &students), ["Ada Lovelace", "Alan Turing", doubt]);
}

#[test]
fn two_students_who_fit_one_row_are_both_doubtful() {
    let gradebook = open(BLACKBOARD, None).unwrap();
    let doubt = "2 submissions fit the gradebook's row for Ada Lovelace.";
    assert_eq!(outcomes(&gradebook, &[folder("ada"), folder("S01")]), [doubt, doubt]);
}

#[test]
fn folders_fit_only_exact_ids_logins_and_names() {
    let gradebook = open(CANVAS, Some("Lab 1")).unwrap();
    for name in ["1234", "s01", "ada", "ada@example.edu", "Ada Lovelace", "Lovelace, Ada"] {
        assert_eq!(outcomes(&gradebook, &[folder(name)]), ["Lovelace, Ada"], "{name}");
    }
    for name in ["", "123", "Lovelace", "ada2", "ada-lab1", "Lovelace Ada", "Points Possible"] {
        assert_eq!(outcomes(&gradebook, &[folder(name)]), ["missing"], "{name}");
    }
    assert_eq!(outcomes(&open(BRIGHTSPACE, None).unwrap(), &[folder("zoe")]), ["Zoë Müller"]);
    assert_eq!(outcomes(&open(MOODLE, None).unwrap(), &[folder("zoe")]), ["Zoë Müller"]);
}

#[test]
fn an_unknown_id_is_not_made_up_for_by_a_name() {
    let gradebook = open(MOODLE, None).unwrap();
    assert_eq!(outcomes(&gradebook, &[student("Ada Lovelace", "5")]), ["missing"]);
}

#[test]
fn a_group_does_not_get_the_row_of_the_participant_with_its_id() {
    let export = "Identifier,Full name,Status,Group,Grade,Maximum Grade\n\
                  Participant 1,Ada,Submitted,Red/Green,,10\n\
                  Participant 2,Alan,Submitted,Blue,,10\n";
    let students = [student("RedGreen", "2"), student("Red-Ada", "1")];
    let doubt = "This is a group, and the gradebook has a row for each member.";
    assert_eq!(outcomes(&open(export, None).unwrap(), &students), [doubt, "Ada"]);
}

#[test]
fn a_moodle_id_needs_a_name_that_agrees() {
    let gradebook = open(MOODLE, None).unwrap();
    let students = [student("Penguins", "77"), student("Müller Z", "20456"), folder("1234")];
    let doubt = "The worksheet's row with this id is for Alan Turing.";
    assert_eq!(outcomes(&gradebook, &students), [doubt, "Zoë Müller", "missing"]);

    let anonymous = "Identifier,Status,Grade,Maximum Grade\nTeilnehmer/in7,Submitted,,10\n";
    let students = [student("Teilnehmerin", "7")];
    assert_eq!(outcomes(&open(anonymous, None).unwrap(), &students), ["Teilnehmer/in7"]);
}

#[test]
fn an_excuse_or_a_letter_is_not_overwritten() {
    for cell in ["EX", "N/A", "B+"] {
        let gradebook = open(CANVAS.replace("EX", cell), Some("Lab 2")).unwrap();
        let doubt = format!("The gradebook has \"{cell}\" for this student, which is not points.");
        assert_eq!(outcomes(&gradebook, &[student("", "77")]), [doubt]);
    }
}

#[test]
fn a_row_whose_cells_have_shifted_is_doubtful() {
    let gradebook = open(BRIGHTSPACE.replace("Ada,", "Ada, Countess,"), None).unwrap();
    let doubt = "This student's row of the gradebook has more cells than the header.";
    assert_eq!(outcomes(&gradebook, &[student("Ada Lovelace", "1")]), [doubt]);
}

#[test]
fn rows_for_nobody_are_not_listed() {
    for export in [BLACKBOARD, BRIGHTSPACE, MOODLE] {
        let gradebook = open(format!("{export}Average\n"), None).unwrap();
        let names = ["Ada Lovelace", "Zoë Müller", "Alan Turing", "Grace Hopper"];
        assert_eq!(gradebook.match_students(&[]).only_in_export, names);
    }
}
