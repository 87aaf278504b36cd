use crate::download::Site;
use crate::download::tests::{Opened, zip};

#[test]
fn folders_reach_their_students() {
    let class = Opened::zip(&[
        ("Jo Smith_12_assignsubmission_file/Main.java", &b"twelve"[..]),
        ("Jo Smith_12_assignsubmission_file/util/Dice_2.java", b"dice"),
        ("Jo Smith_12_assignsubmission_onlinetext/onlinetext.html", b"hello"),
        ("Jo Smith_13_assignsubmission_file_/lab-1.zip", &zip(&[("lab-1.py", "thirteen")])),
        ("Zoe\u{308} Ng_14_assignsubmission_onlinetext_/onlinetext.html", b"print()"),
    ]);
    assert_eq!(class.download.site, Some(Site::Moodle));
    assert_eq!(class.roll(), ["Jo Smith #12", "Jo Smith #13", "Zoë Ng #14"]);
    assert_eq!(
        class.unpacked(0),
        ["Main.java=twelve", "onlinetext.html=hello", "util/Dice_2.java=dice"]
    );
    assert_eq!(class.unpacked(1), ["lab-1.py=thirteen"]);
    let students = &class.download.students;
    assert_eq!(students[0].feedback_folder.as_deref(), Some("Jo Smith_12_assignsubmission_file"));
    assert_eq!(students[1].feedback_folder.as_deref(), Some("Jo Smith_13_assignsubmission_file_"));
    assert_eq!(students[2].notes, ["Online text was handed in, which is not checked."]);
}

#[test]
fn flat_files_reach_their_students() {
    let class = Opened::names(&[
        "Ada_3_assignsubmission_file_lab_4_b.py",
        "Ada_3_assignsubmission_file___init__.py",
        "Bob_4_assignsubmission_file_Ada_3_assignsubmission_file_x.py",
    ]);
    assert_eq!(class.roll(), ["Ada #3", "Bob #4"]);
    assert_eq!(class.unpacked(0), ["__init__.py=", "lab_4_b.py="]);
    let folder = class.download.students[0].feedback_folder.as_deref();
    assert_eq!(folder, Some("Ada_3_assignsubmission_file_"));
}

#[test]
fn the_folder_of_those_in_no_group_has_no_number() {
    let class = Opened::names(&[
        "Owls_5_assignsubmission_file/a.py",
        "Default group_assignsubmission_file/a.py",
    ]);
    assert_eq!(class.roll(), ["Default group", "Owls #5"]);
}

#[test]
fn members_of_a_group_keep_their_own_ids() {
    let class = Opened::names(&[
        "Group A-Ada Byron_3_assignsubmission_file_/a.py",
        "Group A-Bob Lee_4_assignsubmission_file_/a.py",
    ]);
    assert_eq!(class.roll(), ["Group A-Ada Byron #3", "Group A-Bob Lee #4"]);
}
