use std::cell::Cell;
use std::thread;

use crate::download::UnpackError;
use crate::download::tests::{HEADER, Opened, patch, replace, zip};

/// A download in which `ada` handed in this zip.
fn handed_in(bytes: Vec<u8>) -> Opened {
    Opened::zip(&[("ada.zip", bytes)])
}

#[test]
fn zips_are_opened_three_deep() {
    let wrap = |name, bytes| zip(&[(name, bytes)]);
    let three = wrap("2.zip", wrap("3.zip", zip(&[("a.py", "deep")])));
    assert_eq!(handed_in(three.clone()).unpacked(0), ["a.py=deep"]);
    assert_eq!(handed_in(wrap("1.zip", three)).refusal(0), "3.zip is over 3 zips deep.");
}

#[test]
fn zips_overwrite_nothing() {
    let version = |text| zip(&[("a.py", text)]);
    let class = Opened::zip(&[
        ("ada/v1.zip", version("1")),
        ("ada/v2.zip", version("2")),
        ("ada/v2/a.py", b"loose".into()),
        ("bob/a.py", b"loose".into()),
        ("bob/...zip", version("zipped")),
        ("cy/b.py", b"loose".into()),
        ("cy/more.zip", version("zipped")),
    ]);
    assert_eq!(class.unpacked(0), ["v1/a.py=1", "v2/a.py=loose", "v2-2/a.py=2"]);
    assert_eq!(class.unpacked(1), ["a.py=loose", "zip/a.py=zipped"]);
    assert_eq!(class.unpacked(2), ["a.py=zipped", "b.py=loose"]);
}

#[test]
fn documents_jars_and_packages_stay_as_they_are() {
    let inner = zip(&[("x", "")]);
    let names = ["a.docx", "b.jar", "node_modules/p/c.zip", "node_modules/p/target/d.js"];
    let files = handed_in(zip(&names.map(|name| (name, &inner)))).unpacked(0);
    assert_eq!(files, names.map(|name| format!("{name}={}", String::from_utf8_lossy(&inner))));
}

#[test]
fn what_would_escape_is_left_out() {
    let names =
        ["../up.py", "/root.py", r"a\..\..\b.py", "C:/drive.py", "nul\0.py", r".\src\ok.py"];
    assert_eq!(
        handed_in(zip(&names.map(|name| (name, "")))).unpacked(0),
        [
            "src/ok.py=",
            "Not unpacked: ../up.py (outside its folder), /root.py (outside its folder), \
             a/../../b.py (outside its folder), C:/drive.py (outside its folder), \
             nul\0.py (not a name that a file can have)."
        ]
    );

    let class = Opened::names(&["ada/../bob/a.py", "bob/b.py", "../cy/c.py", "/bob/d.py"]);
    assert_eq!(class.roll(), ["ada", "bob"]);
    assert_eq!(class.unpacked(0), ["Not unpacked: ../bob/a.py (outside its folder)."]);
    assert_eq!(class.unpacked(1), ["b.py="]);
    assert_eq!(class.download.remarks.len(), 2);
}

#[test]
fn links_and_special_files_in_a_zip_are_left_out() {
    for (mode, reason) in [(0o120_777_u16, "a link"), (0o010_644, "not an ordinary file")] {
        let made_on_unix = patch(zip(&[("a.py", ""), ("b.py", "../bob/b.py")]), HEADER, 5, &[3]);
        let class = handed_in(patch(made_on_unix, HEADER, 40, &mode.to_le_bytes()));
        assert_eq!(class.unpacked(0), ["a.py=", &format!("Not unpacked: b.py ({reason}).")]);
    }
}

#[cfg(unix)]
#[test]
fn links_and_special_files_in_a_folder_are_left_out() {
    use std::os::unix::fs::symlink;

    let folder = crate::download::tests::folder(&[("ada/a.py", ""), ("bob/b.py", "")]);
    symlink("../bob/b.py", folder.path().join("ada/b.py")).unwrap();
    symlink("bob", folder.path().join("cy")).unwrap();
    std::os::unix::net::UnixListener::bind(folder.path().join("ada/socket")).unwrap();
    let class = Opened::folder(folder);
    assert_eq!(
        class.unpacked(0),
        ["a.py=", "Not unpacked: b.py (a link), socket (not an ordinary file)."]
    );
    assert_eq!(class.unpacked(2), ["Not unpacked: cy (a link)."]);
}

#[test]
fn too_long_a_name_is_left_out() {
    let files = [("n".repeat(256), ""), ("d/".repeat(500) + "a", ""), ("ok.py".into(), "")];
    let unpacked = handed_in(zip(&files)).unpacked(0);
    assert_eq!(unpacked[0], "ok.py=");
    assert_eq!(unpacked[1].matches("… (too long a name)").count(), 2);
}

