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
fn canvas_gets_only_the_scored_rows_of_one_column() {
    let gradebook = open(CANVAS, Some("Lab 1")).unwrap();
    assert_eq!(gradebook.site(), Site::Canvas);
    assert_eq!((gradebook.column(), gradebook.maximum), ("Lab 1", 10.0));
    let students = class(["1234", "20456", "77"]);
    assert_eq!(pair(&gradebook, &students).only_in_export, ["Hopper, Grace"]);
    let filled = fill(&gradebook, &students);
    assert_eq!(
        written(&filled),
        "Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (501)\n\
         \"Lovelace, Ada\",1234,S01,ada@example.edu,A,7.50\n\
         \"Müller, Zoë\",20456,S02,zoe@example.edu,\"A, B, and C\",2.50\n\
         \"Turing, Alan\",77,S03,00417,A,5.00\n"
    );
    assert_eq!(filled.replaced, lowered("Müller, Zoë"));
}

#[test]
fn canvas_may_split_names_and_translate_its_points_row() {
    let export = "LastName;FirstName;ID;SIS Login ID;Section;Übung (5);Summe (2026)\n\
                  ;;;;;Manuelles Posten;\n\
                  Mögliche Punkte;;;;;1.000,00;(schreibgeschützt)\n\
                  Lovelace;Ada;1;ada;A;;\n";
    assert_eq!(
        filled_text(export, &[folder("Ada Lovelace")]),
        "Student,ID,SIS User ID,SIS Login ID,Section,Übung (5)\nAda Lovelace,1,,ada,A,750.00\n"
    );
}

#[test]
fn a_name_is_never_a_formula() {
    let canvas = CANVAS.replace("Lovelace", "=Lovelace").replace("Lab 2 (502)", "Notes");
    let blackboard = BLACKBOARD.replace("Lovelace", "=Lovelace");
    for export in [canvas, blackboard, MOODLE.replace("Ada Lovelace", "=Lovelace")] {
        assert!(filled_text(export, &[folder("ada")]).contains("'=Lovelace"));
    }
}

#[test]
fn scores_are_rounded_and_never_made_up() {
    let gradebook = open(CANVAS, Some("Lab 1")).unwrap();
    let matching = pair(&gradebook, &[folder("ada")]);
    for (earned, possible, end) in
        [(2.0, 3.0, ",6.67\n"), (1.0, 80.0, ",0.13\n"), (0.0, 4.0, ",0.00\n")]
    {
        let text = written(&gradebook.fill(&matching, &[Some(Score { earned, possible })]));
        assert!(text.ends_with(end), "{text}");
    }
    for score in [None, Some(Score { earned: 0.0, possible: 0.0 })] {
        assert_eq!(gradebook.fill(&matching, &[score]).upload.count(), 0);
    }
}

#[test]
fn only_a_different_mark_is_listed_as_replaced() {
    for (cell, replaced) in [
        ("7.5", None),
        ("Needs Grading", None),
        ("Needs Grading(7.50)", None),
        ("Needs Grading(6.00)", Some("Ada Lovelace (6.00 to 7.50)")),
        ("In Progress (0)", Some("Ada Lovelace (0 to 7.50)")),
    ] {
        let gradebook = open(BLACKBOARD.replace("Needs Grading", cell), None).unwrap();
        let filled = fill(&gradebook, &[student("", "ada")]);
        assert_eq!(filled.upload.count(), 1);
        assert_eq!(filled.replaced, Vec::from_iter(replaced), "{cell}");
    }
}

#[test]
fn moodle_gets_the_time_of_each_grade_and_no_comments() {
    assert_eq!(
        filled_text(MOODLE, &class(["1234", "20456", "77"])),
        "Identifier,Full name,Last modified (grade),Grade\n\
         Participant 1234,Ada Lovelace,-,7.50\n\
         Participant 20456,Zoë Müller,\"Tuesday, 3 March 2026, 1:00 PM\",2.50\n\
         Participant 77,Alan Turing,-,5.00\n"
    );
}

#[test]
fn a_translated_worksheet_is_read_by_its_shape() {
    let export = "ID,Name,Telefon,Matrikel,Status,Gruppe,Bewerter,Bewertung,Bestwertung,Workflow,\
                  Änderbar,Geändert (Abgabe),Text,Geändert (Bewertung)\n\
                  Teilnehmer/in12,Ada Lovelace,,555,Abgegeben,3,,,\"20,00\",Offen,Ja,-,42,-\n";
    assert_eq!(
        filled_text(export, &[student("Ada Lovelace", "12")]),
        "ID,Name,Geändert (Abgabe),Geändert (Bewertung),Bewertung\n\
         Teilnehmer/in12,Ada Lovelace,-,-,15.00\n"
    );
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
fn a_profile_field_named_grade_is_no_earlier_mark() {
    let export = "Identifier,Full name,Grade,Status,Grade,Maximum grade,Last modified (grade)\n\
                  Participant 1,Ada,9,,2,4,-\n";
    let filled = fill(&open(export, None).unwrap(), &[student("Ada", "1")]);
    assert_eq!(filled.replaced, ["Ada (2 to 3.00)"]);
}

#[test]
fn blackboard_gets_usernames_and_every_cell_in_quotes() {
    let filled = fill(&open(BLACKBOARD, None).unwrap(), &class(["ada", "zoe", "00417"]));
    assert_eq!(
        written(&filled).replace('"', "'"),
        "'Last Name','First Name','Username','Lab 1 [Total Pts: 10 Score] |501'\n\
         'Lovelace','Ada','ada','7.50'\n'Müller','Zoë','zoe','2.50'\n'Turing','Alan','00417','5.00'\n"
    );
    assert_eq!(filled.replaced, lowered("Zoë Müller"));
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
        assert_eq!((gradebook.column(), gradebook.maximum), ("Lab [extra]", maximum));
        assert_eq!(outcomes(&gradebook, &[student("", "ada")]), ["Ada Lovelace"]);
    }
}

#[test]
fn brightspace_gets_its_keys_and_no_names() {
    let filled = fill(&open(BRIGHTSPACE, None).unwrap(), &class(["3", "1", "2"]));
    assert_eq!(
        written(&filled),
        "OrgDefinedId,Username,\
         Lab 1 Points Grade <Numeric MaxPoints:10 Weight:5 Category:Labs CategoryWeight:30>,\
         End-of-Line Indicator\n\
         #001,#ada,7.50,#\n#002,#zoe,2.50,#\n#003,#00417,5.00,#\n"
    );
    assert_eq!(filled.replaced, lowered("Zoë Müller #002 #zoe"));
}
