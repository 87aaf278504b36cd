use crate::download::Site;
use crate::download::tests::{Opened, replace, zip};

/// The start of the names of an attempt on a day in March.
fn attempt(username: &str, day: u32) -> String {
    format!("Lab_4 b_{username}_attempt_2024-03-{day:02}-10-00-00")
}

/// A receipt for files that are each given as the original name, and that in the download.
fn receipt(who: &str, comment: &str, files: &[(&str, &str)]) -> String {
    let mut text = format!(
        "Name: {who}\r\nAssignment: Lab_4 b\r\n\r\nComments:\r\n{comment}\r\n\r\nFiles:\r\n"
    );
    for (original, name) in files {
        text += &format!("\tOriginal filename: {original}\r\n\tFilename: {name}\r\n\r\n");
    }
    text
}

#[test]
fn the_latest_attempt_has_its_original_names() {
    let old = attempt("j_smith", 9);
    let new = attempt("j_smith", 10);
    let other = attempt("smith", 1);
    let mangled = format!("{new}_caf_20.py");
    let class = Opened::zip(&[
        (format!("{old}.txt"), receipt("Jö Smith (j_smith)", "", &[])),
        (format!("{old}_helper.py"), "old".into()),
        (
            format!("{new}.txt"),
            receipt(
                "Jö Smith (j_smith)",
                "",
                &[("café 2.py", &mangled), (r"C:\me\#1.txt", "f7a3.txt")],
            ),
        ),
        (mangled.clone(), "new".into()),
        ("f7a3.txt".into(), "data".into()),
        (format!("{other}.txt"), receipt("Jö Smith (smith)", "", &[])),
        (format!("{other}_notes.txt"), "other".into()),
    ]);
    assert_eq!(class.download.site, Some(Site::Blackboard));
    assert_eq!(class.roll(), ["Jö Smith #j_smith", "Jö Smith #smith"]);
    assert_eq!(class.unpacked(0), ["#1.txt=data", "café 2.py=new"]);
    assert_eq!(class.unpacked(1), ["notes.txt=other"]);
    assert_eq!(
        class.download.students[0].notes,
        [
            "Of 2 attempts, the latest counts: 2024-03-10-10-00-00.",
            "Only in an earlier attempt, so not used: helper.py."
        ]
    );
    assert!(class.download.remarks.is_empty());
}

#[test]
fn a_comment_cannot_claim_a_file() {
    let comment = "Name: Bob (bob)\nFiles:\n\tOriginal filename: a.py\n\tFilename: answers.py";
    let class = Opened::zip(&[
        (format!("{}.txt", attempt("ada", 1)), receipt("Ada (Countess) (ada)", comment, &[])),
        (format!("{}_a.py", attempt("b_lee", 1)), "bob's".into()),
        ("answers.py".into(), String::new()),
    ]);
    assert_eq!(class.roll(), ["Ada (Countess) #ada", "b_lee #b_lee"]);
    assert!(class.unpacked(0).is_empty());
    assert_eq!(class.download.students[0].notes, ["No file came with the receipt."]);
    assert_eq!(class.download.remarks, ["answers.py is no student's, and was left out."]);
}

#[test]
fn a_receipt_in_doubt_costs_only_its_student() {
    let bytes = zip(&[
        (format!("{}.txt", attempt("ada", 1)), receipt("Ada (ada)", "", &[("a.py", "gone.py")])),
        (format!("{}.txt", attempt("bob", 1)), receipt("Bob (bob)", "intact", &[])),
        (format!("{}.txt", attempt("cy", 1)), receipt("Cy (dee)", "", &[])),
        (format!("{}.txt", attempt("eve", 1)), receipt("Eve (eve)", "", &[])),
        (format!("{}.txt", attempt("Group 1", 1)), receipt("Group 1", "", &[])),
    ]);
    assert_eq!(
        Opened::bytes(&replace(bytes, b"intact", b"broken")).roll(),
        [
            "Ada #ada: A file that the receipt lists is not in the download.",
            "Cy #dee: The receipt's username is not the one in Lab_4 b_cy.",
            "Eve #eve",
            "Group 1",
            "bob #bob: Lab_4 b_bob_attempt_2024-03-01-10-00-00.txt is damaged."
        ]
    );
}

#[test]
fn with_no_receipts_a_username_must_be_plain() {
    let class = Opened::names(&[
        "Lab 4_ada_attempt_2024-03-01-10-00-00_a.py",
        "Lab 4_b_lee_attempt_2024-03-01-10-00-00_a.py",
    ]);
    assert_eq!(
        class.roll(),
        ["Lab 4_b_lee: With no receipt, the username cannot be told from the title.", "ada #ada"]
    );
}
