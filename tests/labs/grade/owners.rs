//! Whose work it is, when a name or a number could be somebody else's.

use super::importers::{Marks, brightspace, canvas, moodle};
use super::support::earning;
use crate::desk::Desk;

const WORDS: &str = "class --out out --gradebook export.csv";

const CANVAS: &str = "\
Student,ID,SIS Login ID,Section,Double (501)
Points Possible,,,,7
\"Sample, First\",1,first,A,
\"Sample, Zoë\",1234,zoe,A,
\"Sample, Twin\",1235,twin-2,A,
\"Sample, Absent\",1236,absent,A,
";

const WORKSHEET: &str = "\
Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (grade)
Participant 1,Zoë Sample,Submitted for grading - 2 hours 5 mins late,Owls,,7,-
Participant 2,Twin Sample,Submitted for grading - 2 hours 5 mins late,Owls,,7,-
Participant 3,Split Sample,Draft (not submitted),Larks,,7,-
Participant 4,Absent Sample,No submission - Assignment is overdue by: 2 days,Wrens,,7,-
";

/// Makes a desk with this `export`, and a program at each path in `class` that earns its score.
fn desk(export: &str, programs: &[(&str, u8)]) -> Option<Desk> {
    let desk = Desk::with_lab_and_python()?;
    desk.write("export.csv", export);
    for &(path, score) in programs {
        desk.write(&format!("class/{path}"), earning(score));
    }
    Some(desk)
}

/// Lists who has which mark once a site with none has used `import` on the results.
fn imported(desk: &Desk, import: fn(&[u8], &mut Marks)) -> Vec<(usize, f64)> {
    let mut marks = Marks::new();
    import(desk.read("out/gradebook.csv").as_bytes(), &mut marks);
    marks.into_iter().map(|((student, _), mark)| (student, mark)).collect()
}

#[test]
fn a_canvas_id_with_another_students_name_needs_attention() {
    let programs = [("sampleabsent_1234_9001_x.py", 7), ("sampletwin_1235_9002_7_x.py", 3)];
    let Some(desk) = desk(CANVAS, &programs) else { return };
    desk.grade(WORDS).expect(1, &["with this id is for Sample, Zoë"]);
    assert_eq!(imported(&desk, canvas::import), [(1235, 3.0)]);
}

#[test]
fn a_canvas_groups_number_is_no_users_id() {
    let programs = [("team_2_1234_9001_x.py", 7), ("team_3_1235_9002_x.py", 3)];
    let Some(desk) = desk(CANVAS, &programs) else { return };
    desk.write("class/team_1_1236_9003_x.py", earning(1));
    desk.grade(WORDS).expect(1, &["Graded 0 of 3", "add --groups"]);
    desk.grade(&format!("{WORDS} --force --groups"))
        .expect(1, &["could be 1 or 1236", "other members are not"]);
    assert_eq!(imported(&desk, canvas::import), [(1234, 7.0), (1235, 3.0)]);
}

#[test]
fn a_moodle_groups_mark_and_report_go_to_its_members_alone() {
    let programs =
        [("Owls_4_assignsubmission_file/a.py", 3), ("Larks_1_assignsubmission_file/a.py", 7)];
    let Some(desk) = desk(WORKSHEET, &programs) else { return };
    desk.grade("class --out out").expect(0, &["For gradebook.csv and feedback.zip"]);
    assert!(!desk.path("out/feedback.zip").exists());

    desk.grade(&format!("{WORDS} --force")).expect(1, &["1 late", "as a draft"]);
    assert_eq!(desk.column("late"), ["false", "true"]);
    let marks = imported(&desk, |file, marks| moodle::import(file, marks, |_| "-"));
    assert_eq!(marks, [(1, 3.0), (2, 3.0)]);
    let [owls, larks] =
        ["Owls-4", "Larks-1"].map(|it| desk.read(&format!("out/feedback/{it}.txt")));
    let delivered = moodle::deliver(&desk.path("out/feedback.zip"));
    assert_eq!(delivered, [(1, owls.clone()), (2, owls), (3, larks)].into());
}

#[test]
fn a_moodle_folder_with_another_name_than_its_row_gets_no_feedback() {
    let export = WORKSHEET.replace(",Group,", ",Ryhmä,");
    let Some(desk) = desk(&export, &[("Sample Owls_4_assignsubmission_file/a.py", 3)]) else {
        return;
    };
    desk.grade(WORDS).expect(1, &["not in feedback.zip: Sample Owls (4)"]);
    assert!(moodle::deliver(&desk.path("out/feedback.zip")).is_empty());
}

#[test]
fn an_id_in_a_brightspace_folder_tells_namesakes_apart() {
    let export = "OrgDefinedId,Username,Last Name,First Name,\
                  Double Points Grade <Numeric MaxPoints:7>,End-of-Line Indicator\n\
                  #S1,#twin1,Sample,Twin,,#\n#S2,#twin2,Sample,Twin,,#\n";
    let programs = [
        ("8-77 - twin1 Twin Sample - Sep 12, 2025 803 PM/a.py", 7),
        ("9-77 - S2 Sample - Sep 12, 2025 803 PM/a.py", 3),
    ];
    let Some(desk) = desk(export, &programs) else { return };
    desk.grade(WORDS).expect(0, &[]);
    assert_eq!(imported(&desk, brightspace::import), [(1, 7.0), (2, 3.0)]);
}

#[test]
fn clones_go_by_the_login_that_ends_their_names() {
    let programs = [("cs1-lab2-zoe/a.py", 7), ("cs1-lab2-twin-2/a.py", 3)];
    let Some(desk) = desk(CANVAS, &programs) else { return };
    desk.write("class/scores.csv", "login,score");
    desk.grade(WORDS).expect(0, &["Graded 2 of 2", "scores.csv is no student's"]);
    assert_eq!(imported(&desk, canvas::import), [(1234, 7.0), (1235, 3.0)]);
}