#[test]
fn two_things_of_one_name_need_attention() {
    let twice = |second| replace(zip(&[("a.py", "1"), ("b.py", second)]), b"b.py", b"a.py");
    let clash = "a.py is the name of two different things that were handed in.";
    assert_eq!(handed_in(twice("1")).unpacked(0), ["a.py=1"]);
    assert_eq!(handed_in(twice("2")).refusal(0), clash);
    assert_eq!(handed_in(zip(&[("a.py", ""), ("a.py/b", "")])).refusal(0), clash);
    assert_eq!(handed_in(zip(&[("a.py/b", ""), ("a.py", "")])).refusal(0), clash);
}

#[test]
fn damage_costs_only_its_student() {
    let good = zip(&[("a.py", "fine")]);
    let bytes = zip(&[
        ("ada.py", b"intact".to_vec()),
        ("bob.zip", good[..good.len() - 10].to_vec()),
        ("cy.zip", patch(good.clone(), HEADER, 8, &[1])),
        ("dee.zip", patch(good.clone(), HEADER, 10, &[14])),
        ("eve.zip", patch(good.clone(), b"PK\x05\x06", 8, &[0xf0; 4])),
        ("fay.zip", good),
    ]);
    let class = Opened::bytes(&replace(bytes, b"intact", b"broken"));
    assert_eq!(class.refusal(0), "ada.py is damaged.");
    assert_eq!(class.refusal(1), "bob.zip is damaged.");
    assert_eq!(class.refusal(2), "a.py is locked with a password.");
    assert_eq!(class.refusal(3), "a.py is compressed in a way that cannot be read here.");
    assert_eq!(class.refusal(4), "eve.zip is damaged.");
    assert_eq!(class.unpacked(5), ["a.py=fine"]);
}

#[test]
fn no_changed_byte_gives_other_contents() {
    let good = zip(&[("a.py", "first"), ("b.py", "second")]);
    for (index, byte) in (0..good.len()).flat_map(|index| [(index, 0), (index, 0xff)]) {
        let mut changed = good.clone();
        changed[index] = byte;
        let folder = tempfile::tempdir().unwrap();
        match handed_in(changed).unpack(0, folder.path()) {
            Err(UnpackError::Submission(_)) => {}
            Err(other) => panic!("byte {index}: {other}"),
            Ok(unpacked) => {
                let mut contents = Vec::new();
                for file in std::fs::read_dir(folder.path()).unwrap() {
                    contents.push(std::fs::read_to_string(file.unwrap().path()).unwrap());
                }
                contents.sort();
                assert!(contents == ["first", "second"] || unpacked.is_partial, "byte {index}");
            }
        }
    }
}

#[test]
fn a_file_that_windows_marks_as_a_folder_is_not_lost_in_silence() {
    let made_on_windows = patch(zip(&[("a.py", "first")]), HEADER, 5, &[0]);
    let marked = patch(made_on_windows, HEADER, 38, &[0x10, 0, 0, 0]);
    let folder = tempfile::tempdir().unwrap();
    assert!(handed_in(marked).unpack(0, folder.path()).unwrap().is_partial);
}

#[test]
fn a_stop_is_heeded_within_a_file() {
    let class = Opened::zip(&[("ada.txt", vec![0; 1 << 20])]);
    let folder = tempfile::tempdir().unwrap();
    let ada = &class.download.students[0];
    let asked = Cell::new(0);
    let result = class.download.unpack(ada, folder.path(), &|| asked.replace(asked.get() + 1) == 3);
    assert!(matches!(result, Err(UnpackError::Stopped)));
    assert!(folder.path().join("ada.txt").metadata().unwrap().len() < 1 << 20);
}

#[test]
fn a_fault_of_the_machine_is_not_the_students() {
    let class = Opened::names(&["ada.py"]);
    let folder = tempfile::tempdir().unwrap();
    let result = class.unpack(0, &folder.path().join("missing"));
    assert!(matches!(result, Err(UnpackError::System(_))));
}

#[test]
fn threads_unpack_at_once() {
    let text = |number: usize| number.to_string().repeat(100_000);
    let files: Vec<_> = (0..8).map(|number| (format!("{number}/a"), text(number))).collect();
    let class = &Opened::zip(&files);
    thread::scope(|scope| {
        for number in 0..8 {
            scope.spawn(move || assert!(class.unpacked(number) == [format!("a={}", text(number))]));
        }
    });
}
