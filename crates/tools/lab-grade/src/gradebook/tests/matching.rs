//! Nobody gets another student's mark.

use crate::gradebook::tests::*;

/// Opens a Brightspace export of people written as `Last,First`, or `Last,First,Username`.
fn brightspace(people: &[&str]) -> Gradebook {
    let mut export =
        "OrgDefinedId,Last Name,First Name,Username,Lab Points Grade <Numeric MaxPoints:4>"
            .to_owned();
    for (number, person) in people.iter().enumerate() {
        export += &format!("\n#0090{number},{person}");
    }
    open(export, None).unwrap()
}

/// Opens a Moodle worksheet of people written as `Name,Status,Group`, who are numbered from 1.
fn moodle(people: &[&str]) -> Gradebook {
    let mut export =
        "Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (grade)".to_owned();
    for (number, person) in (1..).zip(people) {
        export += &format!("\nParticipant {number},{person},,10,-");
    }
    open(export, None).unwrap()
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
        assert_eq!(fill(&gradebook, &students).upload.count(), 0);
    }
}

#[test]
fn a_name_that_fits_only_in_the_rarer_order_is_doubtful() {
    let gradebook = brightspace(&["Lovelace,Ada", "Turing,Alan", "Lee,Morgan"]);
    let students = ["Ada Lovelace", "Alan Turing", "Lee Morgan"].map(|name| student(name, "1"));
    let doubt = "This could be Morgan Lee, but the other folders have first and last names the other way round.";
    assert_eq!(outcomes(&gradebook, &students), ["Ada Lovelace", "Alan Turing", doubt]);
}

#[test]
fn an_id_in_a_brightspace_name_comes_first_and_the_rest_must_agree() {
    let gradebook = brightspace(&["Sample,Twin,twin_a", "Sample,Twin,twin_b", "Müller,Zoë,zoe"]);
    for name in ["twin_b Twin Sample", "Twin Sample (twin_b)", "00901 SAMPLE", "Twin 901", "twin_b"]
    {
        let text = written(&fill(&gradebook, &[student(name, "1")]));
        assert!(text.ends_with("Indicator\n#00901,twin_b,3.00,#\n"), "{name}: {text}");
    }
    let doubt = "The gradebook's row with this id is for Zoë Müller.";
    assert_eq!(outcomes(&gradebook, &[student("zoe Twin Sample", "1")]), [doubt]);
}

#[test]
fn a_word_of_a_name_is_not_taken_for_somebody_elses_username() {
    let gradebook =
        brightspace(&["Lovelace,Ada", "Sample,Twin,split", "Sample Again,Zoë Ann,again"]);
    for stranger in ["Split Sample", "Again, Ann", "Absent Again"] {
        let students =
            ["Ada Lovelace", "Zoë Ann Sample Again", stranger].map(|it| student(it, "1"));
        assert_eq!(outcomes(&gradebook, &students)[1..], ["Zoë Ann Sample Again", "missing"]);
    }
    assert_eq!(fill(&gradebook, &[student("Ann Again", "1")]).upload.count(), 0);
}

#[test]
fn a_brightspace_row_with_no_key_is_doubtful() {
    let gradebook = open(BRIGHTSPACE.replace("#001,#ada", "#,"), None).unwrap();
    assert!(outcomes(&gradebook, &[student("Ada Lovelace", "1")])[0].contains("no id or username"));
}

#[test]
fn a_canvas_name_must_be_its_rows_unless_it_is_said_to_be_a_groups() {
    let gradebook = open(CANVAS, Some("501")).unwrap();
    let doubt = "The gradebook's row with this id is for Turing, Alan.";
    let students = [("adalovelace", "1234"), ("müllerzoë", "20456"), ("hoppergrace", "77")];
    let students = students.map(|(name, id)| student(name, id));
    assert_eq!(outcomes(&gradebook, &students), ["Lovelace, Ada", "Müller, Zoë", doubt]);

    let groups = [student("owls", "1234"), student("larks", "20456"), student("hoppergrace", "77")];
    assert!(outcomes(&gradebook, &groups)[..2].iter().all(|it| it.ends_with("add --groups.")));
    let found = crate::gradebook::matching::pair(
        Some(gradebook.site()),
        &gradebook.roster.contents.people,
        &groups,
        true,
    );
    let doubts: Vec<_> = found.students.iter().map(|it| it.doubt.as_deref()).collect();
    assert_eq!(doubts, [None, None, Some(doubt)]);
}

#[test]
fn a_canvas_name_with_the_same_letters_as_another_is_not_taken_for_it() {
    let export =
        CANVAS.replace("Lovelace, Ada", "Sample, Amy").replace("Turing, Alan", "Sample, May");
    let found = outcomes(&open(export, Some("501")).unwrap(), &[student("samplemay", "1234")]);
    assert_eq!(found, ["The gradebook's row with this id is for Sample, Amy."]);
}

