//! Each site's own layout.

use crate::download::Site;
use crate::gradebook::tests::*;

/// Makes Ada, Zoë and Alan, with these ids.
fn class([ada, zoe, alan]: [&str; 3]) -> [Student; 3] {
    [student("Ada Lovelace", ada), student("Zoë Müller", zoe), student("Alan Turing", alan)]
}

/// Lists the one earlier grade in each export that a score takes the place of.
fn lowered(name: &str) -> Vec<String> {
    vec![format!("{name} (4.25 to 2.50)")]
}

#[test]
fn canvas_is_filled_by_id() {
    let gradebook = open(CANVAS, Some("Lab 1")).unwrap();
    assert_eq!(gradebook.site(), Site::Canvas);
    assert_eq!((gradebook.column(), gradebook.maximum), ("Lab 1", Some(10.0)));
    let students = class(["1234", "20456", "77"]);
    assert_eq!(gradebook.match_students(&students).only_in_export, ["Hopper, Grace"]);
    let expected = CANVAS
        .replace("A,,18.50", "A,7.50,18.50")
        .replace("4.25", "2.50")
        .replace("A,,EX", "A,5.00,EX");
    let expected = Filled { bytes: expected.into(), cells: 3, replaced: lowered("Müller, Zoë") };
    assert_eq!(fill(&gradebook, &students), expected);
}

#[test]
fn canvas_may_split_names_and_translate_its_points_row() {
    let export = "LastName;FirstName;ID;SIS Login ID;Section;Übung (5);Summe (2026)\n\
                  ;;;;;Manuelles Posten;\n\
                  Mögliche Punkte;;;;;1.000,00;(schreibgeschützt)\n\
                  Lovelace;Ada;1;ada;A;;\n";
    assert_eq!(filled_text(export, &[folder("Ada Lovelace")]), export.replace("A;;", "A;750,00;"));
}

#[test]
fn without_a_maximum_scores_are_written_as_earned() {
    let export = "Student,ID,Section,Lab (5)\nAda,1,A,\n";
    assert_eq!(open(export, None).unwrap().maximum, None);
    assert_eq!(filled_text(export, &[student("", "1")]), export.replace("A,\n", "A,3.00\n"));
}

#[test]
fn scores_are_rounded_and_never_made_up() {
    let gradebook = open(CANVAS, Some("Lab 1")).unwrap();
    let matching = gradebook.match_students(&[student("", "1234")]);
    let with = |score| gradebook.fill(&matching, &[score]);
    for (earned, possible, cell) in [(2.0, 3.0, "6.67"), (1.0, 80.0, "0.13"), (0.0, 4.0, "0.00")] {
        let expected = CANVAS.replace("A,,18.50", &format!("A,{cell},18.50"));
        assert_eq!(with(Some(Score { earned, possible })).bytes, expected.as_bytes());
    }
    let untouched = Filled { bytes: CANVAS.into(), cells: 0, replaced: vec![] };
    assert_eq!(with(None), untouched);
    assert_eq!(with(Some(Score { earned: 0.0, possible: 0.0 })), untouched);
}

#[test]
fn a_cell_that_has_the_score_already_is_left_alone() {
    let export = CANVAS.replace("4.25", "7.5");
    let filled = fill(&open(&export, Some("501")).unwrap(), &[student("", "20456")]);
    assert_eq!(filled, Filled { bytes: export.into(), cells: 1, replaced: vec![] });
}

#[test]
fn moodle_is_filled_by_participant() {
    let expected = MOODLE
        .replacen("grading\",,", "grading\",7.50,", 1)
        .replace("4.25", "2.50")
        .replace("grading\",,", "grading\",5.00,");
    assert_eq!(filled_text(MOODLE, &class(["1234", "20456", "77"])), expected);
}

#[test]
fn a_translated_worksheet_is_read_by_its_shape() {
    let export = "ID,Name,Telefon,Matrikel,Status,Gruppe,Bewerter,Bewertung,Bestwertung,Workflow,\
                  Änderbar,Geändert (Abgabe),Text,Geändert (Bewertung)\n\
                  Teilnehmer/in12,Ada Lovelace,,555,Abgegeben,3,,,\"20,00\",Offen,Ja,-,42,-\n";
    let gradebook = open(export, None).unwrap();
    assert_eq!((gradebook.column(), gradebook.maximum), ("Bewertung", Some(20.0)));
    let students = [student("Ada Lovelace", "12")];
    assert_eq!(outcomes(&gradebook, &students), ["Ada Lovelace"]);
    assert_eq!(filled_text(export, &students), export.replace("3,,,", "3,,\"15,00\","));
}

#[test]
fn anonymous_participants_go_by_their_identifier() {
    let export = "Identifiant,Statut,Groupe,Note,Note maximale,Modifiable,Modification (note)\n\
                  Participant12,Remis,A,,20,Oui,-\n\
                  Participant13,Remis,A,,20,Non,-\n";
    let students = [student("Participant", "12"), student("Participant", "13")];
    assert_eq!(
        outcomes(&open(export, None).unwrap(), &students),
        ["Participant12", "Moodle says that this grade cannot be changed."]
    );
}

#[test]
fn a_profile_field_named_grade_is_not_filled() {
    let export = "Identifier,Full name,Grade,Status,Grade,Maximum grade\nParticipant 1,Ada,9,,,4\n";
    assert_eq!(filled_text(export, &[student("Ada", "1")]), export.replace(",,4", ",3.00,4"));
}

#[test]
fn blackboard_is_filled_by_username() {
    let filled = fill(&open(BLACKBOARD, None).unwrap(), &class(["ADA", "zoe", "00417"]));
    let expected = BLACKBOARD
        .replace("Needs Grading", "7.50")
        .replace("\"4.25\"\n", "\"2.50\"\n")
        .replace("\"\"\n\"Hopper", "\"5.00\"\n\"Hopper");
    assert_eq!(
        filled,
        Filled { bytes: expected.into(), cells: 3, replaced: lowered("Zoë Müller") }
    );
}

#[test]
fn blackboard_headers_give_the_maximum() {
    for (header, maximum) in [
        ("Lab [extra] [Total Pts: 1,000 Score] |7", 1000.0),
        ("Lab [extra] [Total Pts: 12.125] |7", 12.125),
        ("Lab [extra] [Total Pts: 100 Percentage] |7", 100.0),
        ("Lab [extra] [Puntos totales: 12,5 Puntuación] |7", 12.5),
    ] {
        let total = "Total [Puntos totales: hasta 30 Puntuación] |6";
        let export = format!("Apellidos\tNombre\tUsuario\t{total}\t{header}\nLovelace\tAda\tada\n");
        let gradebook = open(export, None).unwrap();
        assert_eq!((gradebook.column(), gradebook.maximum), ("Lab [extra]", Some(maximum)));
        assert_eq!(outcomes(&gradebook, &[student("", "ada")]), ["Ada Lovelace"]);
    }
}

#[test]
fn brightspace_is_filled_by_name() {
    let expected = BRIGHTSPACE
        .replace("Ada,,", "Ada,7.50,")
        .replace("Zoë,4.25", "Zoë,2.50")
        .replace("Alan,,", "Alan,5.00,");
    assert_eq!(filled_text(BRIGHTSPACE, &class(["3", "1", "2"])), expected);
}
