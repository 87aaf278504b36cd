use crate::download::Site;
use crate::download::tests::{Opened, folder, open, patch, zip};

#[test]
fn a_file_folder_zip_or_clone_is_a_student() {
    let files = [
        ("ada.c", &b"c"[..]),
        ("ada.h", b"h"),
        ("bob.lee/src/Main.java", b"main"),
        ("bob.lee/.git/HEAD", b""),
        ("cy.ZIP", &zip(&[("cy/game.py", "game")])),
        ("dee/.git/HEAD", b""),
        (".DS_Store", b""),
        (".gitignore", b""),
    ];
    for class in [Opened::zip(&files), Opened::folder(folder(&files))] {
        assert_eq!(class.download.site, None);
        assert_eq!(class.roll(), ["ada", "bob.lee", "cy", "dee"]);
        assert_eq!(class.unpacked(0), ["ada.c=c", "ada.h=h"]);
        assert_eq!(class.unpacked(1), ["src/Main.java=main"]);
        assert_eq!(class.unpacked(2), ["cy/game.py=game"]);
        assert!(class.unpacked(3).is_empty());
        assert_eq!(class.download.students[1].files, ["bob.lee"]);
        assert_eq!(class.download.remarks, [".gitignore is no student's, and was left out."]);
    }
}

#[test]
fn a_table_or_a_readme_beside_the_work_is_nobodys() {
    let class = Opened::names(&["README.md", "ada.csv", "ada.py", "bob.pdf", "scores.CSV"]);
    assert_eq!(class.roll(), ["ada", "bob"]);
    assert_eq!(class.unpacked(0), ["ada.csv=", "ada.py="]);
    assert_eq!(class.download.remarks[1], "scores.CSV is no student's, and was left out.");
}

#[test]
fn outer_folders_and_a_macs_litter_are_seen_through() {
    let files = [
        ("Lab 4/submissions/ada_1_5_a.py", "a"),
        ("Lab 4/submissions/bob_2_6_b.py", "b"),
        ("Lab 4/grades.csv", ""),
        ("Lab 4/.DS_Store", ""),
        ("__MACOSX/Lab 4/submissions/._ada_1_5_a.py", ""),
    ];
    for class in [Opened::zip(&files), Opened::folder(folder(&files))] {
        assert_eq!(class.download.site, Some(Site::Canvas));
        assert_eq!(class.roll(), ["ada #1", "bob #2"]);
        assert_eq!(class.unpacked(1), ["b.py=b"]);
        assert_eq!(class.download.remarks, ["Lab 4/grades.csv is no student's, and was left out."]);
    }
}

#[test]
fn a_lone_folder_is_the_class_or_one_student() {
    let class = Opened::names(&["lab4/ada.py", "lab4/bob.py"]);
    assert_eq!(class.roll(), ["ada", "bob"]);
    assert_eq!(class.download.remarks, ["Each file or folder in lab4 was taken for a student."]);

    let in_folder = |first, second| Opened::folder(folder(&[(first, ""), (second, "")]));
    assert_eq!(in_folder("lab4/ada/a.py", "lab4/bob.zip").roll(), ["ada", "bob"]);
    assert_eq!(in_folder("ada/src/main/A.java", "ada/src/test/B.java").roll(), ["ada"]);
    let class = in_folder("ada/Main.java", "ada/Dice.java");
    assert_eq!(
        class.download.remarks,
        ["ada was taken for one student. If it is the class, give it instead."]
    );
    assert_eq!(Opened::names(&["Ada_3_assignsubmission_file/b_1_2_c.py"]).roll(), ["Ada #3"]);
}

#[test]
fn a_name_like_a_sites_does_not_swallow_the_rest() {
    let class = Opened::names(&["ada.py", "bob_1_2_final.py"]);
    assert_eq!(
        (class.download.site, class.roll()),
        (None, vec!["ada".into(), "bob_1_2_final".into()])
    );
    assert!(class.download.remarks[0].ends_with(": bob_1_2_final.py."));

    let class = Opened::names(&["ada.py", "bob/lab_1_2_final.py"]);
    assert_eq!(class.roll(), ["ada", "bob"]);
    let class = Opened::names(&["ada.py", "bob/lab_1_2_a.py", "bob/lab_1_3_b.py"]);
    assert_eq!(class.roll(), ["ada", "bob"]);
}

#[test]
fn what_cannot_be_graded_at_all_is_an_error() {
    let whole = zip(&[("ada.zip", zip(&[("a.py", ""), ("b.py", "")])), ("bob.py", vec![])]);
    let files = folder(&[
        ("text.zip", b"not a zip".to_vec()),
        ("truncated.zip", whole[..whole.len() - 30].to_vec()),
        ("undercounted.zip", patch(whole, b"PK\x05\x06", 8, &[1, 0, 1, 0])),
        ("litter.zip", zip(&[("__MACOSX/._a", "")])),
        ("empty/.DS_Store", vec![]),
    ]);
    for (name, words) in [
        ("text.zip", "is not a zip"),
        ("truncated.zip", "is not a zip"),
        ("undercounted.zip", "is not a zip"),
        ("litter.zip", "there is no submission"),
        ("empty", "there is no submission"),
        ("missing", "cannot read"),
    ] {
        let message = open(&files.path().join(name)).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}