#[test]
fn only_the_start_that_most_clones_share_is_taken_off() {
    let gradebook = open(BLACKBOARD, None).unwrap();
    let clones = ["lab-2-ada", "lab-2-S02", "lab-2-not-grace", "old-00417"].map(folder);
    assert_eq!(outcomes(&gradebook, &clones), ["Ada Lovelace", "Zoë Müller", "missing", "missing"]);
    let found = outcomes(&gradebook, &["lab-not-grace", "lab-not-known"].map(folder));
    assert!(found[0].starts_with("The name ends in grace, but") && found[1] == "missing");

    let gradebook = moodle(&["Ada,,Owls", "Alan,,Larks"]);
    assert_eq!(outcomes(&gradebook, &["lab-owls", "lab-larks"].map(folder)), ["Ada", "Alan"]);
}

#[test]
fn moodle_work_that_the_worksheet_does_not_know_of_is_doubtful() {
    let gradebook = moodle(&["Ada,No submission,Owls"]);
    assert!(outcomes(&gradebook, &[student("Owls", "5")])[0].contains("nothing was handed in"));
    assert_eq!(outcomes(&gradebook, &[folder("Owls")]), ["Ada"]);
}

#[test]
fn names_in_another_alphabet_do_not_agree_for_sharing_a_digit() {
    let gradebook = moodle(&["Образец 2,,"]);
    assert!(outcomes(&gradebook, &[student("Группа 2", "1")])[0].contains("is for Образец 2"));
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
fn a_group_gets_its_members_rows_and_not_the_row_with_its_number() {
    let gradebook = moodle(&["Ada,,R/G & B", "Alan,,Owls", "Zoë,,R/G & B", "Grace,,🦉"]);
    let students = [student("RG amp; B", "2"), student("Owls-Alan", "2"), student("🦉", "1")];
    assert_eq!(outcomes(&gradebook, &students), ["Ada & Zoë", "Alan", "Grace"]);
    assert_eq!(outcomes(&gradebook, &[folder("owls")]), ["Alan"]);
}

#[test]
fn a_folder_that_two_groups_fit_or_that_is_for_no_group_is_doubtful() {
    let gradebook = moodle(&["Ada,,AB", "Alan,,A/B", "Zoë,,Default group", "Grace,,A.B"]);
    let found =
        outcomes(&gradebook, &[student("AB", "1"), folder("Default group"), student("A.B", "2")]);
    assert_eq!(found[0], "This could be the group AB or the group A/B.");
    assert!(found[1].contains("everyone who is in no group"));
    assert_eq!(found[2], "Grace");
    assert_eq!(outcomes(&gradebook, &[student("Default group-Zoë", "3")])[0], found[1]);
}

#[test]
fn a_moodle_id_needs_a_name_that_agrees() {
    let gradebook = moodle(&["Twin Sample,,", "Zoë O'Sample,,", "明 王,,", "Ada Lovelace,,"]);
    let students = [
        student("Split Sample", "1"),
        student("OSample Zoë", "2"),
        student("一组", "3"),
        student("Participant", "4"),
    ];
    let advice = "If this is group work, download the worksheet in English.";
    let [twin, wang] = ["Twin Sample", "明 王"]
        .map(|it| format!("The gradebook's row with this id is for {it}. {advice}"));
    assert_eq!(outcomes(&gradebook, &students), [&twin, "Zoë O'Sample", &wang, "Ada Lovelace"]);
    assert_eq!(outcomes(&gradebook, &[folder("4")]), ["missing"]);

    let anonymous = "Identifier,Status,Grade,Maximum Grade,Zuletzt (Note)\nTeilnehmer/in7,Ja,,10,-";
    let students = [student("Teilnehmerin", "7")];
    assert_eq!(outcomes(&open(anonymous, None).unwrap(), &students), ["Teilnehmer/in7"]);
}

#[test]
fn a_moodle_status_tells_of_late_work_and_drafts_in_any_language() {
    for (status, is_late, is_draft) in [
        ("Submitted for grading - Graded", false, false),
        ("Submitted for grading - 3 days 1 hour late - Graded -  - ", true, false),
        ("Submitted for grading - Extension granted until: 9 March 2026", false, false),
        ("Draft (not submitted) - 5 secs late", true, true),
        ("Zur Bewertung abgegeben - 2 Stunden später", true, false),
        ("Brouillon (non remis)", false, true),
        ("草稿（尚未繳交）", false, true),
    ] {
        let gradebook = moodle(&[&format!("Ada,{status},")]);
        let found = &pair(&gradebook, &[student("Ada", "1")]).students[0];
        assert_eq!(
            (found.people[0].is_late, found.doubt.is_some()),
            (is_late, is_draft),
            "{status}"
        );
    }
}

#[test]
fn a_status_with_an_unknown_header_is_found_by_its_place() {
    let export = MOODLE.replace("Status", "Tila").replacen("Submitted for grading", "A (b)", 1);
    let found = outcomes(&open(export, None).unwrap(), &[student("Ada Lovelace", "1234")]);
    assert_eq!(found, ["Moodle has this work as a draft, which was not submitted."]);
}

#[test]
fn an_excuse_or_a_letter_is_not_overwritten() {
    for cell in ["EX", "N/A", "B+"] {
        let gradebook = open(CANVAS.replace("EX", cell), Some("Lab 2")).unwrap();
        let doubt = format!("The gradebook has \"{cell}\" for this student, which is not points.");
        assert_eq!(outcomes(&gradebook, &[student("turingalan", "77")]), [doubt]);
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
        assert_eq!(pair(&gradebook, &[]).only_in_export, names);
    }
}
