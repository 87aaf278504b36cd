//! Names that are not flagged as UTF-8. The bytes are those that Python's `str.encode` gives.

use crate::download::tests::{Opened, replace, zip};

/// Opens a zip with exactly these names, of files that each hold their place in the list.
fn with_names(names: &[&[u8]]) -> Opened {
    // An ASCII name leaves the flag for UTF-8 unset.
    let mut files = Vec::new();
    for (index, name) in names.iter().enumerate() {
        files.push((format!("{index:@<0$}", name.len()), index.to_string()));
    }
    let mut bytes = zip(&files);
    for ((blank, _), name) in files.iter().zip(names) {
        bytes = replace(bytes, blank.as_bytes(), name);
    }
    Opened::bytes(&bytes)
}

#[test]
fn accents_are_read_in_utf8_and_windows_1252() {
    let class = with_names(&[
        b"Jos\xe9\\Garc\xeda.py",
        b"Zo\xeb M\xfcller\\a.py",
        "Søren\\a.py".as_bytes(),
        "Rene\u{301}e\\a.py".as_bytes(),
    ]);
    assert_eq!(class.roll(), ["José", "Renée", "Søren", "Zoë Müller"]);
    assert_eq!(class.unpacked(0), ["García.py=0"]);
}

#[test]
fn gbk_names_are_read_together() {
    // Alone, the first would be taken for Cyrillic.
    let class = with_names(&[
        b"\xcd\xf5\xb7\xbc/a.py",
        b"\xc0\xee\xc4\xc8/\xd7\xf7\xd2\xb5.py",
        b"\xc0\xee\xc4\xc8/\xb2\xc2\xca\xfd\xd7\xd6.py",
    ]);
    assert_eq!(class.roll(), ["李娜", "王芳"]);
    assert_eq!(class.unpacked(0), ["作业.py=1", "猜数字.py=2"]);
}

#[test]
fn a_shift_jis_name_is_not_cut_at_half_a_character() {
    let class = with_names(&[
        b"\x8eR\x93c\x91\xbe\x98Y/\x83\x5c\x81[\x83X.py",
        b"\x8eR\x93c\x91\xbe\x98Y/\x97\x5c\x92\xe8\x95\x5c",
        b"\x94\x5c\x93o/\x83Q\x81[\x83\x80.py",
    ]);
    assert_eq!(class.roll(), ["山田太郎", "能登"]);
    assert_eq!(class.unpacked(0), ["ソース.py=0", "予定表=1"]);
}

#[test]
fn a_misread_name_keeps_its_files_and_gets_nobody_elses() {
    let pairs: [[&[u8]; 2]; 3] = [
        // 表示 and 表現 in Shift-JIS, which are too short to be told.
        [b"\x95\x5c\x8e\xa6/a.py", b"\x95\x5c\x8c\xbb/a.py"],
        // Müller and Möller in the code page of DOS, which the detector does not know.
        [b"M\x81ller/a.py", b"M\x94ller/a.py"],
        [b"\xff\xfe/a.py", b"\xff\xfeb/a.py"],
    ];
    for names in pairs {
        let class = with_names(&names);
        let mut work = [class.unpacked(0), class.unpacked(1)];
        work.sort();
        assert_eq!(work, [["a.py=0"], ["a.py=1"]]);
    }
}

#[test]
fn a_folder_whose_name_is_utf8_by_chance_stays_one_folder() {
    // 谢伟 in GBK.
    let class = with_names(&[
        b"\xd0\xbb\xce\xb0/a.py",
        b"\xd0\xbb\xce\xb0/\xb2\xc2\xca\xfd\xd7\xd6.py",
        b"bob/b.py",
    ]);
    assert_eq!(class.roll().len(), 2);
    assert_eq!(class.unpacked(1), ["a.py=0", "猜数字.py=1"]);
}
