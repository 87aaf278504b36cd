use crate::download::tests::{Opened, folder, zip};
use crate::download::{Download, Fit, Site};

#[test]
fn files_reach_their_students() {
    let zipped = zip(&[("inner.zip", zip(&[("Game.java", "deep")]))]);
    let class = Opened::zip(&[
        ("smithjo_20_901_lab_4_2_b.py", &b"second"[..]),
        ("smithjo_LATE_11_902_Main.java", b"main"),
        ("smithjo_LATE_11_903_7_Dice.java", b"dice"),
        ("müllerzoë_5_904_work.zip", &zipped),
        ("de_la--cruz_late_6_905_essay.docx", b"PK"),
        ("ng_7_text.html", b"text"),
        ("wu_LATE_8_link.html", b"link"),
        ("rubric.pdf", b""),
    ]);
    assert_eq!(class.download.site, Some(Site::Canvas));
    assert_eq!(
        class.roll(),
        [
            "de_la--cruz #6 late",
            "müllerzoë #5",
            "ng #7",
            "smithjo #11 late",
            "smithjo #20",
            "wu #8 late"
        ]
    );
    assert_eq!(class.unpacked(0), ["essay.docx=PK"]);
    assert_eq!(class.unpacked(1), ["Game.java=deep"]);
    assert_eq!(class.unpacked(2), ["ng_7_text.html=text"]);
    assert_eq!(class.unpacked(3), ["7_Dice.java=dice", "Main.java=main"]);
    assert_eq!(class.unpacked(4), ["lab_4_2_b.py=second"]);
    let students = &class.download.students;
    assert_eq!(students[2].notes, ["A text or a link was handed in, not a file."]);
    assert_eq!(students[4].files, ["smithjo_20_901_lab_4_2_b.py"]);
    assert_eq!(class.download.remarks, ["rubric.pdf is no student's, and was left out."]);
}

#[test]
fn a_resubmission_loses_its_suffix() {
    let class = Opened::zip(&[
        ("a_1_1_main-2.py", "import helper"),
        ("a_1_2_helper-1.py", ""),
        ("b_2_3_Main-1.java", "/* \"Main-1.java\" */"),
        ("c_3_4_Main-0b9d2a1c-7f3e-4c21-9a55-0123456789ab.java", ""),
        ("c_3_5_lab-2-7.test.js", ""),
    ]);
    assert_eq!(
        class.unpacked(0),
        [
            "helper.py=",
            "main.py=import helper",
            "main-2.py was read as main.py.",
            "helper-1.py was read as helper.py."
        ]
    );
    assert_eq!(class.unpacked(1)[1], "Main-1.java was read as Main.java.");
    assert_eq!(class.unpacked(2)[..2], ["Main.java=", "lab-2.test.js="]);
}

#[test]
fn a_suffix_of_the_students_own_stays() {
    let class = Opened::zip(&[
        ("a_1_1_lab-1.py", "1"),
        ("a_1_2_lab-2.py", "2"),
        ("b_2_3_lab.py", "0"),
        ("b_2_4_lab-1.py", "1"),
        ("c_3_5_main.c", "#include \"part-1.h\""),
        ("c_3_6_part-1.h", ""),
        ("d_4_7_main.js", "require('./part-1')"),
        ("d_4_8_part-1.js", ""),
        ("e_5_9_lab-2024.py", ""),
    ]);
    assert_eq!(class.unpacked(0), ["lab-1.py=1", "lab-2.py=2"]);
    assert_eq!(class.unpacked(1), ["lab-1.py=1", "lab.py=0"]);
    assert_eq!(class.unpacked(2), ["main.c=#include \"part-1.h\"", "part-1.h="]);
    assert_eq!(class.unpacked(3), ["main.js=require('./part-1')", "part-1.js="]);
    assert_eq!(class.unpacked(4), ["lab-2024.py="]);
}

#[test]
fn an_anonymous_id_is_never_a_user_id() {
    let class =
        Opened::names(&["anon_12345_9_a.py", "LATE_anon_aB3xZ_8_b.py", "anon_qqqqq_text.html"]);
    assert_eq!(class.roll(), ["anon_12345", "anon_aB3xZ late", "anon_qqqqq"]);
    assert_eq!(class.unpacked(1), ["b.py="]);
    assert!(class.download.remarks[0].starts_with("Grading is anonymous"));
}

#[test]
fn one_id_under_two_names_needs_attention() {
    let class = Opened::names(&["ada_2024_10_05.py", "bob_2024_10_06.py"]);
    let problem = "#2024: Another submission has the same id.";
    assert_eq!(class.roll(), [format!("ada {problem}"), format!("bob {problem}")]);
}

#[test]
fn without_an_export_a_small_number_before_two_longer_ones_is_a_groups() {
    let class = Opened::names(&[
        "team_1_1234_9001_x.py",
        "team_2_1235_text.html",
        "team_3_LATE_1236_9002_x.py",
        "wu_1237_9003_20251237_x.py",
        "yu_12_9004_2024_x.py",
        "yu_12_9005_y.py",
    ]);
    let roll = ["team_1 #1234", "team_2 #1235", "team_3 #1236 late", "wu #1237", "yu #12"];
    assert_eq!(class.roll(), roll);
    assert_eq!(class.unpacked(0), ["x.py="]);
    assert_eq!(class.unpacked(3), ["20251237_x.py="]);
}

#[test]
fn the_reading_that_fits_the_export_best_is_taken() {
    let files = folder(&[
        ("ng_7_901_2025_x.py", ""),
        ("room_101_55_902_x.py", ""),
        ("team_2_777_903_x.py", ""),
    ]);
    let fit = |name: &str, id: &str| match (name, id) {
        ("ng", "7") => Fit::IdAndName,
        (_, "901" | "55" | "2") => Fit::IdOnly,
        _ => Fit::NoRow,
    };
    let class = Opened { download: Download::open(files.path(), &fit).unwrap(), _folder: files };
    let unsettled = "team #2: The id in the file's name could be 2 or 777.";
    assert_eq!(class.roll(), ["ng #7", "room_101 #55", unsettled]);
}
